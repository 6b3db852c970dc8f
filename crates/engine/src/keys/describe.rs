//! What to call a type, in a message or on the reference page.

use fangkuai_datafile::{Words, words};

use crate::keys::kind::{Kind, Shortest};

impl Kind {
    /// The type and its range, in words that follow "expected".
    pub fn describe(self) -> Words {
        match self {
            Self::Switch => words!("true or false", "true 或 false"),
            // Such a limit is only that of the type, and nobody meets it by design.
            Self::Number { least, most } if most >= u32::MAX.into() => {
                words!("a whole number, {least} or more", "不小于 {least} 的整数")
            }
            Self::Number { least, most } => {
                words!("a whole number from {least} to {most}", "{least} 到 {most} 的整数")
            }
            Self::Time(Shortest::Zero) => words!("a time", "时间"),
            Self::Time(Shortest::OneTick) => words!("a time of a tick or more", "至少一帧的时间"),
            Self::TickLength { least_ms, most_ms } => words!(
                "a time from {least_ms} ms to {most_ms} ms",
                "{least_ms} ms 到 {most_ms} ms 的时间"
            ),
            Self::Word(known) => {
                let names = Vec::from_iter(known.iter().map(|word| format!("`\"{}\"`", word.name)));
                let names = Words { english: names.join(", "), chinese: names.join("、") };
                words!("one of {names}", "{names} 之一"; names)
            }
            Self::Text => words!("text in quotes", "带引号的文字"),
            Self::Caption => words!("a caption", "多语言文字"),
            Self::Letter => words!("a piece's letter in quotes", "带引号的方块字母"),
            Self::Pieces { most } => {
                words!("up to {most} letters in quotes", "带引号的一串字母，最多 {most} 个")
            }
            Self::KeyName => words!("a key's name in quotes", "带引号的按键名"),
            Self::PieceDrawing | Self::FieldDrawing => words!("a drawing in quotes", "带引号的图"),
            Self::Any => words!("any value", "任意值"),
            Self::List { item, fewest, most } => {
                let list = describe_length(fewest, most);
                let item = item.describe();
                words!("{list}, each {item}", "{list}（每项：{item}）"; list, item)
            }
            Self::Pair(first, second) => {
                let first = first.describe();
                let second = second.describe();
                words!(
                    "a list of {first} and {second}",
                    "两项的列表：{first}和{second}";
                    first, second
                )
            }
            Self::Table | Self::Named(_) => words!("a table of keys", "表"),
        }
    }
}

fn describe_length(fewest: usize, most: Option<usize>) -> Words {
    match (fewest, most) {
        (0, None) => words!("a list in [ ]", "列表"),
        (_, None) => words!("a list of {fewest} or more", "至少 {fewest} 项的列表"),
        (0, Some(most)) => words!("a list of up to {most}", "最多 {most} 项的列表"),
        (_, Some(most)) if most == fewest => words!("a list of {most}", "{most} 项的列表"),
        (_, Some(most)) => words!("a list of {fewest} to {most}", "{fewest} 到 {most} 项的列表"),
    }
}

//! Error messages in the words of someone who edits a file.

use crate::lookalike::Lookalike;

/// Comparing two words is quadratic, so only so much of one is compared. No name is this long.
const LONGEST_COMPARED: usize = 64;
/// A longer list of choices would bury the message.
const MOST_LISTED: usize = 40;

/// Says that `word` is no known `what`, and offers the nearest of `known`, or else all of them.
/// A look-alike character in it is named instead, as the nearest word would look the same.
pub fn unknown<S: AsRef<str>>(
    what: &str,
    word: &str,
    known: impl IntoIterator<Item = S>,
) -> String {
    if let Some(lookalike) = Lookalike::in_word(word) {
        return format!("unknown {what} `{word}`; {lookalike}");
    }
    let known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
    if let Some(name) = nearest(word, &known) {
        format!("unknown {what} `{word}`; did you mean `{name}`?")
    } else if known.is_empty() || known.len() > MOST_LISTED {
        format!("unknown {what} `{word}`")
    } else {
        format!("unknown {what} `{word}`; the choices are {}", known.join(", "))
    }
}

/// The first of the names that take the fewest edits to reach. A name that needs more than one edit
/// in three letters is no likely misspelling.
fn nearest<'a>(word: &str, known: &'a [String]) -> Option<&'a str> {
    let typed = word.chars().take(LONGEST_COMPARED).collect::<String>().to_lowercase();
    let mut nearest = None;
    let mut fewest_edits = usize::MAX;
    for name in known {
        let edits = strsim::damerau_levenshtein(&typed, &name.to_lowercase());
        let is_near = edits <= name.chars().count().div_ceil(3);
        if is_near && edits < fewest_edits {
            nearest = Some(name.as_str());
            fewest_edits = edits;
        }
    }
    nearest
}

/// Rewrites one of serde's messages. They are text and nothing more, so this goes by their wording.
pub(crate) fn reword(message: &str) -> String {
    for (prefix, what) in [("unknown field `", "key"), ("unknown variant `", "choice")] {
        // The message goes on: widht`, expected one of `width`, `height`
        if let Some(rest) = message.strip_prefix(prefix)
            && let Some((word, expected)) = rest.rsplit_once("`, e")
        {
            let quoted_names = expected.split('`').skip(1).step_by(2);
            return unknown(what, word, quoted_names);
        }
    }
    if let Some(key) = message.strip_prefix("missing field ") {
        return format!("the key {key} is missing");
    }
    let Some((found, wanted)) = message.rsplit_once(", expected ") else {
        return message.to_owned();
    };
    let found = found.trim_start_matches("invalid type: ").trim_start_matches("invalid value: ");
    let found = found.replace("invalid length", "a list of");
    format!("expected {}, not {found}", describe_type(wanted))
}

/// What to call a type that serde names as Rust does.
fn describe_type(name: &str) -> &str {
    match name {
        "u8" => "a whole number from 0 to 255",
        "i8" => "a whole number from -128 to 127",
        "u16" => "a whole number from 0 to 65535",
        "u32" | "u64" | "usize" => "a whole number, 0 or more",
        "i32" | "i64" => "a whole number",
        "f32" => "a number",
        "a boolean" => "true or false",
        "a sequence" => "a list in [ ]",
        "a string" | "string or table" => "text in quotes",
        table if table == "a map" || table.starts_with("struct ") => "a table of keys",
        other => other,
    }
}

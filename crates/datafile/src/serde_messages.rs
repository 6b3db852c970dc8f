//! Serde's messages, in the words of someone who edits a file. They are English text and nothing
//! more, so this goes by their wording.

use toml::Value;

use crate::languages::{Words, phrase};
use crate::strict::unexpected;
use crate::suggest::unknown;
use crate::words;

/// How serde's name for a value begins, and the Chinese for that much of it.
const FOUND: [(&str, &str); 9] = [
    ("string ", "文字 "),
    ("integer ", "整数 "),
    ("floating point ", "小数 "),
    ("boolean ", ""),
    ("sequence", "列表"),
    ("a list", "列表"),
    ("map", "表"),
    ("unit variant", "这样的值"),
    ("newtype variant", "这样的值"),
];

pub(crate) fn reword(message: &str) -> Words {
    let unknown_names = [
        ("unknown field `", phrase("key", "配置项")),
        ("unknown variant `", phrase("choice", "取值")),
    ];
    for (prefix, what) in unknown_names {
        // The message goes on: widht`, expected one of `width`, `height`
        if let Some(rest) = message.strip_prefix(prefix)
            && let Some((word, expected)) = rest.rsplit_once("`, e")
        {
            let quoted_names = expected.split('`').skip(1).step_by(2);
            return unknown(what, word, quoted_names);
        }
    }
    if let Some(key) = message.strip_prefix("missing field ") {
        return words!("the key {key} is missing", "缺少配置项 {key}");
    }
    let Some((found, wanted)) = message.rsplit_once(", expected ") else {
        return words!("{message}", "无法读取这个值（{message}）");
    };
    let found = found.trim_start_matches("invalid type: ").trim_start_matches("invalid value: ");
    expected(&describe_type(wanted), &describe_found(found))
}

/// Says that a value is not of the type that is `wanted`.
pub fn wrong_type(wanted: &Words, found: &Value) -> Words {
    let found = match found {
        Value::Array(_) => words!("a list", "列表"),
        Value::Table(_) => words!("a table", "表"),
        other => describe_found(&unexpected(other)),
    };
    expected(wanted, &found)
}

fn expected(wanted: &Words, found: &Words) -> Words {
    words!("expected {wanted}, not {found}", "应为：{wanted}；实际为：{found}"; wanted, found)
}

fn describe_found(found: &str) -> Words {
    if let Some(length) = found.strip_prefix("invalid length ") {
        return words!("a list of {length}", "有 {length} 项的列表");
    }
    for (start, chinese) in FOUND {
        if let Some(value) = found.strip_prefix(start) {
            return words!("{found}", "{chinese}{value}");
        }
    }
    Words::untranslated(found)
}

/// What to call a type that serde names as Rust does.
fn describe_type(name: &str) -> Words {
    let known = match name {
        "u8" => phrase("a whole number from 0 to 255", "0 到 255 的整数"),
        "i8" => phrase("a whole number from -128 to 127", "-128 到 127 的整数"),
        "u16" => phrase("a whole number from 0 to 65535", "0 到 65535 的整数"),
        "u32" | "u64" | "usize" => phrase("a whole number, 0 or more", "不小于 0 的整数"),
        "i32" | "i64" => phrase("a whole number", "整数"),
        "f32" => phrase("a number", "数字"),
        "a boolean" => phrase("true or false", "true 或 false"),
        "a character" => phrase("a character", "一个字符"),
        "a sequence" => phrase("a list in [ ]", "写在 [ ] 里的列表"),
        "a string" | "string or table" => phrase("text in quotes", "带引号的文字"),
        "string only" => phrase("string only", "带引号的文字"),
        table if table == "a map" || table.starts_with("struct ") => {
            phrase("a table of keys", "表")
        }
        other => return describe_other_type(other),
    };
    known.into()
}

fn describe_other_type(name: &str) -> Words {
    let length = name.strip_prefix("an array of length ");
    let length = length.or(name.strip_prefix("a tuple of size "));
    match length.or(name.strip_suffix(" elements in sequence")) {
        Some(length) => words!("{name}", "有 {length} 项的列表"),
        None => Words::untranslated(name),
    }
}

use crate::Lookalike;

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
    // Comparing is quadratic, and no name is this long.
    let typed = word.chars().take(64).collect::<String>().to_lowercase();
    let nearest = known
        .iter()
        .map(|name| (strsim::damerau_levenshtein(&typed, &name.to_lowercase()), name))
        .filter(|(distance, name)| *distance <= name.chars().count().div_ceil(3))
        .min_by_key(|(distance, _)| *distance);
    match nearest {
        Some((_, name)) => format!("unknown {what} `{word}`; did you mean `{name}`?"),
        None if !(1..=40).contains(&known.len()) => format!("unknown {what} `{word}`"),
        None => format!("unknown {what} `{word}`; the choices are {}", known.join(", ")),
    }
}

/// Rewrites serde's messages in the words of someone who edits a file.
pub(crate) fn reword(message: &str) -> String {
    for (prefix, what) in [("unknown field `", "key"), ("unknown variant `", "choice")] {
        if let Some((word, rest)) = message.strip_prefix(prefix).and_then(|m| m.rsplit_once("`, e"))
        {
            return unknown(what, word, rest.split('`').skip(1).step_by(2));
        }
    }
    if let Some(key) = message.strip_prefix("missing field ") {
        return format!("the key {key} is missing");
    }
    let Some((found, wanted)) = message.rsplit_once(", expected ") else {
        return message.to_owned();
    };
    let wanted = match wanted {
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
    };
    let found = found.trim_start_matches("invalid type: ").trim_start_matches("invalid value: ");
    format!("expected {wanted}, not {}", found.replace("invalid length", "a list of"))
}

//! What to say about a name that is not known.

use crate::languages::{Phrase, Words};
use crate::lookalike::Lookalike;
use crate::words;

/// Comparing two words is quadratic, so only so much of one is compared. No name is this long.
const LONGEST_COMPARED: usize = 64;
/// A longer list of choices would bury the message.
const MOST_LISTED: usize = 40;

/// Says that `word` is no known `what`, and offers the nearest of `known`, or else all of them.
/// A look-alike character in it is named instead, as the nearest word would look the same.
pub fn unknown<S: AsRef<str>>(
    what: Phrase,
    word: &str,
    known: impl IntoIterator<Item = S>,
) -> Words {
    let known: Vec<String> = known.into_iter().map(|name| name.as_ref().to_owned()).collect();
    unknown_among(what, word, &known)
}

/// This is outside the generic function, so that it is compiled once.
fn unknown_among(what: Phrase, word: &str, known: &[String]) -> Words {
    let fault = words!("unknown {what} `{word}`", "未知的{what} `{word}`"; what);
    if let Some(lookalike) = Lookalike::in_word(word) {
        return lookalike.advise(&fault);
    }
    if let Some(name) = nearest(word, known) {
        words!("{fault}; did you mean `{name}`?", "{fault}；是不是想写 `{name}`？"; fault)
    } else if known.is_empty() || known.len() > MOST_LISTED {
        fault
    } else {
        let choices = Words { english: known.join(", "), chinese: known.join("、") };
        words!("{fault}; the choices are {choices}", "{fault}；可选的有 {choices}"; fault, choices)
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

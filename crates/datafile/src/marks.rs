//! The limit on how many keys and values a file may hold, checked before it is parsed.

use toml_parser::lexer::TokenKind::{Comma, Dot, Equals, LeftSquareBracket};

/// The most commas, dots, `=` and `[` in a file. Each can make a table, which takes kilobytes to
/// parse and hold.
const MOST_MARKS: usize = 150_000;

/// Whether a text has too many commas, dots, `=` and `[` to be parsed. Long strings, which are most
/// of a record, are cheap. So are comments and blank lines.
///
/// Each of `headers` is the start of a table's header, and counts as one mark wherever it stands.
pub fn is_crowded(text: &str, headers: &[&str]) -> bool {
    // A mark takes a byte, so a short text need not be counted.
    if text.len() <= MOST_MARKS {
        return false;
    }
    let mut marks = 0;
    // Marks before this offset belong to a header that has been counted as one.
    let mut counted_to = 0;
    for token in toml_parser::Source::new(text).lex() {
        let start = token.span().start();
        if start < counted_to || !matches!(token.kind(), Comma | Dot | Equals | LeftSquareBracket) {
            continue;
        }
        marks += 1;
        if marks > MOST_MARKS {
            return true;
        }
        if let Some(header) = headers.iter().find(|&header| text[start..].starts_with(header)) {
            counted_to = start + header.len();
        }
    }
    false
}

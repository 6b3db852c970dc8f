//! Measuring words in a terminal's columns, of which a Chinese character takes two.

use unicode_width::UnicodeWidthStr;

pub fn width(words: &str) -> u16 {
    u16::try_from(words.width()).unwrap_or(u16::MAX)
}

/// The width of the widest of some lines, or 0 if there are none.
pub fn widest<'a>(lines: impl IntoIterator<Item = &'a String>) -> u16 {
    lines.into_iter().map(|line| width(line)).max().unwrap_or(0)
}

/// Breaks words into lines. A line always has room for one wide character.
pub fn wrap(words: &str, columns: u16) -> Vec<String> {
    let lines = textwrap::wrap(words, usize::from(columns.max(2)));
    lines.into_iter().map(String::from).collect()
}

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

/// A name within so many columns. Its last word is kept, since that may be all that tells two apart.
pub fn shortened_name(name: &str, columns: u16) -> String {
    let (first, last) =
        name.rsplit_once(' ').filter(|(_, last)| width(last) < columns / 2).unwrap_or((name, ""));
    let ending = if last.is_empty() { String::new() } else { format!(" {last}") };
    let mut first = first.to_owned();
    while width(&first) + width(&ending) > columns && first.pop().is_some() {}
    first + &ending
}

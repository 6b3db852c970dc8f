//! Numbers in base 64, the lowest digit first.

use crate::Flaw;

pub const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// These only break a long fumen into lines. Web pages do that with characters of no width.
pub fn is_separator(c: char) -> bool {
    c == '?' || c.is_whitespace() || matches!(c, '\u{ad}' | '\u{200b}')
}

/// Reads digits from a text, up to the first character that is neither a digit nor a separator.
pub struct Reader<'a> {
    /// It never starts with a separator.
    rest: &'a str,
    has_passed_space: bool,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str) -> Self {
        let mut reader = Self { rest: text, has_passed_space: false };
        reader.pass_separators();
        reader
    }

    fn pass_separators(&mut self) {
        let mut is_new_line = false;
        let rest = self.rest.trim_start_matches(|c| {
            is_new_line |= c == '\n';
            // Mail puts `>` before each line that it quotes.
            is_separator(c) || (is_new_line && c == '>')
        });
        let passed = &self.rest[..self.rest.len() - rest.len()];
        self.has_passed_space = passed.contains(char::is_whitespace);
        self.rest = rest;
    }

    /// The text that it has not read.
    pub fn rest(&self) -> &'a str {
        self.rest
    }

    /// Whether a space, or anything but more digits, follows the last digit that it read.
    pub fn is_at_word_end(&self) -> bool {
        self.has_passed_space || self.next_digit().is_none()
    }

    fn next_digit(&self) -> Option<usize> {
        DIGITS.find(self.rest.chars().next()?)
    }

    pub fn read(&mut self, digits: usize) -> Result<usize, Flaw> {
        let mut number = 0;
        for place in 0..digits {
            number += self.next_digit().ok_or(Flaw::CutShort)? << (6 * place);
            self.rest = &self.rest[1..];
            self.pass_separators();
        }
        Ok(number)
    }
}

#[derive(Default)]
pub struct Writer(pub Vec<u8>);

impl Writer {
    pub fn write(&mut self, number: usize, digits: usize) {
        self.0.extend((0..digits).map(|place| (number >> (6 * place) & 63) as u8));
    }

    /// With a question mark after every 47 characters, as the editors write it.
    pub fn finish(self, prefix: &str) -> String {
        let text: Vec<char> = prefix
            .chars()
            .chain(self.0.iter().map(|&digit| DIGITS.as_bytes()[usize::from(digit)].into()))
            .collect();
        Vec::from_iter(text.chunks(47).map(String::from_iter)).join("?")
    }
}

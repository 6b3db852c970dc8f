//! Numbers in base 64, the lowest digit first.

use crate::fault::Flaw;

pub const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The editors write a question mark after every so many characters.
const LINE_LENGTH: usize = 47;

/// Whether a character only breaks a long fumen into lines. Web pages do that with characters of no width.
pub fn is_separator(c: char) -> bool {
    c == '?' || c.is_whitespace() || matches!(c, '\u{ad}' | '\u{200b}')
}

/// Reads digits from a text, up to the first character that is neither a digit nor a separator.
pub struct Reader<'a> {
    /// The text that is still to be read, which never starts with a separator.
    rest: &'a str,
    /// Whether the separators after the last digit had a space among them.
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

    /// Reads a number of so many digits.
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
pub struct Writer {
    digits: Vec<u8>,
}

impl Writer {
    /// Writes a number in so many digits.
    pub fn write(&mut self, number: usize, digits: usize) {
        for place in 0..digits {
            self.digits.push((number >> (6 * place) & 63) as u8);
        }
    }

    pub fn digit_count(&self) -> usize {
        self.digits.len()
    }

    /// Adds one to a digit that has been written, unless it is the highest. Says whether it did.
    pub fn increase_digit(&mut self, place: usize) -> bool {
        let has_room = usize::from(self.digits[place]) + 1 < DIGITS.len();
        if has_room {
            self.digits[place] += 1;
        }
        has_room
    }

    /// The mark and the digits, broken into lines as the editors do it.
    pub fn finish(self, mark: &str) -> String {
        let digits = self.digits.iter().map(|&digit| DIGITS.as_bytes()[usize::from(digit)]);
        let mut text = String::new();
        for (index, byte) in mark.bytes().chain(digits).enumerate() {
            if index > 0 && index % LINE_LENGTH == 0 {
                text.push('?');
            }
            text.push(byte.into());
        }
        text
    }
}

//! Numbers in base 64, the lowest digit first.

use crate::{Fault, Flaw};

const DIGITS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

pub struct Reader(std::vec::IntoIter<u8>);

impl Reader {
    /// Question marks and spaces only break a long fumen into lines.
    pub fn new(text: &str) -> Result<Self, Fault> {
        let digit = |c: char| DIGITS.find(c).map(|value| value as u8).ok_or(Fault::Character(c));
        let digits = text.chars().filter(|&c| c != '?' && !c.is_whitespace()).map(digit);
        Ok(Self(digits.collect::<Result<Vec<_>, _>>()?.into_iter()))
    }

    pub fn is_empty(&self) -> bool {
        self.0.len() == 0
    }

    pub fn read(&mut self, digits: usize) -> Result<usize, Flaw> {
        let each = |place: usize| Some(usize::from(self.0.next()?) << (6 * place));
        (0..digits).map(each).sum::<Option<usize>>().ok_or(Flaw::CutShort)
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

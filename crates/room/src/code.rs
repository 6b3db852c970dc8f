//! The code that lets someone into a room.

use std::fmt;

use fastrand::Rng;

/// With no vowels it spells no word, and no two of these look alike.
pub const LETTERS: &str = "CDFHJKMNPRTVWX34679";
const LENGTH: usize = 6;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Code(String);

impl Code {
    pub fn draw(seed: u64) -> Self {
        let mut dice = Rng::with_seed(seed);
        let letters = (0..LENGTH).filter_map(|_| dice.choice(LETTERS.bytes()));
        Self(letters.map(char::from).collect())
    }

    /// Reads a code in either case, with or without its dash. Whether a room has it is for the room to say.
    pub fn read(text: &str) -> Option<Self> {
        let mut letters = String::new();
        for letter in text.chars().map(narrowed) {
            if letter.is_ascii_alphanumeric() {
                letters.push(letter.to_ascii_uppercase());
            } else if letter != '-' && !letter.is_whitespace() {
                return None;
            }
        }
        (letters.len() == LENGTH).then_some(Self(letters))
    }
}

/// The ASCII character for one of the wide forms that a Chinese input method types.
pub fn narrowed(letter: char) -> char {
    const WIDE_TO_NARROW: u32 = 0xfee0;
    match letter {
        '。' => '.',
        '！'..='～' => char::from_u32(u32::from(letter) - WIDE_TO_NARROW).unwrap_or(letter),
        _ => letter,
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (first, second) = self.0.split_at(LENGTH / 2);
        write!(f, "{first}-{second}")
    }
}

//! All that makes someone a player of a server. Whoever has it is that player.

use std::fmt;

use fangkuai_room::code::{LETTERS, narrowed};

/// Thirty of a room code's letters hold 127 bits.
const LENGTH: usize = 30;
const GROUP: usize = 5;

/// It has no `Display`, and its `Debug` shows nothing, so that it cannot slip into a log or a link.
#[derive(Clone, PartialEq, Eq)]
pub struct Secret(String);

impl Secret {
    /// `random` must give numbers that nobody can guess.
    pub fn draw(mut random: impl FnMut() -> u64) -> Self {
        let letters = LETTERS.as_bytes();
        let letter = |_| char::from(letters[(random() % letters.len() as u64) as usize]);
        Self((0..LENGTH).map(letter).collect())
    }

    /// Reads a code in either case, with or without its dashes.
    pub fn read(text: &str) -> Option<Self> {
        let mut letters = String::new();
        for letter in text.chars().map(|letter| narrowed(letter).to_ascii_uppercase()) {
            if LETTERS.contains(letter) {
                letters.push(letter);
            } else if letter != '-' && !letter.is_whitespace() {
                return None;
            }
        }
        (letters.len() == LENGTH).then_some(Self(letters))
    }

    /// The secret as a player reads or types it, and as it is sent.
    pub fn code(&self) -> String {
        let groups = (0..LENGTH).step_by(GROUP).map(|start| &self.0[start..start + GROUP]);
        Vec::from_iter(groups).join("-")
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn is_read_back_as_people_type_it() {
        let mut numbers = 0..;
        let secret = Secret::draw(|| numbers.next().unwrap());
        assert_eq!(secret.code(), "CDFHJ-KMNPR-TVWX3-4679C-DFHJK-MNPRT");
        assert_eq!(Secret::read(" cdfhj kmnpr tvwx3－4679c\ndfhjkmnprt\r\n"), Some(secret));
        assert_eq!(Secret::read("CDFHJ-KMNPR-TVWX3-4679C-DFHJK-MNPR"), None);
        assert_eq!(Secret::read("ADFHJ-KMNPR-TVWX3-4679C-DFHJK-MNPRT"), None);
    }
}

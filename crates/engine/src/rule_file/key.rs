//! Keys, as rule files name them.

use std::fmt;
use std::str::FromStr;

use fangkuai_datafile::{ValueError, Words, phrase, unknown};
use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

/// A place on the keyboard, named for what a US keyboard prints there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(into = "String")]
#[non_exhaustive]
#[allow(missing_docs, reason = "the names say it all")]
pub enum Key {
    /// A capital letter, a digit or a punctuation mark of the main block.
    Char(char),
    /// A digit of the numeric keypad.
    Numpad(u8),
    /// F1 to F12.
    Function(u8),
    Left,
    Right,
    Up,
    Down,
    Space,
    Enter,
    Escape,
    Tab,
    Backspace,
    Insert,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    LeftShift,
    RightShift,
    LeftCtrl,
    RightCtrl,
}

const NAMED: [(Key, &str); 19] = [
    (Key::Left, "Left"),
    (Key::Right, "Right"),
    (Key::Up, "Up"),
    (Key::Down, "Down"),
    (Key::Space, "Space"),
    (Key::Enter, "Enter"),
    (Key::Escape, "Esc"),
    (Key::Tab, "Tab"),
    (Key::Backspace, "Backspace"),
    (Key::Insert, "Insert"),
    (Key::Delete, "Delete"),
    (Key::Home, "Home"),
    (Key::End, "End"),
    (Key::PageUp, "PageUp"),
    (Key::PageDown, "PageDown"),
    (Key::LeftShift, "LeftShift"),
    (Key::RightShift, "RightShift"),
    (Key::LeftCtrl, "LeftCtrl"),
    (Key::RightCtrl, "RightCtrl"),
];

impl Key {
    /// Every screen keeps these keys for itself, so no button can have them.
    pub const RESERVED: &[Self] = &[Self::Escape, Self::Function(1), Self::Function(11)];

    fn named(name: &str) -> Result<Self, Words> {
        if let Some(key) = Self::all().find(|key| key.to_string().eq_ignore_ascii_case(name)) {
            return Ok(key);
        }
        Err(unknown(phrase("key name", "按键名"), name, Self::all().map(|key| key.to_string())))
    }

    fn all() -> impl Iterator<Item = Self> {
        let printed = ('A'..='Z').chain('0'..='9').chain(",./;'[]\\-=`".chars());
        let named = NAMED.iter().map(|&(key, _)| key);
        named
            .chain(printed.map(Self::Char))
            .chain((0..=9).map(Self::Numpad))
            .chain((1..=12).map(Self::Function))
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(printed) => write!(f, "{printed}"),
            Self::Numpad(digit) => write!(f, "Numpad{digit}"),
            Self::Function(number) => write!(f, "F{number}"),
            _ => match NAMED.iter().find(|(key, _)| key == self) {
                Some((_, name)) => f.write_str(name),
                None => Ok(()),
            },
        }
    }
}

/// Reads a name in either case.
impl FromStr for Key {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        Self::named(name).map_err(|cause| cause.english)
    }
}

// Deriving this would go through `TryFrom`, whose error has only one language.
impl<'de> Deserialize<'de> for Key {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let name = String::deserialize(deserializer)?;
        Self::named(&name).map_err(|cause| D::Error::custom(ValueError(cause)))
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        name.parse()
    }
}

impl From<Key> for String {
    fn from(key: Key) -> Self {
        key.to_string()
    }
}

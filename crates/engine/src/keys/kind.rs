//! The types of a rule file's values, with their ranges.

use std::ops::RangeInclusive;

use fangkuai_datafile::{Phrase, phrase};

/// The newest format of rule file.
pub(crate) const NEWEST_FORMAT: i64 = 2;
/// A placement names the rows that it cleared by the bits of a `u64`.
pub(crate) const MOST_ROWS: i64 = 64;
/// A row of the board is the bits of a `u32`.
pub(super) const MOST_COLUMNS: i64 = 32;
/// The largest count of rows or levels. A few such counts can be added within a `u32`.
pub(super) const LARGEST_COUNT: i64 = 1_000_000_000;

pub(super) const COUNT: Kind = number(1, LARGEST_COUNT);
pub(super) const TIME: Kind = Kind::Time(Shortest::Zero);
pub(super) const WAIT: Kind = Kind::Time(Shortest::OneTick);

// These numbers have no limit but that of the type which holds them.
pub(super) const BYTE: Kind = number(0, u8::MAX as i64);
pub(super) const SIGNED_BYTE: Kind = number(i8::MIN as i64, i8::MAX as i64);
pub(super) const TWO_BYTES: Kind = number(0, u16::MAX as i64);
pub(super) const FOUR_BYTES: Kind = number(0, u32::MAX as i64);
pub(super) const ANY_SCORE: Kind = number(0, i64::MAX);

/// The type of a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// True or false.
    Switch,
    /// A whole number.
    Number {
        /// The lowest that it can be.
        least: i64,
        /// The highest that it can be.
        most: i64,
    },
    /// A time of an hour at most, such as `"500 ms"` or `"48 ticks"`.
    Time(Shortest),
    /// The time that a tick takes, which cannot itself be given in ticks.
    TickLength {
        /// The shortest that it can be.
        least_ms: u16,
        /// The longest that it can be.
        most_ms: u16,
    },
    /// One of these words.
    Word(&'static [Word]),
    /// Any text.
    Text,
    /// Text, or a table of it by language: a [`Caption`](crate::Caption).
    Caption,
    /// The letter of a piece.
    Letter,
    /// Text that lists pieces by their letters.
    Pieces {
        /// How many it can list.
        most: usize,
    },
    /// The name of a [`Key`](crate::Key) on the keyboard.
    KeyName,
    /// A piece's states, drawn side by side.
    PieceDrawing,
    /// The rows of a field, drawn from the top down.
    FieldDrawing,
    /// Any value.
    Any,
    /// A list. If its items are tables, their keys have entries of their own.
    List {
        /// The type of each item.
        item: &'static Kind,
        /// The fewest items.
        fewest: usize,
        /// The most items, if the list has a limit of its own.
        most: Option<usize>,
    },
    /// A list of two values that differ in type.
    Pair(&'static Kind, &'static Kind),
    /// A table, whose keys have entries of their own.
    Table,
    /// A table whose keys the file names. One entry, `*`, describes them all.
    Named(Names),
}

/// The shortest that a time can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortest {
    /// No time at all, which can be written `"instant"`.
    Zero,
    /// A time that rounds to one tick.
    OneTick,
}

/// What the keys of a [`Kind::Named`] table may be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    /// Anything.
    Any,
    /// The letter of a piece.
    Letters,
    /// `any`, or a turn between two states, such as `0>1`.
    Turns,
    /// One of these words.
    Words(&'static [Word]),
}

/// One of the words that a key can be set to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Word {
    /// The word as a file writes it.
    pub name: &'static str,
    /// A label of a few words.
    pub title: Phrase,
    /// One sentence, where the label does not say it all.
    pub about: Option<Phrase>,
}

impl Kind {
    /// The range of a number, or of each number of a list.
    pub fn range(self) -> Option<RangeInclusive<i64>> {
        match self {
            Self::Number { least, most } => Some(least..=most),
            Self::List { item, .. } => item.range(),
            _ => None,
        }
    }

    /// The words that a value can be, or that each item of a list can be. Other types have none.
    pub fn words(self) -> &'static [Word] {
        match self {
            Self::Word(words) => words,
            Self::List { item, .. } => item.words(),
            _ => &[],
        }
    }
}

impl Word {
    pub(super) const fn about(self, english: &'static str, chinese: &'static str) -> Self {
        Self { about: Some(phrase(english, chinese)), ..self }
    }
}

pub(super) const fn word(name: &'static str, english: &'static str, chinese: &'static str) -> Word {
    Word { name, title: phrase(english, chinese), about: None }
}

pub(super) const fn number(least: i64, most: i64) -> Kind {
    Kind::Number { least, most }
}

pub(super) const fn list(item: &'static Kind) -> Kind {
    Kind::List { item, fewest: 0, most: None }
}

pub(super) const fn list_of_length(item: &'static Kind, fewest: usize, most: usize) -> Kind {
    Kind::List { item, fewest, most: Some(most) }
}

//! What a placement can be part of.

use crate::book::opener::Opener;

/// Something that takes several pieces, and is judged as a whole.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Plan {
    /// An opener of the book.
    Opener {
        /// Which one.
        opener: &'static Opener,
        /// The bag that the placement belongs to, from 1.
        bag: u8,
    },
    /// A spin, or the place that is built for it.
    Spin {
        /// The piece that spins.
        letter: char,
        /// The rows that it clears.
        rows: u32,
    },
    /// A spin over a well, which opens the well again.
    Donation,
    /// Emptying the field.
    PerfectClear,
    /// A well of two to four columns, to be cleared a row at a time.
    ComboWell,
    /// A run of clears.
    Combo,
    /// Clears that lead down to the garbage.
    Digging,
}

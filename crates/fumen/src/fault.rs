//! What can go wrong with a fumen.

/// Why a fumen cannot be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotAFumen,
    TooLong,
    TooManyPages,
    /// This character, which is no digit, stands among the digits.
    Character(char),
    /// The page with this number, from 1, has this flaw.
    Broken(usize, Flaw),
    /// The game's field has so many columns.
    Width(usize),
    /// The stack has so many rows.
    Height(usize),
}

/// Why one page cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    /// The digits end before the page does.
    CutShort,
    /// A run of changes passes the end of the field, or gives a cell no letter.
    Field,
    /// The piece is not within the field.
    PieceOutside,
}

//! Internal to Fangkuai: fumen, the format in which players share boards. It reads versions 110
//! and 115, and writes 115.
//!
//! A fumen is a string of digits in base 64. Each page is the changes to the field, in runs; then
//! a piece with some flags; then a comment, if that has changed.

mod comment;
mod decode;
mod digits;
mod encode;
mod field;
mod find;
mod mino;
mod quiz;

use std::rc::Rc;

pub use encode::encode;
pub use field::{Field, HEIGHT, WIDTH};
pub use find::decode;
pub use mino::Mino;
pub use quiz::Quiz;

/// In bytes.
pub const LONGEST: usize = 1 << 20;
/// A page can take three bytes, and stand for a comment of thousands.
pub const MOST_PAGES: usize = 20_000;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Page {
    /// Without the page's own piece.
    pub field: Field,
    pub piece: Option<Mino>,
    pub comment: Rc<str>,
}

/// Why a fumen cannot be read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NotAFumen,
    TooLong,
    TooManyPages,
    Character(char),
    /// On this page, from 1.
    Broken(usize, Flaw),
    /// The game's field has so many columns.
    Width(usize),
    /// The stack has so many rows.
    Height(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    CutShort,
    Field,
    PieceOutside,
}

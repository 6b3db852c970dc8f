//! The three digits of a page that hold its piece and its flags.

use crate::digits::{Reader, Writer};
use crate::fault::Flaw;
use crate::grid::{HEIGHT, cell_count};
use crate::mino::{KINDS, Mino};

const DIGITS: usize = 3;

#[derive(Clone, Copy, Default)]
pub struct Action {
    pub piece: Option<Mino>,
    /// Whether the row of garbage rises after the piece locks.
    pub rises: bool,
    /// Whether the field is mirrored after the piece locks.
    pub mirrors: bool,
    /// Whether editors use the modern colours. They look for this only on the first page.
    pub coloured: bool,
    /// Whether a new comment follows.
    pub has_comment: bool,
    /// Whether the piece is only shown, and leaves the field as it is for the next page.
    pub floats: bool,
}

impl Action {
    /// Reads an action for a field of so many rows.
    pub fn read(reader: &mut Reader<'_>, height: usize) -> Result<Self, Flaw> {
        let number = reader.read(DIGITS)?;
        let possible_pieces = KINDS * cell_count(height);
        let flag = |bit: usize| (number / possible_pieces) >> bit & 1 == 1;
        Ok(Self {
            piece: Mino::read(number % possible_pieces, height)?,
            rises: flag(0),
            mirrors: flag(1),
            coloured: flag(2),
            has_comment: flag(3),
            floats: flag(4),
        })
    }

    pub fn write(self, writer: &mut Writer) {
        let by_bit = [self.rises, self.mirrors, self.coloured, self.has_comment, self.floats];
        let mut flags = 0;
        for (bit, flag) in by_bit.into_iter().enumerate() {
            flags |= usize::from(flag) << bit;
        }
        let piece = self.piece.map_or(0, Mino::packed);
        writer.write(flags * KINDS * cell_count(HEIGHT) + piece, DIGITS);
    }
}

//! What a game starts with, where that is more than an empty field.

use crate::piece::{Cell, GARBAGE, Piece};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct StartingPosition {
    /// The filled cells with their letters, from the floor up.
    pub cells: Vec<(Cell, char)>,
    pub held: Option<Piece>,
}

impl StartingPosition {
    /// How many of its rows have any garbage in them.
    pub fn garbage_rows(&self) -> u32 {
        let mut rows: u64 = 0;
        for &(cell, letter) in &self.cells {
            if letter == GARBAGE {
                rows |= 1 << cell.y;
            }
        }
        rows.count_ones()
    }
}

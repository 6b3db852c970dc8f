//! Ten columns of 23 rows, over one row of garbage that waits to rise.

use crate::fault::Fault;
use crate::grid::{HEIGHT, LETTERS, WIDTH};
use crate::mino::Mino;

const EMPTY: u8 = 0;
const GARBAGE: usize = LETTERS.len() - 1;

/// The numbers of a row's cells, as in [`LETTERS`].
type Row = [u8; WIDTH];

/// The waiting row, and then the others from the floor up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field([Row; HEIGHT + 1]);

impl Field {
    /// Makes a field from rows of ten letters or dots, the highest first. Letters that fumen lacks
    /// become garbage.
    pub fn from_rows(width: usize, rows: &[String]) -> Result<Self, Fault> {
        if width != WIDTH {
            return Err(Fault::Width(width));
        }
        if rows.len() > HEIGHT {
            return Err(Fault::Height(rows.len()));
        }
        let mut field = Self::default();
        for (cells, row) in field.0[1..].iter_mut().zip(rows.iter().rev()) {
            for (cell, letter) in cells.iter_mut().zip(row.chars()) {
                *cell = LETTERS.iter().position(|&known| known == letter).unwrap_or(GARBAGE) as u8;
            }
        }
        Ok(field)
    }

    /// The rows as letters or dots, the highest first, with no empty row on top.
    pub fn rows(&self) -> Vec<String> {
        let used = self.0[1..].iter().rev().skip_while(|row| **row == Row::default());
        used.map(|row| row.iter().map(|&cell| LETTERS[usize::from(cell)]).collect()).collect()
    }

    /// The cells in the order of a fumen: from the top left, and the waiting row last.
    pub(crate) fn cells(&self) -> impl Iterator<Item = u8> {
        self.0.iter().rev().flatten().copied()
    }

    /// The cells in the same order, for a version whose field has so many rows.
    pub(crate) fn cells_mut(&mut self, height: usize) -> impl Iterator<Item = &mut u8> {
        self.0[..=height].iter_mut().rev().flatten()
    }

    /// Writes a piece and clears full rows.
    pub(crate) fn lock(&mut self, piece: Option<Mino>) {
        if let Some(piece) = piece {
            for (x, y) in piece.cells() {
                self.0[y as usize + 1][x as usize] = piece.number;
            }
        }
        let mut kept = self.0.into_iter().skip(1).filter(|row| row.contains(&EMPTY));
        self.0[1..].fill_with(|| kept.next().unwrap_or_default());
    }

    /// Pushes the waiting row in under the others.
    pub(crate) fn rise(&mut self) {
        self.0.rotate_right(1);
        self.0[0] = Row::default();
    }

    /// Swaps left and right, in every row but the waiting one.
    pub(crate) fn mirror(&mut self) {
        for row in &mut self.0[1..] {
            row.reverse();
        }
    }
}

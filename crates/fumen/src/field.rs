//! Ten columns of 23 rows, over one row of garbage that waits to rise.

use crate::{Fault, Mino};

pub const WIDTH: usize = 10;
pub const HEIGHT: usize = 23;
/// By their numbers in a fumen.
pub const LETTERS: [char; 9] = ['.', 'I', 'L', 'O', 'Z', 'T', 'J', 'S', 'G'];

type Row = [u8; WIDTH];

/// The waiting row, and then the others from the floor up.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Field(pub(crate) [Row; HEIGHT + 1]);

impl Field {
    /// From rows of ten letters or dots, the highest first. Letters that fumen lacks become garbage.
    pub fn from_rows(width: usize, rows: &[String]) -> Result<Self, Fault> {
        if width != WIDTH {
            return Err(Fault::Width(width));
        }
        if rows.len() > HEIGHT {
            return Err(Fault::Height(rows.len()));
        }
        let mut field = Self::default();
        for (cells, row) in field.0[1..].iter_mut().zip(rows.iter().rev()) {
            let number = |letter| {
                LETTERS.iter().position(|&own| own == letter).unwrap_or(LETTERS.len() - 1) as u8
            };
            cells.iter_mut().zip(row.chars()).for_each(|(cell, letter)| *cell = number(letter));
        }
        Ok(field)
    }

    /// The same, with no empty row on top.
    pub fn rows(&self) -> Vec<String> {
        let used = self.0[1..].iter().rev().skip_while(|row| **row == Row::default());
        used.map(|row| row.iter().map(|&cell| LETTERS[usize::from(cell)]).collect()).collect()
    }

    /// In the order of a fumen whose field has so many rows.
    pub(crate) fn cells_mut(&mut self, height: usize) -> impl Iterator<Item = &mut u8> {
        self.0[..=height].iter_mut().rev().flatten()
    }

    /// Writes a piece and clears full rows.
    pub(crate) fn lock(&mut self, piece: Option<Mino>) {
        for (number, (x, y)) in
            piece.into_iter().flat_map(|piece| piece.cells().map(|cell| (piece.number, cell)))
        {
            self.0[y as usize + 1][x as usize] = number;
        }
        let mut kept = self.0.into_iter().skip(1).filter(|row| row.contains(&0));
        self.0[1..].fill_with(|| kept.next().unwrap_or_default());
    }

    pub(crate) fn rise(&mut self) {
        self.0.rotate_right(1);
        self.0[0] = Row::default();
    }

    pub(crate) fn mirror(&mut self) {
        self.0[1..].iter_mut().for_each(|row| row.reverse());
    }
}

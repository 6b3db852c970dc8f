//! Boards as columns, and locking pieces into them.

use fangkuai_engine::{Board, Mechanics};

use super::plan::{Probe, Slot};
use crate::lanes::{Lanes, Word};

pub const WIDEST: usize = 32;

/// Sixteen boards. Only the field's own columns are used.
pub type Boards<L> = [L; WIDEST];

/// What all boards under some rules share.
#[derive(Clone, Copy)]
pub struct Field<L: Lanes> {
    pub width: usize,
    /// The rows that are solid in every column.
    pub ceiling: L::Word,
    pub is_open: bool,
    kept: L::Word,
    clearing: L::Word,
    pub steps_down: bool,
    pub blocks_out: bool,
}

impl<L: Lanes> Field<L> {
    pub fn new(width: u8, mechanics: &Mechanics) -> Self {
        let above = L::Word::from_row(mechanics.rows.into());
        Self {
            width: usize::from(width).min(WIDEST),
            ceiling: if mechanics.has_ceiling { above } else { L::Word::NONE },
            is_open: !mechanics.has_ceiling,
            kept: !above,
            clearing: !L::Word::from_row(mechanics.clearing_rows.into()),
            steps_down: mechanics.steps_down,
            blocks_out: mechanics.blocks_out,
        }
    }

    pub fn columns(&self, board: &Board) -> Vec<L::Word> {
        let mut columns = vec![L::Word::NONE; self.width];
        for (cell, _) in board.cells() {
            columns[cell.x as usize] = columns[cell.x as usize] | L::Word::row(cell.y);
        }
        columns
    }

    /// The same board in every lane.
    pub fn boards(&self, board: &Board) -> Boards<L> {
        let mut boards = [L::NONE; WIDEST];
        boards
            .iter_mut()
            .zip(self.columns(board))
            .for_each(|(lanes, column)| *lanes = L::all(column));
        boards
    }

    /// The rows that a piece can stand in for the probed cell to be solid.
    #[inline(always)]
    pub fn solid(&self, boards: &Boards<L>, Probe { x, rise }: Probe) -> L {
        let Some(&column) = boards[..self.width].get(x as usize) else { return !L::NONE };
        let column = column | L::all(self.ceiling);
        if rise >= 0 { column.down(rise as u32) } else { !(!column).up(-rise as u32) }
    }

    /// Locks a piece at one row of each board, or at none, and gives how many rows that clears.
    #[inline(always)]
    pub fn lock(&self, before: &Boards<L>, slot: &Slot, rows: L, after: &mut Boards<L>) -> L {
        let after = &mut after[..self.width];
        for (new, old) in after.iter_mut().zip(before) {
            // A plain copy would be a call, which costs more than the copying.
            *new = *old & L::all(self.kept);
        }
        for &(x, rise) in &slot.cells {
            let column = &mut after[usize::from(x)];
            *column = *column | (rows.up(rise.into()) & L::all(self.kept));
        }
        let mut full = L::all(self.clearing);
        for column in after.iter() {
            full = full & *column;
        }
        let cleared = full.count();
        while full.any() {
            let row = full.top();
            let above = row.gives(!row.shadow());
            for column in after.iter_mut() {
                *column = (*column & !(above | row)) | (*column & above).down(1);
            }
            full = full ^ row;
        }
        cleared
    }
}

//! Boards as columns, and locking pieces into them.

use fangkuai_engine::{Board, Mechanics};

use super::slot::Slot;
use crate::lanes::{Lanes, Word};

/// The most columns that any rules give a field.
pub const WIDEST: usize = 32;

/// Sixteen boards, as a vector for each column. Only the field's own columns are used.
pub type Boards<L> = [L; WIDEST];

/// What all boards under some rules share.
#[derive(Clone, Copy)]
pub struct Field<L: Lanes> {
    pub width: usize,
    /// The rows that are solid in every column.
    pub ceiling: L::Word,
    /// Whether a piece may rise above the field, as there is no ceiling.
    pub is_open: bool,
    /// The rows that keep the cells which lock in them.
    kept_rows: L::Word,
    /// The rows that clear when they are full.
    clearing_rows: L::Word,
    /// Whether a new piece at once falls a row, if it can.
    pub steps_down: bool,
    /// Whether a piece that does not fit as it spawns ends the game.
    pub blocks_out: bool,
    /// Whether such a piece takes the lowest free place above instead. That depends on the lock
    /// before, so it is false until a caller knows better.
    pub spawn_rises: bool,
}

impl<L: Lanes> Field<L> {
    pub fn new(width: u8, mechanics: &Mechanics) -> Self {
        let above = L::Word::from_row(mechanics.rows.into());
        Self {
            width: usize::from(width).min(WIDEST),
            ceiling: if mechanics.has_ceiling { above } else { L::Word::NONE },
            is_open: !mechanics.has_ceiling,
            kept_rows: !above,
            clearing_rows: !L::Word::from_row(mechanics.clearing_rows.into()),
            steps_down: mechanics.steps_down,
            blocks_out: mechanics.blocks_out,
            spawn_rises: false,
        }
    }

    /// The same board in every lane.
    pub fn boards(&self, board: &Board) -> Boards<L> {
        let mut boards = [L::NONE; WIDEST];
        for (lanes, column) in boards.iter_mut().zip(columns_of(board, self.width)) {
            *lanes = L::all(column);
        }
        boards
    }

    /// Locks a piece at one row of each board, or at none, and gives how many rows that clears.
    #[inline(always)]
    pub fn lock(&self, before: &Boards<L>, slot: &Slot, rows: L, after: &mut Boards<L>) -> L {
        let after = &mut after[..self.width];
        for (new, old) in after.iter_mut().zip(before) {
            // A plain copy would be a call, which costs more than the copying.
            *new = *old & L::all(self.kept_rows);
        }
        for cell in &slot.cells {
            let column = &mut after[usize::from(cell.x)];
            *column = *column | (rows.up(cell.rise.into()) & L::all(self.kept_rows));
        }
        self.clear_full_rows(after)
    }

    /// Gives how many rows were full. The highest goes first, so the others stay where they are.
    #[inline(always)]
    fn clear_full_rows(&self, columns: &mut [L]) -> L {
        let mut full = L::all(self.clearing_rows);
        for column in columns.iter() {
            full = full & *column;
        }
        let cleared = full.count();
        while full.any() {
            let row = full.top();
            let above = row.gives(!row.shadow());
            for column in columns.iter_mut() {
                *column = (*column & !(above | row)) | (*column & above).down(1);
            }
            full = full ^ row;
        }
        cleared
    }
}

/// One board, as a word for each column.
pub fn columns_of<W: Word>(board: &Board, width: usize) -> Vec<W> {
    let mut columns = vec![W::NONE; width];
    for (cell, _) in board.cells() {
        let column = &mut columns[cell.x as usize];
        *column = *column | W::row(cell.y);
    }
    columns
}

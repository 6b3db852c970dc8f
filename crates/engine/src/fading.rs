//! Which locked cells can still be seen, under rules where they fade.

use crate::board::Board;
use crate::cascade::{self, Step};
use crate::piece::{Cell, Piece};
use crate::placed::Placed;
use crate::rules::Rules;
use crate::rules::stack_changes::Fade;
use crate::time::Ticks;

/// The cells that have not vanished yet. It is empty under rules where nothing fades.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Fading(Vec<FadingCell>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct FadingCell {
    cell: Cell,
    letter: char,
    /// The time until it has vanished.
    left: Ticks,
}

impl Fading {
    /// Every cell of a board, as if it had just locked.
    pub fn of(board: &Board, fade: Fade) -> Self {
        let left = fade.after + fade.over;
        Self(board.cells().map(|(cell, letter)| FadingCell { cell, letter, left }).collect())
    }

    /// Adds the cells of a piece that has just locked.
    pub fn add(&mut self, piece: Piece, fade: Fade) {
        let letter = piece.letter();
        for cell in piece.cells() {
            self.0.retain(|earlier| earlier.cell != cell);
            self.0.push(FadingCell { cell, letter, left: fade.after + fade.over });
        }
    }

    /// Moves every cell as a lock's clear has. Only a cascade needs the board from before the lock.
    pub fn follow_clear(&mut self, rules: &Rules, placed: &Placed, board_before: Option<Board>) {
        if let Some(cascade) = rules.cascade
            && let Some(mut board) = board_before
            && placed.lines() > 0
        {
            board.write(placed.piece);
            for step in cascade::steps(board, cascade.groups, rules.field.clearing_rows()) {
                self.follow_cascade(&step);
            }
        } else {
            self.remove_rows(placed);
        }
    }

    /// Brings every cell down by the rows that a lock has cleared under it.
    fn remove_rows(&mut self, placed: &Placed) {
        self.0.retain(|fading| placed.rows().all(|row| row != fading.cell.y));
        for FadingCell { cell, .. } in &mut self.0 {
            cell.y -= placed.rows().filter(|&row| row < cell.y).count() as i32;
        }
    }

    pub fn follow_cascade(&mut self, step: &Step) {
        self.0.retain(|fading| !step.full.contains(fading.cell.y));
        for FadingCell { cell, .. } in &mut self.0 {
            if step.loose.contains(cell) {
                cell.y -= 1;
            }
        }
    }

    /// Lifts every cell by so many rows. One that the board then lacks has been lost.
    pub fn follow_rise(&mut self, rows: u32, board: &Board) {
        for FadingCell { cell, .. } in &mut self.0 {
            cell.y += rows as i32;
        }
        self.0.retain(|fading| board.letter(fading.cell) == Some(fading.letter));
    }

    pub fn pass_time(&mut self, ticks: Ticks) {
        for fading in &mut self.0 {
            fading.left = fading.left - ticks;
        }
        self.0.retain(|fading| !fading.left.is_zero());
    }

    /// How much of a cell shows, in percent.
    pub fn opacity(&self, cell: Cell, fade: Fade) -> u8 {
        let Some(fading) = self.0.iter().find(|fading| fading.cell == cell) else { return 0 };
        if fading.left >= fade.over {
            return if fading.left.is_zero() { 0 } else { 100 };
        }
        (100 * fading.left.0 / fade.over.0) as u8
    }
}

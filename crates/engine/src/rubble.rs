//! Rows to dig out, which rise as those above them are cleared.

use crate::random::{Random, Stream};
use crate::{Board, Rules};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Quarry {
    random: Random,
    last_hole: Option<u8>,
    /// Rows that have yet to rise.
    pub below: u32,
}

impl Quarry {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let below = rules.rubble.map_or(0, |rubble| rubble.rows);
        Self { random: Random::new(seed, Stream::Rubble), last_hole: None, below }
    }

    /// Raises rows until as many show as the rules say. Returns false if one pushed a cell out.
    pub fn refill(&mut self, rules: &Rules, board: &mut Board) -> bool {
        let Some(rubble) = rules.rubble else { return true };
        let rows = u32::from(rubble.shown).saturating_sub(board.garbage_rows()).min(self.below);
        self.below -= rows;
        self.raise(rows, rules, board)
    }

    /// No hole is in the column of the one next to it.
    pub fn raise(&mut self, rows: u32, rules: &Rules, board: &mut Board) -> bool {
        (0..rows).all(|_| {
            let columns = rules.width() - u8::from(self.last_hole.is_some());
            let drawn = self.random.below(columns.into()) as u8;
            let hole = drawn + u8::from(self.last_hole.is_some_and(|last| drawn >= last));
            self.last_hole = Some(hole);
            board.raise(hole)
        })
    }
}

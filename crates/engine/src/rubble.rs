//! Rows to dig out, which rise as those above them are cleared.

use crate::board::Board;
use crate::random::{Random, Stream};
use crate::rules::Rules;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RubbleSource {
    random: Random,
    last_hole: Option<u8>,
    /// How many rows have yet to rise.
    pub rows_below: u32,
}

impl RubbleSource {
    pub fn new(rules: &Rules, seed: u64) -> Self {
        let rows_below = rules.rubble.map_or(0, |rubble| rubble.rows);
        Self { random: Random::new(seed, Stream::Rubble), last_hole: None, rows_below }
    }

    /// Raises rows until as many show as the rules say. Returns false if one pushed a cell out.
    pub fn refill(&mut self, rules: &Rules, board: &mut Board) -> bool {
        if self.rows_below == 0 {
            return true;
        }
        let rows = self.rows_due(rules, board.garbage_rows());
        self.rows_below -= rows;
        self.raise(rows, rules, board)
    }

    /// How many rows a refill raises, on a board that has garbage in so many rows.
    pub fn rows_due(&self, rules: &Rules, garbage_rows: u32) -> u32 {
        let shown = match rules.rubble {
            Some(rubble) => rubble.shown,
            // These are the grey rows of a starting field, which were swept away and must rise again.
            None => rules.height() / 2,
        };
        u32::from(shown).saturating_sub(garbage_rows).min(self.rows_below)
    }

    /// Raises so many rows. Stops and returns false if one pushes a cell out.
    pub fn raise(&mut self, rows: u32, rules: &Rules, board: &mut Board) -> bool {
        for _ in 0..rows {
            // A hole is never under the last one, or a single piece could dig through both rows.
            let hole = self.random.column_other_than(self.last_hole, rules.width());
            self.last_hole = Some(hole);
            if !board.raise(hole) {
                return false;
            }
        }
        true
    }
}

//! The timer on which garbage rises, and the holes of its rows.

use crate::random::{Random, Stream};
use crate::rules::stack_changes::Rise;
use crate::time::{Microticks, Ticks};

/// When garbage next rises on the rules' timer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct NextRise {
    /// The time until it does.
    pub left: Ticks,
    /// The time between the last rise and that one.
    pub whole_wait: Ticks,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct RiseTimer {
    rule: Rise,
    /// The whole of the wait that is under way. It keeps its fraction, so that a short one quickens too.
    wait: Microticks,
    /// What is left of that wait.
    pub left: Ticks,
    random: Random,
    last_hole: Option<u8>,
}

impl RiseTimer {
    pub fn new(rule: Rise, seed: u64) -> Self {
        let wait = rule.first_wait;
        let random = Random::new(seed, Stream::Rise);
        Self { rule, wait, left: wait.nearest_ticks(), random, last_hole: None }
    }

    pub fn next_rise(&self) -> NextRise {
        NextRise { left: self.left, whole_wait: self.wait.nearest_ticks() }
    }

    /// Starts the next wait, and gives the hole of each row that rises now.
    pub fn take_rows(&mut self, width: u8) -> Vec<u8> {
        let shorter = self.wait.0 * u64::from(100 - self.rule.quickens_percent) / 100;
        self.wait = Microticks(shorter).max(self.rule.shortest_wait);
        self.left = self.wait.nearest_ticks();
        (0..self.rule.rows).map(|_| self.draw_hole(width)).collect()
    }

    fn draw_hole(&mut self, width: u8) -> u8 {
        let moves = self.random.below(100) < self.rule.messiness.into();
        let hole = match self.last_hole {
            Some(last_hole) if !moves => last_hole,
            last_hole => self.random.column_other_than(last_hole, width),
        };
        self.last_hole = Some(hole);
        hole
    }
}

//! How long a grounded piece has left.

use crate::Ticks;
use crate::rules::{LockDelay, LockRestart};

/// The state of the lock delay, for showing to the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct LockProgress {
    /// Time on the ground before the piece locks.
    pub left: Ticks,
    /// The whole delay.
    pub delay: Ticks,
    /// Moves that can still restart the delay.
    pub resets_left: u8,
    /// How many of those a piece starts with.
    pub resets: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LockTimer {
    pub progress: LockProgress,
    /// Whether the piece has been grounded since it reached `lowest`.
    touched: bool,
    lowest: i32,
    rule: LockDelay,
}

impl LockTimer {
    pub fn new(rule: LockDelay) -> Self {
        let LockDelay { delay, resets, .. } = rule;
        let progress = LockProgress { left: delay, delay, resets_left: resets, resets };
        Self { progress, touched: false, lowest: i32::MAX, rule }
    }

    /// A successful shift or turn.
    pub fn steered(&mut self) {
        if self.touched && self.progress.resets_left > 0 {
            self.progress.resets_left -= 1;
            self.progress.left = self.progress.delay;
        }
    }

    pub fn fell(&mut self) {
        if self.rule.restarts_on == LockRestart::AnyFall {
            *self = Self::new(self.rule);
        }
    }

    /// Notes where the piece now is. Returns true if it must lock at once.
    pub fn arrived(&mut self, lowest_y: i32, grounded: bool) -> bool {
        if self.rule.restarts_on == LockRestart::LowestRow && lowest_y < self.lowest {
            *self = Self { lowest: lowest_y, ..Self::new(self.rule) };
        }
        self.touched |= grounded;
        grounded && self.rule.resets > 0 && self.progress.resets_left == 0
    }

    pub fn run(&mut self, ticks: Ticks) {
        self.progress.left = self.progress.left - ticks;
    }
}

//! How long a grounded piece has left.
//!
//! The delay runs only on the ground. Once the piece has touched down, each shift or turn spends a
//! reset to start the delay again. Reaching a new lowest row gives back the delay and every reset,
//! and a field has only so many rows, so no play can put the lock off for ever. Under
//! [`LockRestart::AnyFall`] any fall gives them back instead.

use crate::rules::timing::{LockDelay, LockRestart};
use crate::time::Ticks;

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
    /// How many such moves a piece starts with.
    pub resets: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LockTimer {
    pub progress: LockProgress,
    /// Whether the piece has been on the ground since the timer last started afresh.
    has_touched_down: bool,
    /// The lowest row that the piece has reached.
    lowest_y: i32,
    rule: LockDelay,
}

impl LockTimer {
    pub fn new(rule: LockDelay) -> Self {
        let LockDelay { delay, resets, .. } = rule;
        let progress = LockProgress { left: delay, delay, resets_left: resets, resets };
        Self { progress, has_touched_down: false, lowest_y: i32::MAX, rule }
    }

    /// Notes that the piece has shifted or turned.
    pub fn steered(&mut self) {
        if self.has_touched_down && self.progress.resets_left > 0 {
            self.progress.resets_left -= 1;
            self.progress.left = self.progress.delay;
        }
    }

    /// Notes that the piece has fallen a row.
    pub fn fell(&mut self) {
        if self.rule.restarts_on == LockRestart::AnyFall {
            *self = Self::new(self.rule);
        }
    }

    /// Notes where the piece is, after a move of any kind.
    pub fn arrived(&mut self, lowest_y: i32, is_grounded: bool) {
        if self.rule.restarts_on == LockRestart::LowestRow && lowest_y < self.lowest_y {
            *self = Self { lowest_y, ..Self::new(self.rule) };
        }
        if is_grounded {
            self.has_touched_down = true;
        }
    }

    /// Whether the piece had resets and has spent them all, so that it locks on touching down.
    pub fn is_out_of_resets(&self) -> bool {
        self.rule.resets > 0 && self.progress.resets_left == 0
    }

    pub fn run(&mut self, ticks: Ticks) {
        self.progress.left = self.progress.left - ticks;
    }
}

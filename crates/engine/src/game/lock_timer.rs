//! How long a grounded piece has left.

use crate::Ticks;
use crate::rules::LockDelay;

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
}

impl LockTimer {
    pub fn new(LockDelay { delay, resets }: LockDelay) -> Self {
        let progress = LockProgress { left: delay, delay, resets_left: resets, resets };
        Self { progress, touched: false, lowest: i32::MAX }
    }

    /// A successful shift or turn.
    pub fn steered(&mut self) {
        if self.touched && self.progress.resets_left > 0 {
            self.progress.resets_left -= 1;
            self.progress.left = self.progress.delay;
        }
    }

    /// Notes where the piece now is. Returns true if it must lock at once.
    pub fn arrived(&mut self, lowest_y: i32, grounded: bool) -> bool {
        let LockProgress { delay, resets, .. } = self.progress;
        if lowest_y < self.lowest {
            *self = Self { lowest: lowest_y, ..Self::new(LockDelay { delay, resets }) };
        }
        self.touched |= grounded;
        grounded && resets > 0 && self.progress.resets_left == 0
    }

    pub fn run(&mut self, ticks: Ticks) {
        self.progress.left = self.progress.left - ticks;
    }
}

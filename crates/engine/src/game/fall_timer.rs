//! Gravity's progress towards the next row.
//!
//! Time adds to the progress, and each whole wait in it is a row. The remainder carries over, so a
//! wait that is no whole number of ticks does not drift, and one shorter than a tick gives several
//! rows at once. A soft drop makes the progress grow faster and leaves the wait as it is, so
//! pressing or releasing Down keeps the part of a row that has been earned.

use crate::rules::timing::Speed;
use crate::time::{Microticks, Ticks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FallTimer {
    speed: Speed,
    /// How many times as fast as the clock the progress grows.
    times: u16,
    progress: Microticks,
}

impl FallTimer {
    pub fn new(speed: Speed) -> Self {
        Self { speed, times: 1, progress: Microticks(0) }
    }

    pub fn set_pace(&mut self, speed: Speed, times: u16) {
        // A wait that is overdue at the new speed gives one row, not a burst of them.
        if let Speed::Every(interval) = speed
            && speed != self.speed
        {
            self.progress = self.progress.min(interval);
        }
        self.speed = speed;
        self.times = times.max(1);
    }

    pub fn is_instant(&self) -> bool {
        self.speed == Speed::Instant
    }

    pub fn restart(&mut self) {
        self.progress = Microticks(0);
    }

    pub fn run(&mut self, ticks: Ticks) {
        let gained = ticks.0.saturating_mul(self.gain_per_tick());
        self.progress.0 = self.progress.0.saturating_add(gained);
    }

    /// The wait for the next row. Instant gravity needs no timer.
    pub fn wait(&self) -> Option<Ticks> {
        let Speed::Every(interval) = self.speed else { return None };
        let lacking = interval.0.saturating_sub(self.progress.0);
        Some(Ticks(lacking.div_ceil(self.gain_per_tick())))
    }

    /// Takes the rows that are due, and carries the rest of the progress over.
    pub fn take_rows(&mut self) -> u64 {
        let Speed::Every(interval) = self.speed else { return 0 };
        let rows = self.progress.0 / interval.0;
        self.progress.0 %= interval.0;
        rows
    }

    fn gain_per_tick(&self) -> u64 {
        u64::from(self.times) * Microticks::PER_TICK
    }
}

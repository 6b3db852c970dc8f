//! Progress towards the next row.

use crate::Ticks;
use crate::rules::Speed;
use crate::time::Microticks;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Gravity {
    speed: Speed,
    /// How many times as fast as the clock progress grows.
    times: u16,
    progress: u64,
}

impl Gravity {
    pub fn new(speed: Speed) -> Self {
        Self { speed, times: 1, progress: 0 }
    }

    pub fn set_pace(&mut self, speed: Speed, times: u16) {
        // A wait that is overdue at the new speed gives one row, not a burst of them.
        if let Speed::Every(interval) = speed
            && speed != self.speed
        {
            self.progress = self.progress.min(interval.0);
        }
        (self.speed, self.times) = (speed, times.max(1));
    }

    pub fn is_instant(&self) -> bool {
        self.speed == Speed::Instant
    }

    pub fn restart(&mut self) {
        self.progress = 0;
    }

    pub fn run(&mut self, ticks: Ticks) {
        self.progress = self.progress.saturating_add(ticks.0.saturating_mul(self.gain()));
    }

    /// The wait for the next row. Instant gravity needs no timer.
    pub fn wait(&self) -> Option<Ticks> {
        let Speed::Every(interval) = self.speed else { return None };
        Some(Ticks(interval.0.saturating_sub(self.progress).div_ceil(self.gain())))
    }

    /// Takes the rows that are due, and carries the rest of the progress over.
    pub fn take_rows(&mut self) -> u64 {
        let Speed::Every(interval) = self.speed else { return 0 };
        let rows = self.progress / interval.0;
        self.progress %= interval.0;
        rows
    }

    fn gain(&self) -> u64 {
        u64::from(self.times) * Microticks::PER_TICK
    }
}

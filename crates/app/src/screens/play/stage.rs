//! The way from a game's countdown, through its pauses, to its ending.

use std::time::Duration;

use super::dialog::Dialog;

pub const FIRST_COUNTDOWN: Duration = Duration::from_millis(2100);
/// For a retry or a resume, which give control back within a second.
pub const SHORT_COUNTDOWN: Duration = Duration::from_millis(900);
/// How long the last board stays in view before the results.
pub const LAST_LOOK: Duration = Duration::from_millis(1200);
/// The same, after a new best or a win. Any key cuts either short.
pub const CELEBRATION: Duration = Duration::from_millis(2600);

pub enum Stage {
    /// A server's seed is awaited, and no piece is shown until it has come.
    Dealing {
        is_retry: bool,
    },
    /// The first piece waits for any key.
    Opening,
    Countdown(Countdown),
    Running,
    /// Paused, with nothing over the field.
    Still,
    Dialog(Dialog),
    /// Over, and about to show the results.
    LastLook {
        since: Duration,
        until: Duration,
    },
}

pub struct Countdown {
    pub(super) until: Duration,
    beat: Duration,
    /// The number in view. It is 0 once play begins.
    pub(super) count: u32,
}

impl Countdown {
    const FROM: u32 = 3;

    pub(super) fn new(length: Duration, now: Duration) -> Self {
        Self { until: now + length, beat: length / Self::FROM, count: Self::FROM }
    }

    /// Says whether the number has changed.
    pub(super) fn update(&mut self, now: Duration) -> bool {
        let left = self.until.saturating_sub(now);
        let count = left.as_millis().div_ceil(self.beat.as_millis()) as u32;
        let has_changed = count != self.count;
        self.count = count;
        has_changed
    }
}

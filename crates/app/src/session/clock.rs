//! Game time, from the host's time.

use std::time::Duration;

/// A clock that is running. It counts from when it was last started, and not frame by frame, so no
/// error builds up.
#[derive(Clone, Copy, Debug)]
pub struct Clock {
    /// The host's time when it was started.
    started: Duration,
    /// How long the game had been played by then.
    played_before: Duration,
}

impl Clock {
    pub fn start(now: Duration, played_before: Duration) -> Self {
        Self { started: now, played_before }
    }

    pub fn played_by(self, now: Duration) -> Duration {
        self.played_before + now.saturating_sub(self.started)
    }
}

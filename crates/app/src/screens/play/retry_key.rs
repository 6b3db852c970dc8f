//! The retry key, which in most games must be held or tapped twice.

use std::time::Duration;

use crate::controls::control::Control;

/// Long enough that a slip of the finger does not throw a game away.
const HOLD: Duration = Duration::from_millis(300);
/// Where a key cannot be held, the second tap must come within this. A key's own repeat does.
const BETWEEN_TAPS: Duration = Duration::from_millis(800);

#[derive(Default)]
pub struct RetryGuard {
    /// The control that is down for it, and since when.
    held: Option<(Control, Duration)>,
    /// When it was tapped, if that was the last tap of any key.
    tapped: Option<Duration>,
}

impl RetryGuard {
    pub fn hold(&mut self, control: Control, now: Duration) {
        self.held = Some((control, now));
    }

    pub fn release(&mut self, control: Control) {
        self.held.take_if(|(held, _)| *held == control);
    }

    pub fn let_go(&mut self) {
        self.held = None;
    }

    /// From 0, as the key goes down, to 1 and beyond, once it has been held long enough.
    pub fn progress(&self, now: Duration) -> Option<f32> {
        self.held.map(|(_, since)| (now - since).div_duration_f32(HOLD))
    }

    pub fn is_held_long_enough(&self, now: Duration) -> bool {
        self.progress(now).is_some_and(|progress| progress >= 1.0)
    }

    /// Notes a tap of any key, and says whether it was the retry key's second in a row.
    pub fn tap(&mut self, is_retry_key: bool, now: Duration) -> bool {
        let before = self.tapped.take();
        if !is_retry_key {
            return false;
        }
        let is_second = before.is_some_and(|first| now - first < BETWEEN_TAPS);
        if !is_second {
            self.tapped = Some(now);
        }
        is_second
    }
}

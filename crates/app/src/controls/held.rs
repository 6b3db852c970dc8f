//! The controls that are down, and the one that is repeating.

use std::collections::BTreeSet;
use std::time::Duration;

use super::control::Control;

/// Menus repeat a held key themselves, since pads have no repeat and the system's is ignored.
const REPEAT_AFTER: Duration = Duration::from_millis(350);
const REPEAT_EVERY: Duration = Duration::from_millis(35);

#[derive(Default)]
pub struct HeldControls {
    down: BTreeSet<Control>,
    /// The control that repeats, and when it is next due.
    repeating: Option<(Control, Duration)>,
}

impl HeldControls {
    /// Says whether this is a new press. One of a key that is already down is the system's repeat.
    pub fn press(&mut self, control: Control) -> bool {
        let is_new = self.down.insert(control);
        if is_new {
            self.repeating = None;
        }
        is_new
    }

    pub fn release(&mut self, control: Control) {
        self.down.remove(&control);
        self.stop_repeating(control);
    }

    pub fn is_down(&self, control: Control) -> bool {
        self.down.contains(&control)
    }

    pub fn all(&self) -> Vec<Control> {
        self.down.iter().copied().collect()
    }

    pub fn start_repeating(&mut self, control: Control, now: Duration) {
        self.repeating = Some((control, now + REPEAT_AFTER));
    }

    pub fn repeat_again(&mut self, control: Control, now: Duration) {
        self.repeating = Some((control, now + REPEAT_EVERY));
    }

    pub fn stop_repeating(&mut self, control: Control) {
        self.repeating.take_if(|(held, _)| *held == control);
    }

    /// The control whose repeat has come. It repeats no more unless it is asked to again.
    pub fn take_due(&mut self, now: Duration) -> Option<Control> {
        let (control, _) = self.repeating.take_if(|(_, due)| *due <= now)?;
        Some(control)
    }

    pub fn next_repeat(&self) -> Option<Duration> {
        self.repeating.map(|(_, due)| due)
    }
}

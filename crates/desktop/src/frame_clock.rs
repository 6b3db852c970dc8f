//! How far a frame may take the game.
//!
//! A game cannot go back for a key, so it must not be taken past one that is still waiting to be
//! handed over. Winit works in rounds: it fetches events, hands them over, and asks for a frame. A
//! busy machine or the graphics driver can hold the thread up anywhere in a round, so the time of
//! the frame itself may be well after that of the last fetch.

use std::time::Duration;

#[derive(Default)]
pub struct FrameClock {
    /// When the round began, while its events are still being handed over.
    round_began: Option<Duration>,
    keys_known_until: Duration,
}

impl FrameClock {
    pub fn begin_round(&mut self, now: Duration) {
        self.round_began = Some(now);
    }

    /// Winit asks for a frame only after it has handed over the round's keys.
    pub fn begin_redraw(&mut self, now: Duration) {
        // While a window is dragged, Windows asks for many frames in one round.
        self.keys_known_until = self.round_began.take().unwrap_or(now);
    }

    pub fn end_round(&mut self) {
        if let Some(began) = self.round_began.take() {
            self.keys_known_until = began;
        }
    }

    /// Every key that was pressed before this time has been handed over.
    pub fn keys_known_until(&self) -> Duration {
        self.keys_known_until
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn millis(count: u64) -> Duration {
        Duration::from_millis(count)
    }

    #[test]
    fn a_frame_that_is_held_up_goes_only_as_far_as_its_round_of_events() {
        let mut clock = FrameClock::default();
        clock.begin_round(millis(100));
        clock.begin_redraw(millis(400));
        clock.end_round();
        assert_eq!(clock.keys_known_until(), millis(100));
    }

    /// Eframe runs the game at once, ahead of any event, when a frame is overdue.
    #[test]
    fn a_round_counts_only_once_its_keys_are_in() {
        let mut clock = FrameClock::default();
        clock.begin_round(millis(100));
        clock.end_round();
        clock.begin_round(millis(500));
        assert_eq!(clock.keys_known_until(), millis(100));
        clock.end_round();
        assert_eq!(clock.keys_known_until(), millis(500));
    }

    #[test]
    fn time_goes_on_through_many_frames_in_one_round() {
        let mut clock = FrameClock::default();
        clock.begin_round(millis(100));
        clock.begin_redraw(millis(101));
        clock.begin_redraw(millis(117));
        assert_eq!(clock.keys_known_until(), millis(117));
    }
}

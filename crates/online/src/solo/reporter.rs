//! The player's half: turning a game into reports, as it is played.

use std::time::Duration;

use fangkuai_engine::{Ending, Recording, Ticks, online};
use fangkuai_room::wire::log::Play;
use fangkuai_room::wire::step::Action;

use crate::wire::game::{Finish, Progress};

const REPORT_EVERY: Duration = Duration::from_millis(500);

pub struct Reporter {
    seed: u64,
    /// The tick at which the last report ended.
    mark: Ticks,
    inputs_reported: usize,
}

impl Reporter {
    pub fn new(seed: u64) -> Self {
        Self { seed, mark: Ticks(0), inputs_reported: 0 }
    }

    pub fn is_due(&self, recording: &Recording) -> bool {
        let gap = recording.rule_set().rules().tick_rate().tick_at(REPORT_EVERY);
        recording.state().ending().is_some() || recording.state().now() >= self.mark + gap
    }

    /// The game since the last report.
    pub fn report(&mut self, recording: &Recording) -> Progress {
        let state = recording.state();
        let mut play = Play::default();
        for (at, input) in online::inputs_after(recording, self.inputs_reported) {
            self.inputs_reported += 1;
            if let Some(action) = Action::of_input(input) {
                self.rest_until(at, &mut play);
                play.push(action);
            }
        }
        match state.ending() {
            None | Some(Ending::Quit) => self.rest_until(state.now(), &mut play),
            // A game that has ended on a timer needs its last tick run.
            Some(_) => self.rest_until(state.now() + Ticks(1), &mut play),
        }
        // Quitting is not among the steps, so the server's board has not quit yet.
        if state.ending() != Some(Ending::Quit) {
            play.checksum = Some(online::checksum(state));
        }
        Progress { seed: self.seed, play }
    }

    /// What to say after the last report. A game that is not over counts as quit.
    pub fn finish(&self, recording: &Recording) -> Finish {
        let has_quit = matches!(recording.state().ending(), None | Some(Ending::Quit));
        Finish { seed: self.seed, has_quit }
    }

    fn rest_until(&mut self, tick: Ticks, play: &mut Play) {
        play.rest += (tick - self.mark).0 as u32;
        self.mark = tick;
    }
}

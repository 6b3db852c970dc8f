//! The way from a game's countdown, through its pauses, to its ending.

use std::time::Duration;

use fangkuai_engine::{EndScreen, Ending, EscapeKey, Input, PauseScreen, Start};

use super::{Dialog, Play, Question};
use crate::desk::Desk;
use crate::{Command, Cue, Notice};

const COUNTS: u32 = 3;
pub(super) const FIRST_COUNTDOWN: Duration = Duration::from_millis(2100);
/// For a retry or a resume, which give control back within a second.
const SHORT_COUNTDOWN: Duration = Duration::from_millis(900);
/// How long the last board stays in view before the results.
const LAST_LOOK: Duration = Duration::from_millis(1200);

#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The first piece waits for any key.
    Opening,
    Countdown {
        until: Duration,
        beat: Duration,
        count: u32,
    },
    /// `origin` is when, had there been no pause, the game would have begun.
    Running {
        origin: Origin,
    },
    /// Paused, with nothing over the field.
    Still,
    Dialog(Dialog),
    /// Over, and about to show the results.
    LastLook {
        until: Duration,
    },
}

/// Ties game time to the host's, so that the tick comes from total unpaused time and no error
/// builds up from frame to frame.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Origin {
    resumed: Duration,
    played: Duration,
}

impl Origin {
    pub(super) fn played_by(self, now: Duration) -> Duration {
        self.played + now.saturating_sub(self.resumed)
    }
}

impl Play {
    pub(super) fn count_down(&mut self, length: Duration, desk: &mut Desk) {
        self.stage =
            Stage::Countdown { until: desk.now + length, beat: length / COUNTS, count: COUNTS };
        desk.sounds.push(Cue::Count.into());
    }

    pub(super) fn run(&mut self, since: Duration, desk: &mut Desk) {
        self.stage = Stage::Running { origin: Origin { resumed: since, played: self.time() } };
        self.carry_held_keys(since, desk);
    }

    /// The time that the game has fallen behind is let go, and not made up in a rush.
    pub(super) fn hold_clock(&mut self, now: Duration) {
        self.stage = Stage::Running { origin: Origin { resumed: now, played: self.time() } };
    }

    pub(crate) fn resume(&mut self, desk: &mut Desk) {
        if !self.is_paused() && self.stage != Stage::Opening {
            return;
        }
        match self.flow().start {
            Start::Countdown => self.count_down(SHORT_COUNTDOWN, desk),
            _ => self.run(desk.now, desk),
        }
    }

    pub(crate) fn pause(&mut self, desk: &mut Desk) {
        if matches!(self.stage, Stage::Running { .. } | Stage::Countdown { .. }) {
            self.stop(self.paused(desk), desk);
            // Nothing else would tell a field that stands still from one that has hung.
            if self.stage == Stage::Still {
                desk.post(Notice::brief("paused"));
            }
        }
    }

    pub(super) fn paused(&self, desk: &Desk) -> Stage {
        match self.flow().pause {
            PauseScreen::Still => Stage::Still,
            _ => self.asking(Question::Paused, desk),
        }
    }

    fn asking(&self, question: Question, desk: &Desk) -> Stage {
        Stage::Dialog(Dialog::new(question, self.rules().players(), desk.now))
    }

    pub(super) fn stop(&mut self, stage: Stage, desk: &mut Desk) {
        self.release_buttons(desk);
        if self.state().ending().is_none() {
            self.stage = stage;
        }
    }

    /// Does what Esc does under these rules. It may then ask to be left.
    pub(crate) fn escape(&mut self, desk: &mut Desk) -> Option<Command> {
        match self.flow().escape {
            EscapeKey::Pause if self.stage == Stage::Still => self.resume(desk),
            _ if self.stage == Stage::Opening => return Some(Command::Home),

            EscapeKey::Ask => self.stop(self.asking(Question::Quit, desk), desk),
            EscapeKey::End => self.quit(desk),
            EscapeKey::Quit => return self.leave(desk),
            _ => self.pause(desk),
        }
        None
    }

    /// Quits, and asks for the home screen unless there is a new record to announce first.
    pub(crate) fn leave(&mut self, desk: &mut Desk) -> Option<Command> {
        let in_play = self.state().ending().is_none();
        self.quit(desk);
        if in_play && self.flow().end == EndScreen::BestThree && self.is_record() {
            self.stage = self.asking(Question::RecordOnLeaving, desk);
            return None;
        }
        Some(Command::Home)
    }

    /// Ends and scores the game, if it is not over.
    pub(crate) fn quit(&mut self, desk: &mut Desk) {
        self.input(0, Input::Quit, desk);
    }

    pub(crate) fn acknowledge(&mut self, desk: &Desk) {
        if let Stage::Dialog(dialog) = &self.stage
            && self.state().ending().is_some()
        {
            let news = dialog.question() == Question::Lost && self.is_record();
            self.stage =
                self.asking(if news { Question::Record } else { Question::PlayAgain }, desk);
        }
    }

    pub(crate) fn focus(&mut self, choice: usize) {
        if let Stage::Dialog(dialog) = &mut self.stage {
            dialog.menu.set_focus(choice);
        }
    }

    fn is_record(&self) -> bool {
        self.summary.as_ref().is_some_and(|summary| summary.is_among_best_three())
    }

    /// The record is on disk before anything shows the result.
    pub(super) fn finish(&mut self, ending: Ending, desk: &mut Desk) {
        self.dismiss_computers(desk);
        self.save(desk);
        self.stage = match self.flow().end {
            EndScreen::FinalScore => self.asking(Question::FinalScore, desk),
            EndScreen::BestThree if ending != Ending::Quit => self.asking(Question::Lost, desk),
            EndScreen::BestThree | EndScreen::PlayAgain => self.asking(Question::PlayAgain, desk),
            _ => Stage::LastLook { until: desk.now + LAST_LOOK },
        };
    }
}

//! A game in progress: its clock, its pauses and dialogs, and its saving.

mod dialog;
mod keys;
mod readout;
mod saving;
mod summary;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

pub use dialog::{Dialog, Message, Question};
use fangkuai_engine::{
    EndScreen, Ending, EscapeKey, Event, Flow, Input, Match, PauseScreen, Ranking, Recording,
    Rules, Start,
};
use keys::Keys;
pub(crate) use keys::is_guarded;
pub use readout::{Callout, Figure};
use summary::Stats;
pub use summary::Summary;

use crate::catalogue::Playable;
use crate::desk::Desk;
use crate::theme::Media;
use crate::{Command, Cue, Sound, Table};

const COUNTS: u32 = 3;
const FIRST_COUNTDOWN: Duration = Duration::from_millis(2100);
/// For a retry or a resume, which give control back within a second.
const SHORT_COUNTDOWN: Duration = Duration::from_millis(900);
/// How long the last board stays in view before the results.
const LAST_LOOK: Duration = Duration::from_millis(1200);
/// How long an event can still be seen as an effect or a callout.
const AFTERGLOW: Duration = Duration::from_millis(1200);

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

/// A recent event, for effects.
#[derive(Clone, Copy, Debug)]
pub struct Happening {
    pub at: Duration,
    pub player: usize,
    pub event: Event,
}

pub struct Play {
    game: Playable,
    media: Media,
    recording: Recording,
    /// Absent when each game takes a fresh one.
    chosen_seed: Option<u64>,
    ranking: Ranking,
    /// The file that held this game while it was put aside.
    suspended: Option<PathBuf>,
    stage: Stage,
    keys: Keys,
    recent: VecDeque<Happening>,
    stats: Stats,
    /// As it stood at the start, or with this game in it once that is over.
    table: Table,
    summary: Option<Rc<Summary>>,
}

impl Play {
    /// A retry starts sooner, and brings the picture and music that are loaded already.
    pub(crate) fn new(
        game: Playable,
        chosen_seed: Option<u64>,
        retried: Option<Media>,
        desk: &mut Desk,
    ) -> Self {
        let seed = chosen_seed.unwrap_or_else(desk.host.seed);
        let recording = Recording::new(game.rule_set.clone(), &[desk.settings.handling; 2], seed);
        let retry = retried.is_some();
        let mut play = Self::around(recording, game, chosen_seed, retried, desk);
        match play.flow().start {
            Start::AnyKey if !retry => {}
            Start::Countdown if !retry => play.count_down(FIRST_COUNTDOWN, desk),
            _ => play.resume(desk),
        }
        play
    }

    fn around(
        recording: Recording,
        game: Playable,
        chosen_seed: Option<u64>,
        media: Option<Media>,
        desk: &mut Desk,
    ) -> Self {
        let media = media.map_or_else(|| game.theme.media(&desk.host.files), Ok);
        Self {
            media: desk.attempt("notice-unreadable", media).unwrap_or_default(),
            table: desk.library.table(&game.rule_set),
            game,
            recording,
            chosen_seed,
            ranking: if chosen_seed.is_some() { Ranking::ChosenSeed } else { Ranking::Ranked },
            suspended: None,
            stage: Stage::Opening,
            keys: Keys::default(),
            recent: VecDeque::new(),
            stats: Stats::default(),
            summary: None,
        }
    }

    pub fn game(&self) -> &Playable {
        &self.game
    }

    pub fn rules(&self) -> &Rules {
        self.game.rule_set.rules()
    }

    pub fn media(&self) -> &Media {
        &self.media
    }

    pub fn state(&self) -> &Match {
        self.recording.state()
    }

    pub fn stage(&self) -> &Stage {
        &self.stage
    }

    pub fn table(&self) -> &Table {
        &self.table
    }

    /// What happened in about the last second, oldest first.
    pub fn recent(&self) -> impl DoubleEndedIterator<Item = &Happening> {
        self.recent.iter()
    }

    pub(crate) fn summary(&self) -> Option<&Rc<Summary>> {
        self.summary.as_ref()
    }

    pub(crate) fn chosen_seed(&self) -> Option<u64> {
        self.chosen_seed
    }

    fn flow(&self) -> Flow {
        self.game.rule_set.presentation().flow
    }

    pub(crate) fn is_paused(&self) -> bool {
        matches!(self.stage, Stage::Still | Stage::Dialog(_)) && self.state().ending().is_none()
    }

    /// Whether the picture changes without any key.
    pub(crate) fn is_moving(&self) -> bool {
        let timed = !matches!(self.stage, Stage::Opening | Stage::Still | Stage::Dialog(_));
        timed || !self.recent.is_empty()
    }

    /// Brings the game up to the present. It may then ask to be left.
    pub(crate) fn update(&mut self, desk: &mut Desk) -> Option<Command> {
        while self.recent.pop_front_if(|old| old.at + AFTERGLOW <= desk.now).is_some() {}
        if let Stage::Countdown { until, beat, count } = &mut self.stage {
            let left = until.saturating_sub(desk.now).as_millis().div_ceil(beat.as_millis()) as u32;
            if std::mem::replace(count, left) != left {
                desk.sounds.push(if left == 0 { Cue::Go } else { Cue::Count }.into());
            }
            if left == 0 {
                let since = *until;
                self.run(since, desk);
            }
        }
        match self.stage {
            Stage::Running { origin } => {
                let played = origin.played + desk.now.saturating_sub(origin.resumed);
                let mut events = Vec::new();
                self.recording.advance(self.rules().tick_rate().tick_at(played), &mut events);
                self.take(events, desk);
                self.keys.wants_retry(desk.now).then_some(Command::Retry)
            }
            Stage::LastLook { until } if until <= desk.now => Some(Command::Results),
            _ => None,
        }
    }

    fn count_down(&mut self, length: Duration, desk: &mut Desk) {
        self.stage =
            Stage::Countdown { until: desk.now + length, beat: length / COUNTS, count: COUNTS };
        desk.sounds.push(Cue::Count.into());
    }

    fn run(&mut self, since: Duration, desk: &mut Desk) {
        self.stage = Stage::Running { origin: Origin { resumed: since, played: self.time() } };
        self.carry_held_keys(since, desk);
    }

    pub(crate) fn resume(&mut self, desk: &mut Desk) {
        if !self.is_paused() && self.stage != Stage::Opening {
            return;
        }
        match self.flow().start {
            Start::Countdown => self.count_down(SHORT_COUNTDOWN, desk),
            Start::AtOnce | Start::AnyKey => self.run(desk.now, desk),
        }
    }

    pub(crate) fn pause(&mut self, desk: &mut Desk) {
        if matches!(self.stage, Stage::Running { .. } | Stage::Countdown { .. }) {
            self.stop(self.paused(desk), desk);
        }
    }

    fn paused(&self, desk: &Desk) -> Stage {
        match self.flow().pause {
            PauseScreen::Menu => self.asking(Question::Paused, desk),
            PauseScreen::Still => Stage::Still,
        }
    }

    fn asking(&self, question: Question, desk: &Desk) -> Stage {
        Stage::Dialog(Dialog::new(question, self.rules().players(), desk.now))
    }

    fn stop(&mut self, stage: Stage, desk: &mut Desk) {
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
            EscapeKey::Pause => self.pause(desk),
            EscapeKey::Ask => self.stop(self.asking(Question::Quit, desk), desk),
            EscapeKey::End => self.quit(desk),
            EscapeKey::Quit => return self.leave(desk),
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

    fn input(&mut self, player: usize, input: Input, desk: &mut Desk) {
        let mut events = Vec::new();
        self.recording.input(player, input, &mut events);
        self.take(events, desk);
    }

    fn take(&mut self, events: Vec<(usize, Event)>, desk: &mut Desk) {
        for (player, event) in events {
            self.stats.note(self.time(), player, event);
            self.recent.push_back(Happening { at: desk.now, player, event });
            let sound = Sound::of(event, player, self.rules(), &self.game.theme);
            // An instant slide to the wall is many moves, but one sound.
            let is_new = |new: &Sound| desk.sounds.iter().all(|old| old.cue != new.cue);
            let sound = sound.filter(is_new);
            desk.sounds.extend(sound);
            if let Event::Ended(ending) = event {
                self.finish(ending, desk);
            }
        }
    }

    /// The record is on disk before anything shows the result.
    fn finish(&mut self, ending: Ending, desk: &mut Desk) {
        self.save(desk);
        self.stage = match self.flow().end {
            EndScreen::Results => Stage::LastLook { until: desk.now + LAST_LOOK },
            EndScreen::FinalScore => self.asking(Question::FinalScore, desk),
            EndScreen::BestThree if ending != Ending::Quit => self.asking(Question::Lost, desk),
            EndScreen::BestThree | EndScreen::PlayAgain => self.asking(Question::PlayAgain, desk),
        };
    }
}

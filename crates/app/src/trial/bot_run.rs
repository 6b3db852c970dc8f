//! The bot plays a game against its real clock, but faster than life.

use std::time::Duration;

use fangkuai_engine::{Ending, Measure, Objective, Well};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::seat::{Seat, Seats};
use fangkuai_library::settings::Settings;

use crate::host::Host;
use crate::session::Session;
use crate::text::Text;
use crate::view::widgets::Mood;

/// It is about as quick as the best people, so a game that is too fast for it is too fast.
const PLAYER: Seat = Seat::Computer(8);
const TIMES_AS_FAST: u32 = 3;
/// Fewer lines than these can come by luck.
const LINES_THAT_COUNT: u32 = 4;
/// A run that ends with less than one such part of its goal is far from it.
const FAR_OFF: u32 = 10;
// It stops at the first of these, so that an editor that is left open does not keep a fan running.
const MOST_LINES: u32 = 40;
const LONGEST_PLAY: Duration = Duration::from_secs(120);

pub struct BotRun {
    session: Session,
}

impl BotRun {
    pub fn new(game: &Playable, seed: u64, settings: &Settings, host: &Host) -> Self {
        let players = game.rule_set.rules().players();
        let game = game.clone().seated(Seats::new(vec![PLAYER; players]));
        let mut session = Session::new(&game, seed, settings, host);
        session.start(Duration::ZERO);
        Self { session }
    }

    /// `time` is how long the player has watched.
    pub fn advance(&mut self, time: Duration) {
        if self.is_over() {
            return;
        }
        self.session.advance(time * TIMES_AS_FAST);
        self.session.take_events();
        let has_ended = self.session.state().ending().is_some();
        if has_ended || self.lines() >= MOST_LINES || self.session.time() >= LONGEST_PLAY {
            self.session.end();
        }
    }

    pub fn is_over(&self) -> bool {
        !self.session.is_running()
    }

    pub fn well(&self) -> &Well {
        self.session.state().games()[0].well()
    }

    fn lines(&self) -> u32 {
        self.session.state().totals(0).lines
    }

    pub fn verdict(&self, text: &Text) -> (String, Mood) {
        let rules = self.well().rules();
        let lines = self.lines();
        let pieces = self.session.state().totals(0).pieces;
        let has_goal = rules.goal().objectives().next().is_some();
        // In these games, someone has to lose in the end.
        let is_loss_natural = rules.has_opponent() || rules.measure() == Measure::Survival;
        // A run stops at so many lines, and so says nothing of a goal of more.
        let progress = self.well().progress().filter(|it| it.objective != Objective::Lines);
        let far_off = progress.filter(|it| self.is_over() && it.done < it.total.div_ceil(FAR_OFF));
        match self.session.state().ending() {
            Some(Ending::Won) if !rules.has_opponent() => (text.get("trial-won"), Mood::Good),
            Some(Ending::OutOfPieces) if has_goal => {
                (text.get("trial-out-of-pieces"), Mood::Doubtful)
            }
            Some(Ending::Lost) if lines < LINES_THAT_COUNT => {
                (text.count("trial-too-hard", pieces.into()), Mood::Bad)
            }
            Some(Ending::Lost) if !is_loss_natural => {
                (text.count("trial-hard", lines.into()), Mood::Doubtful)
            }
            _ if far_off.is_some() => (text.count("trial-far-off", lines.into()), Mood::Doubtful),
            _ if lines >= LINES_THAT_COUNT => (text.count("trial-lines", lines.into()), Mood::Good),
            _ if self.is_over() => (text.count("trial-few-lines", lines.into()), Mood::Doubtful),
            _ => (text.get("trial-going"), Mood::Plain),
        }
    }
}

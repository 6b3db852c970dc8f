//! How far ahead or behind the player is, in a game for one: of a ghost if they race one, and else of
//! their best.

use fangkuai_engine::{Match, Measure, TimedSection};
use fangkuai_library::records::Table;

use crate::ghost::{Ghost, Milestone};
use crate::host::Host;
use crate::job::Job;
use crate::text::{Text, grouped};
use crate::view::field::{Gap, Tint};

#[derive(Default)]
pub struct Pace {
    loading: Job<Option<Ghost>>,
    /// The game that this one is compared with, if there is any.
    rival: Option<Ghost>,
    /// Whether that game is played beside this one.
    is_raced: bool,
    /// How far the game in play had got at its last comparison.
    reached: u64,
    gap: i64,
}

impl Pace {
    pub fn against(table: &Table, host: &Host) -> Self {
        let has_a_pace = matches!(table.measure(), Measure::Score | Measure::Time);
        if table.rule_set().rules().players() > 1 || !has_a_pace {
            return Self::default();
        }
        let Some(path) = table.best_record() else {
            return Self::default();
        };
        let loading = Job::start(host, move |files| files.verified(&path).ok().map(Ghost::of));
        Self { loading, ..Self::default() }
    }

    pub fn racing(ghost: Ghost) -> Self {
        Self { rival: Some(ghost), is_raced: true, ..Self::default() }
    }

    /// The ghost that is being raced, as far as the game in play has got.
    pub fn ghost(&self) -> Option<&Ghost> {
        self.rival.as_ref().filter(|_| self.is_raced)
    }

    pub fn best_sections(&self) -> &[TimedSection] {
        self.rival.as_ref().map_or(&[], |rival| &rival.sections)
    }

    pub fn update(&mut self) {
        if let Some(best) = self.loading.poll() {
            self.rival = best;
        }
    }

    /// Plays a ghost on, to the tick of the game in play.
    pub fn keep_up(&mut self, state: &Match) {
        if let Some(ghost) = self.rival.as_mut().filter(|_| self.is_raced) {
            ghost.playback.advance(state.now(), &mut Vec::new());
        }
    }

    /// Called at each lock.
    pub fn compare(&mut self, state: &Match) {
        let present = Milestone::of(state);
        if let Some(rival) = &self.rival
            && present.reached > self.reached
        {
            self.reached = present.reached;
            self.gap = present.amount as i64 - rival.amount_at(present.reached);
        }
    }

    /// The player's time, points or lines, less their rival's at the same place. Against a ghost, points and
    /// lines are compared at the same moment.
    pub fn gap(&self, state: &Match, text: &Text) -> Option<Gap> {
        let rival = self.rival.as_ref()?;
        if state.games()[0].well().rules().measure() != Measure::Time {
            // A ghost's own figure is in view, and the gap must agree with it.
            let amount = |state| Milestone::of(state).amount as i64;
            let gap = if self.is_raced {
                amount(state) - amount(rival.playback.state())
            } else {
                self.gap
            };
            return Some(signed_gap(gap, false, text));
        }
        // A ghost that stopped short has no time for the rows after that.
        if self.reached > rival.furthest() {
            return None;
        }
        if state.ending().is_some() {
            return Some(signed_gap(self.gap, true, text));
        }
        // In a race the gap runs on with the clock, once the rival has cleared a row that the player has not.
        let gap = match rival.amount_on_passing(self.reached) {
            Some(passed_at) => self.gap.max(Milestone::of(state).amount as i64 - passed_at),
            None => self.gap,
        };
        Some(signed_gap(gap, true, text))
    }
}

/// A gap with its sign. It is of milliseconds if it `is_time`, and then less is better.
pub fn signed_gap(gap: i64, is_time: bool, text: &Text) -> Gap {
    let size = gap.unsigned_abs();
    let size = if is_time { text.seconds(size, 1) } else { grouped(size) };
    if gap == 0 {
        return Gap { words: format!("±{size}"), tint: None };
    }
    let sign = if gap > 0 { "+" } else { "−" };
    let is_ahead = (gap > 0) != is_time;
    let tint = if is_ahead { Tint::Good } else { Tint::Bad };
    Gap { words: format!("{sign}{size}"), tint: Some(tint) }
}

//! How far ahead of or behind their best the player is, in a game for one.
//!
//! The best game is played again off the drawing thread, and its standing is noted at each lock that
//! takes it further. The game in play is then compared with it at the same place, whatever the time.

use fangkuai_engine::{Match, Measure, Playback, Record, Well};
use fangkuai_library::records::Table;

use crate::host::Host;
use crate::job::Job;

/// The most rows that one piece is expected to clear.
const QUAD: u64 = 4;

/// How far a game has got, and what it has to show for that.
#[derive(Clone, Copy, Default)]
struct Milestone {
    reached: u64,
    amount: u64,
}

impl Milestone {
    /// A race has its time at so many rows. A game for points has its score at a time, if it is
    /// played against the clock, and otherwise at so many lines.
    fn of(state: &Match) -> Self {
        let well = only_well(state);
        let rules = well.rules();
        let tally = well.tally();
        let millis = rules.tick_rate().duration(state.now()).as_millis() as u64;
        if let Some(progress) = well.progress()
            && rules.measure() == Measure::Time
        {
            Self { reached: progress.done.into(), amount: millis }
        } else if rules.goal().time.is_some() {
            Self { reached: millis, amount: tally.score }
        } else {
            Self { reached: tally.lines.into(), amount: tally.score }
        }
    }
}

fn only_well(state: &Match) -> &Well {
    state.games()[0].well()
}

fn milestones_of(record: Record) -> Vec<Milestone> {
    let mut milestones = vec![Milestone::default()];
    Playback::with_locks(record, |_, state| {
        let milestone = Milestone::of(state);
        if milestones.last().is_some_and(|last| milestone.reached > last.reached) {
            milestones.push(milestone);
        }
    });
    milestones
}

#[derive(Default)]
pub struct Pace {
    loading: Job<Option<Vec<Milestone>>>,
    /// Those of the best game, from its start. Empty when there is nothing to compare with.
    best: Vec<Milestone>,
    /// How far the game in play had got at its last comparison.
    reached: u64,
    gap: i64,
}

impl Pace {
    pub fn against(table: &Table, host: &Host) -> Self {
        if table.rule_set().rules().players() > 1 || table.measure() == Measure::Lines {
            return Self::default();
        }
        let Some(path) = table.entries().first().and_then(|best| best.record.clone()) else {
            return Self::default();
        };
        let loading = Job::start(host, move |files| files.verified(&path).ok().map(milestones_of));
        Self { loading, ..Self::default() }
    }

    pub fn update(&mut self) {
        if let Some(Some(milestones)) = self.loading.poll() {
            self.best = milestones;
        }
    }

    /// The best game's amount at a place. It reads between milestones, so that singles can be compared
    /// with quads.
    fn best_at(&self, reached: u64) -> i64 {
        let next = self.best.partition_point(|milestone| milestone.reached < reached);
        let before = self.best[next - 1];
        let Some(after) = self.best.get(next) else { return before.amount as i64 };
        let gain = u128::from(after.amount - before.amount);
        let span = u128::from(after.reached - before.reached);
        let gained = gain * u128::from(reached - before.reached) / span;
        (before.amount + gained as u64) as i64
    }

    /// Called at each lock.
    pub fn compare(&mut self, state: &Match) {
        let present = Milestone::of(state);
        if !self.best.is_empty() && present.reached > self.reached {
            self.reached = present.reached;
            self.gap = present.amount as i64 - self.best_at(present.reached);
        }
    }

    /// The player's milliseconds or points, less those of their best game at the same place.
    pub fn gap(&self, state: &Match) -> Option<i64> {
        if self.best.is_empty() {
            return None;
        }
        if only_well(state).rules().measure() != Measure::Time || state.ending().is_some() {
            return Some(self.gap);
        }
        // In a race the gap runs on with the clock, as soon as not even a quad could keep it.
        let after_a_quad = Milestone::of(state).amount as i64 - self.best_at(self.reached + QUAD);
        Some(self.gap.max(after_a_quad))
    }
}

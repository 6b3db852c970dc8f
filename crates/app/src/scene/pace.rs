//! How far ahead of or behind their best the player is.

use fangkuai_engine::{Match, Measure, Playback};

use crate::job::Job;
use crate::{Host, Table};

/// How far a game has got, and what it has to show for that.
#[derive(Clone, Copy, Default)]
struct Mark {
    reached: u64,
    amount: u64,
}

impl Mark {
    /// A race has its time at so many rows. A game for points has its score at a time, if it is
    /// played against the clock, and otherwise at so many lines.
    fn of(state: &Match) -> Self {
        let well = state.games()[0].well();
        let (rules, tally) = (well.rules(), well.tally());
        let millis = rules.tick_rate().duration(state.now()).as_millis() as u64;
        match (rules.measure(), well.progress(), rules.goal().time) {
            (Measure::Time, Some(progress), _) => {
                Self { reached: progress.done.into(), amount: millis }
            }
            (_, _, Some(_)) => Self { reached: millis, amount: tally.score },
            _ => Self { reached: tally.lines.into(), amount: tally.score },
        }
    }
}

#[derive(Default)]
pub(crate) struct Pace {
    loading: Job<Option<Vec<Mark>>>,
    /// The best game's, from its start. Empty when there is nothing to compare with.
    marks: Vec<Mark>,
    reached: u64,
    gap: i64,
}

impl Pace {
    pub fn against(table: &Table, host: &Host) -> Self {
        let compares = table.rule_set().rules().players() == 1 && table.measure() != Measure::Lines;
        let best = table.entries().first().and_then(|entry| entry.record.clone());
        let Some(path) = best.filter(|_| compares) else { return Self::default() };
        let loading = Job::start(host, move |files| {
            let mut marks = vec![Mark::default()];
            Playback::with_locks(files.verified(&path).ok()?, |_, state| {
                let mark = Mark::of(state);
                marks.extend((mark.reached > marks[marks.len() - 1].reached).then_some(mark));
            });
            Some(marks)
        });
        Self { loading, ..Self::default() }
    }

    pub(super) fn update(&mut self) {
        self.marks.extend(self.loading.poll().flatten().unwrap_or_default());
    }

    /// The best game's amount at a place. It reads between marks, so that singles can be compared
    /// with quads.
    fn best_at(&self, reached: u64) -> i64 {
        let next = self.marks.partition_point(|mark| mark.reached < reached);
        let before = self.marks[next - 1];
        let since = self.marks.get(next).map_or(0, |after| {
            let (gain, span) = (after.amount - before.amount, after.reached - before.reached);
            (u128::from(gain) * u128::from(reached - before.reached) / u128::from(span)) as u64
        });
        (before.amount + since) as i64
    }

    pub(super) fn compare(&mut self, state: &Match) {
        let own = Mark::of(state);
        if !self.marks.is_empty() && own.reached > self.reached {
            (self.reached, self.gap) = (own.reached, own.amount as i64 - self.best_at(own.reached));
        }
    }

    /// The player's milliseconds or points, less those of their best game at the same place. In a
    /// race it runs on as soon as not even a quad could keep it.
    pub(super) fn gap(&self, state: &Match) -> Option<i64> {
        self.marks.first()?;
        let is_racing =
            state.games()[0].well().rules().measure() == Measure::Time && state.ending().is_none();
        let least =
            is_racing.then(|| Mark::of(state).amount as i64 - self.best_at(self.reached + 4));
        Some(self.gap.max(least.unwrap_or(i64::MIN)))
    }
}

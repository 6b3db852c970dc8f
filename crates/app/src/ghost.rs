//! A finished game for one, made ready to be raced.
//!
//! It is played through once, off the drawing thread, and its standing is noted at each lock that takes
//! it further. A game in play can then be compared with it at the same place, whatever the time.

use fangkuai_engine::{Match, Measure, Playback, Record, TimedSection};

/// How far a game has got, and what it has to show for that.
#[derive(Clone, Copy, Default)]
pub struct Milestone {
    pub reached: u64,
    pub amount: u64,
}

impl Milestone {
    /// A race has its time at so much of its goal. A game for lines or for lasting has its lines at a
    /// time, and one for a combo its longest. A game for points has its score at a time, if it is played
    /// against the clock, and otherwise at so many lines.
    pub fn of(state: &Match) -> Self {
        let well = state.games()[0].well();
        let rules = well.rules();
        let tally = well.tally();
        let millis = rules.tick_rate().duration(state.now()).as_millis() as u64;
        if rules.measure() == Measure::Time {
            let reached = well.progress().map_or(well.level(), |progress| progress.done);
            Self { reached: reached.into(), amount: millis }
        } else if rules.measure() == Measure::Combo {
            Self { reached: millis, amount: tally.longest_combo.into() }
        } else if rules.measure() != Measure::Score {
            Self { reached: millis, amount: tally.lines.into() }
        } else if rules.goal().time.is_some() {
            Self { reached: millis, amount: tally.score }
        } else {
            Self { reached: tally.lines.into(), amount: tally.score }
        }
    }
}

#[derive(Clone)]
pub struct Ghost {
    pub playback: Playback,
    /// From the start of the game.
    milestones: Vec<Milestone>,
    /// The sections that it finished.
    pub sections: Vec<TimedSection>,
}

impl Ghost {
    pub fn of(record: Record) -> Self {
        let mut milestones = vec![Milestone::default()];
        let mut sections = Vec::new();
        let playback = Playback::with_locks(record, |_, state| {
            let milestone = Milestone::of(state);
            if milestones.last().is_some_and(|last| milestone.reached > last.reached) {
                milestones.push(milestone);
            }
            sections.clone_from(&state.games()[0].statistics().sections);
        });
        Self { playback, milestones, sections }
    }

    pub fn record(&self) -> &Record {
        self.playback.record()
    }

    /// Its amount when it first got further than a place, if it ever did.
    pub fn amount_on_passing(&self, reached: u64) -> Option<i64> {
        let next = self.milestones.partition_point(|milestone| milestone.reached <= reached);
        Some(self.milestones.get(next)?.amount as i64)
    }

    /// Its amount at a place past the start. It reads between milestones, so that singles can be compared
    /// with quads.
    pub fn amount_at(&self, reached: u64) -> i64 {
        let next = self.milestones.partition_point(|milestone| milestone.reached < reached);
        let before = self.milestones[next - 1];
        let Some(after) = self.milestones.get(next) else { return before.amount as i64 };
        let gain = u128::from(after.amount - before.amount);
        let span = u128::from(after.reached - before.reached);
        let gained = gain * u128::from(reached - before.reached) / span;
        (before.amount + gained as u64) as i64
    }

    /// The furthest place that it got to.
    pub fn furthest(&self) -> u64 {
        self.milestones.last().map_or(0, |last| last.reached)
    }
}

//! How a game gets on: its goal, rubble, levels and grades.

use serde::Deserialize;

use crate::tally::Tally;
use crate::time::Ticks;

/// What wins a game: whichever of these comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Goal {
    /// Clearing so many rows.
    pub lines: Option<u32>,
    /// Lasting so long.
    pub time: Option<Ticks>,
    /// Reaching this level.
    pub level: Option<u32>,
    /// Digging out all the rubble, which has so many rows.
    pub rubble: Option<u32>,
    /// Scoring so many points.
    pub score: Option<u32>,
    /// Making so many spins that clear rows.
    pub spins: Option<u32>,
    /// Attacking with so many rows, before any cancelling.
    pub attack: Option<u32>,
    /// Making a [combo](crate::Placed::combo) of this length.
    pub combo: Option<u32>,
    /// Emptying the field so many times.
    pub perfect_clears: Option<u32>,
}

impl Goal {
    /// Each thing that the goal counts, with how much of it wins.
    pub fn objectives(self) -> impl Iterator<Item = (Objective, u32)> {
        let all = [
            (Objective::Rubble, self.rubble),
            (Objective::Lines, self.lines),
            (Objective::Spins, self.spins),
            (Objective::Attack, self.attack),
            (Objective::Combo, self.combo),
            (Objective::PerfectClears, self.perfect_clears),
            (Objective::Score, self.score),
        ];
        all.into_iter().filter_map(|(objective, total)| Some((objective, total?)))
    }
}

/// Something that a [`Goal`] counts. Each stands for its field there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "`Goal` describes each")]
pub enum Objective {
    Rubble,
    Lines,
    Spins,
    Attack,
    Combo,
    PerfectClears,
    Score,
}

/// How much of a goal is behind the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// How many are done, which is never more than `total`.
    pub done: u32,
    /// How many there are in all.
    pub total: u32,
    /// What is counted.
    pub objective: Objective,
}

/// What one game is compared with another by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Measure {
    /// The most points.
    Score,
    /// The most rows cleared.
    Lines,
    /// The least time to the goal. A game that stops short has no result.
    Time,
    /// The longest time before the game ends.
    Survival,
    /// The longest combo.
    Combo,
}

/// Rows of garbage to dig out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rubble {
    /// How many rows there are in all.
    pub rows: u32,
    /// How many rows are on the field at a time.
    pub shown: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Levels {
    pub by: LevelsBy,
    /// The lines or points that make a level. Where pieces count, it is the length of a section.
    pub every: u32,
    #[serde(default = "first_level")]
    pub start: u32,
    /// Where the first step up comes, by start level. The last entry stands for any higher start.
    #[serde(default)]
    first_step: Vec<u32>,
    /// The highest level.
    pub most: Option<u32>,
}

fn first_level() -> u32 {
    1
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum LevelsBy {
    Lines,
    Score,
    PiecesAndLines,
}

impl Levels {
    /// The level that these totals have earned.
    pub fn of(&self, tally: &Tally) -> u32 {
        let earned = match self.by {
            LevelsBy::Lines => self.by_steps(tally.lines.into()),
            LevelsBy::Score => self.by_steps(tally.score),
            LevelsBy::PiecesAndLines => {
                u64::from(self.start) + u64::from(tally.lines) + u64::from(tally.counted_spawns)
            }
        };
        earned.min(self.highest().into()) as u32
    }

    /// The level for so many lines or points. With no `first_step`, a player who starts high stays
    /// there until they have done as much as one who started at level 1.
    fn by_steps(&self, progress: u64) -> u64 {
        let start = u64::from(self.start);
        let every = u64::from(self.every);
        let first_step = self.first_step.get(self.start as usize).or(self.first_step.last());
        let Some(&first_step) = first_step else {
            return start.max(progress / every + 1);
        };
        match progress.checked_sub(first_step.into()) {
            Some(past_first_step) => start + 1 + past_first_step / every,
            None => start,
        }
    }

    /// The level that ends the section under way, where pieces count. Only a clear reaches it.
    pub fn section_end(&self, level: u32) -> Option<u32> {
        if self.by != LevelsBy::PiecesAndLines {
            return None;
        }
        let next_section = (level / self.every + 1).saturating_mul(self.every);
        Some(next_section.min(self.highest()))
    }

    fn highest(&self) -> u32 {
        self.most.unwrap_or(u32::MAX)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grades {
    /// Each grade's name with the least score for it, in rising order.
    pub by_score: Vec<(String, u64)>,
    /// The grade for passing every trial.
    pub top: Option<String>,
    pub trials: Vec<Trial>,
}

/// A test for the top grade: the player must reach `level` with `score`, and `within` so long.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Trial {
    pub level: u32,
    pub score: u64,
    pub within: Ticks,
}

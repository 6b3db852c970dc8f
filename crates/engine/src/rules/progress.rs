//! How a game gets on: its levels, grades, rubble and goal.

use fangkuai_datafile::{Problem, in_range, printable};
use serde::Deserialize;

use super::span::Span;
use super::spec::RuleSpec;
use crate::{Tally, TickRate, Ticks};

const MOST: u32 = 1_000_000_000;
const MOST_GRADES: usize = 64;

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(super) struct GoalSpec {
    lines: Option<u32>,
    time: Option<Span>,
    level: Option<u32>,
    rubble: bool,
}

/// What wins a game: whichever of these comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
}

pub(super) fn goal(spec: &RuleSpec, rate: TickRate) -> Result<Goal, Problem> {
    let GoalSpec { lines, time, level, rubble } = spec.goal;
    let needs =
        |key, table| Problem::new(key, format!("needs `[{table}]`")).involving(&["without"]);
    if level.is_some() && spec.levels.is_none() {
        return Err(needs("goal.level", "levels"));
    }
    let rows =
        || spec.rubble.map(|rubble| rubble.rows).ok_or_else(|| needs("goal.rubble", "rubble"));
    Ok(Goal {
        lines: lines.map(|lines| in_range("goal.lines", lines, 1..=MOST)).transpose()?,
        time: time.map(|time| time.timer("goal.time", rate)).transpose()?,
        level,
        rubble: rubble.then(rows).transpose()?,
    })
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rubble {
    pub rows: u32,
    pub shown: u8,
}

pub(super) fn rubble(spec: &RuleSpec) -> Result<Option<Rubble>, Problem> {
    if let Some(Rubble { rows, shown }) = spec.rubble {
        in_range("rubble.rows", rows, 1..=MOST)?;
        in_range("rubble.shown", shown, 1..=spec.field.height - 3)
            .map_err(|problem| problem.involving(&["field.height"]))?;
    }
    Ok(spec.rubble)
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Levels {
    pub by: LevelsBy,
    pub every: u32,
    #[serde(default = "first_level")]
    start: u32,
    /// Where the first step up comes, by start level.
    #[serde(default)]
    first_step: Vec<u32>,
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
    pub fn of(&self, tally: &Tally) -> u32 {
        let (start, every) = (u64::from(self.start), u64::from(self.every));
        let progress = if self.by == LevelsBy::Score { tally.score } else { tally.lines.into() };
        let first = self.first_step.get(self.start as usize).or(self.first_step.last());
        let reached = match (self.by, first) {
            (LevelsBy::PiecesAndLines, _) => start + progress + u64::from(tally.counted_spawns),
            (_, Some(&first)) => {
                start + progress.checked_sub(first.into()).map_or(0, |past| 1 + past / every)
            }
            (_, None) => start.max(progress / every + 1),
        };
        reached.min(self.most.unwrap_or(u32::MAX).into()) as u32
    }

    /// The level that ends the section under way, where pieces count. Only a clear reaches it.
    pub fn section_end(&self, level: u32) -> Option<u32> {
        let end = (level / self.every + 1).saturating_mul(self.every);
        (self.by == LevelsBy::PiecesAndLines).then(|| end.min(self.most.unwrap_or(u32::MAX)))
    }
}

pub(super) fn levels(levels: &Levels) -> Result<Levels, Problem> {
    in_range("levels.every", levels.every, 1..=MOST)?;
    in_range("levels.start", levels.start, 0..=MOST)?;
    in_range("levels.most", levels.most.unwrap_or(MOST), levels.start..=MOST)?;
    Ok(levels.clone())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct GradesSpec {
    by_score: Vec<(String, u64)>,
    top: Option<String>,
    #[serde(default)]
    trials: Vec<Trial<Span>>,
}

/// Tested on reaching its level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trial<Time = Ticks> {
    pub level: u32,
    pub score: u64,
    pub within: Time,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Grades {
    /// Each with the least score for it, in rising order.
    pub by_score: Vec<(String, u64)>,
    /// For passing every trial.
    pub top: Option<String>,
    pub trials: Vec<Trial>,
}

pub(super) fn grades(spec: &GradesSpec, rate: TickRate) -> Result<Grades, Problem> {
    if spec.by_score.len().max(spec.trials.len()) > MOST_GRADES {
        return Err(Problem::new("grades", format!("each list has {MOST_GRADES} entries at most")));
    }
    if !spec.by_score.is_sorted_by(|(_, lower), (_, higher)| lower < higher) {
        return Err(Problem::new(
            "grades.by_score",
            "scores must rise from each grade to the next",
        ));
    }
    if spec.top.is_some() == spec.trials.is_empty() {
        return Err(Problem::new("grades", "`top` and `trials` go together"));
    }
    let trial = |(index, &Trial { level, score, within }): (usize, &Trial<Span>)| {
        Ok(Trial { level, score, within: within.timer(&format!("grades.trials.{index}"), rate)? })
    };
    Ok(Grades {
        by_score: spec.by_score.iter().map(|(name, score)| (printable(name), *score)).collect(),
        top: spec.top.as_deref().map(printable),
        trials: spec.trials.iter().enumerate().map(trial).collect::<Result<_, Problem>>()?,
    })
}

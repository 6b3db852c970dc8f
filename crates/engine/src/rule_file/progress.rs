//! Checks a game's goal, rubble, levels and grades.

use fangkuai_datafile::{Problem, in_range, printable, words};

use crate::rule_file::limits;
use crate::rule_file::spec::{RankName, RuleSpec};
use crate::rules::progress::{Goal, Grades, Levels, Measure, Rubble, Trial};
use crate::time::TickRate;

/// The starting field has garbage in `starting_rubble` of its rows.
pub(super) fn goal(spec: &RuleSpec, starting_rubble: u32, rate: TickRate) -> Result<Goal, Problem> {
    let written = &spec.goal;
    if written.level.is_some() && spec.levels.is_none() {
        return Err(needs_table("goal.level", "levels"));
    }
    if written.score.is_some() && spec.score.is_none() {
        return Err(needs_table("goal.score", "score"));
    }
    if written.spins.is_some() && spec.spins.is_none() {
        return Err(needs_table("goal.spins", "spins"));
    }
    if written.attack.is_some() && spec.attack.is_none() {
        return Err(needs_table("goal.attack", "attack"));
    }
    let mut goal = Goal {
        lines: limits::optional("goal.lines", written.lines)?,
        time: None,
        level: written.level,
        rubble: None,
        score: limits::optional("goal.score", written.score)?,
        spins: limits::optional("goal.spins", written.spins)?,
        attack: limits::optional("goal.attack", written.attack)?,
        combo: limits::optional("goal.combo", written.combo)?,
        perfect_clears: limits::optional("goal.perfect_clears", written.perfect_clears)?,
    };
    if let Some(time) = written.time {
        goal.time = Some(time.ticks("goal.time", rate)?);
    }
    if written.rubble {
        if spec.rubble.is_none() && starting_rubble == 0 {
            return Err(needs_table("goal.rubble", "rubble"));
        }
        let rising_rubble = spec.rubble.map_or(0, |rubble| rubble.rows);
        goal.rubble = Some(rising_rubble.saturating_add(starting_rubble));
    }
    Ok(goal)
}

pub(super) fn rank(spec: &RuleSpec, goal: Goal) -> Result<Option<Measure>, Problem> {
    let Some(name) = spec.goal.rank else { return Ok(None) };
    let has_a_finish = goal.objectives().next().is_some() || goal.level.is_some();
    match name {
        RankName::Score if spec.score.is_none() => Err(needs_table("goal.rank", "score")),
        RankName::Time if !has_a_finish || goal.time.is_some() => {
            let cause = words!(
                "a race needs a goal to reach, and no `time`",
                "竞速需要一个可以达成的目标，且不能设置 `time`"
            );
            Err(Problem::new("goal.rank", cause).involving(&["goal", "without"]))
        }
        RankName::Score => Ok(Some(Measure::Score)),
        RankName::Lines => Ok(Some(Measure::Lines)),
        RankName::Time => Ok(Some(Measure::Time)),
        RankName::Survival => Ok(Some(Measure::Survival)),
        RankName::Combo => Ok(Some(Measure::Combo)),
    }
}

fn needs_table(key: &str, table: &str) -> Problem {
    Problem::new(key, words!("needs `[{table}]`", "需要 `[{table}]`")).involving(&["without"])
}

pub(super) fn rubble(spec: &RuleSpec) -> Result<Option<Rubble>, Problem> {
    let Some(rubble) = spec.rubble else { return Ok(None) };
    limits::number("rubble.rows", rubble.rows)?;
    in_range("rubble.shown", rubble.shown, 1..=spec.field.height - 3)
        .map_err(|problem| problem.involving(&["field.height"]))?;
    Ok(Some(rubble))
}

pub(super) fn levels(spec: &RuleSpec) -> Result<Option<Levels>, Problem> {
    let Some(levels) = &spec.levels else { return Ok(None) };
    limits::number("levels.every", levels.every)?;
    limits::number("levels.start", levels.start)?;
    if let Some(most) = levels.most {
        let highest = *limits::range("levels.most").end();
        in_range("levels.most", most.into(), levels.start.into()..=highest)?;
    }
    Ok(Some(levels.clone()))
}

pub(super) fn grades(spec: &RuleSpec, rate: TickRate) -> Result<Option<Grades>, Problem> {
    let Some(grades) = &spec.grades else { return Ok(None) };
    let lists =
        [("grades.by_score", grades.by_score.len()), ("grades.trials", grades.trials.len())];
    for (key, length) in lists {
        let most = *limits::length(key).end();
        if length > most {
            let cause = words!("each list has {most} entries at most", "每个列表最多 {most} 项");
            return Err(Problem::new("grades", cause));
        }
    }
    if !grades.by_score.is_sorted_by(|(_, lower), (_, higher)| lower < higher) {
        let cause =
            words!("scores must rise from each grade to the next", "各段位的分数必须依次递增");
        return Err(Problem::new("grades.by_score", cause));
    }
    let has_trials = !grades.trials.is_empty();
    if grades.top.is_some() != has_trials {
        let cause = words!("`top` and `trials` go together", "`top` 和 `trials` 必须同时设置");
        return Err(Problem::new("grades", cause));
    }
    let mut trials = Vec::new();
    for (index, trial) in grades.trials.iter().enumerate() {
        let within =
            trial.within.ticks_in_item(&format!("grades.trials.{index}"), "within", rate)?;
        trials.push(Trial { level: trial.level, score: trial.score, within });
    }
    let by_score = grades.by_score.iter().map(|(name, score)| (printable(name), *score)).collect();
    let top = grades.top.as_deref().map(printable);
    Ok(Some(Grades { by_score, top, trials }))
}

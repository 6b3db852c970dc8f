//! Checks the tables that make the stack rise, fade and cascade.

use fangkuai_datafile::{Problem, words};

use crate::rule_file::limits;
use crate::rule_file::span::Span;
use crate::rule_file::spec::RuleSpec;
use crate::rules::stack_changes::{Cascade, Fade, Rise};
use crate::time::{Microticks, TickRate};

pub(super) fn rise(spec: &RuleSpec, rate: TickRate) -> Result<Option<Rise>, Problem> {
    let Some(rise) = &spec.rise else { return Ok(None) };
    let first_wait = rise.every.ticks("rise.every", rate)?;
    let shortest_wait = rise.fastest.unwrap_or(rise.every).ticks("rise.fastest", rate)?;
    if shortest_wait > first_wait {
        let problem = Problem::new(
            "rise.fastest",
            words!("cannot be longer than `every`", "不能比 `every` 长"),
        );
        return Err(problem.involving(&["rise.every"]));
    }
    if rise.quickens_percent > 0 && rise.fastest.is_none() {
        let cause = words!("needs the key `fastest`", "需要同时设置 `fastest`");
        return Err(Problem::new("rise.quickens_percent", cause));
    }
    Ok(Some(Rise {
        first_wait: Microticks::from_ticks(first_wait),
        shortest_wait: Microticks::from_ticks(shortest_wait),
        quickens_percent: limits::number("rise.quickens_percent", rise.quickens_percent)?,
        rows: limits::number("rise.rows", rise.rows.unwrap_or(1))?,
        messiness: limits::number("rise.messiness", rise.messiness.unwrap_or(100))?,
    }))
}

pub(super) fn fade(spec: &RuleSpec, rate: TickRate) -> Result<Option<Fade>, Problem> {
    let Some(fade) = &spec.fade else { return Ok(None) };
    let after = fade.after.ticks("fade.after", rate)?;
    let over = fade.over.unwrap_or(Span::Instant).ticks("fade.over", rate)?;
    Ok(Some(Fade { after, over }))
}

pub(super) fn cascade(spec: &RuleSpec, rate: TickRate) -> Result<Option<Cascade>, Problem> {
    let Some(cascade) = &spec.cascade else { return Ok(None) };
    let fall = cascade.fall.unwrap_or(Span::Instant).ticks("cascade.fall", rate)?;
    Ok(Some(Cascade { groups: cascade.groups, fall }))
}

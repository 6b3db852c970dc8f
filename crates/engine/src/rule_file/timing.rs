//! Checks the tables that give times, and turns those times into ticks.

use fangkuai_datafile::{Problem, words};

use crate::keys::kind::Kind;
use crate::rule_file::limits;
use crate::rule_file::span::Span;
use crate::rule_file::spec::{GrowthSpec, MarginSpec, RuleSpec, SoftDropKind, SoftDropSpec};
use crate::rules::margin::{Growth, Margin};
use crate::rules::timing::{Delays, Frames, Gravity, LockDelay, SoftDrop, Speed};
use crate::time::{Microticks, TickRate, Ticks};

/// Every frame is run, so this bounds the work of replaying a game.
const MOST_FRAMES_A_SECOND: u64 = 120;

pub(super) fn tick_rate(spec: &RuleSpec) -> Result<TickRate, Problem> {
    let Some(tick) = spec.tick else { return Ok(TickRate::new(1000, 1)) };
    let Kind::TickLength { least_ms, most_ms } = limits::kind("tick") else {
        unreachable!("the table gives the length of a tick");
    };
    // A tick of a/b seconds makes a rate of b ticks in a seconds.
    if let Span::Seconds { numerator: seconds, denominator: ticks } = tick
        && (u128::from(least_ms) * ticks..=u128::from(most_ms) * ticks).contains(&(1000 * seconds))
    {
        return Ok(TickRate::new(ticks, seconds));
    }
    Err(Problem::new(
        "tick",
        words!(
            "must be from {least_ms} ms to {most_ms} ms",
            "必须在 {least_ms} ms 到 {most_ms} ms 之间"
        ),
    ))
}

pub(super) fn frames(spec: &RuleSpec, rate: TickRate) -> Result<Option<Frames>, Problem> {
    let Some(frames) = &spec.frames else { return Ok(None) };
    if rate.millis(1000) > Ticks(MOST_FRAMES_A_SECOND) {
        let cause = words!(
            "needs a `tick` of \"1/{MOST_FRAMES_A_SECOND} s\" or longer",
            "`tick` 不能短于 \"1/{MOST_FRAMES_A_SECOND} s\""
        );
        return Err(Problem::new("frames", cause).involving(&["tick"]));
    }
    let das = frames.das.ticks("frames.das", rate)?;
    let arr = frames.arr.ticks("frames.arr", rate)?;
    if arr > das {
        let cause = words!("cannot be longer than `das`", "不能比 `das` 长");
        return Err(Problem::new("frames.arr", cause));
    }
    let first_wait = frames.first_wait.unwrap_or(Span::Instant).ticks("frames.first_wait", rate)?;
    Ok(Some(Frames::new(das, arr, first_wait, &frames.habits)))
}

pub(super) fn gravity(spec: &RuleSpec, rate: TickRate) -> Result<Gravity, Problem> {
    let mut speeds: Vec<(u32, Speed)> = Vec::new();
    for (index, written) in spec.gravity.speeds.iter().enumerate() {
        let key = format!("gravity.speeds.{index}");
        if speeds.last().is_some_and(|&(level, _)| level >= written.level) {
            let cause =
                words!("levels must rise from each speed to the next", "各速度的等级必须依次递增");
            return Err(Problem::new(key, cause));
        }
        let speed = match written.every.microticks(&key, rate)? {
            Microticks(0) => Speed::Instant,
            wait => Speed::Every(wait),
        };
        // Instant gravity sets no timer, so nothing else would ever lock the piece.
        if speed == Speed::Instant && spec.lock.is_none() {
            let cause =
                words!("instant gravity needs a `[lock]` delay", "瞬间落底需要 `[lock]` 锁定延迟");
            return Err(Problem::new(key, cause).involving(&["without"]));
        }
        speeds.push((written.level, speed));
    }
    if !limits::length("gravity.speeds").contains(&speeds.len()) {
        let cause = words!("needs at least one speed", "至少要有一个速度");
        return Err(Problem::new("gravity.speeds", cause));
    }
    Ok(Gravity { speeds, restart_on_spawn: spec.gravity.restart_on_spawn.unwrap_or(true) })
}

pub(super) fn margin(spec: &MarginSpec, rate: TickRate) -> Result<Margin, Problem> {
    let growth = |key: &str, spec: &Option<GrowthSpec>| match spec {
        Some(GrowthSpec { after, thousandths }) => {
            Ok(Some(Growth { after: after.ticks(key, rate)?, thousandths: *thousandths }))
        }
        None => Ok(None),
    };
    Ok(Margin {
        attack: growth("margin.attack.after", &spec.attack)?,
        gravity: growth("margin.gravity.after", &spec.gravity)?,
    })
}

pub(super) fn soft_drop(spec: &SoftDropSpec, rate: TickRate) -> Result<SoftDrop, Problem> {
    match spec.kind {
        SoftDropKind::Handling => Ok(SoftDrop::Handling),
        SoftDropKind::Times => {
            let times = needed_by_kind("times", spec.times)?;
            Ok(SoftDrop::Times(limits::number("soft_drop.times", times)?))
        }
        SoftDropKind::Wait => {
            let every = needed_by_kind("every", spec.every)?.ticks("soft_drop.every", rate)?;
            Ok(SoftDrop::Every(Microticks::from_ticks(every)))
        }
        SoftDropKind::Steps => {
            let delay = needed_by_kind("delay", spec.delay)?.ticks("soft_drop.delay", rate)?;
            let every = needed_by_kind("every", spec.every)?.ticks("soft_drop.every", rate)?;
            Ok(SoftDrop::Steps { delay, every })
        }
    }
}

/// The value of a key of `[soft_drop]` that its `kind` cannot do without.
fn needed_by_kind<T>(key: &str, value: Option<T>) -> Result<T, Problem> {
    value.ok_or_else(|| {
        Problem::new(
            "soft_drop.kind",
            words!("this kind needs the key `{key}`", "这种方式需要设置 `{key}`"),
        )
    })
}

pub(super) fn lock_delay(spec: &RuleSpec, rate: TickRate) -> Result<Option<LockDelay>, Problem> {
    let Some(lock) = &spec.lock else { return Ok(None) };
    let delay = lock.delay.ticks("lock.delay", rate)?;
    Ok(Some(LockDelay { delay, resets: lock.resets, restarts_on: lock.restarts_on }))
}

pub(super) fn delays(spec: &RuleSpec, rate: TickRate) -> Result<Delays, Problem> {
    let mut delays = Delays::none();
    if let Some(clear) = &spec.clear {
        delays.clear = clear.pause.ticks("clear.pause", rate)?;
        if let Some(beat) = clear.beat {
            delays.beat = beat.ticks("clear.beat", rate)?;
        }
    }
    let Some(entry) = &spec.entry else { return Ok(delays) };
    for (index, delay) in entry.delays.iter().enumerate() {
        let key = format!("entry.delays.{index}");
        let row = i32::from(delay.row);
        if delays.entry.last().is_some_and(|&(row_before, _)| row_before >= row) {
            let cause =
                words!("rows must rise from each delay to the next", "各延迟的行号必须依次递增");
            return Err(Problem::new(key, cause));
        }
        delays.entry.push((row, delay.wait.ticks_in_item(&key, "wait", rate)?));
    }
    Ok(delays)
}

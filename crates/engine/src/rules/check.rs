//! The one way from a [`RuleSpec`] to [`Rules`].

use std::sync::Arc;

use fangkuai_datafile::{Problem, in_range, unknown};

use super::span::Span;
use super::spec::{self, Loss, RuleSpec, SoftDropKind};
use super::{Controls, Delays, Gravity, LockDelay, Rules, SoftDrop, Speed};
use super::{frames, pieces, progress, randomiser};
use crate::finesse::FewestPresses;
use crate::time::Microticks;
use crate::{Board, Spin, Stack, TickRate, Ticks, Well};

const MOST_ROWS: u8 = 64;
const MOST_ZONES: usize = 16;

pub(super) fn rules(spec: &RuleSpec) -> Result<Arc<Rules>, Problem> {
    let rate = tick_rate(spec.tick)?;
    let field = field(spec.field)?;
    let mut rules = Rules {
        players: in_range("players", spec.players.unwrap_or(1), 1..=2)?,
        terms: terms(spec)?,
        rate,
        field,
        pieces: pieces::check(spec)?,
        spawn_state: spec.spawn.state,
        spawn_step_down: spec.spawn.step_down,
        previews: in_range("queue.previews", spec.queue.previews, 0..=8)?,
        randomiser: randomiser::check(spec)?,
        frames: spec.frames.as_ref().map(|spec| frames::check(spec, rate)).transpose()?,
        fewest_presses: None,
        controls: controls(&spec.controls)?,
        gravity: gravity(spec, rate)?,
        soft_drop: soft_drop(&spec.soft_drop, rate)?,
        lock: spec.lock.as_ref().map(|lock| lock_delay(lock, rate)).transpose()?,
        delays: delays(spec, rate)?,
        lose: lose(&spec.lose, field)?,
        goal: progress::goal(spec, rate)?,
        rubble: progress::rubble(spec)?,
        grades: spec.grades.as_ref().map(|spec| progress::grades(spec, rate)).transpose()?,
        levels: spec.levels.as_ref().map(progress::levels).transpose()?,
        spins: spec.spins.clone(),
        back_to_back: spec.back_to_back,
        score: spec.score.clone(),
        attack: spec.attack.clone(),
        garbage: spec.garbage,
    };
    check_numbers(&rules)?;
    check_spins(&rules)?;
    rules.fewest_presses = FewestPresses::new(&rules);
    let rules = Arc::new(rules);
    check_spawns(&rules)?;
    Ok(rules)
}

fn tick_rate(tick: Option<Span>) -> Result<TickRate, Problem> {
    match tick.unwrap_or(Span::Seconds(1, 1000)) {
        Span::Seconds(over, under) if (over * 10..=over * 1000).contains(&under) => {
            Ok(TickRate::new(under, over))
        }
        _ => Err(Problem::new("tick", "must be from 1 ms to 100 ms")),
    }
}

fn field(field: spec::Field) -> Result<spec::Field, Problem> {
    in_range("field.width", field.width, 4..=32)?;
    in_range("field.height", field.height, 4..=MOST_ROWS)?;
    if field.hidden > MOST_ROWS - field.height {
        let cause = format!("with its hidden rows, a field has at most {MOST_ROWS} rows");
        return Err(Problem::new("field.height", cause).involving(&["field.hidden"]));
    }
    Ok(field)
}

fn controls(controls: &spec::Controls) -> Result<Controls, Problem> {
    let order = &controls.press_order;
    if let Some(index) = (0..order.len()).find(|&index| order[..index].contains(&order[index])) {
        return Err(Problem::new(format!("controls.press_order.{index}"), "is listed twice"));
    }
    Ok(Controls {
        buttons: controls.buttons.iter().copied().collect(),
        auto_shift: controls.auto_shift.unwrap_or(true),
        ghost_below: if controls.ghost {
            controls.ghost_below.map_or(u64::MAX, u64::from)
        } else {
            0
        },
        press_order: order.clone(),
    })
}

fn gravity(spec: &RuleSpec, rate: TickRate) -> Result<Gravity, Problem> {
    let mut speeds: Vec<(u32, Speed)> = Vec::new();
    for (index, speed) in spec.gravity.speeds.iter().enumerate() {
        let key = format!("gravity.speeds.{index}");
        if speeds.last().is_some_and(|&(level, _)| level >= speed.level) {
            return Err(Problem::new(key, "levels must rise from each speed to the next"));
        }
        let pace = match speed.every.wait(&key, rate)? {
            Microticks(0) if spec.lock.is_none() => {
                return Err(Problem::new(key, "instant gravity needs a `[lock]` delay")
                    .involving(&["without"]));
            }
            Microticks(0) => Speed::Instant,
            interval => Speed::Every(interval),
        };
        speeds.push((speed.level, pace));
    }
    if speeds.is_empty() {
        return Err(Problem::new("gravity.speeds", "needs at least one speed"));
    }
    Ok(Gravity { speeds, restart_on_spawn: spec.gravity.restart_on_spawn.unwrap_or(true) })
}

fn soft_drop(spec: &spec::SoftDrop, rate: TickRate) -> Result<SoftDrop, Problem> {
    let missing = |key| Problem::new("soft_drop.kind", format!("this kind needs the key `{key}`"));
    let every = || spec.every.ok_or_else(|| missing("every"))?.timer("soft_drop.every", rate);
    Ok(match spec.kind {
        SoftDropKind::Handling => SoftDrop::Handling,
        SoftDropKind::Times => {
            let times = spec.times.ok_or_else(|| missing("times"))?;
            SoftDrop::Times(in_range("soft_drop.times", times, 1..=1000)?)
        }
        SoftDropKind::Wait => SoftDrop::Every(Microticks(every()?.0 * Microticks::PER_TICK)),
        SoftDropKind::Steps => {
            let delay =
                spec.delay.ok_or_else(|| missing("delay"))?.timer("soft_drop.delay", rate)?;
            SoftDrop::Steps { delay, every: every()? }
        }
    })
}

fn lock_delay(lock: &spec::Lock, rate: TickRate) -> Result<LockDelay, Problem> {
    let delay = lock.delay.timer("lock.delay", rate)?;
    Ok(LockDelay { delay, resets: lock.resets, restarts_on: lock.restarts_on })
}

fn delays(spec: &RuleSpec, rate: TickRate) -> Result<Delays, Problem> {
    let mut delays = Delays { clear: Ticks(0), beat: Ticks(1), entry: Vec::new() };
    if let Some(clear) = &spec.clear {
        delays.clear = clear.pause.wait("clear.pause", rate)?.nearest_ticks();
        delays.beat = clear.beat.map_or(Ok(Ticks(1)), |beat| beat.timer("clear.beat", rate))?;
    }
    for (index, delay) in spec.entry.iter().flat_map(|entry| &entry.delays).enumerate() {
        let key = format!("entry.delays.{index}");
        if delays.entry.last().is_some_and(|&(row, _)| row >= delay.row.into()) {
            return Err(Problem::new(key, "rows must rise from each delay to the next"));
        }
        delays.entry.push((delay.row.into(), delay.wait.wait(&key, rate)?.nearest_ticks()));
    }
    Ok(delays)
}

fn terms(spec: &RuleSpec) -> Result<spec::Terms, Problem> {
    let terms = spec.terms;
    in_range("match.rounds", terms.rounds, 1..=99)?;
    for (key, rows) in [("match.handicap1", terms.handicap1), ("match.handicap2", terms.handicap2)]
    {
        in_range(key, rows, 0..=spec.field.height - 4)?;
    }
    Ok(if spec.players == Some(2) { terms } else { spec::Terms::default() })
}

fn lose(spec: &spec::Lose, field: spec::Field) -> Result<spec::Lose, Problem> {
    let can_stick_out = field.hidden > 0 || field.above == spec::Above::Open;
    let can_happen = |way: &Loss| match way {
        Loss::BlockOut | Loss::NoRoomToFall | Loss::NeverFell | Loss::Overlap => true,
        Loss::LockOut | Loss::PartialLockOut | Loss::PartialLockOutAfterClearing => can_stick_out,
        Loss::GarbageOverflow => false,
    };
    if spec.zones.is_empty() && !spec.when.iter().any(can_happen) {
        return Err(Problem::new("lose.when", "the game needs a way to lose by stacking too high")
            .involving(&["field"]));
    }
    if spec.zones.len() > MOST_ZONES {
        return Err(Problem::new("lose.zones", format!("there can be {MOST_ZONES} at most")));
    }
    let sizes = [field.width, field.height + field.hidden];
    for (index, zone) in spec.zones.iter().enumerate() {
        for ((axis, [first, last]), size) in [("x", zone.x), ("y", zone.y)].into_iter().zip(sizes) {
            let key = format!("lose.zones.{index}.{axis}");
            in_range(&key, first, 0..=size - 1)
                .and_then(|first| in_range(&key, last, first..=size - 1))
                .map_err(|problem| problem.involving(&["field"]))?;
        }
    }
    let mut lose = spec.clone();
    lose.when.sort();
    lose.when.dedup();
    Ok(lose)
}

fn check_numbers(rules: &Rules) -> Result<(), Problem> {
    in_range("garbage.messiness", rules.garbage.messiness, 0..=100)?;
    in_range("garbage.most", rules.garbage.most.unwrap_or(1), 1..=MOST_ROWS)?;
    Ok(())
}

fn check_spins(rules: &Rules) -> Result<(), Problem> {
    let spinning = rules.spins.as_ref().map_or(&[][..], |spins| &spins.pieces);
    for (index, &letter) in spinning.iter().enumerate() {
        let cause = match rules.spawn(letter, 0) {
            None => unknown("piece", &letter.to_string(), rules.letters().map(String::from)),
            Some(piece) if rules.kind(piece).spawns.len() != 4 => {
                format!("{letter} needs four states to spin")
            }
            Some(_) if spinning[..index].contains(&letter) => format!("{letter} is listed twice"),
            Some(_) => continue,
        };
        return Err(
            Problem::new(format!("spins.pieces.{index}"), cause).involving(&["pieces", "without"])
        );
    }
    Ok(())
}

/// Every piece must be able to appear on an empty field, and be dropped, without losing.
fn check_spawns(rules: &Arc<Rules>) -> Result<(), Problem> {
    let empty = Board::new(rules);
    for piece in rules.spawns() {
        let cause = if let Some(cell) = piece.cells().find(|&cell| empty.is_solid(cell)) {
            let (width, height) = (rules.width(), rules.height());
            format!(
                "its cell at x = {}, y = {} is outside the {width} x {height} field",
                cell.x, cell.y
            )
        } else if piece.lowest_y() > i32::from(rules.height()) + 1 {
            format!(
                "at y = {} it would be out of sight, over {} rows",
                piece.lowest_y(),
                rules.height()
            )
        } else if Well::with_queue(rules.clone(), empty.clone(), [piece]).ending().is_some()
            || Stack::new(empty.clone()).place(rules, empty.landing(piece), Spin::None).lost
        {
            "it would lose the game even on an empty field".to_owned()
        } else {
            continue;
        };
        let (letter, state) = (piece.letter(), piece.state());
        let cause = format!("cannot spawn in state {state}: {cause}; see `x` and `y` in `[spawn]`");
        let related = ["spawn", "field", "lose"];
        return Err(Problem::new(format!("pieces.{letter}"), cause).involving(&related));
    }
    Ok(())
}

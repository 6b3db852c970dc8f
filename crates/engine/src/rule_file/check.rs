//! The one way from a [`RuleSpec`] to [`Rules`].
//!
//! Each table is first checked and converted by itself. What needs the finished rules comes last,
//! and ends with playing every piece on an empty field. The rest of the engine relies on these
//! checks, and tests none of them again.

use std::sync::Arc;

use fangkuai_datafile::{Problem, Words, in_range, phrase, unknown, words};

use crate::board::Board;
use crate::finesse;
use crate::piece::{Cell, Piece, Side};
use crate::placed::Spin;
use crate::rule_file::span::Span;
use crate::rule_file::spec::{ControlsSpec, GarbageSpec, RuleSpec};
use crate::rule_file::{
    field, limits, pieces, progress, randomiser, stack_changes, start, timing, together,
};
use crate::rules::Rules;
use crate::rules::controls::Controls;
use crate::rules::progress::Goal;
use crate::rules::start::StartingPosition;
use crate::rules::versus::{Garbage, MatchTerms};
use crate::stack::Stack;
use crate::time::TickRate;
use crate::well::Well;

pub(super) fn rules(spec: &RuleSpec) -> Result<Arc<Rules>, Problem> {
    let rate = timing::tick_rate(spec)?;
    let field = field::size(spec.field)?;
    let mut rules = Rules {
        players: limits::number("players", spec.players.unwrap_or(1))?,
        terms: terms(spec)?,
        rate,
        field,
        pieces: pieces::check(spec)?,
        spawn_state: spec.spawn.state,
        spawn_step_down: spec.spawn.step_down,
        spawn_rises_after_clear: spec.spawn.rises_after_clear,
        previews: limits::number("queue.previews", spec.queue.previews)?,
        randomiser: randomiser::check(spec)?,
        fixed_queue: randomiser::fixed_queue(spec)?,
        piece_limit: limits::optional("queue.limit", spec.queue.limit)?,
        start: StartingPosition::default(),
        frames: timing::frames(spec, rate)?,
        fewest_presses: None,
        controls: controls(&spec.controls)?,
        gravity: timing::gravity(spec, rate)?,
        soft_drop: timing::soft_drop(&spec.soft_drop, rate)?,
        lock: timing::lock_delay(spec, rate)?,
        delays: timing::delays(spec, rate)?,
        lose: field::lose(&spec.lose, field)?,
        goal: Goal::default(),
        rank: None,
        rubble: progress::rubble(spec)?,
        grades: progress::grades(spec, rate)?,
        levels: progress::levels(spec)?,
        spins: spec.spins.clone(),
        back_to_back: spec.back_to_back,
        score: spec.score.clone(),
        attack: spec.attack.clone(),
        garbage: garbage(&spec.garbage, rate)?,
        margin: timing::margin(&spec.margin, rate)?,
        rise: stack_changes::rise(spec, rate)?,
        fade: stack_changes::fade(spec, rate)?,
        cascade: stack_changes::cascade(spec, rate)?,
        sides: Vec::new(),
    };
    rules.start = start::check(&spec.start, &rules)?;
    rules.goal = progress::goal(spec, rules.start.garbage_rows(), rate)?;
    rules.rank = progress::rank(spec, rules.goal)?;
    check_spins(&rules)?;
    limits::optional(
        "back_to_back.surge",
        spec.back_to_back.and_then(|back_to_back| back_to_back.surge),
    )?;
    rules.fewest_presses = finesse::fewest_presses(&rules);
    if rules.is_together() {
        let sides = [Side::Left, Side::Right].map(|side| together::rules_of_side(&rules, side));
        rules.sides = sides.map(Arc::new).into();
    }
    let rules = Arc::new(rules);
    for checked in [&rules].into_iter().chain(&rules.sides) {
        check_spawns(checked)?;
        start::check_room(checked)?;
    }
    Ok(rules)
}

fn terms(spec: &RuleSpec) -> Result<MatchTerms, Problem> {
    let terms = spec.terms;
    let largest_handicap = spec.field.height - 4;
    limits::number("match.rounds", terms.rounds)?;
    for (key, rows) in [("match.handicap1", terms.handicap1), ("match.handicap2", terms.handicap2)]
    {
        in_range(key, rows, 0..=largest_handicap)
            .map_err(|problem| problem.involving(&["field.height"]))?;
    }
    // Terms mean nothing to one player, so they must not tell two such rule sets apart.
    if spec.players != Some(2) {
        return Ok(MatchTerms::default());
    }
    // Nor do rounds or handicaps mean anything to two who play together.
    if terms.together {
        let same_pieces = terms.same_pieces;
        return Ok(MatchTerms { together: true, same_pieces, ..MatchTerms::default() });
    }
    Ok(terms)
}

fn controls(spec: &ControlsSpec) -> Result<Controls, Problem> {
    for (index, button) in spec.press_order.iter().enumerate() {
        if spec.press_order[..index].contains(button) {
            let cause = words!("is listed twice", "重复列出了");
            return Err(Problem::new(format!("controls.press_order.{index}"), cause));
        }
    }
    let ghost_below = if spec.ghost { spec.ghost_below.map_or(u64::MAX, u64::from) } else { 0 };
    Ok(Controls {
        buttons: spec.buttons.iter().copied().collect(),
        auto_shift: spec.auto_shift.unwrap_or(true),
        ghost_below,
        press_order: spec.press_order.clone(),
    })
}

fn garbage(spec: &GarbageSpec, rate: TickRate) -> Result<Garbage, Problem> {
    let messiness = limits::number("garbage.messiness", spec.messiness)?;
    Ok(Garbage {
        cancel: spec.cancel,
        enters: spec.enters,
        most: limits::optional("garbage.most", spec.most)?,
        messiness,
        travel: spec.travel.unwrap_or(Span::Instant).ticks("garbage.travel", rate)?,
        opening: spec.opening,
    })
}

fn check_spins(rules: &Rules) -> Result<(), Problem> {
    let Some(spins) = &rules.spins else { return Ok(()) };
    for (index, &letter) in spins.pieces.iter().enumerate() {
        if let Some(cause) = why_it_cannot_spin(rules, letter, &spins.pieces[..index]) {
            let problem = Problem::new(format!("spins.pieces.{index}"), cause);
            return Err(problem.involving(&["pieces", "without"]));
        }
    }
    Ok(())
}

fn why_it_cannot_spin(rules: &Rules, letter: char, listed_before: &[char]) -> Option<Words> {
    let Some(piece) = rules.spawn(letter, 0) else {
        return Some(unknown(
            phrase("piece", "方块"),
            &letter.to_string(),
            rules.letters().map(String::from),
        ));
    };
    if rules.kind(piece).spawns.len() != 4 {
        return Some(words!(
            "{letter} needs four states to spin",
            "{letter} 要有四个朝向才能判定旋转消行"
        ));
    }
    if listed_before.contains(&letter) {
        return Some(words!("{letter} is listed twice", "{letter} 重复列出了"));
    }
    None
}

/// Every piece must be able to appear on an empty field, and be dropped, without losing.
fn check_spawns(rules: &Arc<Rules>) -> Result<(), Problem> {
    for piece in rules.spawns() {
        let Some(cause) = why_it_cannot_spawn(rules, piece) else { continue };
        let state = piece.state();
        let cause = words!(
            "cannot spawn in state {state}: {cause}; see `x` and `y` in `[spawn]`",
            "无法以朝向 {state} 出现：{cause}；请检查 `[spawn]` 里的 `x` 和 `y`";
            cause
        );
        let problem = Problem::new(format!("pieces.{}", piece.letter()), cause);
        return Err(problem.involving(&["spawn", "field", "lose"]));
    }
    Ok(())
}

fn why_it_cannot_spawn(rules: &Arc<Rules>, piece: Piece) -> Option<Words> {
    let width = rules.width();
    let height = rules.height();
    let empty = Board::new(rules);
    if let Some(Cell { x, y }) = piece.cells().find(|&cell| empty.is_solid(cell)) {
        return Some(words!(
            "its cell at x = {x}, y = {y} is outside the {width} x {height} field",
            "它在 x = {x}、y = {y} 的格子超出了 {width} x {height} 的场地"
        ));
    }
    let lowest_y = piece.lowest_y();
    if lowest_y > i32::from(height) + 1 {
        return Some(words!(
            "at y = {lowest_y} it would be out of sight, over {height} rows",
            "场地只有 {height} 行，它在 y = {lowest_y} 处会看不见"
        ));
    }
    let well = Well::with_queue(rules.clone(), empty.clone(), [piece]);
    let landed = empty.landing(piece);
    let placed = Stack::new(empty).place(rules, landed, Spin::None);
    if well.ending().is_some() || placed.lost {
        return Some(words!(
            "it would lose the game even on an empty field",
            "即使场地是空的，它也会让游戏结束"
        ));
    }
    None
}

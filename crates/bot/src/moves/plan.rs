//! A piece's moves, worked out once from the rules as lists of indices and shifts.

use std::ops::Range;

use fangkuai_engine::{Board, Button, Kicks, Mechanics, Piece, Rules, Spin, Turn};

use super::slot::{Slot, Slots, origin};
use super::turns::{SlotTurn, StateTurn};

/// Every kind of spin, in the order of their numbers.
pub const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// One of the ways that a piece can face.
pub struct State {
    /// The indices of the state's slots, from left to right.
    pub slots: Range<usize>,
    pub turns: Vec<StateTurn>,
}

/// All that the flood needs to know about one piece.
pub struct Plan {
    /// The piece as it spawns.
    pub piece: Piece,
    pub states: Vec<State>,
    pub slots: Vec<Slot>,
    /// The most that any of the piece's cells is above its lowest, in any state.
    pub top_rise: u32,
    pub spawn_slot: usize,
    pub spawn_row: i32,
    /// For each state, a row that it can reach in every column, as long as the stack is below
    /// them all. The list is absent if some state cannot be had so simply.
    pub sky_rows: Option<Vec<i32>>,
    /// The lowest of the sky rows.
    pub sky_floor: i32,
    /// The furthest that a turn takes the piece down.
    pub deepest_kick: i32,
    /// The furthest that a turn takes the piece up.
    highest_kick: i32,
    /// Whether the piece spins by the corners of its grid, as a T does.
    pub spins: bool,
    /// Whether the piece is at least a mini wherever it cannot move.
    pub spins_if_immobile: bool,
    pub shifts_left: bool,
    pub shifts_right: bool,
}

impl Plan {
    /// Plans a piece with those of `turns` that the rules have.
    pub fn new(
        rules: &Rules,
        mechanics: &Mechanics,
        piece: Piece,
        turns: &[Turn],
        with_spins: bool,
    ) -> Self {
        let spins = with_spins && mechanics.spinning.contains(&piece.letter());
        let slots = Slots::new(rules, piece, spins);
        let mut states = Vec::new();
        for (state, indices) in slots.by_state.iter().enumerate() {
            let plan_turn = |&turn| StateTurn::new(rules, mechanics, &slots, state, turn);
            let turns = turns.iter().filter_map(plan_turn).collect();
            states.push(State { slots: indices.clone(), turns });
        }
        let shifts_left = rules.has(Button::Left);
        let shifts_right = rules.has(Button::Right);
        let sky_rows = if shifts_left && shifts_right {
            sky_rows(rules, piece.moved(0, -i32::from(mechanics.steps_down)), turns)
        } else {
            None
        };
        let kicks = slot_turns(&states).flat_map(|turn| &turn.kicks);
        Self {
            piece,
            top_rise: slots.all.iter().map(|slot| slot.top_rise().into()).max().unwrap_or(0),
            spawn_slot: slots.index_of(piece).unwrap_or(0),
            spawn_row: origin(piece).y,
            sky_floor: sky_rows.iter().flatten().copied().min().unwrap_or(0),
            sky_rows,
            deepest_kick: kicks.map(|kick| kick.down as i32).max().unwrap_or(0),
            highest_kick: slot_turns(&states).map(|turn| turn.highest_kick).max().unwrap_or(0),
            states,
            slots: slots.all,
            spins,
            spins_if_immobile: with_spins && mechanics.immobile_spins,
            shifts_left,
            shifts_right,
        }
    }

    /// The slots whose cells no earlier one has, each with its index.
    pub fn distinct_slots(&self) -> impl Iterator<Item = (usize, &Slot)> {
        self.slots.iter().enumerate().filter(|&(index, slot)| usize::from(slot.twin) == index)
    }

    /// The kinds of spin that the piece can lock with.
    #[inline(always)]
    pub fn possible_spins(&self) -> &'static [Spin] {
        if self.spins {
            &SPINS
        } else if self.spins_if_immobile {
            &[Spin::None, Spin::Mini]
        } else {
            &[Spin::None]
        }
    }

    /// Whether the piece can lock with any spin.
    #[inline(always)]
    pub fn can_spin(&self) -> bool {
        self.spins || self.spins_if_immobile
    }

    /// Whether columns of 32 rows hold all that the piece can do over a stack of this height.
    pub fn fits_32_rows(&self, stack_height: i32) -> bool {
        let start = stack_height.max(self.spawn_row);
        let reach = self.highest_kick.max(self.top_rise as i32);
        start + reach + self.deepest_kick < 32
    }
}

/// Whether columns of 32 rows hold all that these pieces can do over a stack of this height.
pub fn all_fit_32_rows(plans: &[Plan], stack_height: i32) -> bool {
    plans.iter().all(|plan| plan.fits_32_rows(stack_height))
}

fn slot_turns(states: &[State]) -> impl Iterator<Item = &SlotTurn> {
    states.iter().flat_map(|state| &state.turns).flat_map(|turn| &turn.by_column)
}

/// The row in which each state is first reached by turning from `start`, if all of them are.
fn sky_rows(rules: &Rules, start: Piece, turns: &[Turn]) -> Option<Vec<i32>> {
    let empty = Board::new(rules);
    if !empty.fits(start) {
        return None;
    }
    let mut found = vec![start];
    let mut next = 0;
    while let Some(&piece) = found.get(next) {
        for &turn in turns {
            if let Some(kicks) = rules.kicks(piece, turn)
                && let Some(turned) = turn_in_the_sky(&empty, &kicks)
                && found.iter().all(|known| known.state() != turned.state())
            {
                found.push(turned);
            }
        }
        next += 1;
    }
    if found.len() != rules.states(start).len() {
        return None;
    }
    let mut rows = vec![0; found.len()];
    for piece in found {
        rows[piece.state()] = origin(piece).y;
    }
    Some(rows)
}

/// Where a turn leads, if it goes the same way over any stack that is below the piece. It does if
/// its first try succeeds, and none of its guards could be in that stack.
fn turn_in_the_sky(empty: &Board, kicks: &Kicks) -> Option<Piece> {
    let turned = kicks.tries[0];
    let lowest_row = origin(turned).y;
    let guards_are_clear =
        kicks.guards.iter().all(|guard| !empty.is_solid(guard.cell) && guard.cell.y >= lowest_row);
    (empty.fits(turned) && guards_are_clear).then_some(turned)
}

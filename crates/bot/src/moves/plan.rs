//! A piece's moves, worked out once from the rules as lists of indices and shifts.

use fangkuai_engine::{Board, Button, Cell, Kicks, Mechanics, Piece, Rules, Spin, Turn};

use super::packing::HALF_ROWS;
use super::slot::{Corners, Slot, SlotCell, origin};
use super::turns::StateTurn;

/// Every kind of spin, in the order of their numbers.
pub const SPINS: [Spin; 3] = [Spin::None, Spin::Mini, Spin::Full];

/// One of the ways that a piece can face.
pub struct State {
    /// The piece's cells when it is against the left wall.
    pub cells: Vec<SlotCell>,
    /// How many columns the piece can stand in.
    pub columns: usize,
    /// The index of the slot that has the piece's cells when it is against the left wall. Those of
    /// its other columns follow.
    pub first_slot: usize,
    /// Whether an earlier state has the same cells, and so the same slots.
    pub is_twin: bool,
    /// The corners, if the piece spins by them.
    pub corners: Option<Corners>,
    pub turns: Vec<StateTurn>,
}

/// All that the flood needs to know about one piece.
pub struct Plan {
    /// The piece as it spawns.
    pub piece: Piece,
    /// The piece's leftmost column and lowest row as it spawns.
    pub spawn: Cell,
    pub states: Vec<State>,
    /// Each set of cells that the piece can have on the floor: state by state, and within a state
    /// from left to right.
    pub slots: Vec<Slot>,
    /// The most that any of the piece's cells is above its lowest, in any state.
    pub top_rise: i32,
    /// For each state, a row that it can reach in every column, as long as the stack is below
    /// them all. The list is empty if some state cannot be had so simply.
    pub sky_rows: Vec<i32>,
    /// The lowest of the sky rows.
    pub sky_floor: i32,
    /// The furthest that a turn takes the piece down.
    deepest_kick: i32,
    /// The furthest that a turn takes the piece up.
    highest_kick: i32,
    /// Whether two low boards can be flooded in one word. That leaves the ceiling out, so it must
    /// be beyond the piece's reach from there.
    can_be_paired: bool,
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
        let mut states: Vec<State> = Vec::new();
        let mut slots = Vec::new();
        for &state in rules.states(piece) {
            let Cell { x, y } = origin(state);
            let in_corner = state.moved(-x, -y);
            let cells = Slot::new(in_corner).cells;
            let last_x = cells.iter().map(|cell| cell.x).max().unwrap_or(0);
            let columns = usize::from(rules.width().saturating_sub(last_x));
            let twin = states.iter().find(|earlier| earlier.cells == cells);
            let first_slot = twin.map_or(slots.len(), |twin| twin.first_slot);
            let is_twin = twin.is_some();
            if !is_twin {
                slots.extend((0..columns as i32).map(|x| Slot::new(in_corner.moved(x, 0))));
            }
            let plan_turn = |&turn| StateTurn::new(rules, mechanics, in_corner, turn);
            let turns = turns.iter().filter_map(plan_turn).collect();
            let corners = spins.then(|| Corners::of(in_corner));
            states.push(State { cells, columns, first_slot, is_twin, corners, turns });
        }

        let shifts_left = rules.has(Button::Left);
        let shifts_right = rules.has(Button::Right);
        let start = piece.moved(0, -i32::from(mechanics.steps_down));
        let sky_rows =
            if shifts_left && shifts_right { sky_rows(rules, start, turns) } else { None };
        let sky_rows = sky_rows.unwrap_or_default();
        let kicks = states.iter().flat_map(|state| &state.turns).flat_map(|turn| &turn.kicks);
        let highest_kick = kicks.clone().map(|kick| kick.rise).fold(0, i32::max);
        let deepest_kick = kicks.map(|kick| -kick.rise).fold(0, i32::max);
        let top_rise = states.iter().map(|state| state.cells[0].rise.into()).fold(0, i32::max);
        let reach_from_a_half = HALF_ROWS + highest_kick + top_rise;
        Self {
            piece,
            spawn: origin(piece),
            states,
            slots,
            top_rise,
            sky_floor: sky_rows.iter().copied().min().unwrap_or(0),
            sky_rows,
            deepest_kick,
            highest_kick,
            can_be_paired: !mechanics.has_ceiling || i32::from(mechanics.rows) >= reach_from_a_half,
            spins,
            spins_if_immobile: with_spins && mechanics.immobile_spins,
            shifts_left,
            shifts_right,
        }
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

    /// Whether no kick from the sky can reach a stack of this height.
    #[inline(always)]
    pub fn has_sky_over(&self, stack_height: i32) -> bool {
        !self.sky_rows.is_empty() && stack_height + self.deepest_kick <= self.sky_floor
    }

    /// Whether half a word holds every row from which the piece can come to rest on such a stack.
    #[inline(always)]
    pub fn fits_a_half(&self, stack_height: i32) -> bool {
        self.can_be_paired && stack_height + self.deepest_kick < HALF_ROWS
    }

    /// Whether one kick could leave half a word from a row where a later one would meet such a stack.
    #[inline(always)]
    pub fn kicks_may_leave_a_half(&self, stack_height: i32) -> bool {
        stack_height + self.deepest_kick + self.highest_kick >= HALF_ROWS
    }

    /// Whether columns of 32 rows hold all that the piece can do over a stack of this height.
    pub fn fits_32_rows(&self, stack_height: i32) -> bool {
        let start = stack_height.max(self.spawn.y);
        let reach = self.highest_kick.max(self.top_rise);
        start + reach + self.deepest_kick < 32
    }
}

/// Whether columns of 32 rows hold all that these pieces can do over a stack of this height.
pub fn all_fit_32_rows(plans: &[Plan], stack_height: i32) -> bool {
    plans.iter().all(|plan| plan.fits_32_rows(stack_height))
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

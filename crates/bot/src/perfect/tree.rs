//! The states that the perfect-clear solver has found, and the moves that lead on from them.

use std::collections::HashSet;
use std::ops::Range;

use fangkuai_engine::Board;

use crate::moves::plan::Plan;
use crate::moves::slot::{Slot, SlotCell};
use crate::position::Placement;

/// A perfect clear is looked for within so many rows, and a column has a bit for each.
pub const ROWS: u32 = 4;
const COLUMN_MASK: u32 = (1 << ROWS) - 1;
/// This many states bound the time and memory, under rules with many previews or a wide field.
const MOST_STATES: usize = 600_000;

/// All that decides whether a perfect clear can still be had.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct State {
    /// The field, in four bits a column. The left column is lowest, and a column's floor highest.
    pub columns: u128,
    /// The rows that are still to be cleared. No cell may be above them.
    pub rows_left: u8,
    /// How many pieces have been placed.
    pub depth: u8,
    /// The plan of the piece that can be placed instead of the next.
    pub spare: Option<u8>,
}

impl State {
    /// The state before any move. The board must be no higher than `rows`.
    pub fn start(board: &Board, rows: u32, spare: Option<u8>) -> Self {
        let floor: u128 = 1 << (ROWS - 1);
        let mut columns = 0;
        for (cell, _) in board.cells() {
            columns |= (floor >> cell.y) << (ROWS * cell.x as u32);
        }
        Self { columns, rows_left: rows as u8, depth: 0, spare }
    }

    /// The four bits of one column.
    #[inline(always)]
    pub fn column(self, x: usize) -> u32 {
        (self.columns >> (ROWS as usize * x)) as u32 & COLUMN_MASK
    }
}

/// A piece to place in some state. These sort by plan, so that a batch can be of one piece.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub plan: u8,
    /// The index of the state.
    pub parent: usize,
    /// The spare piece afterwards.
    pub spare: Option<u8>,
}

/// How a state was first reached.
#[derive(Clone, Copy)]
pub struct Origin {
    pub parent: usize,
    pub placement: Placement,
}

struct Entry {
    state: State,
    /// A starting state has no origin.
    origin: Option<Origin>,
}

pub struct Tree {
    width: usize,
    /// Any part of the field that is walled off needs a multiple of this many cells.
    cells_a_piece: u32,
    /// The plans of the known pieces in order, less the one that begins as the spare.
    queue: Vec<u8>,
    can_hold_first: bool,
    seen: HashSet<State>,
    entries: Vec<Entry>,
}

impl Tree {
    pub fn new(width: usize, plans: &[Plan], queue: Vec<u8>, can_hold_first: bool) -> Self {
        Self {
            width,
            cells_a_piece: common_piece_size(plans),
            queue,
            can_hold_first,
            seen: HashSet::new(),
            entries: Vec::new(),
        }
    }

    /// The number of states, which is also the index that the next will have.
    pub fn size(&self) -> usize {
        self.entries.len()
    }

    pub fn is_too_large(&self) -> bool {
        self.size() > MOST_STATES
    }

    #[inline(always)]
    pub fn state(&self, index: usize) -> State {
        self.entries[index].state
    }

    /// Adds a state, and gives its index.
    pub fn push(&mut self, state: State, origin: Option<Origin>) -> usize {
        self.entries.push(Entry { state, origin });
        self.size() - 1
    }

    /// Notes a state as seen, and says whether it was new.
    pub fn see(&mut self, state: State) -> bool {
        self.seen.insert(state)
    }

    /// Whether whole pieces could fill each part of the field. Two columns with no row free in
    /// both are a wall between parts, and clearing rows never opens it.
    #[inline(always)]
    pub fn may_fill(&self, state: State) -> bool {
        let rows = COLUMN_MASK & !(COLUMN_MASK >> state.rows_left);
        let mut empty_so_far = 0;
        for x in 0..self.width {
            let empty = rows & !state.column(x);
            empty_so_far += empty.count_ones();
            let is_wall = x + 1 == self.width || empty & !state.column(x + 1) == 0;
            if is_wall && empty_so_far % self.cells_a_piece != 0 {
                return false;
            }
        }
        true
    }

    /// The pieces that can be placed in some states, sorted.
    pub fn choices(&self, parents: Range<usize>) -> Vec<Choice> {
        let mut choices = Vec::new();
        for parent in parents {
            let State { depth, spare, .. } = self.state(parent);
            let next = self.queue.get(usize::from(depth)).copied();
            if let Some(plan) = next {
                choices.push(Choice { plan, parent, spare });
            }
            if let Some(plan) = spare
                && spare != next
                && (depth > 0 || self.can_hold_first)
            {
                choices.push(Choice { plan, parent, spare: next });
            }
        }
        choices.sort_unstable();
        choices
    }

    /// The placements that lead from the start to a state.
    pub fn line_to(&self, mut index: usize) -> Vec<Placement> {
        let mut line = Vec::new();
        while let Some(origin) = self.entries[index].origin {
            line.push(origin.placement);
            index = origin.parent;
        }
        line.reverse();
        line
    }
}

/// The greatest common divisor of the pieces' sizes, or 1 if a piece could reach through a wall.
fn common_piece_size(plans: &[Plan]) -> u32 {
    let slots = || plans.iter().flat_map(|plan| &plan.slots);
    if !slots().all(has_joined_columns) {
        return 1;
    }
    let divides_all = |size: &usize| slots().all(|slot| slot.cells.len() % size == 0);
    (2..=64).rev().find(divides_all).unwrap_or(1) as u32
}

/// Whether each of a piece's columns has a cell right beside one of the next.
fn has_joined_columns(slot: &Slot) -> bool {
    let last = slot.cells.iter().map(|cell| cell.x).max().unwrap_or(0);
    let joins_next = |x: u8| {
        let mut column = slot.cells.iter().filter(|cell| cell.x == x);
        column.any(|cell| slot.cells.contains(&SlotCell { x: x + 1, rise: cell.rise }))
    };
    slot.cells.iter().all(|cell| cell.x == last || joins_next(cell.x))
}

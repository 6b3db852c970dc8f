//! The perfect-clear solver's search, which floods sixteen states at a time.

use std::ops::Range;

use fangkuai_engine::Spin;

use super::tree::{Choice, Origin, ROWS, State, Tree};
use crate::lanes::{LANES, Lanes, Task, Word, set_bits};
use crate::moves::field::{Boards, Field, WIDEST};
use crate::moves::flood::Flood;
use crate::moves::plan::Plan;
use crate::position::Placement;
use crate::search::model::Model;

/// So many states are extended together: enough to fill the lanes with each piece, and few enough
/// to reach the bottom soon.
const TAKEN_TOGETHER: usize = 128;

/// The task of growing a tree from one state. It gives the index of a state with an empty field.
pub struct Solve<'a> {
    pub model: &'a Model,
    pub tree: &'a mut Tree,
    pub start: usize,
    pub falls_at_once: bool,
}

impl Task for Solve<'_> {
    type Output = Option<usize>;

    fn run<L: Lanes>(self) -> Option<usize> {
        let Self { model, tree, start, falls_at_once } = self;
        let field = Field::<L>::new(model.rules.width(), &model.mechanics);
        let flood = Flood::new(&field);
        let mut solver = Solver { model, tree, field, flood, falls_at_once };
        solver.search(start..start + 1)
    }
}

struct Solver<'a, L: Lanes> {
    model: &'a Model,
    tree: &'a mut Tree,
    field: Field<L>,
    flood: Box<Flood<L>>,
    falls_at_once: bool,
}

impl<L: Lanes> Solver<'_, L> {
    /// How far a state's column is shifted to put its floor at a word's.
    const TO_FLOOR: u32 = L::Word::ROWS as u32 - ROWS;

    /// Gives a state in which the field is empty, if one follows any of the `parents`.
    fn search(&mut self, parents: Range<usize>) -> Option<usize> {
        let first_child = self.tree.size();
        let choices = self.tree.choices(parents);
        for same_piece in choices.chunk_by(|a, b| a.plan == b.plan) {
            for batch in same_piece.chunks(LANES) {
                L::compiled(
                    #[inline(always)]
                    || self.expand(batch),
                );
            }
        }
        let children = first_child..self.tree.size();
        if let Some(done) = children.clone().find(|&child| self.tree.state(child).columns == 0) {
            return Some(done);
        }
        for first in children.clone().step_by(TAKEN_TOGETHER) {
            if self.tree.is_too_large() {
                break;
            }
            if let Some(done) = self.search(first..children.end.min(first + TAKEN_TOGETHER)) {
                return Some(done);
            }
        }
        None
    }

    /// Adds every new state that can be reached by a batch of choices, which are all of one piece.
    #[inline(always)]
    fn expand(&mut self, batch: &[Choice]) {
        let plan = self.model.plan(batch[0].plan);
        let mut before = [L::NONE; WIDEST];
        let mut after = [L::NONE; WIDEST];
        let open_rows = self.load(batch, &mut before);
        self.flood.run(plan, &self.field, std::slice::from_ref(&before), self.falls_at_once);

        for (index, slot) in plan.slots.iter().enumerate() {
            let mut rows = L::NONE;
            for &spin in plan.possible_spins() {
                rows = rows | self.flood.landings(0, spin, index);
            }
            rows = rows & open_rows.down(slot.top_rise().into());
            while rows.any() {
                let row = rows.top();
                rows = rows ^ row;
                let cleared = self.field.lock(&before, slot, row, &mut after);
                for lane in set_bits(row.filled()) {
                    let Choice { parent, spare, .. } = batch[lane];
                    let State { rows_left, depth, .. } = self.tree.state(parent);
                    let state = State {
                        columns: self.packed(&after, lane),
                        rows_left: rows_left - cleared.words()[lane].number() as u8,
                        depth: depth + 1,
                        spare,
                    };
                    if self.tree.may_fill(state) && self.tree.see(state) {
                        let placement = self.placement(plan, index, lane, row.words()[lane]);
                        self.tree.push(state, Some(Origin { parent, placement }));
                    }
                }
            }
        }
    }

    /// Puts the fields of a batch into the lanes, and gives the rows that each may still fill. A
    /// lane that the batch does not use has none.
    #[inline(always)]
    fn load(&self, batch: &[Choice], boards: &mut Boards<L>) -> L {
        let columns = &mut boards[..self.field.width];
        let mut open_rows = L::NONE;
        for (lane, choice) in batch.iter().enumerate() {
            let state = self.tree.state(choice.parent);
            open_rows.words_mut()[lane] = !L::Word::from_row(state.rows_left.into());
            for (x, column) in columns.iter_mut().enumerate() {
                column.words_mut()[lane] = Word::of(state.column(x) as i32);
            }
        }
        for column in columns {
            *column = column.down(Self::TO_FLOOR);
        }
        open_rows
    }

    /// One lane's board, as [`State::columns`].
    #[inline(always)]
    fn packed(&self, boards: &Boards<L>, lane: usize) -> u128 {
        let mut packed = 0;
        for column in boards[..self.field.width].iter().rev() {
            packed = packed << ROWS | (column.words()[lane] >> Self::TO_FLOOR).number() as u128;
        }
        packed
    }

    /// The placement that the last flood found in a slot, lane and row, with its plainest spin.
    fn placement(&self, plan: &Plan, slot: usize, lane: usize, row: L::Word) -> Placement {
        let lands_with =
            |&spin: &Spin| self.flood.landings(0, spin, slot).words()[lane] & row == row;
        let spin = plan.possible_spins().iter().copied().find(lands_with).unwrap_or(Spin::None);
        let y = (0..ROWS as i32).find(|&y| L::Word::row(y) == row).unwrap_or(0);
        Placement { piece: plan.slots[slot].piece.moved(0, y), spin }
    }
}

//! Whether the known pieces can empty the field within four rows.

use std::collections::HashSet;
use std::sync::Arc;

use fangkuai_engine::{Button, Rules, Spin};

use crate::lanes::{LANES, Lanes, Task, Word, each, with_best};
use crate::moves::field::{Boards, Field, WIDEST};
use crate::moves::flood::Flood;
use crate::moves::plan::{Plan, Slot};
use crate::moves::{SPINS, is_low};
use crate::search::Model;
use crate::{Aim, Placement, Position};

const ROWS: u32 = 4;
/// Bounds the time and memory, under rules with many previews or a wide field.
const MOST_POSITIONS: usize = 600_000;
/// Enough to fill the lanes with each piece, and few enough to reach the bottom soon.
const TAKEN_TOGETHER: usize = 128;

/// What [`perfect_clear`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PerfectClear {
    /// These placements, in order. One of another letter than the falling piece's takes hold.
    Found(Vec<Placement>),
    /// There is none, whatever comes after the known pieces.
    Impossible,
    /// The known pieces give none, but a later one could have a part in one; or the search was too large.
    Undecided,
}

/// Looks for a perfect clear in which no cell is ever above the fourth row, counting rows that
/// have cleared. It uses the queue and hold, with every tuck and kick. Waiting garbage is left out.
///
/// ```
/// use fangkuai_bot::{PerfectClear, Position, perfect_clear};
/// use fangkuai_engine::{Board, RuleSet};
///
/// let rules = RuleSet::built_in("modern").unwrap().rules().clone();
/// let queue = ['I', 'I', 'O', 'I', 'I'].map(|letter| rules.spawn(letter, 0).unwrap());
/// let found = perfect_clear(&rules, &Position::new(Board::new(&rules), queue.into()));
/// assert!(matches!(found, PerfectClear::Found(line) if line.len() == 5));
/// ```
pub fn perfect_clear(rules: &Arc<Rules>, position: &Position) -> PerfectClear {
    let model = Model::new(rules.clone(), Aim::Survive);
    with_best(is_low(&model.plans, ROWS as i32), Puzzle { model: &model, position })
}

struct Puzzle<'a> {
    model: &'a Model,
    position: &'a Position,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct State {
    /// Four bits a column, with the floor highest.
    columns: u128,
    rows_left: u8,
    /// How many pieces have been placed.
    depth: u8,
    /// The plan of the piece that can be placed instead of the next.
    spare: Option<u8>,
}

struct Solver<'a, L: Lanes> {
    model: &'a Model,
    field: Field<L>,
    flood: Box<Flood<L>>,
    at_once: bool,
    queue: Vec<u8>,
    can_hold_first: bool,
    /// Any part of the field that is walled off needs a multiple of this many cells.
    unit: u32,
    seen: HashSet<State>,
    /// Each state, with the one before and the placement between.
    found: Vec<(State, Option<(usize, Placement)>)>,
}

impl Task for Puzzle<'_> {
    type Output = PerfectClear;

    fn run<L: Lanes>(self) -> PerfectClear {
        let Self { model, position } = self;
        let (rules, holds) = (&model.rules, model.rules.has(Button::Hold));
        // An empty hold is as good as one that holds the falling piece, with the next one falling.
        let mut known = position
            .held
            .iter()
            .filter(|_| holds)
            .chain(&position.queue)
            .take(u8::MAX.into())
            .map(|&piece| model.plan_of(piece));
        let sizes =
            known.clone().map(|plan| model.plans[usize::from(plan)].piece.cells().count() as u32);
        // Hold can keep one of them out of play, and bring a piece that is not known.
        let cells_kept = sizes.clone().max().filter(|_| holds).unwrap_or(0);
        let (cells_known, spare) = (sizes.sum::<u32>(), holds.then(|| known.next()).flatten());
        let mut solver = Solver::<L> {
            model,
            field: Field::new(rules.width(), &model.mechanics),
            flood: Flood::new(),
            at_once: rules.falls_at_once(position.level),
            queue: known.collect(),
            can_hold_first: position.can_hold,
            unit: unit(&model.plans),
            seen: HashSet::new(),
            found: Vec::new(),
        };
        let mut answer = PerfectClear::Impossible;
        for rows in position.board.height().max(1) as u32..=ROWS {
            let columns = position
                .board
                .cells()
                .fold(0u128, |bits, (cell, _)| bits | 8 >> cell.y << (4 * cell.x));
            let start = State { columns, rows_left: rows as u8, depth: 0, spare };
            let empty = u32::from(rules.width()) * rows - columns.count_ones();
            if !solver.may_fill(start) {
                continue;
            }
            solver.found.push((start, None));
            match (empty <= cells_known).then(|| solver.search(&[solver.found.len() - 1])) {
                Some(Some(last)) => return PerfectClear::Found(solver.line_to(last)),
                Some(None)
                    if solver.found.len() <= MOST_POSITIONS
                        && empty + cells_kept <= cells_known => {}
                _ => answer = PerfectClear::Undecided,
            }
        }
        answer
    }
}

/// The greatest common divisor of the pieces' sizes, unless one could reach through a wall.
fn unit(plans: &[Plan]) -> u32 {
    let is_joined = |slot: &Slot| {
        let last = slot.cells.iter().map(|cell| cell.0).max().unwrap_or(0);
        let joins = |x| {
            slot.cells.iter().any(|&(own, rise)| own == x && slot.cells.contains(&(x + 1, rise)))
        };
        slot.cells.iter().all(|&(x, _)| x == last || joins(x))
    };
    let slots = || plans.iter().flat_map(|plan| &plan.slots);
    let divides =
        |&unit: &usize| slots().all(|slot| slot.cells.len() % unit == 0 && is_joined(slot));
    (2..=64).rev().find(divides).unwrap_or(1) as u32
}

impl<L: Lanes> Solver<'_, L> {
    /// Two columns with no row free in both are a wall, and clearing rows never opens it.
    fn may_fill(&self, state: State) -> bool {
        let (rows, mut empty) = (0xf0 >> state.rows_left & 0xf, 0);
        (0..self.field.width).all(|x| {
            let pair = (state.columns >> (4 * x)) as u32;
            empty += (rows & !pair).count_ones();
            let is_wall = x + 1 == self.field.width || rows & !pair & !(pair >> 4) == 0;
            !is_wall || empty % self.unit == 0
        })
    }

    /// Gives the state in which the field is empty, if one follows any of these.
    fn search(&mut self, parents: &[usize]) -> Option<usize> {
        let (first, mut moves) = (self.found.len(), Vec::new());
        for &parent in parents {
            let State { depth, spare, .. } = self.found[parent].0;
            let next = self.queue.get(usize::from(depth)).copied();
            moves.extend(next.map(|plan| (plan, parent, spare)));
            let swaps = spare.filter(|_| spare != next && (depth > 0 || self.can_hold_first));
            moves.extend(swaps.map(|plan| (plan, parent, next)));
        }
        moves.sort_unstable();
        for batch in moves.chunk_by(|a, b| a.0 == b.0).flat_map(|same| same.chunks(LANES)) {
            L::compiled(
                #[inline(always)]
                || self.expand(batch),
            );
        }
        let children: Vec<usize> = (first..self.found.len()).collect();
        let done = children.iter().copied().find(|&child| self.found[child].0.columns == 0);
        let mut groups = children.chunks(TAKEN_TOGETHER);
        done.or_else(|| {
            groups.find_map(|group| {
                (self.found.len() <= MOST_POSITIONS).then(|| self.search(group)).flatten()
            })
        })
    }

    /// Each of the batch is a plan, the same for all, a state, and the spare piece afterwards.
    #[inline(always)]
    fn expand(&mut self, batch: &[(u8, usize, Option<u8>)]) {
        let (plan, shift) =
            (&self.model.plans[usize::from(batch[0].0)], L::Word::ROWS as u32 - ROWS);
        let (mut before, mut after, mut allowed): (Boards<L>, Boards<L>, L) =
            ([L::NONE; WIDEST], [L::NONE; WIDEST], L::NONE);
        for (lane, &(_, parent, _)) in batch.iter().enumerate() {
            let state = self.found[parent].0;
            allowed.words_mut()[lane] = !L::Word::from_row(state.rows_left.into());
            for (x, column) in before[..self.field.width].iter_mut().enumerate() {
                column.words_mut()[lane] = Word::of((state.columns >> (4 * x)) as i32 & 0xf);
            }
        }
        before[..self.field.width].iter_mut().for_each(|column| *column = column.down(shift));
        self.flood.run(plan, &self.field, &before, self.at_once);

        for (index, slot) in plan.distinct() {
            let landings = &self.flood.landings[..if plan.spins { 3 } else { 1 }];
            let mut rows = landings.iter().fold(L::NONE, |all, own| all | own[index])
                & allowed.down(slot.cells[0].1.into());
            while rows.any() {
                let row = rows.top();
                let cleared = self.field.lock(&before, slot, row, &mut after);
                for lane in each(row.filled()) {
                    let ((_, parent, spare), word) = (batch[lane], row.words()[lane]);
                    let pack = |bits, column: &L| {
                        bits << 4 | (column.words()[lane] >> shift).number() as u128
                    };
                    let State { rows_left, depth, .. } = self.found[parent].0;
                    let state = State {
                        columns: after[..self.field.width].iter().rev().fold(0, pack),
                        rows_left: rows_left - cleared.words()[lane].number() as u8,
                        depth: depth + 1,
                        spare,
                    };
                    if self.may_fill(state) && self.seen.insert(state) {
                        let spin = SPINS
                            .into_iter()
                            .zip(landings)
                            .find(|(_, own)| own[index].words()[lane] & word == word);
                        let y = (0..ROWS as i32).find(|&y| L::Word::row(y) == word).unwrap_or(0);
                        let placement = Placement {
                            piece: slot.piece.moved(0, y),
                            spin: spin.map_or(Spin::None, |own| own.0),
                        };
                        self.found.push((state, Some((parent, placement))));
                    }
                }
                rows = rows ^ row;
            }
        }
    }

    fn line_to(&self, last: usize) -> Vec<Placement> {
        let steps = std::iter::successors(self.found[last].1, |&(parent, _)| self.found[parent].1);
        let mut line: Vec<Placement> = steps.map(|step| step.1).collect();
        line.reverse();
        line
    }
}

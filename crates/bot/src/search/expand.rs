//! Making and judging every move from sixteen lines at once.
//!
//! Each lane has one line's board. After one flood, each slot is locked into all the boards
//! together, at the highest landing that each has left there, until none has any. The boards are
//! judged while they are still vectors. A lane is looked at alone only if it cleared rows, or is good
//! enough for the next layer, and both are rare.

use fangkuai_engine::{Board, Spin};

use super::batch::Batch;
use super::earnings::Lock;
use super::judge::{DEATH, Judge};
use super::layer::Layer;
use super::model::Model;
use super::node::Node;
use super::weights::Weights;
use crate::lanes::{LANES, Lanes, Word, set_bits};
use crate::moves::field::{Boards, Field, WIDEST};
use crate::moves::flood::Flood;
use crate::moves::listing::list_placements;
use crate::moves::plan::Plan;
use crate::moves::slot::Slot;
use crate::position::{Placement, Position};

/// What came of a batch.
pub struct Expansion {
    /// How many moves were judged.
    pub moves: u64,
    /// The value of each lane's best move. It is worked out only if there is no layer to fill.
    pub best_values: [i32; LANES],
}

/// The part of a search that works on vectors.
pub struct Expander<L: Lanes> {
    field: Field<L>,
    judge: Judge<L::Word>,
    falls_at_once: bool,
    flood: Box<Flood<L>>,
    /// The boards of the batch.
    before: Boards<L>,
    /// Those boards after the latest move.
    after: Boards<L>,
}

impl<L: Lanes> Expander<L> {
    pub fn new(model: &Model, position: &Position) -> Self {
        Self {
            field: Field::new(model.rules.width(), &model.mechanics),
            judge: Judge::new(
                &model.rules,
                &model.mechanics,
                &model.cells_to_avoid(position),
                model.weights(position),
                model.has_spinning_t(),
            ),
            falls_at_once: model.rules.falls_at_once(position.level),
            flood: Flood::new(),
            before: [L::NONE; WIDEST],
            after: [L::NONE; WIDEST],
        }
    }

    /// The number of columns in a board.
    pub fn width(&self) -> usize {
        self.field.width
    }

    pub fn weights(&self) -> &Weights {
        &self.judge.weights
    }

    /// A piece's placements on a single board.
    pub fn placements(&mut self, plan: &Plan, board: &Board, spawn_rises: bool) -> Vec<Placement> {
        let mut field = self.field;
        field.spawn_rises = spawn_rises;
        list_placements(plan, &field, &mut self.flood, board, self.falls_at_once)
    }

    /// The value of a single board, with a node's garbage.
    pub fn judge_one(&self, columns: &[L::Word], node: Node) -> i32 {
        let vectors: Vec<L> = columns.iter().map(|&column| L::all(column)).collect();
        let values = L::compiled(
            #[inline(always)]
            || self.judge.value(&vectors, L::of(node.risen.into()), L::of(node.waiting.into())),
        );
        values.words()[0].number()
    }

    /// Makes every move from a batch's lines, which have `depth` pieces each, and offers the good
    /// ones to the layer `into`.
    pub fn expand(
        &mut self,
        model: &Model,
        from: &Layer<L::Word>,
        batch: &Batch,
        depth: i32,
        into: Option<&mut Layer<L::Word>>,
    ) -> Expansion {
        let parents = Parents {
            model,
            plan: model.plan(batch.plan),
            nodes: self.load(from, batch),
            live: (1 << batch.ranks.len()) - 1,
            depth,
        };
        self.flood.run(parents.plan, &self.field, &self.before, self.falls_at_once);
        L::compiled(
            #[inline(always)]
            || self.make_moves(&parents, into),
        )
    }

    /// Puts a batch's boards into the lanes, and gives their nodes. A short batch is repeated to
    /// fill the lanes, since a board left from the last could only give the flood more work.
    fn load(&mut self, from: &Layer<L::Word>, batch: &Batch) -> [Node; LANES] {
        let mut nodes = [Node::default(); LANES];
        for (lane, node) in nodes.iter_mut().enumerate() {
            let rank = batch.ranks[lane % batch.ranks.len()] as usize;
            *node = from.node(rank);
            if batch.stores.is_some() {
                node.held = batch.stores;
            }
            for (vector, &column) in self.before.iter_mut().zip(from.board(rank)) {
                vector.words_mut()[lane] = column;
            }
        }
        nodes
    }

    #[inline(always)]
    fn make_moves(
        &mut self,
        parents: &Parents<'_>,
        mut into: Option<&mut Layer<L::Word>>,
    ) -> Expansion {
        let weights = &self.judge.weights;
        let mut moves = 0;
        let mut best = L::of(DEATH);
        for &spin in parents.plan.possible_spins() {
            let without_clear = Children::without_clear(parents, spin, weights);
            for (index, slot) in parents.plan.distinct_slots() {
                let mut rows = landings_to_try(&self.flood, parents.plan, spin, index);
                loop {
                    let placed = rows.filled() & parents.live;
                    if placed == 0 {
                        break;
                    }
                    moves += u64::from(placed.count_ones());
                    let row = rows.top();
                    rows = rows ^ row;

                    let lines = self.field.lock(&self.before, slot, row, &mut self.after);
                    let columns = &self.after[..self.field.width];
                    let mut children = without_clear;
                    for lane in set_bits(lines.filled() & placed) {
                        let mut lock = lock_in_lane(lane, lines, spin, columns);
                        lock.dug = rows_dug(parents.nodes[lane], row.words()[lane], lock.lines);
                        children.set(lane, parents, lock, weights);
                    }
                    let landing = landing_height(slot, row).times(weights.landing);
                    let board = self.judge.value(columns, children.risen, children.waiting);
                    let values = board + children.standing + landing;
                    match &mut into {
                        Some(layer) => children.offer_to(layer, placed, values, landing, columns),
                        // A lane with no row has made no move, and keeps the best that it had.
                        None => best = best.max(best + row.gives(values - best)),
                    }
                }
            }
        }
        Expansion { moves, best_values: best.words().map(Word::number) }
    }
}

/// A slot's landings with one kind of spin, less those where a full spin is possible instead of
/// none. A spin is never worse than the same cells without one.
#[inline(always)]
fn landings_to_try<L: Lanes>(flood: &Flood<L>, plan: &Plan, spin: Spin, slot: usize) -> L {
    let landings = flood.landings(spin, slot);
    if plan.spins && spin == Spin::None {
        landings & !flood.landings(Spin::Full, slot)
    } else {
        landings
    }
}

/// The row of a piece's middle, counted from 1, when its lowest cell is in `row`.
#[inline(always)]
fn landing_height<L: Lanes>(slot: &Slot, row: L) -> L {
    row.shadow().count() + L::of(i32::from(slot.top_rise()) / 2)
}

/// What a move did in one lane, from the `lines` that it cleared and the `columns` that it left.
#[inline(always)]
fn lock_in_lane<L: Lanes>(lane: usize, lines: L, spin: Spin, columns: &[L]) -> Lock {
    let perfect = columns.iter().all(|column| column.words()[lane] == L::Word::NONE);
    Lock { lines: lines.words()[lane].number() as u8, spin, perfect, dug: 0 }
}

/// How many rows of garbage a clear took, when its piece's lowest cell was in `row`. A piece that
/// reaches into the garbage fills a hole in each row of it, and a row has only one.
#[inline(always)]
fn rows_dug<W: Word>(before: Node, row: W, lines: u8) -> u8 {
    let lowest = row.into().trailing_zeros() as u8;
    before.garbage_rows.saturating_sub(lowest).min(lines)
}

/// The lines of a batch before they move, and the piece that they all place.
struct Parents<'a> {
    model: &'a Model,
    plan: &'a Plan,
    nodes: [Node; LANES],
    /// A bit for each lane that has a line of its own.
    live: u32,
    /// The length of the lines.
    depth: i32,
}

/// Each lane's node after a move, with the parts that judging needs as vectors.
#[derive(Clone, Copy)]
struct Children<L> {
    nodes: [Node; LANES],
    standing: L,
    risen: L,
    waiting: L,
}

impl<L: Lanes> Children<L> {
    /// The nodes after a move that clears nothing, which are the same wherever the piece goes.
    #[inline(always)]
    fn without_clear(parents: &Parents<'_>, spin: Spin, weights: &Weights) -> Self {
        let mut children =
            Self { nodes: parents.nodes, standing: L::NONE, risen: L::NONE, waiting: L::NONE };
        for lane in 0..LANES {
            children.set(lane, parents, Lock { lines: 0, spin, perfect: false, dug: 0 }, weights);
        }
        children
    }

    /// Makes one lane's node that which follows `lock`.
    #[inline(always)]
    fn set(&mut self, lane: usize, parents: &Parents<'_>, lock: Lock, weights: &Weights) {
        let model = parents.model;
        let node = model.after(parents.nodes[lane], parents.plan, lock, parents.depth, weights);
        self.nodes[lane] = node;
        self.standing.words_mut()[lane] = Word::of(model.standing(node, weights));
        self.risen.words_mut()[lane] = Word::of(node.risen.into());
        self.waiting.words_mut()[lane] = Word::of(node.waiting.into());
    }

    /// Offers a layer those of the `placed` lanes whose values pass its bar. `landing` is the part
    /// of each value that the move has earned by its height.
    #[inline(always)]
    fn offer_to(
        &self,
        layer: &mut Layer<L::Word>,
        placed: u32,
        values: L,
        landing: L,
        columns: &[L],
    ) {
        for lane in set_bits(values.over(layer.bar).filled() & placed) {
            let mut node = self.nodes[lane];
            node.earned += landing.words()[lane].number();
            let board = columns.iter().map(|column| column.words()[lane]);
            layer.offer(values.words()[lane].number(), node, board);
        }
    }
}

//! Making and judging every move from a batch of lines.
//!
//! Each lane has one line's board. After one flood, each slot is locked into sixteen boards
//! together, at the highest landing that each has left there, until none has any. The boards are
//! judged while they are still vectors. A lane is looked at alone only if it cleared rows, or
//! may be good enough for the next layer.

use fangkuai_engine::{Piece, Spin};

use super::batch::Batch;
use super::children::{Children, Parents};
use super::earnings::Lock;
use super::judge::{DEATH, Judge};
use super::layer::Layer;
use super::model::Model;
use super::network::corrector::Corrector;
use super::node::Node;
use super::upcoming::Upcoming;
use super::weights::Weights;
use crate::lanes::{LANES, Lanes, Word, set_bits};
use crate::moves::field::{Boards, Field, WIDEST};
use crate::moves::flood::{Flood, SETS};
use crate::moves::listing::list_placements;
use crate::moves::slot::Slot;
use crate::position::{Placement, Position};

/// What came of a batch.
pub struct Expansion {
    /// How many moves were judged.
    pub moves: u64,
    /// The value of each lane's best move. It is worked out only if there is no layer to fill.
    pub best_values: [[i32; LANES]; SETS],
}

/// The part of a search that works on vectors.
pub struct Expander<L: Lanes> {
    field: Field<L>,
    judge: Judge<L::Word>,
    corrector: Option<Corrector<L>>,
    /// Whether the pieces after the first are taken to fall to the stack at once.
    falls_at_once: bool,
    flood: Box<Flood<L>>,
    /// The boards of the batch.
    before: [Boards<L>; SETS],
    /// Those boards after the latest move.
    after: Boards<L>,
}

impl<L: Lanes> Expander<L> {
    pub fn new(model: &Model, position: &Position) -> Self {
        let field = Field::new(model.rules.width(), &model.mechanics);
        let network = model.network_for(position);
        Self {
            field,
            judge: Judge::new(model, position),
            corrector: network.cloned().map(Corrector::new),
            falls_at_once: model.rules.falls_at_once(position.level)
                || network.is_some_and(|network| network.falls_at_once),
            flood: Flood::new(&field),
            before: [[L::NONE; WIDEST]; SETS],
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
    pub fn placements(
        &mut self,
        model: &Model,
        piece: Piece,
        position: &Position,
    ) -> Vec<Placement> {
        let mut field = self.field;
        field.spawn_rises = model.mechanics.spawn_rises && position.streak > 0;
        let plan = model.plan(model.plan_of(piece));
        let falls_at_once = model.rules.falls_at_once(position.level);
        list_placements(plan, &field, &mut self.flood, &position.board, falls_at_once)
    }

    /// Gets ready to make lines of this `length`, which these pieces will follow.
    pub fn foresee(&mut self, length: usize, upcoming: &Upcoming) {
        if let Some(corrector) = &mut self.corrector {
            corrector.foresee(upcoming, self.judge.weights.kept_after(length as i32));
        }
    }

    /// The value of a single board, with a node's garbage. The node pays for its exposure, and keeps
    /// its correction.
    pub fn judge_one(&mut self, columns: &[L::Word], node: &mut Node) -> i32 {
        let vectors: Vec<L> = columns.iter().map(|&column| L::all(column)).collect();
        L::compiled(
            #[inline(always)]
            || {
                let risen = L::of(node.risen.into());
                let waiting = L::of(node.waiting.into());
                let survey = self.judge.survey(&vectors);
                let judged = self.judge.value(&survey, risen, waiting).words()[0].number();
                node.earned += self.judge.exposure(&survey, risen, waiting).words()[0].number();
                if let Some(corrector) = &mut self.corrector {
                    corrector.show(&vectors, &survey, risen, waiting);
                    node.correction = corrector.correction(0, *node, judged);
                }
                judged + i32::from(node.correction)
            },
        )
    }

    /// Makes every move from a batch's lines, which have `depth` pieces each, and offers the good
    /// ones to the layer `into`.
    pub fn expand(
        &mut self,
        model: &Model,
        from: &Layer<L::Word>,
        batch: &Batch,
        depth: i32,
        mut into: Option<&mut Layer<L::Word>>,
    ) -> Expansion {
        let plan = model.plan(batch.plan);
        let mut sets = Vec::new();
        for (set, ranks) in batch.ranks.chunks(LANES).enumerate() {
            let nodes = self.load(set, from, ranks, batch.stores);
            sets.push(Parents { model, plan, set, nodes, live: (1 << ranks.len()) - 1, depth });
        }
        self.flood.run(plan, &self.field, &self.before[..sets.len()], self.falls_at_once);
        let mut expansion = Expansion { moves: 0, best_values: [[DEATH; LANES]; SETS] };
        for parents in &sets {
            L::compiled(
                #[inline(always)]
                || self.make_moves(parents, into.as_deref_mut(), &mut expansion),
            );
        }
        expansion
    }

    /// Puts the boards of some lines into the lanes of a set, and gives their nodes. A short set is repeated to
    /// fill the lanes, since a board left from the last could only give the flood more work.
    fn load(
        &mut self,
        set: usize,
        from: &Layer<L::Word>,
        ranks: &[u32],
        stores: Option<u8>,
    ) -> [Node; LANES] {
        let mut nodes = [Node::default(); LANES];
        for (lane, node) in nodes.iter_mut().enumerate() {
            let rank = ranks[lane % ranks.len()] as usize;
            *node = from.node(rank);
            if stores.is_some() {
                node.held = stores;
            }
            for (vector, &column) in self.before[set].iter_mut().zip(from.board(rank)) {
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
        expansion: &mut Expansion,
    ) {
        let weights = &self.judge.weights;
        let mut best = L::of(DEATH);
        let highest_corrections: L = parents.highest_corrections();
        for &spin in parents.plan.possible_spins() {
            let without_clear = Children::without_clear(parents, spin, weights);
            for (index, slot) in parents.plan.slots.iter().enumerate() {
                let mut rows = landings_to_try(&self.flood, parents, spin, index);
                loop {
                    let placed = rows.filled() & parents.live;
                    if placed == 0 {
                        break;
                    }
                    expansion.moves += u64::from(placed.count_ones());
                    let row = rows.top();
                    rows = rows ^ row;

                    let lines =
                        self.field.lock(&self.before[parents.set], slot, row, &mut self.after);
                    let columns = &self.after[..self.field.width];
                    let mut children = without_clear;
                    for lane in set_bits(lines.filled() & placed) {
                        let before = parents.nodes[lane];
                        let mut lock = lock_in_lane(lane, lines, spin, columns);
                        lock.dug = rows_dug(before, row.words()[lane], lock.lines);
                        // The board leaves out garbage that has risen, but that is on the field.
                        lock.perfect &= before.risen == 0;
                        children.set(lane, parents, lock, weights);
                    }
                    let survey = self.judge.survey(columns);
                    let for_height = landing_height(slot, row).times(weights.landing)
                        + self.judge.exposure(&survey, children.risen, children.waiting);
                    let judged = self.judge.value(&survey, children.risen, children.waiting);
                    let mut values = judged + children.standing + for_height;
                    if let Some(corrector) = &mut self.corrector {
                        let bar = into.as_ref().map_or(best, |layer| L::of(layer.bar));
                        let may_pass = (values + highest_corrections - bar).over(0);
                        let hopeful = (may_pass | lines).filled() & placed;
                        if hopeful == 0 {
                            continue;
                        }
                        corrector.show(columns, &survey, children.risen, children.waiting);
                        values = children.correct(corrector, hopeful, judged, values);
                    }
                    match &mut into {
                        Some(layer) => {
                            children.offer_to(layer, placed, values, for_height, columns)
                        }
                        // A lane with no row has made no move, and keeps the best that it had.
                        None => best = best.max(best + row.gives(values - best)),
                    }
                }
            }
        }
        expansion.best_values[parents.set] = best.words().map(Word::number);
    }
}

/// A slot's landings with one kind of spin, less those where a full spin is possible instead of
/// none. A spin is never worse than the same cells without one.
#[inline(always)]
fn landings_to_try<L: Lanes>(
    flood: &Flood<L>,
    parents: &Parents<'_>,
    spin: Spin,
    slot: usize,
) -> L {
    let landings = flood.landings(parents.set, spin, slot);
    if parents.plan.spins && spin == Spin::None {
        landings & !flood.landings(parents.set, Spin::Full, slot)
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

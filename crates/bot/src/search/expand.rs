//! Making and judging every move from sixteen nodes.

use fangkuai_engine::Spin;

use super::judge::Judge;
use super::layer::Layer;
use super::model::{Model, Node};
use crate::lanes::{LANES, Lanes, Word, each};
use crate::moves::SPINS;
use crate::moves::field::{Boards, Field, WIDEST};
use crate::moves::flood::Flood;

/// Up to sixteen nodes that all place the same piece.
pub struct Batch {
    pub plan: u8,
    /// What goes into hold, if the piece came out of it.
    pub stores: Option<u8>,
    /// Places among the layer's best.
    pub ranks: Vec<u32>,
}

/// Where the moves go.
pub enum Sink<'a, L: Lanes> {
    Layer(&'a mut Layer<L::Word>),
    /// Only each node's best value is wanted.
    Best(&'a mut L),
}

pub struct Workshop<L: Lanes> {
    pub field: Field<L>,
    pub judge: Judge<L>,
    pub at_once: bool,
    pub flood: Box<Flood<L>>,
    before: Boards<L>,
    after: Boards<L>,
}

impl<L: Lanes> Workshop<L> {
    pub fn new(field: Field<L>, judge: Judge<L>, at_once: bool) -> Self {
        Self {
            field,
            judge,
            at_once,
            flood: Flood::new(),
            before: [L::NONE; WIDEST],
            after: [L::NONE; WIDEST],
        }
    }
}

/// Gives how many moves there were.
#[inline(always)]
pub fn expand<L: Lanes>(
    shop: &mut Workshop<L>,
    model: &Model,
    from: &Layer<L::Word>,
    batch: &Batch,
    depth: i32,
    sink: &mut Sink<'_, L>,
) -> u64 {
    let Workshop { field, judge, at_once, flood, before, after } = shop;
    let (plan, w, live) =
        (&model.plans[usize::from(batch.plan)], &judge.weights, (1 << batch.ranks.len()) - 1);
    let mut nodes = [Node::default(); LANES];
    for (lane, node) in nodes.iter_mut().enumerate() {
        let (own, columns) = from.node(from.best[batch.ranks[lane % batch.ranks.len()] as usize].1);
        *node = Node { held: batch.stores.or(own.held), ..own };
        before
            .iter_mut()
            .zip(columns)
            .for_each(|(lanes, &column)| lanes.words_mut()[lane] = column);
    }
    flood.run(plan, field, before, *at_once);
    let mut moves = 0;
    for (spin, landings) in
        SPINS.into_iter().zip(&flood.landings).take(if plan.spins { 3 } else { 1 })
    {
        let outcome = |lane: usize, lines: i32, perfect| {
            model.after(nodes[lane], plan, (lines as u8, spin, perfect), depth, w)
        };
        let mut quiet = Outcomes { nodes, standing: L::NONE, risen: L::NONE, waiting: L::NONE };
        (0..LANES).for_each(|lane| quiet.set(lane, outcome(lane, 0, false), model, judge));
        for (index, slot) in plan.distinct() {
            // A spin is never worse than the same cells without one.
            let spun =
                if plan.spins && spin == Spin::None { flood.landings[2][index] } else { L::NONE };
            let mut rows = landings[index] & !spun;
            while let placed @ 1.. = rows.filled() & live {
                let row = rows.top();
                let (lines, mut own) = (field.lock(before, slot, row, after), quiet);
                let columns = &after[..field.width];
                for lane in each(lines.filled() & placed) {
                    let perfect =
                        columns.iter().all(|column| column.words()[lane] == L::Word::NONE);
                    own.set(
                        lane,
                        outcome(lane, lines.words()[lane].number(), perfect),
                        model,
                        judge,
                    );
                }
                let landing =
                    (row.shadow().count() + L::of(i32::from(slot.cells[0].1) / 2)).times(w.landing);
                let values = judge.value(columns, own.risen, own.waiting) + own.standing + landing;
                match sink {
                    Sink::Best(best) => **best = best.max(row.gives(values - **best) + **best),
                    Sink::Layer(layer) => {
                        for lane in each(values.over(layer.bar).filled() & placed) {
                            let node = Node {
                                earned: own.nodes[lane].earned + landing.words()[lane].number(),
                                ..own.nodes[lane]
                            };
                            layer.offer(
                                values.words()[lane].number(),
                                node,
                                columns.iter().map(|column| column.words()[lane]),
                            );
                        }
                    }
                }
                (rows, moves) = (rows ^ row, moves + u64::from(placed.count_ones()));
            }
        }
    }
    moves
}

/// Each lane's node after a move, with the parts that judging needs as vectors.
#[derive(Clone, Copy)]
struct Outcomes<L> {
    nodes: [Node; LANES],
    standing: L,
    risen: L,
    waiting: L,
}

impl<L: Lanes> Outcomes<L> {
    #[inline(always)]
    fn set(&mut self, lane: usize, node: Node, model: &Model, judge: &Judge<L>) {
        self.nodes[lane] = node;
        self.standing.words_mut()[lane] = Word::of(model.standing(node, &judge.weights));
        self.risen.words_mut()[lane] = Word::of(node.risen.into());
        self.waiting.words_mut()[lane] = Word::of(node.waiting.into());
    }
}

//! Beam search: the best so many lines of each length are extended by each known piece, and the
//! last of them are judged by how they would take each piece that may follow.

use std::collections::BTreeMap;
use std::sync::Arc;

use fangkuai_engine::{Button, Stack};

use super::expand::{Batch, Sink, Workshop, expand};
use super::judge::{DEATH, Judge};
use super::layer::Layer;
use super::model::{Model, Node};
use crate::lanes::{LANES, Lanes, Word};
use crate::moves::field::{Field, WIDEST};
use crate::moves::listed;
use crate::{Advice, Placement, Position};

/// Keeps a search within about 60 MiB.
const WIDEST_BEAM: u64 = 30_000;
/// Pieces further off than this change nothing that is worth their cost.
const DEEPEST: usize = 14;
/// The share of the last layer that meets the unseen pieces, but never fewer lines than this.
const GUESSED_SHARE: usize = 6;
const FEWEST_GUESSED: usize = 12;

pub struct Beam<L: Lanes> {
    model: Arc<Model>,
    shop: Workshop<L>,
    /// Each first move, with the length and value of the best line that it begins.
    firsts: Vec<(Placement, (usize, i32))>,
    /// The plans of the known pieces that are still to come, the next last.
    coming: Vec<u8>,
    /// The plans of those that may follow, each with how likely it is.
    unseen: Vec<(u8, i64)>,
    depth: usize,
    layer: Layer<L::Word>,
    next: Layer<L::Word>,
    /// What is left of the work on `layer`, the next last.
    batches: Vec<Batch>,
    /// While guessing: for each line, its best value with each plan from the queue, and with hold.
    guesses: Option<BTreeMap<Option<u8>, Vec<i32>>>,
    nodes: u64,
    most_nodes: u64,
}

impl<L: Lanes> Beam<L> {
    /// The beam is as wide as `nodes` allows. With `only` one first move it runs to its end, so
    /// that its value can be compared with another's.
    pub fn new(
        model: Arc<Model>,
        position: &Position,
        nodes: u64,
        only: Option<Placement>,
    ) -> Self {
        let (rules, mut deadly) =
            (&model.rules, [L::Word::from_row(model.rules.height().into()); WIDEST]);
        for cell in &model.mechanics.deadly {
            deadly[cell.x as usize] = deadly[cell.x as usize] | L::Word::row(cell.y);
        }
        let field = Field::new(rules.width(), &model.mechanics);
        let judge = Judge {
            weights: model.weights(position),
            height: rules.height().into(),
            deadly,
            has_t: model.has_spinning_t(),
        };
        // An empty hold is as good as one that holds the falling piece, with the next one falling.
        let holds = rules.has(Button::Hold);
        let skipped = 1 + usize::from(holds && position.held.is_none());
        let coming: Vec<u8> = position
            .queue
            .iter()
            .skip(skipped)
            .take(DEEPEST)
            .rev()
            .map(|&piece| model.plan_of(piece))
            .collect();
        let mut unseen = BTreeMap::new();
        position
            .bag
            .iter()
            .for_each(|&piece| *unseen.entry(model.plan_of(piece)).or_default() += 1);
        let moves = model.plans.iter().map(|plan| plan.distinct().count()).sum::<usize>()
            / model.plans.len();
        let sixths = coming.len() * GUESSED_SHARE * (1 + usize::from(holds)) + unseen.len() + 1;
        let room = ((nodes.saturating_mul(3) / 4).saturating_mul(GUESSED_SHARE as u64)
            / (moves * sixths) as u64)
            .clamp(1, WIDEST_BEAM) as usize;
        let mut beam = Self {
            shop: Workshop::new(field, judge, rules.falls_at_once(position.level)),
            firsts: Vec::new(),
            coming,
            unseen: unseen.into_iter().collect(),
            depth: 1,
            layer: Layer::new(field.width, room),
            next: Layer::new(field.width, room),
            batches: Vec::new(),
            guesses: None,
            nodes: 0,
            most_nodes: only.map_or(nodes, |_| u64::MAX),
            model,
        };
        beam.make_first_moves(position, only);
        beam.begin_layer();
        beam
    }

    /// The engine itself places these, so that no way of losing is overlooked.
    fn make_first_moves(&mut self, position: &Position, only: Option<Placement>) {
        let (model, Workshop { field, judge, at_once, flood, .. }) = (&self.model, &mut self.shop);
        let Some(&piece) = position.queue.first() else { return };
        let stored = |piece| {
            Some(model.plan_of(model.rules.states(piece)[0]))
                .filter(|_| model.rules.has(Button::Hold))
        };
        let kept = position.held.or(position.queue.get(1).copied()).and_then(stored);
        let other = position
            .alternative()
            .filter(|other| other.letter() != piece.letter() && kept.is_some());
        let (streak, waiting) = (position.streak.min(255) as u8, position.incoming.min(99) as u8);
        for (piece, held) in
            [(piece, kept)].into_iter().chain(other.map(|other| (other, stored(piece))))
        {
            let plan = &model.plans[usize::from(model.plan_of(piece))];
            let own = |only: Placement| {
                Vec::from_iter((only.piece.letter() == piece.letter()).then_some(only))
            };
            for placement in
                only.map_or_else(|| listed(plan, field, flood, &position.board, *at_once), own)
            {
                let mut stack = Stack::new(position.board.clone());
                let placed = stack.place(&model.rules, placement.piece, placement.spin);
                let start = Node {
                    first: self.firsts.len() as u16,
                    held,
                    streak,
                    difficult: position.difficult,
                    waiting,
                    ..Node::default()
                };
                let mut node = model.after(
                    start,
                    plan,
                    (placed.lines() as u8, placed.spin, placed.perfect),
                    0,
                    &judge.weights,
                );
                let rows = placement.piece.cells().map(|cell| cell.y);
                node.earned += (rows.clone().min().unwrap_or(0) + rows.max().unwrap_or(0) + 2) / 2
                    * judge.weights.landing;
                let columns = field.columns(stack.board());
                let lanes: Vec<_> = columns.iter().map(|&column| L::all(column)).collect();
                let board = L::compiled(
                    #[inline(always)]
                    || judge.value(&lanes, L::of(node.risen.into()), L::of(node.waiting.into())),
                )
                .words()[0]
                    .number();
                let value = board + model.standing(node, &judge.weights);
                self.firsts.push((placement, (usize::from(!placed.lost), value)));
                if !placed.lost {
                    self.layer.offer(value, node, columns.into_iter());
                }
            }
        }
        self.nodes = self.firsts.len() as u64;
        self.layer.close();
    }

    fn begin_layer(&mut self) {
        let (known, lines) = (self.coming.pop(), self.layer.best.len());
        let lines = if known.is_some() {
            lines
        } else {
            (lines / GUESSED_SHARE).max(FEWEST_GUESSED).min(lines)
        };
        let plans: Vec<u8> =
            known.map_or_else(|| self.unseen.iter().map(|own| own.0).collect(), |plan| vec![plan]);
        self.guesses = known.is_none().then(BTreeMap::new);
        let mut groups: BTreeMap<(u8, bool), Vec<u32>> = BTreeMap::new();
        for rank in 0..lines as u32 {
            let held = self.layer.node(self.layer.best[rank as usize].1).0.held;
            let swaps = held.filter(|&held| Some(held) != known && !plans.is_empty());
            for group in
                plans.iter().map(|&plan| (plan, false)).chain(swaps.map(|held| (held, true)))
            {
                groups.entry(group).or_default().push(rank);
            }
        }
        let stored = known.map(|plan| {
            self.model
                .plan_of(self.model.rules.states(self.model.plans[usize::from(plan)].piece)[0])
        });
        for ((plan, swaps), ranks) in groups {
            let stores = swaps.then(|| stored.unwrap_or(plan));
            self.batches.extend(ranks.chunks(LANES).map(|ranks| Batch {
                plan,
                stores,
                ranks: ranks.to_vec(),
            }));
        }
        // The best lines go first, which raises the bar soonest.
        self.batches.sort_by_key(|batch| std::cmp::Reverse(batch.ranks[0]));
    }

    fn finish_layer(&mut self) {
        self.depth += 1;
        let Some(guesses) = self.guesses.take() else {
            self.next.close();
            std::mem::swap(&mut self.layer, &mut self.next);
            self.next.clear();
            (0..self.layer.best.len()).for_each(|rank| self.credit(rank, self.layer.best[rank].0));
            return self.begin_layer();
        };
        let best = |plan, rank: usize| {
            guesses.get(&plan).and_then(|own| own.get(rank).copied()).unwrap_or(DEATH)
        };
        let chances: i64 = self.unseen.iter().map(|own| own.1).sum();
        for rank in 0..guesses.values().map(Vec::len).max().unwrap_or(0) {
            let each = self.unseen.iter().map(|&(plan, chance)| {
                i64::from(best(Some(plan), rank).max(best(None, rank))) * chance
            });
            self.credit(rank, (each.sum::<i64>() / chances) as i32);
        }
    }

    fn credit(&mut self, rank: usize, value: i32) {
        let first =
            &mut self.firsts[usize::from(self.layer.node(self.layer.best[rank].1).0.first)].1;
        *first = (*first).max((self.depth, value));
    }
}

/// A beam, whatever its kind of vector.
pub trait Stepped: Send {
    /// Does a little work, and says whether there is more.
    fn step(&mut self) -> bool;
    /// As far as the search has got.
    fn advice(&self) -> Advice;

    /// The length and value of the best line.
    fn worth(&self) -> (usize, i32);
}

impl<L: Lanes> Stepped for Beam<L> {
    fn step(&mut self) -> bool {
        let Some(batch) = self.batches.pop().filter(|_| self.nodes < self.most_nodes) else {
            return false;
        };
        let (depth, mut best) = (self.depth as i32, L::of(DEATH));
        let mut sink = if self.guesses.is_some() {
            Sink::Best(&mut best)
        } else {
            Sink::Layer(&mut self.next)
        };
        self.nodes += L::compiled(
            #[inline(always)]
            || expand(&mut self.shop, &self.model, &self.layer, &batch, depth, &mut sink),
        );
        if let Some(guesses) = &mut self.guesses {
            let own = guesses.entry(batch.stores.is_none().then_some(batch.plan)).or_default();
            for (&rank, value) in batch.ranks.iter().zip(best.words()) {
                own.resize(own.len().max(rank as usize + 1), DEATH);
                own[rank as usize] = value.number();
            }
        }
        if self.batches.is_empty() {
            self.finish_layer();
        }
        !self.batches.is_empty()
    }

    fn worth(&self) -> (usize, i32) {
        self.firsts.iter().map(|first| first.1).max().unwrap_or((0, DEATH))
    }

    fn advice(&self) -> Advice {
        let mut firsts = self.firsts.clone();
        firsts.sort_by_key(|&(_, worth)| std::cmp::Reverse(worth));
        Advice {
            placements: firsts.into_iter().map(|first| first.0).collect(),
            nodes: self.nodes,
            depth: self.depth as u32,
        }
    }
}

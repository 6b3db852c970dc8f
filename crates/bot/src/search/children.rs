//! The lines in the lanes of a vector, before a move and after it.

use fangkuai_engine::Spin;

use super::earnings::Lock;
use super::judge::DEATH;
use super::layer::Layer;
use super::model::Model;
use super::network::corrector::Corrector;
use super::node::Node;
use super::weights::Weights;
use crate::lanes::{LANES, Lanes, Word, set_bits};
use crate::moves::plan::Plan;

/// A move that clears nothing is taken to raise the network's correction by no more than this. Most
/// moves would be too poor to keep even then, and the network is not asked about those.
const MOST_GAIN: i32 = 350;

/// The lines of a batch before they move, and the piece that they all place.
pub struct Parents<'a> {
    pub model: &'a Model,
    pub plan: &'a Plan,
    /// Which of the flood's sets has their boards.
    pub set: usize,
    pub nodes: [Node; LANES],
    /// A bit for each lane that has a line of its own.
    pub live: u32,
    /// The length of the lines.
    pub depth: i32,
}

impl Parents<'_> {
    /// For each lane, the most that the network is taken to add after a move that clears nothing.
    #[inline(always)]
    pub fn highest_corrections<L: Lanes>(&self) -> L {
        let mut highest = L::NONE;
        for (word, node) in highest.words_mut().iter_mut().zip(&self.nodes) {
            *word = Word::of(i32::from(node.correction) + MOST_GAIN);
        }
        highest
    }
}

/// Each lane's node after a move, with the parts that judging needs as vectors.
#[derive(Clone, Copy)]
pub struct Children<L> {
    pub nodes: [Node; LANES],
    pub standing: L,
    pub risen: L,
    pub waiting: L,
}

impl<L: Lanes> Children<L> {
    /// The nodes after a move that clears nothing, which are the same wherever the piece goes.
    #[inline(always)]
    pub fn without_clear(parents: &Parents<'_>, spin: Spin, weights: &Weights) -> Self {
        let mut children =
            Self { nodes: parents.nodes, standing: L::NONE, risen: L::NONE, waiting: L::NONE };
        for lane in 0..LANES {
            children.set(lane, parents, Lock { lines: 0, spin, perfect: false, dug: 0 }, weights);
        }
        children
    }

    /// Makes one lane's node that which follows `lock`.
    #[inline(always)]
    pub fn set(&mut self, lane: usize, parents: &Parents<'_>, lock: Lock, weights: &Weights) {
        let model = parents.model;
        let node = model.after(parents.nodes[lane], parents.plan, lock, parents.depth, weights);
        self.nodes[lane] = node;
        self.standing.words_mut()[lane] = Word::of(model.standing(node, weights));
        self.risen.words_mut()[lane] = Word::of(node.risen.into());
        self.waiting.words_mut()[lane] = Word::of(node.waiting.into());
    }

    /// Has the network correct the `values` of some `lanes`, of which the judge gave the boards
    /// their `judged` part. The other lanes get no value.
    #[inline(always)]
    pub fn correct(&mut self, corrector: &Corrector<L>, lanes: u32, judged: L, values: L) -> L {
        let mut corrected = L::of(DEATH);
        for lane in set_bits(lanes) {
            let node = &mut self.nodes[lane];
            node.correction = corrector.correction(lane, *node, judged.words()[lane].number());
            let value = values.words()[lane].number() + i32::from(node.correction);
            corrected.words_mut()[lane] = Word::of(value);
        }
        corrected
    }

    /// Offers a layer those of the `placed` lanes whose values pass its bar. `for_height` is the part
    /// of each value that the move has earned by the height of its piece and its stack.
    #[inline(always)]
    pub fn offer_to(
        &self,
        layer: &mut Layer<L::Word>,
        placed: u32,
        values: L,
        for_height: L,
        columns: &[L],
    ) {
        for lane in set_bits(values.over(layer.bar).filled() & placed) {
            let mut node = self.nodes[lane];
            node.earned += for_height.words()[lane].number();
            let board = columns.iter().map(|column| column.words()[lane]);
            layer.offer(values.words()[lane].number(), node, board);
        }
    }
}

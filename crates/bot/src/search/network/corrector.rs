//! The network, as one search uses it.

use std::sync::Arc;

use super::inputs::{self, BOARD_INPUTS};
use super::weights::{Hidden, Network};
use crate::lanes::Lanes;
use crate::search::node::Node;
use crate::search::survey::Survey;
use crate::search::upcoming::Upcoming;

pub struct Corrector<L> {
    network: Arc<Network>,
    /// What the pieces to come add to the hidden layer.
    foreseen: Hidden,
    /// The thousandths of its value that a board keeps, so far in the future.
    kept: i32,
    /// The inputs of the boards that it was last shown.
    inputs: [L; BOARD_INPUTS],
}

impl<L: Lanes> Corrector<L> {
    pub fn new(network: Arc<Network>) -> Self {
        Self { network, foreseen: Hidden::ZERO, kept: 1000, inputs: [L::NONE; BOARD_INPUTS] }
    }

    /// Gets ready for the lines of one length, which these pieces follow, and whose boards keep so
    /// many thousandths of their value.
    pub fn foresee(&mut self, upcoming: &Upcoming, kept: i32) {
        self.foreseen = self.network.foresee(upcoming);
        self.kept = kept;
    }

    #[inline(always)]
    pub fn show(&mut self, boards: &[L], survey: &Survey<L>, risen: L, waiting: L) {
        inputs::of_boards(boards, survey, risen, waiting, &mut self.inputs);
    }

    /// What to add to the `judged` value of one lane of the boards that it was last shown.
    #[inline(always)]
    pub fn correction(&self, lane: usize, node: Node, judged: i32) -> i16 {
        let value = judged + self.network.output(&self.foreseen, &self.inputs, lane, node);
        let correction = i64::from(value) * i64::from(self.kept) / 1000 - i64::from(judged);
        correction.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    }
}

//! What the trainer of networks needs of the bot.
//!
//! Like all of the feature `unstable-tuning`, this may change in any release.

use std::sync::Arc;

use fangkuai_engine::Rules;

use super::aim::Aim;
use super::bot::Bot;
use super::first_moves::{Outcome, playable_pieces};
use super::judge::Judge;
use super::model::Model;
use super::network::inputs::{self, BOARD_INPUTS, LINE_INPUTS, UPCOMING_INPUTS};
use super::network::weights::Network;
use crate::book::diagram::mirrored_letter;
use crate::lanes::dispatch::with_best;
use crate::lanes::{Lanes, Task, Word};
use crate::moves::field::columns_of;
use crate::position::{Placement, Position};

pub use super::network::inputs::{MOST_KNOWN, ROWS};
pub use super::network::weights::{HIDDEN, OUTPUT_SHIFT};

/// The number of inputs that a position has.
pub const INPUTS: usize = BOARD_INPUTS + LINE_INPUTS + UPCOMING_INPUTS;

/// A bot whose network is being trained.
pub struct TrainingBot(Bot);

/// What a search made of a position.
pub struct SearchResult {
    /// The placements, the best first.
    pub placements: Vec<Placement>,
    /// The value of the best line: what its moves earn, and its last board.
    pub value: i32,
    /// The number of pieces in that line.
    pub length: usize,
    /// Whether every line lost the game before the search ended.
    pub is_lost: bool,
}

/// How the network is to see a position.
#[derive(Clone, Copy)]
pub struct View {
    /// How many pieces of the queue it is told of.
    pub known: usize,
    /// Whether left and right are swapped.
    pub is_mirrored: bool,
}

/// The position after a move, as the search has it.
pub struct AfterMove {
    /// The row of weights for each input.
    pub inputs: [u16; INPUTS],
    /// The judge's value of the board, to which the network's is added.
    pub judged: i32,
    /// What the move earned.
    pub earned: i32,
    /// What it paid for the height that it left.
    pub exposure: i32,
}

impl TrainingBot {
    /// The first bytes of the file of a network for these rules.
    pub fn header(rules: &Arc<Rules>, aim: Aim, falls_at_once: bool) -> Vec<u8> {
        let mut header = Model::new(rules.clone(), aim).fingerprint().to_le_bytes().to_vec();
        header.push(falls_at_once.into());
        header
    }

    /// A bot with the network in a file, unless the file has the wrong length.
    pub fn new(rules: &Arc<Rules>, aim: Aim, file: &[u8]) -> Option<Self> {
        let mut model = Model::new(rules.clone(), aim);
        model.network = Some(Arc::new(Network::read(file)?));
        Some(Self(Bot::with_model(model)))
    }

    /// The value of one row of attack, and the share of its value that anything loses with each move.
    pub fn units(&self, position: &Position) -> (f32, f32) {
        let weights = self.0.model.weights(position);
        (weights.reward as f32, weights.haste as f32 / 1000.0)
    }

    /// Searches as [`Bot::think`] does.
    pub fn think(&self, position: &Position, nodes: u64) -> SearchResult {
        let mut search = self.0.search(position, nodes);
        search.finish();
        let advice = search.advice();
        let best = search.best_worth();
        let is_lost = best.length < advice.depth as usize;
        SearchResult {
            placements: advice.placements,
            value: best.value,
            length: best.length,
            is_lost,
        }
    }

    /// What follows one of a position's placements.
    pub fn after_move(
        &self,
        position: &Position,
        placement: Placement,
        view: View,
    ) -> Option<AfterMove> {
        let model = &self.0.model;
        let mut playable = playable_pieces(model, position).into_iter();
        let playable = playable.find(|it| it.piece.letter() == placement.piece.letter())?;
        let outcome = playable.place(placement, model, position, &model.weights(position));
        Some(with_best(true, DescribeMove { model, position, outcome, view }))
    }
}

struct DescribeMove<'a> {
    model: &'a Model,
    position: &'a Position,
    outcome: Outcome,
    view: View,
}

impl DescribeMove<'_> {
    /// The plan that the network is shown for one of the game's.
    fn shown(&self, plan: u8) -> u8 {
        let letter = self.model.plan(plan).piece.letter();
        match self.model.rules.spawn(mirrored_letter(letter), 0) {
            Some(mirrored) if self.view.is_mirrored => self.model.plan_of(mirrored),
            _ => plan,
        }
    }

    /// The inputs for the pieces to come, as they would be if the queue were only as long as the view's.
    fn upcoming(&self) -> [usize; UPCOMING_INPUTS] {
        let mut upcoming = self.model.upcoming(self.position).showing(self.view.known);
        for plan in upcoming.queue.iter_mut().chain(&mut upcoming.bag) {
            *plan = self.shown(*plan);
        }
        inputs::of_upcoming(&upcoming)
    }
}

impl Task for DescribeMove<'_> {
    type Output = AfterMove;

    fn run<L: Lanes>(self) -> AfterMove {
        let Self { model, position, .. } = self;
        let mut node = self.outcome.node;
        node.held = node.held.map(|held| self.shown(held));
        let columns = columns_of(&self.outcome.board, inputs::WIDTH);
        let mut columns: Vec<L> = columns.into_iter().map(L::all).collect();
        if self.view.is_mirrored {
            columns.reverse();
        }
        let judge = Judge::new(model, position);
        let mut of_board = [L::NONE; BOARD_INPUTS];
        let [judged, exposure] = L::compiled(
            #[inline(always)]
            || {
                let risen = L::of(node.risen.into());
                let waiting = L::of(node.waiting.into());
                let survey = judge.survey(&columns);
                inputs::of_boards(&columns, &survey, risen, waiting, &mut of_board);
                [judge.value(&survey, risen, waiting), judge.exposure(&survey, risen, waiting)]
            },
        );
        let of_board = of_board.iter().map(|input| input.words()[0].number() as usize);
        let rows = of_board.chain(inputs::of_line(node)).chain(self.upcoming());
        let mut inputs = [0; INPUTS];
        for (input, row) in inputs.iter_mut().zip(rows) {
            *input = row as u16;
        }
        let judged = judged.words()[0].number();
        AfterMove { inputs, judged, earned: node.earned, exposure: exposure.words()[0].number() }
    }
}

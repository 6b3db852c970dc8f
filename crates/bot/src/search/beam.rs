//! Beam search.
//!
//! A piece has some forty placements, and twice that with hold, so the lines of play through a
//! whole queue are far too many to try. The beam keeps only the best so many of each length, in a
//! [`Layer`]. It extends each of them by every placement of the next known piece, and keeps the best
//! of those as the next layer. When the known pieces run out, the best few lines are tried with
//! each piece that may follow, and their values are averaged.
//!
//! Every line remembers its first move, and a first move is as good as the best line that it
//! begins. So there is advice at any moment, and the work can be done a [`Batch`] at a time. The
//! width is fixed beforehand from the number of nodes, which makes the result the same on every
//! machine.

use std::sync::Arc;

use fangkuai_engine::Button;

use super::advice::Advice;
use super::batch::{self, Batch};
use super::expand::Expander;
use super::first_moves::{FirstMoves, Outcome, Worth, playable_pieces};
use super::guesses::Guesses;
use super::layer::Layer;
use super::model::Model;
use super::upcoming::Upcoming;
use crate::book::moves::book_moves;
use crate::lanes::Lanes;
use crate::moves::field::columns_of;
use crate::position::{Placement, Position};

/// This many lines keep a search within about 60 MiB.
const WIDEST_BEAM: u64 = 30_000;
/// Of the last layer, one line in so many is tried with the pieces that may follow.
const GUESSED_SHARE: usize = 6;
/// At least so many lines are tried with those pieces, if the layer has them.
const FEWEST_GUESSED: usize = 12;

/// A beam, whatever its kind of vector.
pub trait AnyBeam: Send {
    /// Does a little work, and says whether there is more.
    fn step(&mut self) -> bool;

    /// The advice as far as the search has got.
    fn advice(&self) -> Advice;

    /// The worth of the best line so far.
    fn best_worth(&self) -> Worth;
}

pub struct Beam<L: Lanes> {
    model: Arc<Model>,
    expander: Expander<L>,
    first_moves: FirstMoves,
    /// What follows the piece that the batches place.
    upcoming: Upcoming,
    guesses: Guesses,
    /// Whether the known pieces have run out, so that the batches are of those that may follow.
    is_guessing: bool,
    /// The length of the lines in `layer`.
    depth: usize,
    layer: Layer<L::Word>,
    next_layer: Layer<L::Word>,
    /// The work that is left on `layer`, the next last.
    batches: Vec<Batch>,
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
        let expander = Expander::new(&model, position);
        let upcoming = model.upcoming(position);
        let guesses = Guesses::new(&upcoming.bag);
        let room = lines_to_keep(&model, nodes, upcoming.queue.len(), guesses.plans().len());
        let mut beam = Self {
            layer: Layer::new(expander.width(), room),
            next_layer: Layer::new(expander.width(), room),
            model,
            expander,
            first_moves: FirstMoves::default(),
            upcoming,
            guesses,
            is_guessing: false,
            depth: 1,
            batches: Vec::new(),
            nodes: 0,
            most_nodes: if only.is_some() { u64::MAX } else { nodes },
        };
        beam.make_first_moves(position, only);
        beam.begin_layer();
        beam
    }

    fn make_first_moves(&mut self, position: &Position, only: Option<Placement>) {
        let model = &self.model;
        self.expander.foresee(1, &self.upcoming);
        let mut choices = Vec::new();
        for playable in playable_pieces(model, position) {
            let placements = match only {
                Some(only) if only.piece.letter() == playable.piece.letter() => vec![only],
                Some(_) => continue,
                None => self.expander.placements(model, playable.piece, position),
            };
            choices.extend(placements.into_iter().map(|placement| (playable, placement)));
        }
        let mut in_book = Vec::new();
        if model.follows_book && !model.rules.falls_at_once(position.level) {
            let reachable: Vec<Placement> = choices.iter().map(|choice| choice.1).collect();
            in_book = book_moves(position, &reachable);
        }

        let weights = *self.expander.weights();
        for (playable, placement) in choices {
            let Outcome { mut node, board, lost } =
                playable.place(placement, model, position, &weights);
            node.first_move = self.first_moves.count() as u16;
            let columns = columns_of(&board, self.expander.width());
            let value =
                self.expander.judge_one(&columns, &mut node) + model.standing(node, &weights);
            self.first_moves.push(placement, Worth { length: usize::from(!lost), value });
            // A move that leaves the book is followed no further, so any deeper line outranks it.
            if !lost && (in_book.is_empty() || in_book.contains(&placement)) {
                self.layer.offer(value, node, columns.iter().copied());
            }
        }
        self.nodes = self.first_moves.count() as u64;
        self.layer.close();
    }

    /// Lays out the work of extending the layer's lines by one more piece.
    fn begin_layer(&mut self) {
        let lines = self.layer.line_count();
        let holds: Vec<Option<u8>> = (0..lines).map(|rank| self.layer.node(rank).held).collect();
        if let Some(plan) = self.upcoming.take_next() {
            self.batches = batch::for_known_piece(&self.model, plan, &holds);
        } else {
            let guessed = (lines / GUESSED_SHARE).max(FEWEST_GUESSED).min(lines);
            self.is_guessing = true;
            self.guesses.begin(guessed);
            self.batches = batch::for_unseen_piece(&self.guesses.plans(), &holds[..guessed]);
        }
        self.expander.foresee(self.depth + 1, &self.upcoming);
    }

    /// Moves on to the longer lines, and credits their first moves.
    fn finish_layer(&mut self) {
        self.depth += 1;
        self.next_layer.close();
        std::mem::swap(&mut self.layer, &mut self.next_layer);
        self.next_layer.clear();
        for rank in 0..self.layer.line_count() {
            let worth = Worth { length: self.depth, value: self.layer.value(rank) };
            self.first_moves.credit(self.layer.node(rank), worth);
        }
    }

    /// Credits the first moves of the lines that have met the pieces which may follow.
    fn finish_guessing(&mut self) {
        self.depth += 1;
        for rank in 0..self.guesses.line_count() {
            let worth = Worth { length: self.depth, value: self.guesses.expected_value(rank) };
            self.first_moves.credit(self.layer.node(rank), worth);
        }
    }
}

impl<L: Lanes> AnyBeam for Beam<L> {
    fn step(&mut self) -> bool {
        if self.nodes >= self.most_nodes {
            return false;
        }
        let Some(batch) = self.batches.pop() else { return false };
        if self.is_guessing {
            // After a swap with hold, it is not known which piece has left the bag.
            let mut upcoming = self.upcoming.clone();
            if batch.stores.is_none() {
                upcoming = upcoming.after_drawing(batch.plan);
            }
            self.expander.foresee(self.depth + 1, &upcoming);
        }
        let into = if self.is_guessing { None } else { Some(&mut self.next_layer) };
        let expansion =
            self.expander.expand(&self.model, &self.layer, &batch, self.depth as i32, into);
        self.nodes += expansion.moves;
        if self.is_guessing {
            self.guesses.record(&batch, expansion.best_values.as_flattened());
            if self.batches.is_empty() {
                self.finish_guessing();
            }
        } else if self.batches.is_empty() {
            self.finish_layer();
            self.begin_layer();
        }
        !self.batches.is_empty()
    }

    fn advice(&self) -> Advice {
        Advice {
            placements: self.first_moves.ranked(),
            nodes: self.nodes,
            depth: self.depth as u32,
        }
    }

    fn best_worth(&self) -> Worth {
        self.first_moves.best_worth()
    }
}

/// The width of a beam that judges about three quarters of `nodes`. The rest is a margin, as tucks
/// and spins give a piece more placements than it has slots.
fn lines_to_keep(model: &Model, nodes: u64, known_pieces: usize, unseen_pieces: usize) -> usize {
    let slots: usize = model.plans.iter().map(|plan| plan.slots.len()).sum();
    let moves_a_piece = slots / model.plans.len();
    let choices_a_turn = if model.rules.has(Button::Hold) { 2 } else { 1 };
    // In a group of `GUESSED_SHARE` lines, all place the known pieces. Only one goes on to place
    // each unseen piece, and the one in its hold.
    let pieces_a_group = GUESSED_SHARE * known_pieces * choices_a_turn + unseen_pieces + 1;
    let nodes_a_group = (moves_a_piece * pieces_a_group) as u64;
    let budget = nodes.saturating_mul(3) / 4;
    (budget.saturating_mul(GUESSED_SHARE as u64) / nodes_a_group).clamp(1, WIDEST_BEAM) as usize
}

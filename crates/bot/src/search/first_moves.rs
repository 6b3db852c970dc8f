//! The moves that a search chooses among, each with the best line that has been found after it.

use std::cmp::Reverse;

use fangkuai_engine::{Board, Button, Piece, Stack};

use super::earnings::Lock;
use super::judge::DEATH;
use super::model::Model;
use super::node::Node;
use super::weights::Weights;
use crate::position::{Placement, Position};

/// A row that a cascade clears is taken to be worth so many rows of attack.
const CHAINED_ROW: i32 = 3;

/// How good a line is. A longer line is better whatever its value, as a shorter one either lost
/// the game or fell out of the beam.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Worth {
    /// The number of pieces that the line places without losing.
    pub length: usize,
    pub value: i32,
}

struct FirstMove {
    placement: Placement,
    best_line: Worth,
}

#[derive(Default)]
pub struct FirstMoves(Vec<FirstMove>);

impl FirstMoves {
    pub fn count(&self) -> usize {
        self.0.len()
    }

    pub fn push(&mut self, placement: Placement, worth: Worth) {
        self.0.push(FirstMove { placement, best_line: worth });
    }

    /// Gives the worth of the line that ends in `node` to the move that began it.
    pub fn credit(&mut self, node: Node, worth: Worth) {
        let first = &mut self.0[usize::from(node.first_move)];
        first.best_line = first.best_line.max(worth);
    }

    pub fn best_worth(&self) -> Worth {
        let best = self.0.iter().map(|first| first.best_line).max();
        best.unwrap_or(Worth { length: 0, value: DEATH })
    }

    /// The placements, the best first. Those of equal worth stay in the order of their listing.
    pub fn ranked(&self) -> Vec<Placement> {
        let mut moves: Vec<&FirstMove> = self.0.iter().collect();
        moves.sort_by_key(|first| Reverse(first.best_line));
        moves.iter().map(|first| first.placement).collect()
    }
}

/// A piece that can be placed first.
#[derive(Clone, Copy)]
pub struct Playable {
    pub piece: Piece,
    /// The plan of the piece that can be swapped in afterwards.
    held_after: Option<u8>,
}

/// The falling piece, and the one that hold brings if that is of another letter.
pub fn playable_pieces(model: &Model, position: &Position) -> Vec<Playable> {
    let Some(&falling) = position.queue.first() else { return Vec::new() };
    if !model.rules.has(Button::Hold) {
        return vec![Playable { piece: falling, held_after: None }];
    }
    // An empty hold is as good as one that holds the next piece, which the queue then skips.
    let spare = position.held.or(position.queue.get(1).copied());
    let held_after = spare.map(|piece| model.plan_in_hold(piece));
    let mut playable = vec![Playable { piece: falling, held_after }];
    if let Some(other) = position.alternative()
        && other.letter() != falling.letter()
    {
        playable.push(Playable { piece: other, held_after: Some(model.plan_in_hold(falling)) });
    }
    playable
}

/// What comes of a first move.
pub struct Outcome {
    pub node: Node,
    pub board: Board,
    pub lost: bool,
}

impl Playable {
    /// Makes a placement of this piece. The engine itself places it, so that no way of losing is
    /// overlooked.
    pub fn place(
        &self,
        placement: Placement,
        model: &Model,
        position: &Position,
        weights: &Weights,
    ) -> Outcome {
        let mut stack = Stack::new(position.board.clone());
        let placed = stack.place(&model.rules, placement.piece, placement.spin);
        let before = Node { held: self.held_after, ..model.root(position) };
        let lines = placed.lines() as u8;
        let lock = Lock { lines, spin: placed.spin, perfect: placed.perfect, dug: placed.dug };
        let mut node = model.after(before, model.plan(model.plan_of(self.piece)), lock, 0, weights);
        node.earned += landing_height(placement.piece) * weights.landing;
        // Later moves are searched as if nothing cascaded, so a chain is seen only when it is at hand.
        node.earned += i32::from(placed.chain_lines) * CHAINED_ROW * weights.reward;
        Outcome { node, board: stack.board().clone(), lost: placed.lost }
    }
}

/// The row of a piece's middle, counted from 1.
fn landing_height(piece: Piece) -> i32 {
    let lowest = piece.cells().map(|cell| cell.y).min().unwrap_or(0);
    let highest = piece.cells().map(|cell| cell.y).max().unwrap_or(0);
    (lowest + highest + 2) / 2
}

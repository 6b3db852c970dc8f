//! What lessons and the opener trainer need of the bot.
//!
//! Like all of the feature `unstable-teaching`, this may change in any release.

use std::sync::Arc;

use fangkuai_engine::{Board, Piece, Rules, Side, Turn, Well};

use crate::lanes::dispatch::with_best;
use crate::moves::listing::Listing;
use crate::moves::plan::Plan;
use crate::paths::{Move, explore};
use crate::position::Placement;

pub use crate::book::diagram::{Diagram, Done, Spot};
pub use crate::book::entries::OPENERS;
pub use crate::book::shape::{ROWS, Shape, WIDTH};

/// Gives what [`placements`](crate::placements) gives, but works out each piece's tables only once.
pub struct PlacementLister {
    rules: Arc<Rules>,
    plans: Vec<Plan>,
}

impl PlacementLister {
    /// Works out the tables of every piece that the rules deal.
    pub fn new(rules: &Arc<Rules>) -> Self {
        let mechanics = rules.mechanics();
        let plan_of = |piece| Plan::new(rules, &mechanics, piece, &Turn::ALL, true);
        Self { rules: rules.clone(), plans: rules.spawns().map(plan_of).collect() }
    }

    /// `piece` must be as the rules deal it.
    pub fn list(&self, board: &Board, piece: Piece) -> Vec<Placement> {
        let is_of_the_piece = |plan: &&Plan| plan.piece.letter() == piece.letter();
        let Some(plan) = self.plans.iter().find(is_of_the_piece) else { return Vec::new() };
        with_best(plan.fits_32_rows(board.height()), Listing { plan, rules: &self.rules, board })
    }
}

/// The presses that are easiest to follow. They have no slide, and a drop to the floor, a drop of
/// one row or a half turn only where nothing simpler will do. Absent if the piece cannot get there.
pub fn simplest_presses(well: &Well, placement: Placement) -> Option<Vec<Move>> {
    const SIMPLEST_FIRST: [Move; 7] = [
        Move::Turn(Turn::Forward),
        Move::Turn(Turn::Back),
        Move::Shift(Side::Left),
        Move::Shift(Side::Right),
        Move::Floor,
        Move::Down,
        Move::Turn(Turn::Flip),
    ];
    const FROM_ABOVE: usize = 4;
    for count in FROM_ABOVE..=SIMPLEST_FIRST.len() {
        for (reached, moves) in explore(well, &SIMPLEST_FIRST[..count]) {
            if reached == placement {
                return Some(moves);
            }
        }
    }
    None
}

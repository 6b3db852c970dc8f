//! Setting up positions that another game's rules have led to, so that they can be shown and judged.
//!
//! Like all of the feature `unstable-staging`, this may change in any release.

use std::sync::Arc;

use crate::board::Board;
use crate::contest::Match;
use crate::finesse;
use crate::game::Game;
use crate::piece::Piece;
use crate::rule_file::span::Span;
use crate::rules::Rules;
use crate::tally::Tally;
use crate::time::{TickRate, Ticks};
use crate::well::{Ending, Well};

pub use crate::rule_file::rule_set::NOT_INHERITED;

/// All that a [`Well`] is made from. Nothing here is checked against the rest.
pub struct Staged<'a> {
    /// The locked cells.
    pub board: &'a Board,
    /// The falling piece, where it stands.
    pub piece: Piece,
    /// The previews.
    pub previews: &'a [Piece],
    /// What is left of the bag after the previews.
    pub bag: &'a [Piece],
    /// The piece in hold.
    pub held: Option<Piece>,
    /// Whether hold has been used for the falling piece.
    pub is_hold_spent: bool,
    /// The totals so far.
    pub tally: Tally,
    /// The rows of garbage that could enter now.
    pub arrived: usize,
    /// The rows of garbage that are on their way.
    pub travelling: usize,
    /// How long the game has lasted.
    pub age: Ticks,
    /// Whether the player has lost.
    pub is_lost: bool,
}

impl Staged<'_> {
    /// The position under `rules`. The seed decides the holes of the garbage, and the order of the
    /// pieces that are not in view.
    pub fn into_well(self, rules: &Arc<Rules>, seed: u64) -> Well {
        let mut well = Well::new(rules.clone(), seed);
        let spawned = rules.kind(self.piece).spawns[0];
        well.set_pieces(&[&[spawned], self.previews].concat(), self.held);
        well.set_bag(self.bag);
        well.stack.board = self.board.clone();
        well.stack.tally = self.tally;
        well.stack.age = self.age;
        well.piece = Some(self.piece);
        well.is_hold_spent = self.is_hold_spent;
        well.receive(u8::try_from(self.arrived).unwrap_or(u8::MAX));
        well.receive_travelling(u8::try_from(self.travelling).unwrap_or(u8::MAX));
        if self.is_lost {
            well.end(Ending::Lost);
        }
        well
    }
}

/// A match to look at, and not to play: each player's well and the rounds that they have won, at
/// the time `now` of a round.
pub fn still_match(players: Vec<(Well, u8)>, round: u32, now: Ticks) -> Match {
    let mut games = Vec::new();
    let mut rounds_won = Vec::new();
    for (well, rounds) in players {
        games.push(Game::standing(well, now));
        rounds_won.push(rounds);
    }
    Match::standing(games, round, &rounds_won)
}

/// Lifts a board by a row of garbage. Returns false if that pushed a cell out of the top.
pub fn raise(board: &mut Board, hole: u8) -> bool {
    board.raise(hole)
}

/// Gives a well a chain: its last clear was a difficult one, and so many in a row were back-to-back.
pub fn set_chain(well: &mut Well, back_to_backs: u32) {
    well.stack.tally.difficult = true;
    well.stack.tally.back_to_backs = back_to_backs;
}

/// Whether anything lies over a piece, so that no straight drop leads to it.
pub fn is_covered(board: &Board, piece: Piece) -> bool {
    finesse::is_covered(board, piece)
}

/// A time as a rule file writes it, such as `48 ticks`, in whole milliseconds.
pub fn milliseconds(text: &str, rate: TickRate) -> Option<i64> {
    Span::milliseconds_of(text, rate)
}

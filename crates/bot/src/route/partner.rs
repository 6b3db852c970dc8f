//! Keeping out of the way of a partner who plays on the same field.

use fangkuai_engine::{Match, Piece};

use crate::position::Placement;

/// Only a placement that is among the best so many is good enough to be taken out of courtesy.
const CHOICES: usize = 3;

/// The wanted placements. If the best is in the columns of a partner's falling piece, one that is
/// nearly as good and is not goes before it.
pub fn out_of_the_way_first(state: &Match, player: usize, wanted: &[Placement]) -> Vec<Placement> {
    let mut wanted = wanted.to_vec();
    if state.is_together()
        && let Some(partners) = state.games()[1 - player].well().piece()
        && let Some(rank) =
            wanted.iter().take(CHOICES).position(|wish| !share_a_column(wish.piece, partners))
    {
        wanted[..=rank].rotate_right(1);
    }
    wanted
}

fn share_a_column(one: Piece, other: Piece) -> bool {
    one.cells().any(|cell| other.cells().any(|theirs| theirs.x == cell.x))
}

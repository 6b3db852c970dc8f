//! The rules that tell whether a turn was a spin.
//!
//! By the three-corner rule, a turn is a spin if three of the four corners of the piece's grid are
//! then solid, as the piece could hardly have fallen into such a place. It is a full spin if the two
//! corners beside the piece's point are among them, and otherwise a mini. The rules may also name one
//! kick that makes a full spin of a mini: in modern rules it is the long one that leads into a T-spin
//! triple.
//!
//! By the immobile rule, a turn of any piece is a mini if the piece can then move in no direction.

use crate::board::Board;
use crate::piece::{Cell, Piece, Turn};
use crate::placed::Spin;
use crate::rules::Rules;
use crate::rules::pieces::Spins;

/// The spin of a piece that has just made `turn`, with the kick of that number, from 1.
pub(crate) fn after_turn(rules: &Rules, board: &Board, piece: Piece, turn: Turn, kick: u8) -> Spin {
    let Some(spins) = &rules.spins else { return Spin::None };
    match by_corners(spins, board, piece, turn, kick) {
        Spin::None if spins.immobile && is_immobile(board, piece) => Spin::Mini,
        spin => spin,
    }
}

/// Every cell that a piece's spin can depend on: those of its grid, and one more all round.
pub(crate) fn surroundings(piece: Piece) -> impl Iterator<Item = Cell> {
    let [top_left, _, bottom_right, _] = corners(piece);
    let rows = bottom_right.y - 1..=top_left.y + 1;
    rows.flat_map(move |y| (top_left.x - 1..=bottom_right.x + 1).map(move |x| Cell { x, y }))
}

fn is_immobile(board: &Board, piece: Piece) -> bool {
    let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
    steps.into_iter().all(|(right, up)| !board.fits(piece.moved(right, up)))
}

fn by_corners(spins: &Spins, board: &Board, piece: Piece, turn: Turn, kick: u8) -> Spin {
    if !spins.pieces.contains(&piece.letter()) {
        return Spin::None;
    }
    let is_solid = corners(piece).map(|corner| board.is_solid(corner));
    let solid_corners = is_solid.iter().filter(|&&is_solid| is_solid).count();
    if solid_corners < 3 {
        return Spin::None;
    }
    let is_point_enclosed = is_solid[piece.state()] && is_solid[(piece.state() + 1) % 4];
    let is_full_kick = turn != Turn::Flip && spins.full_kick == Some(kick);
    if is_point_enclosed || is_full_kick { Spin::Full } else { Spin::Mini }
}

/// The corners go clockwise from the top left, so that corners n and n + 1 flank the point of
/// state n.
fn corners(piece: Piece) -> [Cell; 4] {
    let Cell { x: left, y: top } = piece.corner;
    let right = left + i32::from(piece.shape.width()) - 1;
    let bottom = top - i32::from(piece.shape.height()) + 1;
    [
        Cell { x: left, y: top },
        Cell { x: right, y: top },
        Cell { x: right, y: bottom },
        Cell { x: left, y: bottom },
    ]
}

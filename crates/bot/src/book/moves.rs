//! The moves that keep a player in the book.

use fangkuai_engine::{Piece, Rules, Spin};

use super::diagram::{Diagram, Done, Spot, Supply};
use super::entries::{BOOK, LONGEST_OPENER, suits};
use super::shape::Shape;
use crate::position::{Placement, Position};

/// Whether a bot can trust the book. It must see enough to choose an opener that it can finish, and
/// have room for the tallest.
pub fn can_follow_book(rules: &Rules) -> bool {
    suits(rules) && rules.previews() >= 4 && rules.height() >= 18
}

/// Those of a position's `reachable` placements that begin an opener or go on with one, and that
/// the pieces in view can follow. There are none once garbage has come, or is on its way.
pub fn book_moves(position: &Position, reachable: &[Placement]) -> Vec<Placement> {
    let mut moves = Vec::new();
    if position.incoming > 0 || position.pieces >= LONGEST_OPENER {
        return moves;
    }
    let Some(stack) = Shape::of(position.board.cells().map(|(cell, _)| cell)) else { return moves };
    for diagram in BOOK.iter().flat_map(|entry| &entry.diagrams) {
        let Some(done) = diagram.progress_after(stack, position.pieces) else { continue };
        // An opener begins a game, and not the field that an early perfect clear has left.
        if diagram.base == Shape::EMPTY && done.count_ones() != position.pieces {
            continue;
        }
        for placement in next_placements(diagram, done, position, reachable, 0) {
            if !moves.contains(&placement) {
                moves.push(placement);
            }
        }
    }
    moves
}

/// Those of the `reachable` placements that add a piece to a diagram, and that the pieces in view can
/// follow. The diagram stands on `floor` rows of garbage.
pub fn next_placements(
    diagram: &Diagram,
    done: Done,
    position: &Position,
    reachable: &[Placement],
    floor: i32,
) -> Vec<Placement> {
    let mut placements = Vec::new();
    for (index, spot) in diagram.next_spots(done) {
        let fitting = reachable.iter().filter(|way| fills(way.piece, spot, floor));
        if let Some(&placement) = fitting.max_by_key(|way| way.spin == Spin::Full)
            && can_go_on(diagram, done | 1 << index, position, placement)
        {
            placements.push(placement);
        }
    }
    placements
}

/// Whether a piece lies in a spot of a diagram that stands on `floor` rows of garbage.
pub fn fills(piece: Piece, spot: Spot, floor: i32) -> bool {
    piece.letter() == spot.letter && Shape::of(piece.moved(0, -floor).cells()) == Some(spot.cells)
}

/// Whether the pieces in view let a diagram be built on, once `played` has put those of `done` in place.
pub fn can_go_on(diagram: &Diagram, done: Done, position: &Position, played: Placement) -> bool {
    let mut letters: Vec<char> =
        position.held.iter().chain(&position.queue).map(|piece| piece.letter()).collect();
    // Of the first two, one has been played, and the other is the spare.
    let Some(used) = letters.iter().take(2).position(|&letter| letter == played.piece.letter())
    else {
        return false;
    };
    letters.remove(used);
    match letters.split_first() {
        Some((&spare, queue)) => diagram.can_go_on(done, Supply { spare, queue }),
        None => true,
    }
}

//! The rules of each of two players who share a field.

use crate::finesse;
use crate::piece::{Piece, Side};
use crate::rules::Rules;

/// The same rules, with pieces that appear a quarter of the field to one side, as far as they have
/// room to.
pub(super) fn rules_of_side(rules: &Rules, side: Side) -> Rules {
    let width = i32::from(rules.width());
    let mut moved = rules.clone();
    for kind in &mut moved.pieces {
        let dealt = rules.spawns().filter(|piece| piece.letter() == kind.letter());
        let room_beside = dealt.flat_map(Piece::cells).map(|cell| match side {
            Side::Left => cell.x,
            Side::Right => width - 1 - cell.x,
        });
        let columns = room_beside.min().unwrap_or(0).min(width / 4);
        for spawn in &mut kind.spawns {
            *spawn = spawn.moved(columns * side.step(), 0);
        }
    }
    if let Some(held) = rules.start.held {
        moved.start.held = moved.spawn(held.letter(), 0);
    }
    moved.fewest_presses = finesse::fewest_presses(&moved);
    moved
}

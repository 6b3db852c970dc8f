//! The words of a case's `moves`, and what each does.

use fangkuai_datafile::{phrase, unknown};
use fangkuai_engine::{Rules, Side, Turn, Well};

#[derive(Clone)]
pub enum Move {
    Shift(Side),
    Turn(Turn),
    Hold,
    Down,
    Floor,
    Drop,
    /// A row of garbage for each of these holes.
    Garbage(Vec<u8>),
}

/// The word for garbage begins with this, and goes on with its holes.
const GARBAGE: &str = "garbage:";

const MOVES: [(&str, Move); 10] = [
    ("left", Move::Shift(Side::Left)),
    ("right", Move::Shift(Side::Right)),
    ("rotate", Move::Turn(Turn::Forward)),
    ("cw", Move::Turn(Turn::Forward)),
    ("ccw", Move::Turn(Turn::Back)),
    ("flip", Move::Turn(Turn::Flip)),
    ("hold", Move::Hold),
    ("down", Move::Down),
    ("floor", Move::Floor),
    ("drop", Move::Drop),
];

impl Move {
    pub fn parse(rules: &Rules, word: &str) -> Result<Self, String> {
        if let Some(list) = word.strip_prefix(GARBAGE) {
            let holes = list.split(',').map(|hole| parse_hole(rules, hole));
            return Ok(Self::Garbage(holes.collect::<Result<_, _>>()?));
        }
        match MOVES.iter().find(|(name, _)| *name == word) {
            Some((_, step)) => Ok(step.clone()),
            None => Err(unknown(
                phrase("move", "操作"),
                word,
                MOVES.iter().map(|(name, _)| *name).chain([GARBAGE]),
            )
            .english),
        }
    }

    /// Makes the move, and says whether the piece is then to lock. A move that the piece cannot
    /// make does nothing, as in a game.
    pub fn make(self, well: &mut Well) -> bool {
        match self {
            Self::Shift(side) => _ = well.shift(side),
            Self::Turn(turn) => _ = well.turn(turn),
            Self::Hold => _ = well.hold(),
            Self::Down => {
                let has_moved = well.soft_drop();
                return !has_moved && !well.rules().has_lock_delay();
            }
            Self::Floor => while well.soft_drop() {},
            Self::Drop => {
                well.hard_drop();
                return true;
            }
            Self::Garbage(holes) => {
                for hole in holes {
                    well.queue_garbage(hole);
                }
            }
        }
        false
    }
}

fn parse_hole(rules: &Rules, hole: &str) -> Result<u8, String> {
    match hole.parse() {
        Ok(column) if column < rules.width() => Ok(column),
        _ => Err(format!("the hole `{hole}` is not a column from 0 to {}", rules.width() - 1)),
    }
}

//! One case: a position, some moves, and what comes of them.

use std::sync::Arc;

use fangkuai_datafile::unknown;
use fangkuai_engine::{Board, Ending, Piece, Rules, Side, Spin, Turn, Well};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

/// Each ply more takes some forty times as long, and this many take seconds.
const DEEPEST: usize = 7;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Case {
    pub rules: String,
    #[serde(default)]
    board: Vec<String>,
    queue: Vec<String>,
    #[serde(default)]
    moves: String,
    depth: Option<usize>,
    #[serde(default, rename = "id")]
    _id: IgnoredAny,
    #[serde(default, rename = "expect")]
    _expect: IgnoredAny,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Answer {
    Played(Played),
    Counted { nodes: u64 },
}

#[derive(Serialize)]
pub struct Played {
    board: Vec<String>,
    piece: Option<Vec<[i32; 2]>>,
    lines: u32,
    score: u64,
    sent: u64,
    spin: Spin,
    over: bool,
}

#[derive(Clone)]
enum Move {
    Shift(Side),
    Turn(Turn),
    Hold,
    Down,
    Floor,
    Drop,
    Garbage(Vec<u8>),
}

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

impl Case {
    pub fn run(&self, rules: Arc<Rules>) -> Result<Answer, String> {
        let board = Board::from_rows(&rules, &self.board).map_err(|error| error.to_string())?;
        let queue: Vec<Piece> =
            self.queue.iter().map(|word| piece(&rules, word)).collect::<Result<_, _>>()?;
        if let Some(depth) = self.depth {
            let pieces = queue
                .get(..depth)
                .ok_or_else(|| format!("the queue has fewer than {depth} pieces"))?;
            return match depth {
                _ if !self.moves.is_empty() => {
                    Err("a case has `moves` or `depth`, not both".into())
                }
                ..=DEEPEST => {
                    Ok(Answer::Counted { nodes: fangkuai_bot::perft(&rules, &board, pieces) })
                }
                _ => Err(format!("`depth` is {DEEPEST} at most")),
            };
        }
        let moves: Vec<Move> = self
            .moves
            .split_whitespace()
            .map(|word| parse_move(&rules, word))
            .collect::<Result<_, _>>()?;
        let (mut well, mut spin) = (Well::with_queue(rules, board, queue), Spin::None);
        for step in moves {
            if make(&mut well, step) {
                spin = well.lock().map_or(spin, |placed| placed.spin);
                well.spawn();
            }
        }
        if well.ending() == Some(Ending::OutOfPieces) {
            return Err(format!("the queue ran out after {} pieces", self.queue.len()));
        }
        let piece = well.piece().map(|piece| {
            let mut cells: Vec<_> = piece.cells().map(|cell| [cell.x, cell.y]).collect();
            cells.sort_unstable();
            cells
        });
        let (tally, over) = (well.tally(), well.ending().is_some());
        let (lines, score, sent) = (tally.lines, tally.score, tally.sent);
        Ok(Answer::Played(Played {
            board: well.board().to_rows(),
            piece,
            lines,
            score,
            sent,
            spin,
            over,
        }))
    }
}

/// Returns whether the piece is then to lock.
fn make(well: &mut Well, step: Move) -> bool {
    match step {
        Move::Shift(side) => _ = well.shift(side),
        Move::Turn(turn) => _ = well.turn(turn),
        Move::Hold => _ = well.hold(),
        Move::Down => return !well.soft_drop() && !well.rules().has_lock_delay(),
        Move::Floor => while well.soft_drop() {},
        Move::Drop => {
            well.hard_drop();
            return true;
        }
        Move::Garbage(holes) => holes.into_iter().for_each(|hole| _ = well.queue_garbage(hole)),
    }
    false
}

/// `L`, or `L:2` for state 2.
fn piece(rules: &Rules, word: &str) -> Result<Piece, String> {
    let (letter, state) = word.split_once(':').unwrap_or((word, "0"));
    let state = state.parse().map_err(|_| format!("`{word}` in the queue has no state number"))?;
    let found = letter.parse().ok().and_then(|letter| rules.spawn(letter, state));
    found.ok_or_else(|| {
        format!(
            "`{letter}` in the queue is not one of the pieces {}",
            String::from_iter(rules.letters())
        )
    })
}

fn parse_move(rules: &Rules, word: &str) -> Result<Move, String> {
    if let Some(holes) = word.strip_prefix("garbage:") {
        let column = |hole: &str| {
            let found = hole.parse::<u8>().ok().filter(|&hole| hole < rules.width());
            found.ok_or_else(|| {
                format!("the hole `{hole}` is not a column from 0 to {}", rules.width() - 1)
            })
        };
        return holes.split(',').map(column).collect::<Result<_, _>>().map(Move::Garbage);
    }
    let found = MOVES.iter().find(|(name, _)| *name == word).map(|(_, step)| step.clone());
    found.ok_or_else(|| {
        unknown("move", word, MOVES.iter().map(|(name, _)| *name).chain(["garbage:"]))
    })
}

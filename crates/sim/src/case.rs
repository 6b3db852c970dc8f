//! One case: a position, some moves, and what comes of them.

use std::sync::Arc;

use fangkuai_engine::{Board, Ending, Piece, Rules, Spin, Well};
use serde::de::IgnoredAny;
use serde::{Deserialize, Serialize};

use crate::moves::Move;

/// The most pieces to count the placements of. Each one more takes some forty times as long, and
/// this many take seconds.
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
    /// If this is given, the case counts the ways to place so many pieces, and makes no moves.
    depth: Option<usize>,
    // A case may have these two keys, which are for whoever reads the answer.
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
    /// The spin of the last piece that locked.
    spin: Spin,
    over: bool,
}

impl Case {
    pub fn run(&self, rules: Arc<Rules>) -> Result<Answer, String> {
        let board = Board::from_rows(&rules, &self.board).map_err(|error| error.to_string())?;
        let mut queue = Vec::new();
        for word in &self.queue {
            queue.push(parse_piece(&rules, word)?);
        }
        match self.depth {
            Some(depth) => self.count(&rules, &board, &queue, depth),
            None => self.play(rules, board, queue),
        }
    }

    fn count(
        &self,
        rules: &Rules,
        board: &Board,
        queue: &[Piece],
        depth: usize,
    ) -> Result<Answer, String> {
        if depth > queue.len() {
            return Err(format!("the queue has fewer than {depth} pieces"));
        }
        if !self.moves.is_empty() {
            return Err("a case has `moves` or `depth`, not both".into());
        }
        if depth > DEEPEST {
            return Err(format!("`depth` is {DEEPEST} at most"));
        }
        Ok(Answer::Counted { nodes: fangkuai_bot::perft(rules, board, &queue[..depth]) })
    }

    fn play(&self, rules: Arc<Rules>, board: Board, queue: Vec<Piece>) -> Result<Answer, String> {
        let mut moves = Vec::new();
        for word in self.moves.split_whitespace() {
            moves.push(Move::parse(&rules, word)?);
        }
        let mut well = Well::with_queue(rules, board, queue);
        let mut last_spin = Spin::None;
        for step in moves {
            let locks = step.make(&mut well);
            if locks {
                if let Some(placed) = well.lock() {
                    last_spin = placed.spin;
                }
                well.spawn();
            }
        }
        if well.ending() == Some(Ending::OutOfPieces) {
            return Err(format!("the queue ran out after {} pieces", self.queue.len()));
        }
        Ok(Answer::Played(Played {
            board: well.board().to_rows(),
            piece: well.piece().map(sorted_cells),
            lines: well.tally().lines,
            score: well.tally().score,
            sent: well.tally().sent,
            spin: last_spin,
            over: well.ending().is_some(),
        }))
    }
}

fn sorted_cells(piece: Piece) -> Vec<[i32; 2]> {
    let mut cells: Vec<_> = piece.cells().map(|cell| [cell.x, cell.y]).collect();
    cells.sort_unstable();
    cells
}

/// Reads a piece of the queue, such as `L`, or `L:2` for state 2.
fn parse_piece(rules: &Rules, word: &str) -> Result<Piece, String> {
    let (letter, state) = word.split_once(':').unwrap_or((word, "0"));
    let state = state.parse().map_err(|_| format!("`{word}` in the queue has no state number"))?;
    if let Ok(letter) = letter.parse()
        && let Some(piece) = rules.spawn(letter, state)
    {
        return Ok(piece);
    }
    let letters = String::from_iter(rules.letters());
    Err(format!("`{letter}` in the queue is not one of the pieces {letters}"))
}

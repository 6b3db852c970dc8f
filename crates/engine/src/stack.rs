//! Placing a piece: the one home of clearing, score, attack and garbage.
//!
//! A placement writes the piece, clears the full rows, scores them, attacks, and lets waiting
//! garbage in, in that order. The ways to lose are tested between those steps, each at the point
//! where the game that it comes from tested it. A loss skips the steps that are left, so the point
//! decides whether a last piece still clears, scores or attacks.

use std::collections::VecDeque;

use crate::board::Board;
use crate::piece::Piece;
use crate::placed::{Placed, Spin};
use crate::rules::Rules;
use crate::rules::field::Loss;
use crate::rules::versus::GarbageEntry;
use crate::tally::Tally;

/// The board, the totals and the waiting garbage: all that a placement changes.
///
/// ```
/// use fangkuai_engine::{Board, RuleSet, Spin, Stack};
///
/// let modern = RuleSet::built_in("modern").unwrap();
/// let rules = modern.rules();
/// let mut stack = Stack::new(Board::from_rows(rules, &["GGG....GGG"]).unwrap());
/// let landed = stack.board().landing(rules.spawn('I', 0).unwrap());
/// let placed = stack.place(rules, landed, Spin::None);
/// assert_eq!((placed.lines(), placed.perfect, placed.sent), (1, true, 10));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stack {
    pub(crate) board: Board,
    pub(crate) tally: Tally,
    /// The holes of the waiting garbage rows, oldest first.
    pub(crate) incoming: VecDeque<u8>,
}

impl Stack {
    /// A stack with nothing scored and no garbage waiting.
    pub fn new(board: Board) -> Self {
        Self { board, tally: Tally::default(), incoming: VecDeque::new() }
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The totals so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// How many rows of garbage are waiting.
    pub fn incoming(&self) -> usize {
        self.incoming.len()
    }

    /// The level, which is 1 under rules without levels.
    pub fn level(&self, rules: &Rules) -> u32 {
        rules.levels.as_ref().map_or(1, |levels| levels.of(&self.tally))
    }

    /// Locks a piece where it stands, and does all that follows short of the next spawn.
    pub fn place(&mut self, rules: &Rules, piece: Piece, spin: Spin) -> Placed {
        let mut placed = Placed::new(piece, spin);
        if self.loses_before_writing(rules, piece) {
            return placed;
        }
        self.board.write(piece);
        self.tally.pieces = self.tally.pieces.saturating_add(1);
        if self.loses_before_clearing(rules, piece) {
            return placed;
        }
        self.clear_and_score(rules, &mut placed);
        self.attack(rules, &mut placed);
        if self.loses_before_garbage(rules, piece) {
            return placed;
        }
        let fits = self.let_garbage_in(rules, &mut placed);
        placed.lost = !fits;
        placed
    }

    fn loses_before_writing(&self, rules: &Rules, piece: Piece) -> bool {
        let spawn = rules.kind(piece).spawns[piece.state()];
        (rules.lose.by(Loss::PartialLockOut) && sticks_out(rules, piece))
            || (rules.lose.by(Loss::Overlap) && !self.board.fits(piece))
            || (rules.lose.by(Loss::NeverFell) && piece.corner.y >= spawn.corner.y)
    }

    fn loses_before_clearing(&self, rules: &Rules, piece: Piece) -> bool {
        let is_out_of_sight = piece.lowest_y() >= i32::from(rules.height());
        (rules.lose.by(Loss::LockOut) && is_out_of_sight)
            || rules.lose.deadly_cells().any(|cell| self.board.is_solid(cell))
    }

    fn loses_before_garbage(&self, rules: &Rules, piece: Piece) -> bool {
        let height_with_garbage = self.board.height() as usize + self.incoming.len();
        let overflows = height_with_garbage > usize::from(rules.height());
        (rules.lose.by(Loss::PartialLockOutAfterClearing) && sticks_out(rules, piece))
            || (rules.lose.by(Loss::GarbageOverflow) && overflows)
    }

    fn clear_and_score(&mut self, rules: &Rules, placed: &mut Placed) {
        let level_before = self.level(rules);
        placed.cleared = self.board.clear_full_rows(rules.field.clearing_rows());
        let is_difficult = rules.is_difficult(placed);
        let is_empty = self.board.height() == 0;
        self.tally.count_clear(placed, is_difficult, is_empty);
        if let Some(score) = &rules.score {
            placed.points = score.points(placed, &self.tally, level_before, self.level(rules));
        }
        self.tally.add_points(placed.points, rules.score_cap());
        self.tally.pushed = 0;
    }

    /// An attack cancels the oldest waiting rows, one for one, and only the rest is sent.
    fn attack(&mut self, rules: &Rules, placed: &mut Placed) {
        let Some(attack) = &rules.attack else { return };
        let mut rows = attack.rows(placed);
        if rules.garbage.cancel {
            let cancelled = self.incoming.len().min(rows.into());
            self.incoming.drain(..cancelled);
            rows -= cancelled as u8;
        }
        placed.sent = rows;
        self.tally.sent += u64::from(rows);
    }

    /// Returns false if the garbage pushed a cell out of the field.
    fn let_garbage_in(&mut self, rules: &Rules, placed: &mut Placed) -> bool {
        if rules.garbage.enters == GarbageEntry::LockWithoutClear && placed.lines() > 0 {
            return true;
        }
        let most = rules.garbage.most.unwrap_or(u8::MAX);
        while placed.received < most
            && let Some(hole) = self.incoming.pop_front()
        {
            placed.received += 1;
            if !self.board.raise(hole) {
                return false;
            }
        }
        true
    }
}

/// Whether any cell of a piece is above the visible rows.
fn sticks_out(rules: &Rules, piece: Piece) -> bool {
    piece.cells().any(|cell| cell.y >= i32::from(rules.height()))
}

//! Placing a piece: the one home of clearing, score, attack and garbage.
//!
//! A placement writes the piece, clears the full rows, scores them, attacks, and lets waiting
//! garbage in, in that order. The ways to lose are tested between those steps, each at the point
//! where the game that it comes from tested it. A loss skips the steps that are left, so the point
//! decides whether a last piece still clears, scores or attacks.

use crate::board::Board;
use crate::cascade;
use crate::incoming::Incoming;
use crate::piece::Piece;
use crate::placed::{Placed, Spin, total_rows};
use crate::rules::Rules;
use crate::rules::field::Loss;
use crate::rules::versus::GarbageEntry;
use crate::tally::Tally;
use crate::time::Ticks;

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
    pub(crate) incoming: Incoming,
    /// How long the game has lasted. It stays 0 under rules where that makes no difference.
    pub(crate) age: Ticks,
}

impl Stack {
    /// A stack with nothing scored and no garbage waiting.
    pub fn new(board: Board) -> Self {
        Self { board, tally: Tally::default(), incoming: Incoming::default(), age: Ticks(0) }
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The totals so far.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// How many rows of garbage are waiting, with those that are still on their way.
    pub fn incoming(&self) -> usize {
        self.incoming.rows()
    }

    /// How many of the waiting rows have arrived, and so could enter at the next lock.
    pub fn arrived(&self) -> usize {
        self.incoming.arrived()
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
        let back_to_backs_before = self.tally.back_to_backs;
        let level_before = self.level(rules);
        let chain = self.clear(rules, &mut placed);
        self.score(rules, &mut placed, &chain, level_before);
        self.attack(rules, &mut placed, &chain, back_to_backs_before);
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
        let height_with_garbage = self.board.height() as usize + self.incoming();
        let overflows = height_with_garbage > usize::from(rules.height());
        (rules.lose.by(Loss::PartialLockOutAfterClearing) && sticks_out(rules, piece))
            || (rules.lose.by(Loss::GarbageOverflow) && overflows)
    }

    /// Gives the rows of each further clear that a cascade has made.
    fn clear(&mut self, rules: &Rules, placed: &mut Placed) -> Vec<u32> {
        let within = rules.field.clearing_rows();
        let full = self.board.full_rows(within);
        placed.cleared = full.rows;
        placed.dug = full.with_garbage;
        let mut chain = Vec::new();
        if let Some(cascade) = rules.cascade {
            let clears = cascade::run(&mut self.board, cascade.groups, within);
            for further in clears.into_iter().skip(1) {
                chain.push(further.count());
                placed.chain += 1;
                placed.chain_lines += further.count() as u8;
                placed.dug += further.with_garbage;
            }
        } else if full.count() > 0 {
            self.board.remove_rows(full);
        }
        placed.perfect = full.count() > 0 && self.board.height() == 0;
        let is_difficult = rules.is_difficult(placed);
        self.tally.count_clear(placed, is_difficult);
        chain
    }

    fn score(&mut self, rules: &Rules, placed: &mut Placed, chain: &[u32], level_before: u32) {
        if let Some(score) = &rules.score {
            placed.points =
                score.points(placed, chain, &self.tally, level_before, self.level(rules));
        }
        self.tally.add_points(placed.points, rules.score_cap());
        self.tally.pushed = 0;
    }

    fn attack(
        &mut self,
        rules: &Rules,
        placed: &mut Placed,
        chain: &[u32],
        back_to_backs_before: u32,
    ) {
        let attacks = rules.attacks(placed, chain, back_to_backs_before, self.age);
        placed.attack = total_rows(attacks);
        self.tally.attack = self.tally.attack.saturating_add(placed.attack.into());
        for (sent, rows) in placed.sent_attacks.iter_mut().zip(attacks) {
            *sent = self.cancel(rules, rows);
            self.tally.sent += u64::from(*sent);
        }
        placed.sent = total_rows(placed.sent_attacks);
    }

    /// An attack cancels the oldest waiting rows, one for one. Gives the rows that are left to send.
    fn cancel(&mut self, rules: &Rules, rows: u8) -> u8 {
        if !rules.garbage.cancel {
            return rows;
        }
        // The opening helps a player who is behind, and what it adds is never sent.
        let is_opening = self.tally.pieces <= rules.garbage.opening.into();
        let cancels_double = is_opening && self.incoming() as u64 >= self.tally.sent;
        let cancelled = self.incoming.cancel(rows);
        if cancels_double {
            self.incoming.cancel(rows);
        }
        rows - cancelled
    }

    /// Returns false if the garbage pushed a cell out of the field.
    fn let_garbage_in(&mut self, rules: &Rules, placed: &mut Placed) -> bool {
        if rules.garbage.enters == GarbageEntry::LockWithoutClear && placed.lines() > 0 {
            return true;
        }
        let most = rules.garbage.most.unwrap_or(u8::MAX);
        while placed.received < most
            && let Some(hole) = self.incoming.take_arrived()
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

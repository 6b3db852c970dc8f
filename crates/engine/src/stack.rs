//! Placing a piece: the one home of clearing, spins, score, attack and garbage.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::rules::{GarbageEntry, Loss, Rules};
use crate::{Board, Piece};

/// Whether a piece was turned into its place, by the three-corner rule.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// Three corners, but only one beside the point.
    Mini,
    /// Both corners beside the point, or the kick that the rules single out.
    Full,
}

/// A game's running totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Rows of attack that were left after cancelling.
    pub sent: u64,
    /// How many locks in a row have cleared something, up to and including the last.
    pub streak: u32,
    /// Whether the last clear was a difficult one.
    pub difficult: bool,
    /// The rows that the streak has cleared.
    pub(crate) streak_lines: u32,
    /// Spawns that raised the level.
    pub(crate) counted_spawns: u32,
    /// How long Down has pushed the falling piece, as frame-by-frame rules count that.
    pub(crate) pushed: u32,
}

impl Tally {
    /// Enters the rows that a lock cleared, and notes its combo and back-to-back.
    pub(crate) fn count(
        &mut self,
        rules: &Rules,
        placed: &mut Placed,
        cleared: u64,
        is_empty: bool,
    ) {
        placed.cleared = cleared;
        let lines = placed.lines();
        if lines == 0 {
            return (self.streak, self.streak_lines) = (0, 0);
        }
        let difficult = rules
            .back_to_back
            .is_some_and(|chain| lines >= chain.rows.into() || placed.spin != Spin::None);
        placed.combo = self.streak;
        placed.back_to_back = difficult && self.difficult;
        placed.perfect = is_empty;
        self.streak = self.streak.saturating_add(1);
        self.streak_lines = self.streak_lines.saturating_add(lines);
        self.difficult = difficult;
        self.lines = self.lines.saturating_add(lines);
    }

    /// Stops at the rules' cap, or at the largest number that a record's TOML can hold.
    pub(crate) fn add_points(&mut self, rules: &Rules, points: u64) {
        let most = rules.score.as_ref().and_then(|score| score.most).unwrap_or(i64::MAX as u64);
        self.score = self.score.saturating_add(points).min(most);
    }
}

/// What one placement did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Placed {
    /// The piece, where it locked.
    pub piece: Piece,
    /// Its spin.
    pub spin: Spin,
    /// 0 for the first clear of a run, 1 for the second, and so on.
    pub combo: u32,
    /// Whether this clear and the one before were both difficult.
    pub back_to_back: bool,
    /// Whether it left the field empty.
    pub perfect: bool,
    /// Points earned, apart from those for dropping.
    pub points: u64,
    /// Rows for the opponent, after cancelling.
    pub sent: u8,
    /// Rows of garbage that entered.
    pub received: u8,
    /// Whether it met a way to lose. [`Well::ending`](crate::Well::ending) says what came of that.
    pub lost: bool,
    cleared: u64,
}

impl Placed {
    /// A lock that has done nothing yet, and has lost until it is shown not to.
    pub(crate) fn new(piece: Piece, spin: Spin) -> Self {
        let (combo, back_to_back, perfect, points, sent, received) = (0, false, false, 0, 0, 0);
        Self {
            piece,
            spin,
            combo,
            back_to_back,
            perfect,
            points,
            sent,
            received,
            lost: true,
            cleared: 0,
        }
    }

    /// How many rows it cleared.
    pub fn lines(&self) -> u32 {
        self.cleared.count_ones()
    }

    /// The rows that it cleared, from the lowest, numbered as they were before.
    pub fn rows(&self) -> impl Iterator<Item = i32> + use<> {
        let cleared = self.cleared;
        (0..64).filter(move |y| cleared >> y & 1 == 1)
    }
}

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
        let loses = |way| rules.lose.when.contains(&way);
        let top = i32::from(rules.field.height);
        let sticks_out = piece.cells().any(|cell| cell.y >= top);
        let never_fell = piece.corner.y >= rules.kind(piece).spawns[piece.state()].corner.y;
        if (loses(Loss::PartialLockOut) && sticks_out)
            || (loses(Loss::Overlap) && !self.board.fits(piece))
            || (loses(Loss::NeverFell) && never_fell)
        {
            return placed;
        }

        self.board.write(piece);
        self.tally.pieces = self.tally.pieces.saturating_add(1);
        let mut zones = rules.lose.zones.iter().flat_map(|zone| zone.cells());
        if (loses(Loss::LockOut) && piece.lowest_y() >= top)
            || zones.any(|cell| self.board.is_solid(cell))
        {
            return placed;
        }

        self.clear(rules, &mut placed);
        self.attack(rules, &mut placed);
        let buried = self.board.height() as usize + self.incoming.len() > top as usize;
        placed.lost = (loses(Loss::PartialLockOutAfterClearing) && sticks_out)
            || (loses(Loss::GarbageOverflow) && buried)
            || !self.let_garbage_in(rules, &mut placed);
        placed
    }

    fn clear(&mut self, rules: &Rules, placed: &mut Placed) {
        let level = self.level(rules);
        let cleared = self.board.clear(rules.field.clearing_rows());
        self.tally.count(rules, placed, cleared, self.board.height() == 0);
        let levels = [level, self.level(rules)];
        placed.points =
            rules.score.as_ref().map_or(0, |score| score.points(placed, &self.tally, levels));
        self.tally.add_points(rules, placed.points);
        self.tally.pushed = 0;
    }

    fn attack(&mut self, rules: &Rules, placed: &mut Placed) {
        let attack = rules.attack.as_ref().map_or(0, |attack| attack.rows(placed));
        let cancellable = if rules.garbage.cancel { self.incoming.len() } else { 0 };
        let cancelled = self.incoming.drain(..cancellable.min(attack.into())).count();
        placed.sent = attack - cancelled as u8;
        self.tally.sent += u64::from(placed.sent);
    }

    /// Returns false if the garbage pushed a cell out of the field.
    fn let_garbage_in(&mut self, rules: &Rules, placed: &mut Placed) -> bool {
        if rules.garbage.enters == GarbageEntry::LockWithoutClear && placed.lines() > 0 {
            return true;
        }
        while placed.received < rules.garbage.most.unwrap_or(u8::MAX)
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

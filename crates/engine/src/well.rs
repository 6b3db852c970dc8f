//! One player's game without a clock: the falling piece and its moves.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::queue::Queue;
use crate::random::{Random, Stream};
use crate::rubble::Quarry;
use crate::rules::{Loss, Rules};
use crate::{Board, Button, Cell, Piece, Placed, Side, Spin, Stack, Tally, Turn};

/// Far more than any field holds. It bounds the memory that a record's garbage can ask for.
const MOST_WAITING: usize = 1000;

/// Why a game is over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ending {
    /// One of the rules' ways to lose.
    Lost,
    /// The goal was reached.
    Won,
    /// The player stopped.
    Quit,
    /// A given queue ran dry.
    OutOfPieces,
}

/// How much of a goal of rows is behind the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Progress {
    /// Rows done, which is never more than `total`.
    pub done: u32,
    /// Rows in all.
    pub total: u32,
}

/// A stack with a falling piece, a queue and a hold, but no clock.
///
/// Moves report whether they happened. A refused move changes nothing, and once the game is over
/// every move is refused.
///
/// ```
/// use fangkuai_engine::{Board, RuleSet, Side, Well};
///
/// let rules = RuleSet::built_in("modern").unwrap().rules().clone();
/// let queue = ['O', 'T'].map(|letter| rules.spawn(letter, 0).unwrap());
/// let mut well = Well::with_queue(rules.clone(), Board::new(&rules), queue);
/// while well.shift(Side::Left) {}
/// well.hard_drop();
/// well.lock();
/// well.spawn();
/// assert_eq!(well.board().to_rows(), ["OO........", "OO........"]);
/// assert_eq!(well.piece().unwrap().letter(), 'T');
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Well {
    pub(crate) rules: Arc<Rules>,
    pub(crate) stack: Stack,
    pub(crate) queue: Queue,
    holes: Random,
    quarry: Quarry,
    /// Whether the field has been emptied in place of a loss, and that is not yet reported.
    pub(crate) was_emptied: bool,
    piece: Option<Piece>,
    /// The spin that the piece would have if it locked now.
    spin: Spin,
    pub(crate) held: Option<Piece>,
    pub(crate) hold_spent: bool,
    pub(crate) ending: Option<Ending>,
}

impl Well {
    /// The start of a game, with the first piece spawned.
    pub fn new(rules: Arc<Rules>, seed: u64) -> Self {
        Self::with_handicap(rules, seed, 0)
    }

    /// `handicap` is rows of garbage to start on.
    pub(crate) fn with_handicap(rules: Arc<Rules>, seed: u64, handicap: u8) -> Self {
        let (mut board, queue) = (Board::new(&rules), Queue::dealt(&rules, seed));
        let mut quarry = Quarry::new(&rules, seed);
        quarry.refill(&rules, &mut board);
        quarry.raise(handicap.into(), &rules, &mut board);
        Self::start(rules, board, (queue, quarry), seed)
    }

    /// A given board and pieces, the first of which has spawned.
    pub fn with_queue(
        rules: Arc<Rules>,
        board: Board,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Self {
        let quarry = Quarry::new(&rules, 0);
        Self::start(rules, board, (Queue::given(pieces), quarry), 0)
    }

    fn start(rules: Arc<Rules>, board: Board, (queue, quarry): (Queue, Quarry), seed: u64) -> Self {
        let mut well = Self {
            rules,
            stack: Stack::new(board),
            queue,
            quarry,
            was_emptied: false,
            holes: Random::new(seed, Stream::Garbage),
            piece: None,
            spin: Spin::None,
            held: None,
            hold_spent: false,
            ending: None,
        };
        let first = well.queue.next(&well.rules);
        well.enter(first);
        well
    }

    /// The rules in force.
    pub fn rules(&self) -> &Arc<Rules> {
        &self.rules
    }

    /// The board, totals and waiting garbage.
    pub fn stack(&self) -> &Stack {
        &self.stack
    }

    /// The locked cells.
    pub fn board(&self) -> &Board {
        self.stack.board()
    }

    /// The totals so far.
    pub fn tally(&self) -> &Tally {
        self.stack.tally()
    }

    /// The level, which is 1 under rules without levels.
    pub fn level(&self) -> u32 {
        self.stack.level(&self.rules)
    }

    /// The level that ends the section under way, under rules where pieces raise the level.
    pub fn section_end(&self) -> Option<u32> {
        self.rules.levels.as_ref()?.section_end(self.level())
    }

    /// Present where the goal is to clear rows or dig out rubble. Garbage adds to the rubble.
    pub fn progress(&self) -> Option<Progress> {
        let goal = self.rules.goal;
        let dug = goal.rubble.map(|total| {
            let left = self.quarry.below + self.board().garbage_rows();
            Progress { done: total.saturating_sub(left), total }
        });
        dug.or(goal.lines.map(|total| Progress { done: self.tally().lines.min(total), total }))
    }

    /// The falling piece. There is none between a lock and a spawn, or once the game is over.
    pub fn piece(&self) -> Option<Piece> {
        self.piece.filter(|_| self.ending.is_none())
    }

    /// The piece that was in play when the game ended, if it is not part of the board.
    pub fn last_piece(&self) -> Option<Piece> {
        self.piece.filter(|_| self.ending.is_some())
    }

    /// Where the falling piece would land, if the rules show that.
    pub fn ghost(&self) -> Option<Piece> {
        let shows = u64::from(self.level()) < self.rules.controls.ghost_below;
        self.piece().filter(|_| shows).map(|piece| self.board().landing(piece))
    }

    /// The spin that the falling piece would have if it locked now.
    pub fn spin(&self) -> Spin {
        self.spin
    }

    /// The pieces that the player may see coming, each as it will spawn.
    pub fn previews(&self) -> impl Iterator<Item = Piece> {
        self.queue.upcoming().take(self.rules.previews())
    }

    /// What the first piece after the previews may be: those left in the bag, in the order of their
    /// letters. It tells nothing that counting pieces would not.
    pub fn bag(&self) -> Vec<Piece> {
        self.queue.unseen(&self.rules)
    }

    /// The piece in hold.
    pub fn held(&self) -> Option<Piece> {
        self.held
    }

    /// Whether the rules have hold, and it is unused since the last lock.
    pub fn can_hold(&self) -> bool {
        self.rules.has(Button::Hold) && !self.hold_spent
    }

    /// Why the game is over, if it is.
    pub fn ending(&self) -> Option<Ending> {
        self.ending
    }

    /// Whether there is a falling piece that would not fit one row lower.
    pub fn is_grounded(&self) -> bool {
        self.piece().is_some() && !self.can_move(0, -1)
    }

    pub(crate) fn can_move(&self, right: i32, up: i32) -> bool {
        self.piece().is_some_and(|piece| self.board().fits(piece.moved(right, up)))
    }

    fn slide(&mut self, right: i32, up: i32) -> bool {
        let fits = self.can_move(right, up);
        if fits {
            self.piece = self.piece.map(|piece| piece.moved(right, up));
            self.spin = Spin::None;
        }
        fits
    }

    /// Moves one column.
    pub fn shift(&mut self, side: Side) -> bool {
        self.slide(side.step(), 0)
    }

    /// Moves one row down, for no points.
    pub fn fall(&mut self) -> bool {
        self.slide(0, -1)
    }

    /// Moves one row down, for the points of a soft drop.
    pub fn soft_drop(&mut self) -> bool {
        self.fall_for(self.rules.score.as_ref().map_or(0, |score| score.soft_drop))
    }

    /// Falls as far as it can, for the points of a hard drop, and gives the rows fallen.
    /// It does not lock.
    pub fn hard_drop(&mut self) -> u32 {
        let points = self.rules.score.as_ref().map_or(0, |score| score.hard_drop);
        let mut rows = 0;
        while self.fall_for(points) {
            rows += 1;
        }
        rows
    }

    fn fall_for(&mut self, points: u32) -> bool {
        let fell = self.fall();
        if fell {
            self.stack.tally.add_points(&self.rules, points.into());
        }
        fell
    }

    /// Turns with the first kick that fits.
    pub fn turn(&mut self, turn: Turn) -> bool {
        let Some(piece) = self.piece().filter(|_| self.rules.has(turn.into())) else {
            return false;
        };
        let Some((turned, kick)) = self.rules.kind(piece).turn_on(self.board(), piece, turn) else {
            return false;
        };
        self.piece = Some(turned);
        self.spin = self.judge_spin(turned, turn, kick);
        true
    }

    fn judge_spin(&self, piece: Piece, turn: Turn, kick: u8) -> Spin {
        let Some(spins) = self.rules.spins.as_ref().filter(|s| s.pieces.contains(&piece.letter()))
        else {
            return Spin::None;
        };
        let Cell { x: left, y: top } = piece.corner;
        let right = left + i32::from(piece.shape.width()) - 1;
        let bottom = top - i32::from(piece.shape.height()) + 1;
        // Clockwise from the top left, so that corners n and n + 1 flank the point of state n.
        let solid = [(left, top), (right, top), (right, bottom), (left, bottom)]
            .map(|(x, y)| self.board().is_solid(Cell { x, y }));
        let in_front = solid[piece.state()] && solid[(piece.state() + 1) % 4];
        if solid.iter().filter(|&&solid| solid).count() < 3 {
            Spin::None
        } else if in_front || (turn != Turn::Flip && spins.full_kick == Some(kick)) {
            Spin::Full
        } else {
            Spin::Mini
        }
    }

    /// Swaps the falling piece for the held one, or else for the next.
    pub fn hold(&mut self) -> bool {
        let Some(piece) = self.piece().filter(|_| self.can_hold()) else { return false };
        self.hold_spent = true;
        let stored = self.held.replace(self.rules.kind(piece).spawns[0]);
        let next = stored.or_else(|| self.queue.next(&self.rules));
        self.enter(next);
        true
    }

    /// Locks `piece` in place of the falling one, whether or not any moves lead there.
    pub fn lock_unchecked(&mut self, piece: Piece, spin: Spin) -> Option<Placed> {
        self.piece()?;
        (self.piece, self.spin) = (Some(piece), spin);
        self.lock()
    }

    /// Places the falling piece where it is. [`Well::spawn`] brings the next.
    pub fn lock(&mut self) -> Option<Placed> {
        let piece = self.piece()?;
        let before = self.tally().pieces;
        let mut placed = self.stack.place(&self.rules, piece, self.spin);
        placed.lost = placed.lost || !self.quarry.refill(&self.rules, &mut self.stack.board);
        self.hold_spent = false;
        if self.has_reached_goal() {
            self.end(Ending::Won);
        } else if placed.lost {
            self.lose();
        }
        // Some losses leave the piece unwritten; it stays for the player to see.
        self.piece = (self.ending.is_some() && self.tally().pieces == before).then_some(piece);
        Some(placed)
    }

    fn has_reached_goal(&self) -> bool {
        let goal = self.rules.goal;
        self.progress().is_some_and(|progress| progress.done == progress.total)
            || goal.lines.is_some_and(|lines| self.tally().lines >= lines)
            || goal.level.is_some_and(|level| self.level() >= level)
    }

    fn lose(&mut self) {
        if self.rules.lose.empties_field {
            self.quarry.below += self.rules.rubble.map_or(0, |_| self.board().garbage_rows());
            (self.stack.board, self.was_emptied) = (Board::new(&self.rules), true);
        } else {
            self.end(Ending::Lost);
        }
    }

    /// Brings in the next piece, if none is falling and the game is not over.
    pub fn spawn(&mut self) {
        self.spawn_turned(None);
    }

    /// The turn has no kicks, and is left out if it does not fit.
    pub(crate) fn spawn_turned(&mut self, turn: Option<Turn>) {
        if self.piece.is_some() || self.ending.is_some() {
            return;
        }
        if self.section_end().is_some_and(|end| self.level().saturating_add(1) < end) {
            self.stack.tally.counted_spawns += 1;
        }
        let next = self.queue.next(&self.rules);
        let turned = next.zip(turn).map(|(piece, turn)| self.rules.kind(piece).turned(piece, turn));
        self.enter(turned.filter(|&piece| self.board().fits(piece)).or(next));
    }

    pub(crate) fn enter(&mut self, piece: Option<Piece>) {
        (self.piece, self.spin) = (piece, Spin::None);
        let loses = |way| self.rules.lose.when.contains(&way);
        if piece.is_none() {
            self.end(Ending::OutOfPieces);
        } else if (loses(Loss::BlockOut) && !self.can_move(0, 0))
            || (loses(Loss::NoRoomToFall) && self.is_grounded())
        {
            self.lose();
        }
        if self.rules.spawn_step_down {
            self.fall();
        }
    }

    /// Queues one row of garbage. Returns false if there is no such column for its hole.
    pub fn queue_garbage(&mut self, hole: u8) -> bool {
        let exists = hole < self.rules.field.width;
        self.stack.incoming.extend(exists.then_some(hole));
        exists
    }

    /// Queues one attack, drawing its holes. Rows beyond a thousand that are waiting are lost.
    pub fn receive(&mut self, rows: u8) {
        let mut hole = 0;
        for row in 0..usize::from(rows).min(MOST_WAITING.saturating_sub(self.stack.incoming())) {
            if row == 0 || self.holes.below(100) < self.rules.garbage.messiness.into() {
                hole = self.holes.below(self.rules.field.width.into()) as u8;
            }
            self.stack.incoming.push_back(hole);
        }
    }

    pub(crate) fn end(&mut self, ending: Ending) {
        self.ending.get_or_insert(ending);
    }
}

//! One player's game without a clock: the falling piece and its moves.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::board::Board;
use crate::fading::Fading;
use crate::input::Button;
use crate::piece::{Cell, GARBAGE, Piece, Side, Turn};
use crate::placed::{Placed, Spin};
use crate::queue::Queue;
use crate::random::{Random, Stream};
use crate::rising::{NextRise, RiseTimer};
use crate::rubble::RubbleSource;
use crate::rules::Rules;
use crate::rules::field::Loss;
use crate::rules::pieces::SpawnState;
use crate::rules::progress::{Objective, Progress};
use crate::spin;
use crate::stack::Stack;
use crate::tally::Tally;
use crate::time::Ticks;

/// The most rows of garbage that can wait, which is far more than any field holds. It bounds the
/// memory that a record can ask for.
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
    /// A given queue ran dry, or the rules allow no more pieces.
    OutOfPieces,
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
    queue: Queue,
    /// The draws that place the holes in garbage.
    holes: Random,
    rubble: RubbleSource,
    rise_timer: Option<RiseTimer>,
    pub(crate) fading: Fading,
    /// Whether the field has been emptied in place of a loss, and that is not yet reported.
    pub(crate) was_emptied: bool,
    /// The falling piece, or once the game is over, the one that was never written to the board.
    pub(crate) piece: Option<Piece>,
    /// The spin that the piece would have if it locked now.
    spin: Spin,
    held: Option<Piece>,
    /// Whether hold has been used since the last lock.
    pub(crate) is_hold_spent: bool,
    ending: Option<Ending>,
}

impl Well {
    /// The start of a game, with the first piece spawned.
    pub fn new(rules: Arc<Rules>, seed: u64) -> Self {
        Self::with_handicap(rules, seed, 0)
    }

    /// The start of a game, on `handicap` rows of garbage.
    pub(crate) fn with_handicap(rules: Arc<Rules>, seed: u64, handicap: u8) -> Self {
        let mut board = Board::new(&rules);
        for &(cell, letter) in &rules.start.cells {
            board.set(cell, Some(letter));
        }
        let queue = Queue::dealt(&rules, seed);
        let mut well = Self::before_first_piece(rules, board, queue, seed);
        well.held = well.rules.start.held;
        well.rubble.refill(&well.rules, &mut well.stack.board);
        well.rubble.raise(handicap.into(), &well.rules, &mut well.stack.board);
        well.show_every_cell();
        well.enter_next();
        well
    }

    /// A given board and pieces, the first of which has spawned.
    pub fn with_queue(
        rules: Arc<Rules>,
        board: Board,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Self {
        let mut well = Self::before_first_piece(rules, board, Queue::given(pieces), 0);
        well.show_every_cell();
        well.enter_next();
        well
    }

    fn before_first_piece(rules: Arc<Rules>, board: Board, queue: Queue, seed: u64) -> Self {
        Self {
            stack: Stack::new(board),
            queue,
            holes: Random::new(seed, Stream::Garbage),
            rubble: RubbleSource::new(&rules, seed),
            rise_timer: rules.rise.map(|rise| RiseTimer::new(rise, seed)),
            fading: Fading::default(),
            was_emptied: false,
            piece: None,
            spin: Spin::None,
            held: None,
            is_hold_spent: false,
            ending: None,
            rules,
        }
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

    /// How far the player has got with the first of the goal's [objectives](crate::Goal::objectives).
    /// Garbage adds to the rubble.
    pub fn progress(&self) -> Option<Progress> {
        let (objective, total) = self.rules.goal.objectives().next()?;
        Some(Progress { done: self.done(objective, total), total, objective })
    }

    /// How much is done of an objective that takes `total`, and at most that.
    fn done(&self, objective: Objective, total: u32) -> u32 {
        let tally = self.tally();
        let done = match objective {
            Objective::Rubble => {
                total.saturating_sub(self.rubble.rows_below + self.board().garbage_rows())
            }
            Objective::Lines => tally.lines,
            Objective::Spins => tally.spins,
            Objective::Attack => tally.attack,
            Objective::Combo => tally.longest_combo,
            Objective::PerfectClears => tally.perfect_clears,
            Objective::Score => u32::try_from(tally.uncapped_score).unwrap_or(u32::MAX),
        };
        done.min(total)
    }

    /// How much of a locked cell the player may see, in percent. Under rules where cells fade,
    /// garbage never does, and every cell shows once the game is over.
    pub fn opacity(&self, cell: Cell) -> u8 {
        let Some(fade) = self.rules.fade else { return 100 };
        if self.ending.is_some() || self.board().letter(cell) == Some(GARBAGE) {
            return 100;
        }
        self.fading.opacity(cell, fade)
    }

    pub(crate) fn show_every_cell(&mut self) {
        let Some(fade) = self.rules.fade else { return };
        self.fading = Fading::of(&self.stack.board, fade);
    }

    /// When garbage next rises. It is absent unless a timer is running for that.
    pub fn next_rise(&self) -> Option<NextRise> {
        let timer = self.rise_timer.as_ref()?;
        self.is_rising().then(|| timer.next_rise())
    }

    /// Practice without gravity takes the rise out of the rules, and keeps its timer for later.
    fn is_rising(&self) -> bool {
        self.rules.rise.is_some() && self.ending.is_none()
    }

    /// The falling piece. There is none between a lock and a spawn, or once the game is over.
    pub fn piece(&self) -> Option<Piece> {
        if self.ending.is_none() { self.piece } else { None }
    }

    /// The piece that was in play when the game ended, if it is not part of the board.
    pub fn last_piece(&self) -> Option<Piece> {
        if self.ending.is_some() { self.piece } else { None }
    }

    /// Where the falling piece would land, if the rules show that.
    pub fn ghost(&self) -> Option<Piece> {
        if u64::from(self.level()) >= self.rules.controls.ghost_below {
            return None;
        }
        Some(self.board().landing(self.piece()?))
    }

    /// The spin that the falling piece would have if it locked now.
    pub fn spin(&self) -> Spin {
        self.spin
    }

    /// The pieces that the player may see coming, each as it will spawn.
    pub fn previews(&self) -> impl Iterator<Item = Piece> {
        self.queue.upcoming().take(self.rules.previews())
    }

    /// Every piece that is known to come: all that were [set](Well::set_pieces), however many they
    /// are, and those dealt for the previews.
    pub fn queue(&self) -> impl Iterator<Item = Piece> {
        self.queue.upcoming()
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

    /// Whether the rules have hold, it is unused since the last lock, and they leave a piece to swap.
    pub fn can_hold(&self) -> bool {
        let is_last_piece = self.held.is_none() && self.queue.has_stopped(&self.rules);
        self.rules.has(Button::Hold) && !self.is_hold_spent && !is_last_piece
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

    /// Any move but a turn takes the piece's spin away.
    fn slide(&mut self, right: i32, up: i32) -> bool {
        let Some(piece) = self.piece() else { return false };
        let moved = piece.moved(right, up);
        if !self.board().fits(moved) {
            return false;
        }
        self.piece = Some(moved);
        self.spin = Spin::None;
        true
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
        let points = self.rules.score.as_ref().map_or(0, |score| score.soft_drop);
        self.fall_for(points)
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
            self.stack.tally.add_points(points.into(), self.rules.score_cap());
        }
        fell
    }

    /// Turns with the first kick that fits.
    pub fn turn(&mut self, turn: Turn) -> bool {
        let Some(piece) = self.piece() else { return false };
        if !self.rules.has(turn.into()) {
            return false;
        }
        let Some((turned, kick)) = self.board().turn(self.rules.kind(piece), piece, turn) else {
            return false;
        };
        self.piece = Some(turned);
        self.spin = spin::after_turn(&self.rules, self.board(), turned, turn, kick);
        true
    }

    /// Swaps the falling piece for the held one, or else for the next.
    pub fn hold(&mut self) -> bool {
        let Some(piece) = self.piece() else { return false };
        if !self.can_hold() {
            return false;
        }
        self.is_hold_spent = true;
        let unturned = self.rules.kind(piece).spawns[0];
        match self.held.replace(unturned) {
            Some(held) => self.enter(Some(held)),
            None => self.enter_next(),
        }
        true
    }

    /// Locks `piece` in place of the falling one, whether or not any moves lead there.
    pub fn lock_unchecked(&mut self, piece: Piece, spin: Spin) -> Option<Placed> {
        // With no falling piece there is none to replace.
        self.piece()?;
        self.piece = Some(piece);
        self.spin = spin;
        self.lock()
    }

    /// Places the falling piece where it is. [`Well::spawn`] brings the next.
    pub fn lock(&mut self) -> Option<Placed> {
        let piece = self.piece()?;
        let locked_before = self.tally().pieces;
        let rubble_before = self.rubble.rows_below;
        let fades_and_cascades = self.rules.fade.is_some() && self.rules.cascade.is_some();
        let board_before = fades_and_cascades.then(|| self.board().clone());
        let mut placed = self.stack.place(&self.rules, piece, self.spin);
        if !placed.lost {
            let fits = self.rubble.refill(&self.rules, &mut self.stack.board);
            placed.lost = !fits;
        }
        if let Some(fade) = self.rules.fade {
            let risen = u32::from(placed.received) + rubble_before - self.rubble.rows_below;
            self.fading.add(piece, fade);
            self.fading.follow_clear(&self.rules, &placed, board_before);
            self.fading.follow_rise(risen, &self.stack.board);
        }
        self.is_hold_spent = false;
        // A lock that both reaches the goal and loses is a win.
        if self.has_reached_goal() {
            self.end(Ending::Won);
        } else if placed.lost {
            self.lose();
        }
        if self.rules.piece_limit.is_some_and(|limit| self.tally().pieces >= limit) {
            self.end(Ending::OutOfPieces);
        }
        // Some losses leave the piece unwritten. It then stays, for the player to see.
        let is_unwritten = self.tally().pieces == locked_before;
        let stays = is_unwritten && self.ending.is_some();
        if !stays {
            self.piece = None;
        }
        Some(placed)
    }

    fn has_reached_goal(&self) -> bool {
        let goal = self.rules.goal;
        goal.objectives().any(|(objective, total)| self.done(objective, total) == total)
            || goal.level.is_some_and(|level| self.level() >= level)
    }

    fn lose(&mut self) {
        if !self.rules.lose.empties_field {
            self.end(Ending::Lost);
            return;
        }
        // Rubble that is swept away must rise again, or losing would be a way to dig.
        if self.rules.rubble.is_some() || self.rules.goal.rubble.is_some() {
            self.rubble.rows_below += self.board().garbage_rows();
        }
        self.stack.board = Board::new(&self.rules);
        self.was_emptied = true;
    }

    /// The first ending stands.
    pub(crate) fn end(&mut self, ending: Ending) {
        if self.ending.is_none() {
            self.ending = Some(ending);
        }
    }

    /// Brings in the next piece, if none is falling and the game is not over.
    pub fn spawn(&mut self) {
        self.spawn_turned(None);
    }

    /// Spawns a piece that is already turned. The turn has no kicks, and is left out if it does
    /// not fit.
    pub(crate) fn spawn_turned(&mut self, turn: Option<Turn>) {
        if self.piece.is_some() || self.ending.is_some() {
            return;
        }
        // Where pieces raise the level, they stop one short of the section's end.
        if self.section_end().is_some_and(|end| self.level().saturating_add(1) < end) {
            self.stack.tally.counted_spawns += 1;
        }
        let mut next = self.take_next();
        if let Some(piece) = next
            && let Some(turn) = turn
        {
            let turned = self.rules.kind(piece).turned(piece, turn);
            if self.board().fits(turned) {
                next = Some(turned);
            }
        }
        self.enter(next);
    }

    fn enter_next(&mut self) {
        let next = self.take_next();
        self.enter(next);
    }

    /// When the rules' fixed queue has stopped, the piece in hold is the last to be played.
    fn take_next(&mut self) -> Option<Piece> {
        if self.queue.has_stopped(&self.rules) {
            return self.held.take();
        }
        self.queue.next(&self.rules)
    }

    /// Puts a piece in play, and tests the ways to lose at a spawn. No piece means that a given
    /// queue has run dry.
    fn enter(&mut self, piece: Option<Piece>) {
        self.piece = piece.map(|piece| self.raised_if_blocked(piece));
        self.spin = Spin::None;
        if piece.is_none() {
            self.end(Ending::OutOfPieces);
            return;
        }
        let is_blocked_out = self.rules.lose.by(Loss::BlockOut) && !self.can_move(0, 0);
        let has_no_room = self.rules.lose.by(Loss::NoRoomToFall) && self.is_grounded();
        if is_blocked_out || has_no_room {
            self.lose();
        }
        if self.rules.spawn_step_down {
            self.fall();
        }
    }

    /// Under some rules, a piece that is blocked just after a clear takes the lowest free place above.
    fn raised_if_blocked(&self, piece: Piece) -> Piece {
        if !self.rules.spawn_rises_after_clear || self.tally().streak == 0 {
            return piece;
        }
        self.lowest_free_place(piece).unwrap_or(piece)
    }

    /// Where a piece stands if it fits there, and otherwise the first place above in which it does.
    fn lowest_free_place(&self, piece: Piece) -> Option<Piece> {
        let rises = 0..=i32::from(self.rules.field.rows());
        let mut places = rises.map(|up| piece.moved(0, up));
        places.find(|&place| self.board().fits(place))
    }

    /// Lifts the stack by the rows of garbage that the rules' timer brings, and gives how many those
    /// are. A [`Game`](crate::Game) does this for its own well, when the [wait](Well::next_rise) is over.
    pub fn rise(&mut self) -> u8 {
        if !self.is_rising() {
            return 0;
        }
        let Some(timer) = &mut self.rise_timer else { return 0 };
        let holes = timer.take_rows(self.rules.width());
        let before = self.board().clone();
        let mut fits = true;
        for &hole in &holes {
            fits &= self.stack.board.raise(hole);
        }
        self.fading.follow_rise(holes.len() as u32, &self.stack.board);
        if !fits {
            self.lose();
        }
        self.make_room_for_piece(&before);
        holes.len() as u8
    }

    /// Takes over the field and the totals of a partner who plays on the same one. Each player keeps
    /// their own pieces, and their own count of them.
    pub fn share_field(&mut self, partner: &Self) {
        let Tally { pieces, pushed, .. } = self.stack.tally;
        let before = std::mem::replace(&mut self.stack, partner.stack.clone());
        self.stack.tally.pieces = pieces;
        self.stack.tally.pushed = pushed;
        self.holes = partner.holes.clone();
        self.rubble = partner.rubble.clone();
        self.rise_timer = partner.rise_timer.clone();
        self.fading = partner.fading.clone();
        self.make_room_for_piece(&before.board);
    }

    /// Whether [`Well::share_field`] has nothing to bring.
    pub(crate) fn has_field_of(&self, partner: &Self) -> bool {
        let Tally { pieces, pushed, .. } = self.stack.tally;
        self.stack.tally == Tally { pieces, pushed, ..partner.stack.tally }
            && self.stack.board == partner.stack.board
            && self.stack.incoming == partner.stack.incoming
            && self.rise_timer == partner.rise_timer
    }

    /// Follows a change to the board that the falling piece had no part in. If the change has buried
    /// the piece, it is lifted out. A spin lasts only as long as the cells round it are as they were.
    fn make_room_for_piece(&mut self, before: &Board) {
        let Some(piece) = self.piece() else { return };
        if spin::surroundings(piece)
            .any(|cell| before.is_solid(cell) != self.board().is_solid(cell))
        {
            self.spin = Spin::None;
        }
        // Some rules let a piece spawn into the stack, and that is no burial.
        if !before.fits(piece) {
            return;
        }
        match self.lowest_free_place(piece) {
            Some(free) => self.piece = Some(free),
            None => self.lose(),
        }
    }

    /// Lets time pass for all that waits: garbage, the margin and cells that fade. A
    /// [`Game`](crate::Game) does this for its own well.
    pub fn pass_time(&mut self, ticks: Ticks) {
        if self.rules.rise.is_some()
            && let Some(timer) = &mut self.rise_timer
        {
            timer.left = timer.left - ticks;
        }
        self.fading.pass_time(ticks);
        if self.rules.depends_on_time() {
            self.stack.age += ticks;
            self.stack.incoming.pass_time(ticks);
        }
    }

    /// Queues one row of garbage. Returns false if there is no such column for its hole.
    pub fn queue_garbage(&mut self, hole: u8) -> bool {
        if hole >= self.rules.width() {
            return false;
        }
        self.stack.incoming.push(hole, Ticks(0));
        true
    }

    /// Queues one attack that has arrived, drawing its holes. Rows beyond a thousand that are
    /// waiting are lost.
    pub fn receive(&mut self, rows: u8) {
        self.queue_attack(rows, Ticks(0));
    }

    /// Works as [`Well::receive`] does, for an attack that has just been sent. It can enter once
    /// the rules' time of travel has [passed](Well::pass_time).
    pub fn receive_travelling(&mut self, rows: u8) {
        self.queue_attack(rows, self.rules.garbage.travel);
    }

    fn queue_attack(&mut self, rows: u8, travel: Ticks) {
        let room = MOST_WAITING.saturating_sub(self.stack.incoming());
        let messiness = u32::from(self.rules.garbage.messiness);
        let mut hole = 0;
        for row in 0..usize::from(rows).min(room) {
            if row == 0 || self.holes.below(100) < messiness {
                hole = self.holes.below(self.rules.width().into()) as u8;
            }
            self.stack.incoming.push(hole, travel);
        }
    }

    /// Changes the locked cells, to a board of the same rules. The falling piece starts again from
    /// its spawn, even if the game was over.
    pub fn set_board(&mut self, board: Board) {
        self.stack.board = board;
        self.show_every_cell();
        self.ending = None;
        let Some(piece) = self.piece else {
            self.enter_next();
            return;
        };
        let state = match self.rules.spawn_state {
            SpawnState::First => 0,
            SpawnState::Random => piece.state(),
        };
        self.enter(Some(self.rules.kind(piece).spawns[state]));
    }

    /// Changes the falling piece, those after it and the hold. The randomiser deals on from there.
    pub fn set_pieces(&mut self, queue: &[Piece], held: Option<Piece>) {
        self.queue.replace(queue, &self.rules);
        self.held = held;
        self.is_hold_spent = false;
        self.ending = None;
        self.enter_next();
    }

    /// Changes what is left in the [bag](Well::bag). It does nothing where pieces come from no bag.
    pub fn set_bag(&mut self, pieces: &[Piece]) {
        self.queue.set_unseen(pieces, &self.rules);
    }
}

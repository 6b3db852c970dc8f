//! The falling piece.
//!
//! Its height is a real number, whose whole part is the row of the top of its grid. It sinks within
//! a row only while the row below is free, so a piece that has landed keeps whatever fraction it had.

use fangkuai_engine::{Board, Cell, Piece, Rules, Side, Spin, Turn};

use crate::options::Options;

/// A new piece is this far above the bottom of its row.
const SPAWN_FRACTION: f64 = 0.04;
/// A kick leaves a piece this far below the top of its row.
const KICK_DIP: f64 = 0.1;
/// Heights are rounded to millionths, and then kept off whole numbers by one or two of them.
const MILLION: f64 = 1e6;
const NUDGE: f64 = 1e-6;
/// After so many more turns than the lock's resets, kicks no longer lift the piece within its row,
/// and it falls faster.
const SPARE_TURNS: u32 = 15;
const MOST_RESETS_COUNTED: u32 = 31;
const MOST_TURNS_COUNTED: u32 = 63;
/// The place of the long kick in a list of tries, where the turn in place is 0.
const LONG_KICK: usize = 4;

#[derive(Clone, Debug)]
pub struct Falling {
    pub piece: Piece,
    /// The spin that the piece would lock with.
    pub spin: Spin,
    /// Whether the last shift that was tried met something.
    pub is_at_wall: bool,
    height: f64,
    /// The lowest row that the piece has reached. A lower one gives its resets back.
    lowest: f64,
    /// The frames spent on the ground since the lock delay last began.
    time_grounded: f64,
    /// The shifts and turns since the lowest row was reached.
    resets: u32,
    /// The turns among them.
    turn_resets: u32,
    turns: u32,
}

impl Falling {
    pub fn new(piece: Piece) -> Self {
        let row = f64::from(piece.corner().y);
        Self {
            piece,
            spin: Spin::None,
            is_at_wall: false,
            height: row + SPAWN_FRACTION,
            lowest: row,
            time_grounded: 0.0,
            resets: 0,
            turn_resets: 0,
            turns: 0,
        }
    }

    pub fn is_grounded(&self, board: &Board) -> bool {
        !board.fits(self.piece.moved(0, -1))
    }

    pub fn is_out_of_resets(&self, options: &Options) -> bool {
        self.resets >= options.lockresets
    }

    /// The rows a frame that too many turns add to gravity.
    pub fn extra_gravity(&self, options: &Options) -> f64 {
        0.5 * f64::from(self.turn_resets.saturating_sub(options.lockresets + SPARE_TURNS))
    }

    /// Counts time on the ground, and says whether the piece must now lock.
    pub fn rest(&mut self, frames: f64, options: &Options) -> bool {
        self.time_grounded += frames;
        self.time_grounded > options.locktime || self.is_out_of_resets(options)
    }

    /// Sinks by a row at most, and says whether it could.
    pub fn sink(&mut self, rows: f64, board: &Board) -> bool {
        let mut height = (MILLION * (self.height - rows)).round() / MILLION;
        if height.fract() == 0.0 {
            height -= NUDGE;
        }
        let mut a_row_lower = self.height - 1.0;
        if a_row_lower.fract() == 0.0 {
            a_row_lower += 2.0 * NUDGE;
        }
        let sunk = at_height(self.piece, height);
        if !board.fits(sunk) || !board.fits(at_height(self.piece, a_row_lower)) {
            return false;
        }
        if height < self.lowest {
            self.lowest = height.floor();
            self.resets = 0;
            self.turn_resets = 0;
        }
        self.piece = sunk;
        self.height = height;
        self.spin = Spin::None;
        true
    }

    pub fn sink_to_floor(&mut self, board: &Board) {
        while self.sink(1.0, board) {}
    }

    /// Says whether the piece moved. One that `is_heavy` falls to the stack at once afterwards.
    pub fn shift(&mut self, side: Side, is_heavy: bool, board: &Board, options: &Options) -> bool {
        let moved = self.piece.moved(side.step(), 0);
        self.is_at_wall = !board.fits(moved);
        if self.is_at_wall {
            return false;
        }
        self.piece = moved;
        self.spin = Spin::None;
        self.resets = (self.resets + 1).min(MOST_RESETS_COUNTED);
        if is_heavy {
            self.sink_to_floor(board);
        }
        self.restart_lock_delay(options);
        true
    }

    /// Says whether the piece turned.
    pub fn turn(&mut self, turn: Turn, board: &Board, rules: &Rules, options: &Options) -> bool {
        let Some(kicks) = rules.kicks(self.piece, turn) else { return false };
        let keeps_fraction = self.turns > options.lockresets + SPARE_TURNS;
        for (number, tried) in kicks.tries.into_iter().enumerate() {
            let rise = f64::from(tried.corner().y - self.piece.corner().y);
            let is_lifted = number > 0 && !keeps_fraction;
            let from = if is_lifted { self.height.ceil() - KICK_DIP } else { self.height };
            let turned = at_height(tried, from + rise);
            if !board.fits(turned) {
                continue;
            }
            let is_long_kick = number == LONG_KICK && turn != Turn::Flip && rise < 0.0;
            self.piece = turned;
            self.height = from + rise;
            self.spin = self.spin_after_turn(is_long_kick, board, options);
            self.resets = (self.resets + 1).min(MOST_RESETS_COUNTED);
            self.turn_resets = (self.turn_resets + 1).min(MOST_TURNS_COUNTED);
            self.turns += 1;
            self.restart_lock_delay(options);
            return true;
        }
        false
    }

    fn restart_lock_delay(&mut self, options: &Options) {
        if !self.is_out_of_resets(options) {
            self.time_grounded = 0.0;
        }
    }

    fn spin_after_turn(&self, is_long_kick: bool, board: &Board, options: &Options) -> Spin {
        if !self.is_grounded(board) {
            return Spin::None;
        }
        let piece = self.piece;
        let mut spin = Spin::None;
        if piece.letter() == 'T' {
            spin = spin_by_corners(piece, is_long_kick, board);
        }
        let other_steps = [(-1, 0), (1, 0), (0, 1)];
        if other_steps.into_iter().all(|(right, up)| !board.fits(piece.moved(right, up))) {
            spin = spin.max(options.spinbonuses.when_immobile(piece.letter()));
        }
        spin
    }
}

fn at_height(piece: Piece, height: f64) -> Piece {
    piece.moved(0, height.floor() as i32 - piece.corner().y)
}

fn spin_by_corners(t_piece: Piece, is_long_kick: bool, board: &Board) -> Spin {
    let Cell { x, y } = t_piece.corner();
    let clockwise = [(x, y), (x + 2, y), (x + 2, y - 2), (x, y - 2)];
    let mut is_solid = clockwise.map(|(x, y)| board.is_solid(Cell { x, y }));
    // This brings the two corners beside the point to the front.
    is_solid.rotate_left(t_piece.state());
    match is_solid {
        [true, true, true, _] | [true, true, _, true] => Spin::Full,
        [true, _, true, true] | [_, true, true, true] if is_long_kick => Spin::Full,
        [true, _, true, true] | [_, true, true, true] => Spin::Mini,
        _ => Spin::None,
    }
}

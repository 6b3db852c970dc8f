//! A piece's life on the clock, from spawn to lock: the well's moves, plus their effect on timers.

use super::{ClearPause, Event, Game, LockTimer};
use crate::{Side, Ticks, Turn};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LockedBy {
    Player,
    Itself,
}

impl Game {
    pub(super) fn spawn(&mut self, events: &mut Vec<Event>) {
        self.well.spawn();
        self.begin_piece(events);
    }

    pub(super) fn hold(&mut self, events: &mut Vec<Event>) {
        if self.well.hold() {
            events.push(Event::Held);
            self.begin_piece(events);
        }
    }

    fn begin_piece(&mut self, events: &mut Vec<Event>) {
        self.next_step = None;
        self.lock_timer = self.well.rules().lock.map(LockTimer::new);
        if self.well.rules().gravity.restart_on_spawn {
            self.gravity.restart();
        }
        self.update_pace();
        self.settle(events);
    }

    pub(super) fn shift(&mut self, side: Side, events: &mut Vec<Event>) -> bool {
        let moved = self.well.shift(side);
        if moved {
            events.extend(self.well.piece().map(Event::Shifted));
            self.steered(events);
        }
        moved
    }

    pub(super) fn turn(&mut self, turn: Turn, events: &mut Vec<Event>) {
        if self.well.turn(turn) {
            events.extend(self.well.piece().map(|piece| Event::Turned(piece, self.well.spin())));
            self.steered(events);
        }
    }

    fn steered(&mut self, events: &mut Vec<Event>) {
        if let Some(timer) = &mut self.lock_timer {
            timer.steered();
        }
        self.settle(events);
    }

    pub(super) fn apply_gravity(&mut self, events: &mut Vec<Event>) {
        for _ in 0..self.gravity.take_rows() {
            if !self.move_down(LockedBy::Itself, events) {
                break;
            }
        }
    }

    /// One down, from gravity or the key. Returns whether the same piece can take another.
    pub(super) fn move_down(&mut self, by: LockedBy, events: &mut Vec<Event>) -> bool {
        let pieces = self.well.tally().pieces;
        if self.fall(by == LockedBy::Player, events) {
            self.settle(events);
            return self.well.tally().pieces == pieces;
        }
        if self.lock_timer.is_none() {
            self.lock(by, events);
        }
        false
    }

    fn fall(&mut self, pushed: bool, events: &mut Vec<Event>) -> bool {
        let soft = pushed || self.is_hurrying();
        let fell = if soft { self.well.soft_drop() } else { self.well.fall() };
        if fell && self.well.is_grounded() {
            events.extend(self.well.piece().map(Event::Landed));
        }
        fell
    }

    /// Follows every move: applies instant gravity, and tells the lock timer where the piece is.
    pub(super) fn settle(&mut self, events: &mut Vec<Event>) {
        while self.gravity.is_instant() && self.fall(false, events) {}
        let grounded = self.well.is_grounded();
        let (Some(piece), Some(timer)) = (self.well.piece(), &mut self.lock_timer) else { return };
        if grounded {
            self.gravity.restart();
        }
        if timer.arrived(piece.lowest_y(), grounded) {
            self.lock(LockedBy::Itself, events);
        }
    }

    pub(super) fn hard_drop(&mut self, events: &mut Vec<Event>) {
        let rows = self.well.hard_drop();
        events.extend(self.well.piece().map(|piece| Event::HardDropped(piece, rows)));
        self.auto_shift.cut(self.now);
        self.lock(LockedBy::Player, events);
    }

    pub(super) fn lock(&mut self, by: LockedBy, events: &mut Vec<Event>) {
        let (level, pause) = (self.well.level(), self.well.rules().clear_pause);
        let before = (pause > Ticks(0)).then(|| self.well.board().clone());
        let Some(placed) = self.well.lock() else { return };
        events.push(Event::Locked(placed));
        if self.well.level() > level {
            events.push(Event::LevelUp(self.well.level()));
        }
        if by == LockedBy::Itself {
            let guard = self.well.rules().tick_rate().millis(self.handling.drop_guard_ms);
            self.hard_drop_from = self.now + guard;
        }
        match before {
            Some(mut board) if placed.lines() > 0 && self.well.ending().is_none() => {
                board.write(placed.piece);
                self.next_step = None;
                self.pause = Some(ClearPause { until: self.now + pause, board, placed });
            }
            _ => self.spawn(events),
        }
    }
}

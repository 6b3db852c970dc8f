//! A piece's life on the clock, from spawn to lock: the well's moves, plus their effect on timers.

use super::{Clearing, Event, Game, LockTimer};
use crate::finesse::Effort;
use crate::rules::Habit;
use crate::{Piece, Side, Ticks, Turn};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum LockedBy {
    Player,
    Itself,
}

impl Game {
    pub(super) fn spawn(&mut self, events: &mut Vec<Event>) {
        let turns = self.well.rules().frames.is_some_and(|frames| frames.has(Habit::TurnAtSpawn));
        let level = self.well.level();
        self.well.spawn_turned(
            self.down.turn().filter(|&turn| turns && self.well.rules().has(turn.into())),
        );
        self.hold_trials(level);
        self.begin_piece(events);
        self.spend_waiting_presses(events);
    }

    pub(super) fn hold(&mut self, events: &mut Vec<Event>) {
        if self.well.hold() {
            events.push(Event::Held);
            self.begin_piece(events);
        }
    }

    fn begin_piece(&mut self, events: &mut Vec<Event>) {
        (self.next_step, self.effort) = (None, Effort::default());
        events.extend(std::mem::take(&mut self.well.emptied).then_some(Event::Emptied));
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
            self.effort.shifted(side);
            events.extend(self.well.piece().map(Event::Shifted));
            self.steered(events);
        }
        moved
    }

    pub(super) fn turn(&mut self, turn: Turn, events: &mut Vec<Event>) {
        self.effort.turned(turn);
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
        if fell {
            self.effort.has_fallen = true;
            self.lock_timer.iter_mut().for_each(LockTimer::fell);
        }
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
        let Some(piece) = self.well.piece() else { return };
        self.judge_finesse(piece, events);
        let (level, section) = (self.well.level(), self.well.section_end());
        let before = (self.well.rules().delays.clear > Ticks(0)).then(|| self.well.board().clone());
        let Some(placed) = self.well.lock() else { return };
        events.push(Event::Locked(placed));
        self.hold_trials(level);
        if self.well.level() > level && section.is_none_or(|end| self.well.level() >= end) {
            events.push(Event::LevelUp(self.well.level()));
        }
        let rules = self.well.rules();
        if by == LockedBy::Itself {
            self.hard_drop_from = self.now + rules.tick_rate().millis(self.handling.drop_guard_ms);
        }
        let goes_on = self.well.ending().is_none();
        let mut until = self.now;
        if let Some(mut board) = before.filter(|_| placed.lines() > 0 && goes_on) {
            board.write(piece);
            until = Ticks((until + rules.delays.clear).0.next_multiple_of(rules.delays.beat.0));
            self.clearing = Some(Clearing { until, board, placed });
        }
        until += rules.delays.entry(piece.corner.y - i32::from(rules.kind(piece).pivot));
        if until > self.now && goes_on {
            (self.spawn_at, self.next_step) = (Some(until), None);
        } else {
            self.spawn(events);
        }
    }

    fn judge_finesse(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let well = &self.well;
        let Some(faults) = self.effort.faults(well.rules(), well.board(), piece, well.spin())
        else {
            return;
        };
        let technique = &mut self.technique;
        technique.judged = technique.judged.saturating_add(1);
        technique.clean = technique.clean.saturating_add((faults == 0).into());
        technique.faults = technique.faults.saturating_add(faults);
        events.extend((faults > 0).then_some(Event::FinesseFault(faults)));
    }
}

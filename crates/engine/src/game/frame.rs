//! One tick under rules that read the buttons frame by frame. The rules' own DAS takes the place
//! of the player's handling, and counts frames where the usual one sets timers.

use super::{Event, Game, LockedBy};
use crate::input::Buttons;
use crate::rules::{Frames, Habit, SoftDrop, Speed};
use crate::{Button, Side, Ticks};

/// The buttons as a frame sees them. One that went down and up again within it counts as held.
#[derive(Clone, Copy)]
struct Reading {
    fresh: Buttons,
    held: Buttons,
}

impl Reading {
    fn side(self) -> Option<Side> {
        [Side::Right, Side::Left].into_iter().find(|&side| self.held.contains(side.into()))
    }

    fn has_fresh_side(self) -> bool {
        self.fresh.contains(Button::Left) || self.fresh.contains(Button::Right)
    }

    fn down(self) -> bool {
        self.held.contains(Button::Down)
    }
}

impl Game {
    pub(super) fn run_frame(&mut self, frames: Frames, events: &mut Vec<Event>) {
        let fresh = std::mem::take(&mut self.pressed);
        let buttons = Reading { fresh, held: self.down.with(fresh) };
        if self.well.piece().is_none() {
            return self.wait_a_frame(frames, buttons, events);
        }
        let pieces = self.well.tally().pieces;
        // The first piece spawned before any button could be read.
        let opening = self.now == Ticks(0) && frames.has(Habit::TurnAtSpawn);
        let turn = if opening { buttons.held.turn() } else { fresh.turn() };
        let turns_first = frames.has(Habit::TurnBeforeShift);
        if fresh.contains(Button::Hold) {
            self.hold(events);
        }
        turn.filter(|_| turns_first).into_iter().for_each(|turn| self.turn(turn, events));
        self.shift_in_frame(frames, buttons, events);
        turn.filter(|_| !turns_first).into_iter().for_each(|turn| self.turn(turn, events));
        if fresh.contains(Button::HardDrop) {
            self.act(Button::HardDrop, events);
        }
        if self.well.tally().pieces == pieces {
            self.fall_in_frame(buttons, events);
        }
        if self.well.tally().pieces == pieces && self.well.is_grounded() {
            self.rest_a_frame(frames.has(Habit::DownLocks) && buttons.down(), events);
        }
    }

    fn wait_a_frame(&mut self, frames: Frames, buttons: Reading, events: &mut Vec<Event>) {
        if frames.has(Habit::ChargeInEntry) {
            if buttons.has_fresh_side() {
                self.charge = Ticks(0);
            } else if buttons.side().is_some() && self.clearing.is_none() {
                self.charge += Ticks(1);
            }
        }
        self.end_delays(events);
        if frames.has(Habit::FallAtSpawn) && self.well.piece().is_some() {
            self.fall_in_frame(buttons, events);
        }
    }

    fn shift_in_frame(&mut self, frames: Frames, buttons: Reading, events: &mut Vec<Event>) {
        let stopped = frames.has(Habit::DownStopsShift) && buttons.down();
        let Some(side) = buttons.side().filter(|_| !stopped) else { return };
        self.charge += Ticks(1);
        if buttons.has_fresh_side() {
            self.charge = Ticks(0);
        } else if self.charge >= frames.das {
            self.charge = frames.das - frames.arr;
        } else {
            return;
        }
        if !self.shift(side, events) && frames.has(Habit::WallCharge) {
            self.charge = frames.das;
        }
    }

    fn fall_in_frame(&mut self, buttons: Reading, events: &mut Vec<Event>) {
        if buttons.fresh.contains(Button::Down) {
            self.first_wait = Ticks(0);
        }
        if self.now < self.first_wait {
            return;
        }
        self.update_pace();
        match self.push(buttons) {
            Some(true) => _ = self.move_down(LockedBy::Player, events),
            Some(false) => {}
            None => {
                self.gravity.run(Ticks(1));
                self.apply_gravity(events);
            }
        }
    }

    /// Whether Down moves the piece in this frame. Absent where that is left to gravity.
    fn push(&mut self, buttons: Reading) -> Option<bool> {
        let natural = self.well.rules().gravity.speed(self.well.level());
        let soft_drop = self.well.rules().soft_drop;
        let pushed = &mut self.well.stack.tally.pushed;
        let SoftDrop::Steps { delay, every } = soft_drop else {
            *pushed = pushed.saturating_add(buttons.down().into());
            let SoftDrop::Every(wait) = soft_drop else { return None };
            let takes_over = buttons.down() && Speed::Every(wait) < natural;
            return takes_over.then(|| u64::from(*pushed).is_multiple_of(wait.nearest_ticks().0));
        };
        let is_alone = buttons.down() && buttons.side().is_none();
        if buttons.fresh.contains(Button::Down) || !is_alone {
            (self.next_step, *pushed) = (is_alone.then_some(self.now + delay), 0);
        }
        self.next_step.filter(|&due| due <= self.now)?;
        (self.next_step, *pushed) = (Some(self.now + every), pushed.saturating_add(1));
        self.gravity.restart();
        Some(true)
    }

    fn rest_a_frame(&mut self, pushed: bool, events: &mut Vec<Event>) {
        let Some(timer) = &mut self.lock_timer else { return };
        timer.run(Ticks(1));
        self.gravity.restart();
        if pushed {
            self.lock(LockedBy::Player, events);
        } else if timer.progress.left == Ticks(0) {
            self.lock(LockedBy::Itself, events);
        }
    }
}

//! What pressing, holding and releasing each button does.

use super::{Event, Game, LockedBy, SoftDropSpeed};
use crate::rules::{SoftDrop, Speed};
use crate::{Button, Side, Ticks, Turn};

fn side_of(button: Button) -> Option<Side> {
    match button {
        Button::Left => Some(Side::Left),
        Button::Right => Some(Side::Right),
        _ => None,
    }
}

impl Game {
    pub(super) fn press(&mut self, button: Button, events: &mut Vec<Event>) {
        if !self.well.rules().has(button) || !self.down.set(button, true) {
            return;
        }
        self.technique.keys = self.technique.keys.saturating_add(1);
        if let Some(side) = self.repeating_side(button) {
            self.auto_shift.press(side, self.now);
        }
        let rules = self.well.rules();
        if rules.frames.is_some() || rules.controls.press_order.contains(&button) {
            self.pressed.set(button, true);
        } else {
            self.act(button, events);
        }
    }

    pub(super) fn carry(&mut self, button: Button, events: &mut Vec<Event>) {
        if !self.well.rules().has(button) || !self.down.set(button, true) {
            return;
        }
        if let Some(side) = self.repeating_side(button) {
            self.auto_shift.carry(side, self.now);
        }
        self.update_pace();
        self.settle(events);
        // To the player, the first piece spawns as the countdown ends.
        if self.now == Ticks(0) {
            self.keep_for_spawn(button);
            self.spend_waiting_presses(events);
        }
    }

    fn keep_for_spawn(&mut self, button: Button) {
        let wanted = match button {
            Button::Rotate | Button::RotateBack | Button::Flip => self.handling.turn_at_spawn,
            _ => button == Button::Hold && self.handling.hold_at_spawn,
        };
        let waits = wanted && self.down.contains(button) && self.well.rules().frames.is_none();
        self.unspent.set(button, waits);
    }

    /// Hold goes first, so that the turn is for the piece that it brings.
    pub(super) fn spend_waiting_presses(&mut self, events: &mut Vec<Event>) {
        let waiting = std::mem::take(&mut self.unspent);
        if waiting.contains(Button::Hold) {
            self.hold(events);
        }
        waiting.turn().into_iter().for_each(|turn| self.turn(turn, events));
    }

    pub(super) fn release(&mut self, button: Button) {
        if !self.down.set(button, false) {
            return;
        }
        self.unspent.set(button, false);
        if let Some(side) = self.repeating_side(button) {
            self.auto_shift.release(side, self.now);
        } else if button == Button::Down {
            self.next_step = None;
            self.update_pace();
        }
    }

    pub(super) fn tap(&mut self, button: Button, events: &mut Vec<Event>) {
        if button != Button::Down {
            self.press(button, events);
            self.release(button);
        } else if self.well.rules().has(button) {
            self.technique.keys = self.technique.keys.saturating_add(1);
            self.first_wait = Ticks(0);
            self.move_down(LockedBy::Player, events);
        }
    }

    pub(super) fn apply_ordered_presses(&mut self, events: &mut Vec<Event>) {
        for index in 0..self.well.rules().controls.press_order.len() {
            let button = self.well.rules().controls.press_order[index];
            if self.pressed.set(button, false) {
                self.act(button, events);
            }
        }
    }

    fn repeating_side(&self, button: Button) -> Option<Side> {
        side_of(button).filter(|_| self.well.rules().controls.auto_shift)
    }

    pub(super) fn act(&mut self, button: Button, events: &mut Vec<Event>) {
        if self.well.piece().is_none() || (button == Button::Hold && !self.well.can_hold()) {
            return self.keep_for_spawn(button);
        }
        match button {
            Button::Left => self.nudge(Side::Left, events),
            Button::Right => self.nudge(Side::Right, events),
            Button::Down => self.start_soft_drop(events),
            Button::HardDrop if self.now < self.hard_drop_from => {}
            Button::HardDrop => self.hard_drop(events),
            Button::Rotate => self.turn(Turn::Forward, events),
            Button::RotateBack => self.turn(Turn::Back, events),
            Button::Flip => self.turn(Turn::Flip, events),
            Button::Hold => self.hold(events),
        }
    }

    fn nudge(&mut self, side: Side, events: &mut Vec<Event>) {
        self.effort.pressed(side);
        if !self.shift(side, events) {
            events.push(Event::Bumped(side));
        }
    }

    pub(super) fn repeat_shift(&mut self, side: Side, events: &mut Vec<Event>) {
        let pieces = self.well.tally().pieces;
        self.auto_shift.repeated(self.now);
        // Running out of lock resets can end the piece's life part of the way.
        while self.shift(side, events) && self.well.tally().pieces == pieces {
            if !self.well.can_move(side.step(), 0) {
                events.push(Event::Bumped(side));
            }
            if !self.auto_shift.is_instant() {
                break;
            }
        }
    }

    fn start_soft_drop(&mut self, events: &mut Vec<Event>) {
        if let SoftDrop::Steps { delay, .. } = self.well.rules().soft_drop {
            self.next_step = self.down.contains(Button::Down).then_some(self.now + delay);
            self.move_down(LockedBy::Player, events);
        } else {
            self.update_pace();
            self.settle(events);
        }
    }

    pub(super) fn repeat_step(&mut self, events: &mut Vec<Event>) {
        if let SoftDrop::Steps { every, .. } = self.well.rules().soft_drop {
            self.next_step = Some(self.now + every);
            self.move_down(LockedBy::Player, events);
        }
    }

    /// Whether Down is speeding gravity up, so that the rows fallen are soft-dropped ones.
    pub(super) fn is_hurrying(&self) -> bool {
        let steps = matches!(self.well.rules().soft_drop, SoftDrop::Steps { .. });
        self.down.contains(Button::Down) && !steps
    }

    /// Sets gravity from the level and the Down button.
    pub(super) fn update_pace(&mut self) {
        let rules = self.well.rules();
        let speed = rules.gravity.speed(self.well.level());
        let (speed, times) = match (rules.soft_drop, self.handling.soft_drop) {
            _ if !self.is_hurrying() => (speed, 1),
            (SoftDrop::Every(_), _) if rules.frames.is_some() => (speed, 1),
            (SoftDrop::Every(interval), _) => (speed.min(Speed::Every(interval)), 1),
            (SoftDrop::Times(times), _) | (_, SoftDropSpeed::Times(times)) => (speed, times),
            (_, SoftDropSpeed::Instant) if rules.has_lock_delay() => (Speed::Instant, 1),
            // Only gravity's timer can lock the piece here, so it must keep running.
            (_, SoftDropSpeed::Instant) => (speed, u16::MAX),
        };
        self.gravity.set_pace(speed, times);
    }
}

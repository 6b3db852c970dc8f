//! One player's game on the clock.
//!
//! A tick takes its inputs first, as they arrive, and then runs its timers in a fixed order. Ticks
//! in which no timer is due are skipped, so the cost of a game follows what happens in it and not
//! how long it lasts or how often the host calls.

mod auto_shift;
mod buttons;
mod event;
mod frame;
mod grade;
mod gravity;
mod handling;
mod lock_timer;
mod moves;

use std::sync::Arc;

use auto_shift::AutoShift;
pub use event::Event;
pub use grade::Grade;
use gravity::Gravity;
pub use handling::{Handling, SoftDropSpeed};
pub use lock_timer::LockProgress;
use lock_timer::LockTimer;
use moves::LockedBy;

use crate::finesse::Effort;
use crate::input::Buttons;
use crate::{Board, Ending, Input, Placed, Rules, Side, Technique, Ticks, Well};

/// A [`Well`] with time, worked by buttons. See the [crate] page for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    well: Well,
    handling: Handling,
    now: Ticks,
    clearing: Option<Clearing>,
    /// When the next piece comes, while there is none.
    spawn_at: Option<Ticks>,
    down: Buttons,
    /// Presses that wait for the tick's end, under rules that give them an order.
    pressed: Buttons,
    /// Held buttons that could not act when they were pressed, and wait for the next piece.
    unspent: Buttons,
    auto_shift: AutoShift,
    /// How far DAS has counted, under frame-by-frame rules.
    charge: Ticks,
    /// The tick until which the first piece hangs.
    first_wait: Ticks,
    gravity: Gravity,
    /// Absent under rules with no lock delay.
    lock_timer: Option<LockTimer>,
    /// When a held Down next steps, under rules where it repeats.
    next_step: Option<Ticks>,
    hard_drop_from: Ticks,
    effort: Effort,
    technique: Technique,
    trials_passed: usize,
}

/// The pause that shows a clear.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Clearing {
    until: Ticks,
    /// The board with its full rows still in place.
    board: Board,
    placed: Placed,
}

impl Game {
    /// Starts at tick 0 with the first piece spawned.
    pub fn new(rules: Arc<Rules>, handling: Handling, seed: u64) -> Self {
        Self::from_well(Well::new(rules, seed), handling)
    }

    /// Starts the clock at tick 0 on a given position.
    pub fn from_well(well: Well, handling: Handling) -> Self {
        let mut game = Self {
            handling,
            now: Ticks(0),
            clearing: None,
            spawn_at: None,
            unspent: Buttons::default(),
            charge: Ticks(0),
            first_wait: well.rules().frames.map_or(Ticks(0), |frames| frames.first_wait),
            effort: Effort::default(),
            technique: Technique::default(),
            trials_passed: 0,
            down: Buttons::default(),
            pressed: Buttons::default(),
            auto_shift: AutoShift::new(handling, well.rules().tick_rate()),
            gravity: Gravity::new(well.rules().gravity.speed(well.level())),
            lock_timer: None,
            next_step: None,
            hard_drop_from: Ticks(0),
            well,
        };
        game.spawn(&mut Vec::new());
        game
    }

    /// The position.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The tick under way, or the one in which the game ended.
    pub fn now(&self) -> Ticks {
        self.now
    }

    /// While play is frozen on a clear: the board with its full rows, and the placement.
    pub fn clearing(&self) -> Option<(&Board, &Placed)> {
        self.clearing.as_ref().map(|clearing| (&clearing.board, &clearing.placed))
    }

    /// The falling piece's lock delay, under rules that have one.
    pub fn lock_progress(&self) -> Option<LockProgress> {
        self.lock_timer.as_ref().map(|timer| timer.progress)
    }

    /// The handling in force.
    pub fn handling(&self) -> Handling {
        self.handling
    }

    /// Presses and finesse so far.
    pub fn technique(&self) -> Technique {
        self.technique
    }

    /// Takes an input in the tick under way, and adds what came of it to `events`.
    pub fn input(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.well.ending().is_some() {
            return;
        }
        match input {
            _ if self.is_out_of_time() => self.well.end(Ending::Won),
            Input::Press(button) => self.press(button, events),
            Input::Release(button) => self.release(button),
            Input::Carry(button) => self.carry(button, events),
            Input::Tap(button) => self.tap(button, events),
            Input::Garbage(rows) => {
                self.well.receive(rows);
                events.push(Event::Incoming(rows));
            }
            Input::Handling(handling) => {
                self.handling = handling;
                self.auto_shift.retime(handling, self.well.rules().tick_rate());
                self.update_pace();
                self.settle(events);
            }
            Input::Quit => {
                self.clearing = None;
                self.well.end(Ending::Quit);
            }
        }
        events.extend(self.well.ending().map(Event::Ended));
    }

    /// Finishes every tick before `until`, and adds what happened to `events`.
    pub fn advance(&mut self, until: Ticks, events: &mut Vec<Event>) {
        while let Some(due) = self.next_due().filter(|&due| due < until) {
            self.wait_until(due);
            self.run_timers(events);
            events.extend(self.well.ending().map(Event::Ended));
            self.wait_until(due + Ticks(1));
        }
        self.wait_until(until);
    }

    /// The first tick, from now on, in which a timer is due.
    pub fn next_due(&self) -> Option<Ticks> {
        if self.well.ending().is_some() {
            return None;
        }
        if self.well.rules().frames.is_some() {
            return Some(self.now);
        }
        let presses = (!self.pressed.is_empty()).then_some(self.now);
        let fall_or_lock = match (self.spawn_at, self.running_lock_timer()) {
            (Some(spawn), _) => Some(self.clearing.as_ref().map_or(spawn, |shown| shown.until)),
            (None, Some(timer)) => Some(self.now + timer.progress.left),
            (None, None) => self.gravity.wait().map(|wait| self.now + wait),
        };
        let shift = self.next_auto_shift().map(|(_, due)| due);
        let due =
            [presses, shift, self.next_free_step(), fall_or_lock, self.well.rules().goal.time]
                .into_iter()
                .flatten()
                .min()?;
        Some(due.max(self.now))
    }

    /// Lets time pass, in which no timer may be due.
    pub(crate) fn wait_until(&mut self, until: Ticks) {
        if self.well.ending().is_some() {
            return;
        }
        let passed = until - self.now;
        self.now += passed;
        match &mut self.lock_timer {
            _ if self.spawn_at.is_some() || self.well.rules().frames.is_some() => {}
            Some(timer) if self.well.is_grounded() => timer.run(passed),
            _ => self.gravity.run(passed),
        }
    }

    fn run_timers(&mut self, events: &mut Vec<Event>) {
        let now = self.now;
        if self.is_out_of_time() {
            return self.well.end(Ending::Won);
        }
        if let Some(frames) = self.well.rules().frames {
            return self.run_frame(frames, events);
        }
        self.apply_ordered_presses(events);
        self.end_delays(events);
        if let Some((side, _)) = self.next_auto_shift().filter(|&(_, due)| due <= now) {
            self.repeat_shift(side, events);
        }
        if self.next_free_step().is_some_and(|due| due <= now) {
            self.repeat_step(events);
        }
        if self.spawn_at.is_none() {
            self.apply_gravity(events);
        }
        if self.running_lock_timer().is_some_and(|timer| timer.progress.left == Ticks(0)) {
            self.lock(LockedBy::Itself, events);
        }
    }

    fn end_delays(&mut self, events: &mut Vec<Event>) {
        self.clearing.take_if(|clearing| clearing.until <= self.now);
        if self.spawn_at.take_if(|due| *due <= self.now).is_some() {
            self.spawn(events);
        }
    }

    fn is_out_of_time(&self) -> bool {
        self.well.rules().goal.time.is_some_and(|end| self.now >= end)
    }

    /// A blocked direction sets no timer, so leaning on a wall costs nothing.
    fn next_auto_shift(&self) -> Option<(Side, Ticks)> {
        self.auto_shift.next().filter(|(side, _)| self.well.can_move(side.step(), 0))
    }

    /// Nor does leaning on the floor, where that cannot lock the piece.
    fn next_free_step(&self) -> Option<Ticks> {
        self.next_step.filter(|_| self.running_lock_timer().is_none())
    }

    fn running_lock_timer(&self) -> Option<&LockTimer> {
        self.lock_timer.as_ref().filter(|_| self.well.is_grounded())
    }
}

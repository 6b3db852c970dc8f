//! The usual timing model: a press acts as it arrives, and all that repeats or waits has a timer.
//!
//! After its inputs, a tick does whichever of these are due, always in this order:
//!
//! 1. The presses that the rules' `press_order` has kept back.
//! 2. The end of a clear's pause, and the next spawn.
//! 3. Auto-shift.
//! 4. The step of a held Down, under rules where Down repeats, or the end of the soft-drop delay.
//! 5. Gravity.
//! 6. The lock delay.
//!
//! What the player asked for comes before what the clock does, so a shift in the last tick still
//! beats the fall or the lock. The spawn comes before auto-shift, so a held direction moves a new
//! piece in the tick in which it appears. Records depend on this order, and it can never change.
//!
//! Every timer can say when it is next due, and the game jumps straight to the earliest. The cost
//! of a game therefore follows what happens in it, and its outcome does not depend on how often
//! the host calls.

use crate::game::auto_shift::AutoShift;
use crate::game::event::Event;
use crate::game::timed_well::{Cause, TimedWell};
use crate::handling::Handling;
use crate::input::{Button, Buttons};
use crate::piece::{Side, Turn};
use crate::rules::timing::SoftDrop;
use crate::time::{TickRate, Ticks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TimerModel {
    auto_shift: AutoShift,
    /// The presses that wait for the end of this tick, because `press_order` lists them.
    ordered_presses: Buttons,
}

impl TimerModel {
    pub fn new(handling: Handling, rate: TickRate) -> Self {
        Self { auto_shift: AutoShift::new(handling, rate), ordered_presses: Buttons::default() }
    }

    pub fn set_handling(&mut self, handling: Handling, rate: TickRate) {
        self.auto_shift.set_handling(handling, rate);
    }

    pub fn press(&mut self, timed: &mut TimedWell, button: Button, events: &mut Vec<Event>) {
        if let Some(side) = repeating_side(timed, button) {
            self.auto_shift.press(side, timed.now);
        }
        if button == Button::Down {
            timed.hurry_at = soft_drop_delay(timed).map(|delay| timed.now + delay);
        }
        if timed.well.rules().controls.press_order.contains(&button) {
            self.ordered_presses.insert(button);
        } else {
            self.act_on_press(timed, button, events);
        }
    }

    pub fn carry(&mut self, timed: &mut TimedWell, button: Button, events: &mut Vec<Event>) {
        if let Some(side) = repeating_side(timed, button) {
            self.auto_shift.repeat_from(side, timed.now);
        }
        // To the player, the first piece spawns as the countdown ends.
        if timed.now == Ticks(0) {
            keep_for_spawn(timed, button);
            timed.apply_spawn_presses(events);
        }
    }

    pub fn release(&mut self, timed: &mut TimedWell, button: Button) {
        timed.spawn_presses.remove(button);
        if let Some(side) = repeating_side(timed, button) {
            self.auto_shift.release(side, timed.now);
        }
    }

    fn act_on_press(&mut self, timed: &mut TimedWell, button: Button, events: &mut Vec<Event>) {
        let is_hold_spent = button == Button::Hold && !timed.well.can_hold();
        if timed.well.piece().is_none() || is_hold_spent {
            keep_for_spawn(timed, button);
            return;
        }
        match button {
            Button::Left => shift_once(timed, Side::Left, events),
            Button::Right => shift_once(timed, Side::Right, events),
            Button::Down => start_soft_drop(timed, events),
            Button::HardDrop => {
                if timed.can_hard_drop() {
                    self.auto_shift.cut(timed.now);
                    timed.hard_drop(events);
                }
            }
            Button::Rotate => timed.turn(Turn::Forward, events),
            Button::RotateBack => timed.turn(Turn::Back, events),
            Button::Flip => timed.turn(Turn::Flip, events),
            Button::Hold => timed.hold(events),
        }
    }

    /// The first tick, from now on, in which [`Self::run_tick`] has something to do or time is up.
    pub fn next_due(&self, timed: &TimedWell) -> Option<Ticks> {
        if !self.ordered_presses.is_empty() {
            return Some(timed.now);
        }
        let shift = self.next_auto_shift(timed).map(|(_, due)| due);
        let time_up = timed.well.rules().goal.time;
        let timers =
            [shift, next_step(timed), timed.hurry_at, next_spawn_fall_or_lock(timed), time_up];
        let earliest = timers.into_iter().flatten().min()?;
        Some(earliest.max(timed.now))
    }

    /// Runs the timers that are due, in the order given at the top of this file.
    pub fn run_tick(&mut self, timed: &mut TimedWell, events: &mut Vec<Event>) {
        self.apply_ordered_presses(timed, events);
        timed.end_delays(events);
        if let Some((side, due)) = self.next_auto_shift(timed)
            && due <= timed.now
        {
            self.repeat_shift(timed, side, events);
        }
        if next_step(timed).is_some_and(|due| due <= timed.now) {
            repeat_step(timed, events);
        }
        if timed.hurry_at.is_some_and(|due| due <= timed.now) {
            timed.hurry_at = None;
            timed.apply_new_pace(events);
        }
        if timed.spawn_at.is_none() {
            timed.apply_gravity(events);
        }
        if lock_delay_left(timed) == Some(Ticks(0)) {
            timed.lock(Cause::Clock, events);
        }
    }

    fn apply_ordered_presses(&mut self, timed: &mut TimedWell, events: &mut Vec<Event>) {
        // The loop counts, because a borrow of the list would keep a press from changing the well.
        for index in 0..timed.well.rules().controls.press_order.len() {
            let button = timed.well.rules().controls.press_order[index];
            if self.ordered_presses.contains(button) {
                self.ordered_presses.remove(button);
                self.act_on_press(timed, button, events);
            }
        }
    }

    /// A blocked direction sets no timer, so leaning on a wall costs nothing.
    fn next_auto_shift(&self, timed: &TimedWell) -> Option<(Side, Ticks)> {
        let (side, due) = self.auto_shift.next()?;
        timed.well.can_move(side.step(), 0).then_some((side, due))
    }

    fn repeat_shift(&mut self, timed: &mut TimedWell, side: Side, events: &mut Vec<Event>) {
        let locked_before = timed.pieces_locked();
        self.auto_shift.repeated(timed.now);
        // Running out of lock resets can lock the piece part of the way, and the next must not
        // finish its slide.
        while timed.shift(side, events) && timed.pieces_locked() == locked_before {
            if !timed.well.can_move(side.step(), 0) {
                events.push(Event::Bumped(side));
            }
            if !self.auto_shift.is_instant() {
                break;
            }
        }
    }
}

/// Gives the time that has passed to the lock delay if that is running, or else to gravity.
pub(super) fn count_time(timed: &mut TimedWell, passed: Ticks) {
    if timed.spawn_at.is_some() {
        return;
    }
    if let Some(timer) = &mut timed.lock_timer
        && timed.well.is_grounded()
    {
        timer.run(passed);
    } else {
        timed.fall_timer.run(passed);
    }
}

/// The time that is left of the lock delay, which runs only while the piece is on the ground.
fn lock_delay_left(timed: &TimedWell) -> Option<Ticks> {
    let timer = timed.lock_timer.as_ref()?;
    timed.well.is_grounded().then_some(timer.progress.left)
}

/// A piece is yet to come, on the ground or in the air, so only one of these timers runs at once.
fn next_spawn_fall_or_lock(timed: &TimedWell) -> Option<Ticks> {
    if let Some(spawn_at) = timed.spawn_at {
        return match timed.clear_pause.stage() {
            Some(stage) => Some(stage.until),
            None => Some(spawn_at),
        };
    }
    let wait = match lock_delay_left(timed) {
        Some(left) => left,
        None => timed.fall_timer.wait()?,
    };
    Some(timed.now + wait)
}

/// A held Down sets no timer while the lock delay runs, as it can neither move nor lock the piece.
fn next_step(timed: &TimedWell) -> Option<Ticks> {
    let due = timed.next_step?;
    lock_delay_left(timed).is_none().then_some(due)
}

/// The direction that a button repeats in while it is held, if it does.
fn repeating_side(timed: &TimedWell, button: Button) -> Option<Side> {
    if timed.well.rules().controls.auto_shift { button.side() } else { None }
}

/// Saves a press that cannot act now for the next piece, if the player's handling asks for that.
fn keep_for_spawn(timed: &mut TimedWell, button: Button) {
    let is_wanted = match button {
        Button::Rotate | Button::RotateBack | Button::Flip => timed.handling.turn_at_spawn,
        Button::Hold => timed.handling.hold_at_spawn,
        Button::Left | Button::Right | Button::Down | Button::HardDrop => false,
    };
    // An ordered press acts at the end of its tick, when its button may be up again.
    if is_wanted && timed.down.contains(button) {
        timed.spawn_presses.insert(button);
    } else {
        timed.spawn_presses.remove(button);
    }
}

fn shift_once(timed: &mut TimedWell, side: Side, events: &mut Vec<Event>) {
    timed.effort.pressed(side);
    if !timed.shift(side, events) {
        events.push(Event::Bumped(side));
    }
}

fn start_soft_drop(timed: &mut TimedWell, events: &mut Vec<Event>) {
    if let SoftDrop::Steps { delay, .. } = timed.well.rules().soft_drop {
        let is_still_held = timed.down.contains(Button::Down);
        timed.next_step = is_still_held.then_some(timed.now + delay);
        timed.move_down(Cause::Player, events);
    } else if soft_drop_delay(timed).is_some() {
        timed.move_down(Cause::Player, events);
    } else {
        timed.apply_new_pace(events);
    }
}

/// The player's wait between Down's first row and its full speed, if they have one and the rules
/// leave the soft drop to them.
fn soft_drop_delay(timed: &TimedWell) -> Option<Ticks> {
    let rules = timed.well.rules();
    let millis = timed.handling.soft_drop_delay_ms;
    let has_delay = rules.soft_drop == SoftDrop::Handling && millis > 0;
    has_delay.then(|| rules.tick_rate().millis(millis))
}

fn repeat_step(timed: &mut TimedWell, events: &mut Vec<Event>) {
    if let SoftDrop::Steps { every, .. } = timed.well.rules().soft_drop {
        timed.next_step = Some(timed.now + every);
        timed.move_down(Cause::Player, events);
    }
}

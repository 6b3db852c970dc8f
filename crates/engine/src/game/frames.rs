//! The timing model of consoles and arcade boards, for rules with `[frames]`.
//!
//! Every tick is a frame, and none is skipped. A press does nothing as it arrives: the frame reads
//! all the buttons together, and counts frames where the usual model sets timers. The rules' own
//! DAS takes the place of the player's. A frame with a piece in play goes in this order:
//!
//! 1. Hold.
//! 2. The shift and then the turn, or the other way round with [`Habit::TurnBeforeShift`].
//! 3. A hard drop.
//! 4. The fall, by Down or by gravity.
//! 5. The lock delay, if the piece is on the ground.
//!
//! The last two are left out once the piece has locked, as they would act on the next one. A frame
//! with no piece only waits for it. The machines that these rules follow differ in small ways that
//! their players rely on, and each such way is a [`Habit`]. Records depend on all of this, so a new
//! behaviour needs a new habit.

use crate::game::event::Event;
use crate::game::timed_well::{Cause, TimedWell};
use crate::input::{Button, Buttons};
use crate::piece::Side;
use crate::rules::timing::{Frames, Habit, SoftDrop, Speed};
use crate::time::{Microticks, Ticks};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct FrameModel {
    rules: Frames,
    /// The buttons that have gone down since the last frame.
    fresh: Buttons,
    /// How many frames DAS has counted. A held direction repeats when this reaches `rules.das`.
    charge: Ticks,
    /// The tick until which the first piece hangs.
    first_wait: Ticks,
}

/// The buttons as a frame sees them. One that went down and up again within it counts as held.
#[derive(Clone, Copy)]
struct ButtonReading {
    fresh: Buttons,
    held: Buttons,
}

impl ButtonReading {
    /// The direction that is held. Right wins when both are.
    fn side(self) -> Option<Side> {
        [Side::Right, Side::Left].into_iter().find(|&side| self.held.contains(side.into()))
    }

    fn has_fresh_side(self) -> bool {
        self.fresh.contains(Button::Left) || self.fresh.contains(Button::Right)
    }

    fn holds_down(self) -> bool {
        self.held.contains(Button::Down)
    }
}

/// What decides the fall in one frame.
enum Fall {
    /// Down moves the piece a row.
    Pushed,
    /// Down has taken gravity's place, and this frame is between two of its rows.
    BetweenPushes,
    /// Gravity runs as it would without Down, or as much faster as the rules say.
    Gravity,
}

impl FrameModel {
    pub fn new(rules: Frames) -> Self {
        Self { rules, fresh: Buttons::default(), charge: Ticks(0), first_wait: rules.first_wait }
    }

    pub fn press(&mut self, button: Button) {
        self.fresh.insert(button);
    }

    pub fn end_first_wait(&mut self) {
        self.first_wait = Ticks(0);
    }

    /// Runs one frame, in the order given at the top of this file.
    pub fn run_tick(&mut self, timed: &mut TimedWell, events: &mut Vec<Event>) {
        let fresh = std::mem::take(&mut self.fresh);
        let buttons = ButtonReading { fresh, held: timed.down.union(fresh) };
        if timed.well.piece().is_none() {
            self.wait_for_piece(timed, buttons, events);
            return;
        }
        let locked_before = timed.pieces_locked();
        if fresh.contains(Button::Hold) {
            timed.hold(events);
        }
        if self.rules.has(Habit::TurnBeforeShift) {
            self.turn(timed, buttons, events);
            self.shift(timed, buttons, events);
        } else {
            self.shift(timed, buttons, events);
            self.turn(timed, buttons, events);
        }
        if fresh.contains(Button::HardDrop) && timed.can_hard_drop() {
            timed.hard_drop(events);
        }
        if timed.pieces_locked() == locked_before {
            self.fall(timed, buttons, events);
        }
        if timed.pieces_locked() == locked_before && timed.well.is_grounded() {
            self.rest(timed, buttons, events);
        }
    }

    fn wait_for_piece(
        &mut self,
        timed: &mut TimedWell,
        buttons: ButtonReading,
        events: &mut Vec<Event>,
    ) {
        if self.rules.has(Habit::ChargeInEntry) {
            if buttons.has_fresh_side() {
                self.charge = Ticks(0);
            } else if buttons.side().is_some() && timed.clear_pause.stage().is_none() {
                self.charge += Ticks(1);
            }
        }
        timed.end_delays(events);
        if self.rules.has(Habit::FallAtSpawn) && timed.well.piece().is_some() {
            self.fall(timed, buttons, events);
        }
    }

    fn turn(&self, timed: &mut TimedWell, buttons: ButtonReading, events: &mut Vec<Event>) {
        // The first piece spawned before any button could be read, so a held turn acts now.
        let is_spawning = timed.now == Ticks(0) && self.rules.has(Habit::TurnAtSpawn);
        let asked = if is_spawning { buttons.held } else { buttons.fresh };
        if let Some(turn) = asked.turn() {
            timed.turn(turn, events);
        }
    }

    /// A fresh press shifts at once and empties the charge. A held one adds to it, and a repeat
    /// takes `arr` off a full charge, so that the next repeat comes so many frames later.
    fn shift(&mut self, timed: &mut TimedWell, buttons: ButtonReading, events: &mut Vec<Event>) {
        if self.rules.has(Habit::DownStopsShift) && buttons.holds_down() {
            return;
        }
        let Some(side) = buttons.side() else { return };
        if buttons.has_fresh_side() {
            self.charge = Ticks(0);
        } else {
            self.charge += Ticks(1);
            if self.charge < self.rules.das {
                return;
            }
            self.charge = self.rules.das - self.rules.arr;
        }
        let moved = timed.shift(side, events);
        if !moved && self.rules.has(Habit::WallCharge) {
            self.charge = self.rules.das;
        }
    }

    fn fall(&mut self, timed: &mut TimedWell, buttons: ButtonReading, events: &mut Vec<Event>) {
        if buttons.fresh.contains(Button::Down) {
            self.end_first_wait();
        }
        if timed.now < self.first_wait {
            return;
        }
        timed.update_pace();
        match read_soft_drop(timed, buttons) {
            Fall::Pushed => {
                timed.move_down(Cause::Player, events);
            }
            Fall::BetweenPushes => {}
            Fall::Gravity => {
                timed.fall_timer.run(Ticks(1));
                timed.apply_gravity(events);
            }
        }
    }

    /// Counts a frame on the ground against the lock delay, under rules that have one.
    fn rest(&self, timed: &mut TimedWell, buttons: ButtonReading, events: &mut Vec<Event>) {
        let Some(timer) = &mut timed.lock_timer else { return };
        timer.run(Ticks(1));
        timed.fall_timer.restart();
        if self.rules.has(Habit::DownLocks) && buttons.holds_down() {
            timed.lock(Cause::Player, events);
        } else if timer.progress.left == Ticks(0) {
            timed.lock(Cause::Clock, events);
        }
    }
}

/// Says what moves the piece down in this frame, and counts the push that some rules pay points
/// for: in rows where Down steps, and otherwise in frames.
fn read_soft_drop(timed: &mut TimedWell, buttons: ButtonReading) -> Fall {
    match timed.well.rules().soft_drop {
        SoftDrop::Steps { delay, every } => step(timed, buttons, delay, every),
        _ if !buttons.holds_down() => Fall::Gravity,
        SoftDrop::Every(wait) => {
            count_push(timed);
            push_on_beat(timed, wait)
        }
        SoftDrop::Handling | SoftDrop::Times(_) => {
            count_push(timed);
            Fall::Gravity
        }
    }
}

/// Down steps only from a fresh press, and only while no direction is held with it.
fn step(timed: &mut TimedWell, buttons: ButtonReading, delay: Ticks, every: Ticks) -> Fall {
    if !buttons.holds_down() || buttons.side().is_some() {
        timed.next_step = None;
        timed.well.stack.tally.pushed = 0;
    } else if buttons.fresh.contains(Button::Down) {
        timed.next_step = Some(timed.now + delay);
        timed.well.stack.tally.pushed = 0;
    }
    if timed.next_step.is_none_or(|due| due > timed.now) {
        return Fall::Gravity;
    }
    timed.next_step = Some(timed.now + every);
    count_push(timed);
    timed.fall_timer.restart();
    Fall::Pushed
}

/// A held Down moves the piece once in each `wait`, unless gravity is at least that fast.
fn push_on_beat(timed: &TimedWell, wait: Microticks) -> Fall {
    let gravity = timed.well.rules().gravity.speed(timed.well.level());
    let is_faster_than_gravity = Speed::Every(wait) < gravity;
    if !is_faster_than_gravity {
        return Fall::Gravity;
    }
    let frames_held = u64::from(timed.well.tally().pushed);
    if frames_held.is_multiple_of(wait.nearest_ticks().0) {
        Fall::Pushed
    } else {
        Fall::BetweenPushes
    }
}

fn count_push(timed: &mut TimedWell) {
    let tally = &mut timed.well.stack.tally;
    tally.pushed = tally.pushed.saturating_add(1);
}

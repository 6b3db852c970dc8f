//! A piece's life on the clock, from spawn to lock, as both timing models share it.
//!
//! Each move here is the well's move of the same name, with its events and its effect on gravity
//! and the lock delay. Any move can end in a lock, because a piece that has used up its resets
//! locks as it touches down. Without delays, the lock then spawns the next piece before the move
//! returns. Code that makes several moves in a row watches [`TimedWell::pieces_locked`] for that.

use crate::finesse::{Effort, Technique};
use crate::game::clear_pause::{BeforeLock, ClearPause};
use crate::game::event::Event;
use crate::game::fall_timer::FallTimer;
use crate::game::lock_timer::LockTimer;
use crate::game::statistics::Statistics;
use crate::handling::{Handling, SoftDropSpeed};
use crate::input::{Button, Buttons};
use crate::piece::{Piece, Side, Turn};
use crate::placed::Placed;
use crate::rules::timing::{Habit, SoftDrop, Speed};
use crate::time::Ticks;
use crate::well::Well;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct TimedWell {
    pub well: Well,
    pub handling: Handling,
    pub now: Ticks,
    /// The buttons that the player is holding.
    pub down: Buttons,
    /// Held buttons that could not act when they were pressed, and will as the next piece spawns.
    /// Only timers save presses, but they are kept here because any move can bring that spawn.
    pub spawn_presses: Buttons,
    pub fall_timer: FallTimer,
    /// The falling piece's lock delay, which is absent under rules that have none.
    pub lock_timer: Option<LockTimer>,
    /// The tick of a held Down's next step, under rules where Down repeats.
    pub next_step: Option<Ticks>,
    /// The tick at which a held Down starts to speed gravity up, while the soft-drop delay runs.
    pub hurry_at: Option<Ticks>,
    pub clear_pause: ClearPause,
    /// The tick of the next spawn, while there is no piece.
    pub spawn_at: Option<Ticks>,
    /// The tick until which hard drop is ignored, after a piece has locked by itself.
    drop_guard_until: Ticks,
    pub effort: Effort,
    pub technique: Technique,
    pub statistics: Statistics,
    /// How many of the trials for the top grade the player has passed.
    pub trials_passed: usize,
}

/// Who moved a piece down or locked it. A row that the player pushes earns points, and a lock by
/// the clock starts the drop guard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Cause {
    Player,
    Clock,
}

impl TimedWell {
    pub fn new(well: Well, handling: Handling) -> Self {
        let speed = well.rules().gravity.speed(well.level());
        let mut timed = Self {
            well,
            handling,
            now: Ticks(0),
            down: Buttons::default(),
            spawn_presses: Buttons::default(),
            fall_timer: FallTimer::new(speed),
            lock_timer: None,
            next_step: None,
            hurry_at: None,
            clear_pause: ClearPause::default(),
            spawn_at: None,
            drop_guard_until: Ticks(0),
            effort: Effort::default(),
            technique: Technique::default(),
            statistics: Statistics::default(),
            trials_passed: 0,
        };
        timed.spawn(&mut Vec::new());
        timed
    }

    pub fn pieces_locked(&self) -> u32 {
        self.well.tally().pieces
    }

    /// Ends a clear's pause and spawns the next piece, if either is due.
    pub fn end_delays(&mut self, events: &mut Vec<Event>) {
        self.clear_pause.move_on(self.now, events);
        if self.spawn_at.is_some_and(|due| due <= self.now) {
            self.spawn_at = None;
            self.spawn(events);
        }
    }

    fn spawn(&mut self, events: &mut Vec<Event>) {
        // Under some rules a spawn raises the level.
        let level_before = self.well.level();
        self.well.spawn_turned(self.turn_at_spawn());
        self.hold_trials(level_before);
        self.begin_piece(events);
        self.apply_spawn_presses(events);
    }

    /// The held turn that a new piece appears with, under rules that have that habit.
    fn turn_at_spawn(&self) -> Option<Turn> {
        let frames = self.well.rules().frames?;
        if frames.has(Habit::TurnAtSpawn) { self.down.turn() } else { None }
    }

    /// Hold goes first, so that the turn is for the piece that it brings.
    pub fn apply_spawn_presses(&mut self, events: &mut Vec<Event>) {
        let presses = std::mem::take(&mut self.spawn_presses);
        if presses.contains(Button::Hold) {
            self.hold(events);
        }
        if let Some(turn) = presses.turn() {
            self.turn(turn, events);
        }
    }

    pub fn hold(&mut self, events: &mut Vec<Event>) {
        if self.well.hold() {
            events.push(Event::Held);
            self.begin_piece(events);
        }
    }

    /// Starts the timers afresh for a piece that has come from the queue or from hold.
    fn begin_piece(&mut self, events: &mut Vec<Event>) {
        self.report_emptying(events);
        self.next_step = None;
        self.effort = Effort::default();
        self.lock_timer = self.well.rules().lock.map(LockTimer::new);
        if self.well.rules().gravity.restart_on_spawn {
            self.fall_timer.restart();
        }
        self.apply_new_pace(events);
    }

    fn report_emptying(&mut self, events: &mut Vec<Event>) {
        if self.well.was_emptied {
            self.well.was_emptied = false;
            events.push(Event::Emptied);
        }
    }

    /// The tick at which garbage rises. It waits for the end of a clear's pause, behind whose frozen
    /// picture the player could not see it come.
    pub fn rise_at(&self) -> Option<Ticks> {
        let left = self.well.next_rise()?.left;
        let pause_ends = self.clear_pause.end().unwrap_or_default();
        Some(pause_ends.max(self.now + left))
    }

    /// Lifts the stack, if the rules' timer for that has run out.
    pub fn rise_if_due(&mut self, events: &mut Vec<Event>) {
        if self.rise_at() == Some(self.now) {
            events.push(Event::Rose(self.well.rise()));
            self.report_emptying(events);
            self.settle(events);
        }
    }

    /// The partner's play may have raised the level, or taken the ground from under the piece.
    pub fn share_field(&mut self, partner: &Well, events: &mut Vec<Event>) {
        self.well.share_field(partner);
        self.report_emptying(events);
        self.apply_new_pace(events);
    }

    /// Returns whether the piece moved.
    pub fn shift(&mut self, side: Side, events: &mut Vec<Event>) -> bool {
        if !self.well.shift(side) {
            return false;
        }
        self.effort.shifted(side);
        if let Some(piece) = self.well.piece() {
            events.push(Event::Shifted(piece));
        }
        self.after_steering(events);
        true
    }

    pub fn turn(&mut self, turn: Turn, events: &mut Vec<Event>) {
        // A refused turn has still cost a press.
        self.effort.turned(turn);
        if !self.well.turn(turn) {
            return;
        }
        if let Some(piece) = self.well.piece() {
            events.push(Event::Turned(piece, self.well.spin()));
        }
        self.after_steering(events);
    }

    fn after_steering(&mut self, events: &mut Vec<Event>) {
        if let Some(timer) = &mut self.lock_timer {
            timer.steered();
        }
        self.settle(events);
    }

    /// Sets the pace of gravity, and drops the piece now if that pace is instant.
    pub fn apply_new_pace(&mut self, events: &mut Vec<Event>) {
        self.update_pace();
        self.settle(events);
    }

    /// Sets the pace of gravity from the level, the margin and the Down button.
    pub fn update_pace(&mut self) {
        let rules = self.well.rules();
        let speed = rules.gravity.speed(self.well.level());
        let speed = rules.margin.hasten(speed, self.well.stack.age, rules.tick_rate());
        let (speed, times) = if self.is_hurrying() { self.hurried_pace(speed) } else { (speed, 1) };
        self.fall_timer.set_pace(speed, times);
    }

    /// Whether Down is speeding gravity up, so that the rows fallen are soft-dropped ones.
    fn is_hurrying(&self) -> bool {
        let down_steps = matches!(self.well.rules().soft_drop, SoftDrop::Steps { .. });
        self.down.contains(Button::Down) && !down_steps && self.hurry_at.is_none()
    }

    /// Gravity's speed while Down is held, and how many times as fast its timer then runs.
    fn hurried_pace(&self, speed: Speed) -> (Speed, u16) {
        let rules = self.well.rules();
        match rules.soft_drop {
            SoftDrop::Steps { .. } => (speed, 1),
            // A frame makes these downs itself, and leaves gravity alone.
            SoftDrop::Every(_) if rules.frames.is_some() => (speed, 1),
            SoftDrop::Every(wait) => (speed.min(Speed::Every(wait)), 1),
            SoftDrop::Times(times) => (speed, times),
            SoftDrop::Handling => match self.handling.soft_drop {
                SoftDropSpeed::Times(times) => (speed, times),
                SoftDropSpeed::Instant if rules.has_lock_delay() => (Speed::Instant, 1),
                // Only gravity's timer can lock the piece here, so it must keep running.
                SoftDropSpeed::Instant => (speed, u16::MAX),
            },
        }
    }

    /// Moves the piece down by as many rows as gravity's timer has due.
    pub fn apply_gravity(&mut self, events: &mut Vec<Event>) {
        for _ in 0..self.fall_timer.take_rows() {
            if !self.move_down(Cause::Clock, events) {
                break;
            }
        }
    }

    /// Tries one row down. Under rules with no lock delay, a refusal locks the piece.
    /// Returns whether the same piece can try another row.
    pub fn move_down(&mut self, cause: Cause, events: &mut Vec<Event>) -> bool {
        let locked_before = self.pieces_locked();
        if self.fall(cause, events) {
            self.settle(events);
            return self.pieces_locked() == locked_before;
        }
        if self.lock_timer.is_none() {
            self.lock(cause, events);
        }
        false
    }

    fn fall(&mut self, cause: Cause, events: &mut Vec<Event>) -> bool {
        let is_soft_drop = cause == Cause::Player || self.is_hurrying();
        let fell = if is_soft_drop { self.well.soft_drop() } else { self.well.fall() };
        if !fell {
            return false;
        }
        self.effort.has_fallen = true;
        if let Some(timer) = &mut self.lock_timer {
            timer.fell();
        }
        if self.well.is_grounded()
            && let Some(piece) = self.well.piece()
        {
            events.push(Event::Landed(piece));
        }
        true
    }

    /// Follows every move: applies instant gravity, and tells the lock timer where the piece is.
    fn settle(&mut self, events: &mut Vec<Event>) {
        if self.fall_timer.is_instant() {
            while self.fall(Cause::Clock, events) {}
        }
        let Some(piece) = self.well.piece() else { return };
        let Some(timer) = &mut self.lock_timer else { return };
        let is_grounded = self.well.is_grounded();
        // A piece that slides off a ledge gets a whole wait before it falls.
        if is_grounded {
            self.fall_timer.restart();
        }
        timer.arrived(piece.lowest_y(), is_grounded);
        if is_grounded && timer.is_out_of_resets() {
            self.lock(Cause::Clock, events);
        }
    }

    pub fn can_hard_drop(&self) -> bool {
        self.well.piece().is_some() && self.now >= self.drop_guard_until
    }

    pub fn hard_drop(&mut self, events: &mut Vec<Event>) {
        let rows = self.well.hard_drop();
        if let Some(piece) = self.well.piece() {
            events.push(Event::HardDropped(piece, rows));
        }
        self.lock(Cause::Player, events);
    }

    /// Locks the piece where it is. The next spawns at once, unless the rules give a delay.
    pub fn lock(&mut self, cause: Cause, events: &mut Vec<Event>) {
        let Some(piece) = self.well.piece() else { return };
        self.judge_finesse(piece, events);

        let level_before = self.well.level();
        let section_end = self.well.section_end();
        let pauses_on_clear = ClearPause::is_needed(self.well.rules());
        let before = pauses_on_clear.then(|| BeforeLock::of(&self.well));
        let Some(placed) = self.well.lock() else { return };
        events.push(Event::Locked(placed));
        self.statistics.count_lock(&placed);

        self.hold_trials(level_before);
        let level = self.well.level();
        if level > level_before && section_end.is_none_or(|end| level >= end) {
            events.push(Event::LevelUp(level));
            if let Some(end) = section_end {
                self.statistics.end_section(end, self.now);
            }
        }
        if cause == Cause::Clock {
            let guard = self.well.rules().tick_rate().millis(self.handling.drop_guard_ms);
            self.drop_guard_until = self.now + guard;
        }
        if self.well.ending().is_none() {
            self.start_delays(placed, before, events);
        }
        if self.spawn_at.is_none() {
            self.spawn(events);
        }
    }

    /// Starts the pause of a clear and the entry delay that follows it, as far as there are any.
    fn start_delays(
        &mut self,
        placed: Placed,
        before: Option<BeforeLock>,
        events: &mut Vec<Event>,
    ) {
        let rules = self.well.rules();
        if let Some(before) = before
            && placed.lines() > 0
        {
            self.clear_pause = ClearPause::new(&self.well, before, placed, self.now);
            self.clear_pause.move_on(self.now, events);
        }
        let mut spawn_at = self.clear_pause.end().unwrap_or(self.now);
        let pivot_row = placed.piece.corner.y - i32::from(rules.kind(placed.piece).pivot);
        spawn_at += rules.delays.entry(pivot_row);
        if spawn_at > self.now {
            self.spawn_at = Some(spawn_at);
            self.next_step = None;
        }
    }

    fn judge_finesse(&mut self, piece: Piece, events: &mut Vec<Event>) {
        let well = &self.well;
        let Some(faults) = self.effort.faults(well.rules(), well.board(), piece, well.spin())
        else {
            return;
        };
        self.technique.count_judged_piece(faults);
        if faults > 0 {
            events.push(Event::FinesseFault(faults));
        }
    }

    /// Holds the trial of each level that has been reached since `level_before`.
    fn hold_trials(&mut self, level_before: u32) {
        let Some(grades) = &self.well.rules().grades else { return };
        let level = self.well.level();
        let score = self.well.tally().score;
        for trial in &grades.trials {
            let is_just_reached = level_before < trial.level && trial.level <= level;
            if is_just_reached && score >= trial.score && self.now <= trial.within {
                self.trials_passed += 1;
            }
        }
    }
}

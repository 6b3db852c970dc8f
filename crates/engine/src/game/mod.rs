//! One player's game on the clock.
//!
//! A tick takes its inputs first, as they arrive, and then runs once, by one of two timing models.
//! Most rules use [`timers`], which skip the ticks in which nothing is due. Rules with `[frames]`
//! use [`frames`], which read the buttons in every tick as a console does. A model only decides
//! when a move is tried. What the move then does is the same under both, and is in [`timed_well`].
//! Garbage that rises on a timer comes last in its tick, under either model.

mod auto_shift;
mod clear_pause;
pub(crate) mod event;
mod fall_timer;
mod frames;
pub(crate) mod grade;
pub(crate) mod lock_timer;
pub(crate) mod statistics;
mod timed_well;
mod timers;

use std::borrow::Cow;
use std::sync::Arc;

use crate::board::Board;
use crate::finesse::Technique;
use crate::game::clear_pause::{ClearPause, Stage};
use crate::game::event::Event;
use crate::game::frames::FrameModel;
use crate::game::grade::Grade;
use crate::game::lock_timer::LockProgress;
use crate::game::statistics::Statistics;
use crate::game::timed_well::{Cause, TimedWell};
use crate::game::timers::TimerModel;
use crate::handling::Handling;
use crate::input::{Button, Input};
use crate::placed::Placed;
use crate::rules::Rules;
use crate::time::Ticks;
use crate::well::{Ending, Well};

/// A [`Well`] with time, worked by buttons. See the [crate] page for an example.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    timed: TimedWell,
    timing: Timing,
}

/// How buttons and time become moves. The rules choose the model, once for the whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
enum Timing {
    Timers(TimerModel),
    Frames(FrameModel),
}

impl Game {
    /// Starts at tick 0 with the first piece spawned.
    pub fn new(rules: Arc<Rules>, handling: Handling, seed: u64) -> Self {
        Self::from_well(Well::new(rules, seed), handling)
    }

    /// Starts the clock at tick 0 on a given position.
    pub fn from_well(well: Well, handling: Handling) -> Self {
        let rules = well.rules();
        let timing = match rules.frames {
            Some(frames) => Timing::Frames(FrameModel::new(frames)),
            None => Timing::Timers(TimerModel::new(handling, rules.tick_rate())),
        };
        Self { timed: TimedWell::new(well, handling), timing }
    }

    /// A game whose clock stands at `now`, with its well exactly as it is given.
    #[cfg(feature = "unstable-staging")]
    pub(crate) fn standing(well: Well, now: Ticks) -> Self {
        let mut game = Self::from_well(well.clone(), Handling::default());
        game.timed.well = well;
        game.timed.now = now;
        game.timed.lock_timer = None;
        game
    }

    /// The position.
    pub fn well(&self) -> &Well {
        &self.timed.well
    }

    /// The tick under way, or the one in which the game ended.
    pub fn now(&self) -> Ticks {
        self.timed.now
    }

    /// While play is frozen on a clear: the board with its full rows, and the placement. A cascade
    /// goes through many such boards, and the placement then has the rows that are full in this one.
    pub fn clearing(&self) -> Option<(&Board, &Placed)> {
        let stage = self.frozen_stage()?;
        Some((&stage.board, &stage.placed))
    }

    /// The position as the player sees it. While play is [frozen on a clear](Game::clearing), it has
    /// the board of that moment, and only the lines and points of the clears that have been shown.
    pub fn shown_well(&self) -> Cow<'_, Well> {
        let mut well = Cow::Borrowed(self.well());
        if let Some(stage) = self.frozen_stage() {
            stage.rewind(well.to_mut(), self.now());
        }
        well
    }

    /// A field that two share never stands still for a clear, since the partner plays on.
    fn frozen_stage(&self) -> Option<&Stage> {
        if self.well().rules().is_together() { None } else { self.timed.clear_pause.stage() }
    }

    /// The falling piece's lock delay, under rules that have one.
    pub fn lock_progress(&self) -> Option<LockProgress> {
        self.timed.lock_timer.as_ref().map(|timer| timer.progress)
    }

    /// The handling in force.
    pub fn handling(&self) -> Handling {
        self.timed.handling
    }

    /// Presses and finesse so far.
    pub fn technique(&self) -> Technique {
        self.timed.technique
    }

    /// Quads, droughts, pieces and sections so far.
    pub fn statistics(&self) -> &Statistics {
        &self.timed.statistics
    }

    /// The grade earned so far. It is absent under rules without grades, and below the first.
    pub fn grade(&self) -> Option<Grade<'_>> {
        let grades = self.well().rules().grades.as_ref()?;
        Grade::earned(grades, self.well().tally().score, self.timed.trials_passed)
    }

    /// Takes an input in the tick under way, and adds what came of it to `events`.
    pub fn input(&mut self, input: Input, events: &mut Vec<Event>) {
        if self.is_over() {
            return;
        }
        if self.is_out_of_time() {
            self.end(Ending::Won);
        } else {
            self.obey(input, events);
        }
        self.report_ending(events);
    }

    fn obey(&mut self, input: Input, events: &mut Vec<Event>) {
        match input {
            Input::Press(button) => self.press(button, events),
            Input::Release(button) => self.release(button),
            Input::Carry(button) => self.carry(button, events),
            Input::Tap(Button::Down) => self.tap_down(events),
            Input::Tap(button) => {
                self.press(button, events);
                self.release(button);
            }
            Input::Garbage(rows) => {
                self.timed.well.receive_travelling(rows);
                events.push(Event::Incoming(rows));
            }
            Input::Handling(handling) => self.set_handling(handling, events),
            Input::Quit => self.end(Ending::Quit),
        }
    }

    /// Ends the game, unless it is over already. A clear that was being shown gives way to its result.
    pub(crate) fn end(&mut self, ending: Ending) {
        self.timed.clear_pause = ClearPause::default();
        self.timed.well.end(ending);
    }

    /// Takes over what a partner has made of the field that both play on.
    pub(crate) fn share_field(&mut self, partner: &Self, events: &mut Vec<Event>) {
        let was_over = self.is_over();
        self.timed.share_field(partner.well(), events);
        if !was_over {
            self.report_ending(events);
        }
    }

    fn press(&mut self, button: Button, events: &mut Vec<Event>) {
        if !self.can_press(button) {
            return;
        }
        self.timed.down.insert(button);
        self.timed.technique.count_key();
        match &mut self.timing {
            Timing::Timers(model) => model.press(&mut self.timed, button, events),
            Timing::Frames(model) => model.press(button),
        }
    }

    fn carry(&mut self, button: Button, events: &mut Vec<Event>) {
        if !self.can_press(button) {
            return;
        }
        self.timed.down.insert(button);
        self.timed.apply_new_pace(events);
        if let Timing::Timers(model) = &mut self.timing {
            model.carry(&mut self.timed, button, events);
        }
    }

    fn can_press(&self, button: Button) -> bool {
        self.well().rules().has(button) && !self.timed.down.contains(button)
    }

    fn release(&mut self, button: Button) {
        if !self.timed.down.contains(button) {
            return;
        }
        self.timed.down.remove(button);
        if button == Button::Down {
            self.timed.next_step = None;
            self.timed.hurry_at = None;
            self.timed.update_pace();
        }
        if let Timing::Timers(model) = &mut self.timing {
            model.release(&mut self.timed, button);
        }
    }

    /// A tap has no length in which to speed gravity up, so it moves the piece one row instead.
    fn tap_down(&mut self, events: &mut Vec<Event>) {
        if !self.well().rules().has(Button::Down) {
            return;
        }
        self.timed.technique.count_key();
        if let Timing::Frames(model) = &mut self.timing {
            model.end_first_wait();
        }
        self.timed.move_down(Cause::Player, events);
    }

    fn set_handling(&mut self, handling: Handling, events: &mut Vec<Event>) {
        self.timed.handling = handling;
        if let Timing::Timers(model) = &mut self.timing {
            model.set_handling(handling, self.timed.well.rules().tick_rate());
        }
        self.timed.apply_new_pace(events);
    }

    /// Finishes every tick before `until`, and adds what happened to `events`.
    pub fn advance(&mut self, until: Ticks, events: &mut Vec<Event>) {
        while self.now() < until
            && let Some(due) = self.next_due()
            && due < until
        {
            self.wait_until(due);
            self.run_tick(events);
            self.wait_until(due + Ticks(1));
        }
        self.wait_until(until);
    }

    /// The first tick, from now on, in which a timer is due.
    pub fn next_due(&self) -> Option<Ticks> {
        if self.is_over() {
            return None;
        }
        let by_model = match &self.timing {
            Timing::Timers(model) => model.next_due(&self.timed),
            Timing::Frames(_) => Some(self.now()),
        };
        by_model.into_iter().chain(self.timed.rise_at()).min()
    }

    /// Lets time pass. The caller must know that no timer is due before `until`.
    pub(crate) fn wait_until(&mut self, until: Ticks) {
        if self.is_over() || until <= self.now() {
            return;
        }
        let passed = until - self.now();
        self.timed.now += passed;
        self.timed.well.pass_time(passed);
        match self.timing {
            Timing::Timers(_) => timers::count_time(&mut self.timed, passed),
            // A frame counts itself as it runs.
            Timing::Frames(_) => {}
        }
    }

    /// Runs the timers of the tick under way, in which one must be due.
    pub(crate) fn run_tick(&mut self, events: &mut Vec<Event>) {
        if self.is_out_of_time() {
            self.end(Ending::Won);
        } else {
            match &mut self.timing {
                Timing::Timers(model) => model.run_tick(&mut self.timed, events),
                Timing::Frames(model) => model.run_tick(&mut self.timed, events),
            }
            self.timed.rise_if_due(events);
        }
        self.report_ending(events);
    }

    fn is_over(&self) -> bool {
        self.well().ending().is_some()
    }

    fn is_out_of_time(&self) -> bool {
        self.well().rules().goal.time.is_some_and(|end| self.now() >= end)
    }

    fn report_ending(&self, events: &mut Vec<Event>) {
        if let Some(ending) = self.well().ending() {
            events.push(Event::Ended(ending));
        }
    }
}

//! Pressing buttons in a copy of a running game, to see what they do.

use std::time::Duration;

use fangkuai_engine::{Button, Event, Game, Input, Side, Ticks, Well};

use crate::paths::{Move, dropped};
use crate::position::Placement;

/// How long a button is held for a piece that will not move or lock.
const PATIENCE: Duration = Duration::from_secs(60);

/// A copy of the game, and the inputs that it has had.
#[derive(Clone)]
pub struct Trial {
    pub game: Game,
    /// The inputs so far, each with its tick in the game.
    pub inputs: Vec<(Ticks, Input)>,
    /// The first piece to lock since the trial began.
    pub locked: Option<Placement>,
    /// The rows of garbage that have risen on a timer since then.
    risen: i32,
    /// Whether the field has been emptied since then, in place of a loss.
    was_emptied: bool,
}

impl Trial {
    pub fn new(game: &Game) -> Self {
        Self { game: game.clone(), inputs: Vec::new(), locked: None, risen: 0, was_emptied: false }
    }

    /// The letter of the falling piece.
    pub fn letter(&self) -> Option<char> {
        self.game.well().piece().map(|piece| piece.letter())
    }

    /// Where the piece has locked, or else where it would if it were dropped now.
    pub fn placement(&self) -> Option<Placement> {
        self.locked.or_else(|| Some(self.on_first_stack(dropped(self.game.well())?)))
    }

    /// A placement as it would be on the stack that the trial began with, before any garbage rose.
    fn on_first_stack(&self, placement: Placement) -> Placement {
        Placement { piece: placement.piece.moved(0, -self.risen), ..placement }
    }

    /// Whether the piece has locked, or the stack that it was meant for is gone, or the game has ended.
    pub fn is_over(&self) -> bool {
        self.locked.is_some() || self.was_emptied || self.game.well().ending().is_some()
    }

    /// A copy of this trial that has made one more move, and is ready for the next.
    pub fn after(&self, step: Move, gap: Ticks) -> Self {
        let mut next = self.clone();
        match step {
            Move::Shift(_) | Move::Turn(_) => next.tap(step.button(), gap),
            Move::Slide(side) => {
                next.hold_until(step.button(), |well| !can_shift(well, side));
                next.wait(gap);
            }
            Move::Floor => next.hold_until(Button::Down, Well::is_grounded),
            Move::Down => {
                let from = self.game.well().piece();
                next.hold_until(Button::Down, |well| well.piece() != from);
            }
        }
        next
    }

    /// Drops the piece where it is, unless it has locked already.
    pub fn finish(&mut self) {
        if self.is_over() {
            return;
        }
        if self.game.well().rules().has(Button::HardDrop) {
            self.tap(Button::HardDrop, Ticks(1));
        } else {
            self.hold_until(Button::Down, |_| false);
        }
    }

    /// Presses a button, lets go at once, and waits for `gap`.
    pub fn tap(&mut self, button: Button, gap: Ticks) {
        self.input(Input::Press(button));
        self.input(Input::Release(button));
        self.wait(gap);
    }

    /// Holds a button until the piece is `done` or locks. Nothing moves between the game's timers,
    /// so it is looked at only after each of those.
    fn hold_until(&mut self, button: Button, done: impl Fn(&Well) -> bool) {
        let limit = self.game.now() + self.game.well().rules().tick_rate().tick_at(PATIENCE);
        self.input(Input::Press(button));
        while !self.is_over() && !done(self.game.well()) && self.game.now() < limit {
            let next_timer = self.game.next_due().unwrap_or(limit);
            self.wait(next_timer + Ticks(1) - self.game.now());
        }
        self.input(Input::Release(button));
        self.wait(Ticks(1));
    }

    fn input(&mut self, input: Input) {
        // A game that has ended stands in its last tick, where a release would undo the end.
        let delay = if self.game.well().ending().is_some() { Ticks(1) } else { Ticks(0) };
        self.inputs.push((self.game.now() + delay, input));
        let mut events = Vec::new();
        self.game.input(input, &mut events);
        self.note_lock(events);
    }

    fn wait(&mut self, ticks: Ticks) {
        let mut events = Vec::new();
        self.game.advance(self.game.now() + ticks, &mut events);
        self.note_lock(events);
    }

    fn note_lock(&mut self, events: Vec<Event>) {
        for event in events {
            match event {
                Event::Rose(rows) => self.risen += i32::from(rows),
                Event::Emptied => self.was_emptied = true,
                Event::Locked(placed) if self.locked.is_none() => {
                    let placement = Placement { piece: placed.piece, spin: placed.spin };
                    self.locked = Some(self.on_first_stack(placement));
                }
                _ => {}
            }
        }
    }
}

fn can_shift(well: &Well, side: Side) -> bool {
    well.piece().is_some_and(|piece| well.board().fits(piece.moved(side.step(), 0)))
}

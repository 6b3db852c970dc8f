//! The field that is practised on: a live game that can go back to any of its positions.

use std::time::Duration;

use fangkuai_bot::review::Moment;
use fangkuai_bot::{Move, Placement, fewest_presses};
use fangkuai_engine::{Event, Handling, Piece, Well};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::settings::Settings;
use fangkuai_library::theme::Media;

use super::history::{Cause, History};
use crate::controls::keymap::{Keymap, MOST_HANDS};
use crate::outbox::Outbox;
use crate::scene::Scene;
use crate::session::Session;
use crate::session::controller::{Controller, PlayerInput};

/// A placement to make, and how.
pub struct Hint {
    pub placement: Placement,
    /// Whether it starts with a hold.
    pub holds: bool,
    pub moves: Vec<Move>,
}

/// What the player has just done with the falling piece.
pub enum Played {
    Hold,
    Piece(Box<Moment>),
}

pub struct Board {
    /// Its clock waits for the first press.
    pub session: Session,
    pub controller: Controller,
    pub scene: Scene,
    pub history: History,
    pub handling: Handling,
    pub has_gravity: bool,
    pub hint: Option<Hint>,
}

impl Board {
    pub fn new(game: &Playable, well: Well, has_gravity: bool, settings: &Settings) -> Self {
        let game = game.for_study();
        let handling = settings.handling()[0];
        Self {
            session: Session::practice(game.rule_set.rules(), well.clone(), handling, has_gravity),
            // Under rules for two, either hand's keys steer the one field.
            controller: Controller::new(Keymap::new(game.keyed(), settings), [0; MOST_HANDS]),
            scene: Scene::new(game, Media::default(), settings),
            history: History::new(well),
            handling,
            has_gravity,
            hint: None,
        }
    }

    /// The field as it is now, with its piece wherever that has been moved to.
    pub fn well(&self) -> &Well {
        self.session.state().games()[0].well()
    }

    pub fn is_moving(&self) -> bool {
        let is_live = self.session.is_running() && self.session.state().ending().is_none();
        let may_fall = self.has_gravity || self.controller.is_holding_any();
        (is_live && may_fall) || self.scene.has_effects()
    }

    /// Shows the history's present state, with its piece back at the spawn.
    pub fn rewind(&mut self) {
        let well = self.history.well().clone();
        self.session = Session::practice(self.scene.rules(), well, self.handling, self.has_gravity);
        self.controller.forget_held();
        self.hint = None;
    }

    pub fn steer(&mut self, inputs: Vec<PlayerInput>, now: Duration) {
        if !inputs.is_empty() && !self.session.is_running() {
            self.session.start(now);
        }
        self.session.steer(inputs);
    }

    /// Stops the clock until the next press, and lets go of every button.
    pub fn pause(&mut self) {
        self.session.steer(self.controller.releases());
        self.controller.forget_held();
        self.session.stop();
    }

    /// Must follow whatever is done to the session. A hold becomes a step of the history. A placement
    /// is left for the trainer to accept, and two locks between frames are one.
    pub fn follow_events(&mut self, now: Duration, outbox: &mut Outbox) -> Option<Played> {
        let events = self.session.take_events();
        self.scene.show_events(&events, self.session.state(), now, outbox);
        let mut extra_keys = 0;
        let mut played = None;
        for (_, event) in events {
            if let Event::FinesseFault(keys) = event {
                extra_keys = keys;
            } else if let Event::Held = event {
                self.note_hold();
                played = Some(Played::Hold);
            } else if let Event::Locked(placed) = event {
                let placement = Placement { piece: placed.piece, spin: placed.spin };
                let mut moment =
                    Moment::new(self.history.before_hold().state.well.clone(), placement);
                moment.held = self.history.present().cause == Cause::Held;
                moment.extra_keys = extra_keys;
                return Some(Played::Piece(Box::new(moment)));
            }
        }
        played
    }

    fn note_hold(&mut self) {
        let mut well = self.history.well().clone();
        well.hold();
        self.history.push_well(well, Cause::Held);
        if let Some(hint) = self.hint.take() {
            self.show_hint(hint.placement);
        }
    }

    /// Makes a piece that has just been placed a step of the history.
    pub fn accept(&mut self, piece: Piece) {
        let mut well = self.well().clone();
        well.spawn();
        if well.piece().is_some() {
            // A key that is held may have moved the next piece already, and this puts it back.
            well.set_board(well.board().clone());
        }
        self.history.push_well(well, Cause::Placed(Some(piece)));
        self.hint = None;
    }

    pub fn show_hint(&mut self, placement: Placement) {
        let mut well = self.history.well().clone();
        let holds = placement.takes_hold(&well) && well.hold();
        self.hint = fewest_presses(&well, placement).map(|moves| Hint { placement, holds, moves });
    }
}

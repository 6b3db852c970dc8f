//! A field to try the settings or a new game on. It has no countdown, and nothing of it is saved.

use std::time::Duration;

use fangkuai_bot::Placement;
use fangkuai_engine::{Button, Event, Key, Match};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::settings::Settings;

use crate::controls::control::{Control, Press};
use crate::controls::keymap::{Action, Keymap};
use crate::cue::Soundtrack;
use crate::host::Host;
use crate::outbox::Outbox;
use crate::scene::{Scene, load_media};
use crate::session::Session;
use crate::session::controller::{Controller, PlayerInput};
use crate::text::Text;
use crate::view::game::{GameView, TouchControl};
use crate::view::widgets::KeyLine;

pub struct TestBoard {
    session: Session,
    controller: Controller,
    scene: Scene,
    /// Where each piece has gone, in a puzzle.
    placements: Vec<Placement>,
}

impl TestBoard {
    /// It stands still until [`TestBoard::start`].
    pub fn new(game: &Playable, settings: &Settings, host: &Host, outbox: &mut Outbox) -> Self {
        let media = load_media(game, &host.files, outbox);
        Self {
            session: Session::new(game, (host.seed)(), settings, host),
            controller: Controller::new(Keymap::new(game.keyed(), settings), [0]),
            scene: Scene::new(game.clone(), media, settings),
            placements: Vec::new(),
        }
    }

    pub fn state(&self) -> &Match {
        self.session.state()
    }

    pub fn placements(&self) -> &[Placement] {
        &self.placements
    }

    pub fn key_for(&self, action: Action) -> Option<Key> {
        self.controller.keymap().keys_for(action).next()
    }

    pub fn key_lines(&self, text: &Text) -> Vec<KeyLine> {
        self.controller.key_lines(0, self.scene.rules(), text)
    }

    /// Takes over the settings, with the handling of one hand.
    pub fn follow(&mut self, settings: &Settings, hand: usize) {
        self.controller.set_keymap(Keymap::new(self.scene.game.keyed(), settings));
        self.scene.follow(settings);
        self.session.set_handling(&[settings.handling()[hand]]);
    }

    pub fn start(&mut self, now: Duration, outbox: &mut Outbox) {
        self.session.start(now);
        self.steer(self.controller.carried_into(self.session.state(), now), now, outbox);
    }

    pub fn stop(&mut self, now: Duration, outbox: &mut Outbox) {
        self.steer(self.controller.releases(), now, outbox);
        self.session.stop();
    }

    pub fn action(&self, press: Press) -> Option<Action> {
        self.controller.action(press)
    }

    /// Says whether the press steers.
    pub fn press(&mut self, press: Press, now: Duration, outbox: &mut Outbox) -> bool {
        let inputs = self.controller.press(press, now);
        self.steer(inputs, now, outbox);
        self.controller.steers_with(press)
    }

    pub fn touch(&mut self, hand: usize, button: Button, now: Duration, outbox: &mut Outbox) {
        let inputs = self.controller.touch(hand, button, now);
        self.steer(inputs, now, outbox);
    }

    pub fn touch_controls(&self, text: &Text) -> Vec<TouchControl> {
        self.controller.touch_controls(self.scene.rules(), text)
    }

    pub fn release(&mut self, control: Control, now: Duration, outbox: &mut Outbox) {
        let input = self.controller.release(control);
        self.steer(input, now, outbox);
    }

    /// Says whether the board had a use for the key.
    pub fn tap(&mut self, key: Key, now: Duration, outbox: &mut Outbox) -> bool {
        let input = self.controller.tap(key).filter(|_| self.session.is_running());
        self.steer(input, now, outbox);
        input.is_some()
    }

    pub fn tick(&mut self, now: Duration, outbox: &mut Outbox) {
        self.scene.update(now);
        self.session.advance(now);
        self.show_events(now, outbox);
    }

    fn steer(
        &mut self,
        inputs: impl IntoIterator<Item = PlayerInput>,
        now: Duration,
        outbox: &mut Outbox,
    ) {
        self.session.steer(inputs);
        self.show_events(now, outbox);
    }

    fn show_events(&mut self, now: Duration, outbox: &mut Outbox) {
        let events = self.session.take_events();
        for (_, event) in &events {
            if let Event::Locked(placed) = event
                && self.scene.rules().is_puzzle()
            {
                self.placements.push(Placement { piece: placed.piece, spin: placed.spin });
            }
        }
        self.scene.show_events(&events, self.session.state(), now, outbox);
    }

    pub fn is_moving(&self) -> bool {
        self.session.is_running() || self.scene.has_effects()
    }

    pub fn soundtrack(&self, is_running: bool) -> Option<Soundtrack> {
        self.scene.soundtrack(self.session.state(), is_running)
    }

    pub fn view(&self, now: Duration, text: &Text) -> GameView<'_> {
        self.scene.view(self.session.state(), now, text)
    }
}

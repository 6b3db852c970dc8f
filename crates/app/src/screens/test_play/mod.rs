//! A game that is being made, played for a try. It leaves no record and no score.

use std::time::Duration;

use fangkuai_engine::{Button, Ending, Key};
use fangkuai_learn::game_puzzle::Solution;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::seat::{Seat, Seats};
use fangkuai_library::settings::PadButton;

use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, Menu, offers};
use crate::command::{Command, CommandEnum};
use crate::controls::control::{Control, Press};
use crate::controls::keymap::Action;
use crate::cue::Soundtrack;
use crate::device::Device;
use crate::host::Host;
use crate::outbox::Outbox;
use crate::screen::{Screen, Status, Transition, Update};
use crate::stores::settings::SettingsStore;
use crate::stores::shared::Shared;
use crate::test_board::TestBoard;
use crate::text::Text;
use crate::view::frame::View;
use crate::view::game::{KeyHelp, Message, TouchAction, TouchControl};

/// Who takes the other side of a game for two.
const PARTNER: Seat = Seat::Computer(4);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TestPlayCommand {
    Focus(usize),
    Resume,
    Retry,
}

impl CommandEnum for TestPlayCommand {}

pub struct TestPlayScreen {
    game: Playable,
    board: TestBoard,
    /// Present while the game stands still, or is over.
    menu: Option<Menu>,
    won_by: Shared<Option<Solution>>,
    settings: Shared<SettingsStore>,
    host: Host,
}

impl TestPlayScreen {
    /// A win of a puzzle is left in `won_by`.
    pub(crate) fn new(
        game: Playable,
        won_by: Shared<Option<Solution>>,
        settings: Shared<SettingsStore>,
        host: Host,
        now: Duration,
        outbox: &mut Outbox,
    ) -> Self {
        let seats = [Seat::Person, PARTNER].into_iter().take(game.rule_set.rules().players());
        let game = game.seated(Seats::new(seats));
        let mut board = TestBoard::new(&game, &settings.borrow().values, &host, outbox);
        board.start(now, outbox);
        Self { game, board, menu: None, won_by, settings, host }
    }

    fn ending(&self) -> Option<Ending> {
        self.board.state().ending()
    }

    fn retry(&self) -> Choice {
        let choice = Choice::keyless(TestPlayCommand::Retry, "retry").on_pad(PadButton::Select);
        match self.board.key_for(Action::Retry) {
            Some(key) => choice.on(key),
            None => choice,
        }
    }

    fn stop(&mut self, now: Duration, outbox: &mut Outbox) {
        self.board.stop(now, outbox);
        let mut choices = vec![back_to_the_editor(), self.retry()];
        if self.ending().is_none() {
            choices.insert(0, Choice::new(TestPlayCommand::Resume, Key::Enter, "resume"));
        }
        self.menu = Some(Menu::new(choices, |choice| TestPlayCommand::Focus(choice).into()));
    }

    fn heading(&self) -> &'static str {
        let rules = self.game.rule_set.rules();
        match self.ending() {
            None => "paused",
            Some(_) if rules.has_opponent() => "game-over",
            Some(Ending::Won) if rules.is_puzzle() => "test-solved",
            Some(Ending::Won) => "test-won",
            Some(Ending::OutOfPieces) => "test-out-of-pieces",
            Some(_) => "game-over",
        }
    }
}

fn back_to_the_editor() -> Choice {
    app_command::back().labelled("back-to-editor")
}

impl Update for TestPlayScreen {
    type Command = TestPlayCommand;

    fn update(
        &mut self,
        command: TestPlayCommand,
        now: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        if let (TestPlayCommand::Focus(choice), Some(menu)) = (command, &mut self.menu) {
            menu.set_focus(choice);
            return Transition::Stay;
        }
        if command == TestPlayCommand::Retry {
            self.board =
                TestBoard::new(&self.game, &self.settings.borrow().values, &self.host, outbox);
        }
        self.menu = None;
        self.board.start(now, outbox);
        Transition::Stay
    }
}

impl Screen for TestPlayScreen {
    fn view<'a>(&'a self, now: Duration, text: &'a Text) -> View<'a> {
        let mut view = self.board.view(now, text);
        view.remark = Some(text.get("test-play"));
        view.has_pause_button = text.device == Device::Touch && self.menu.is_none();
        let leave = app_command::back().labelled("editor").on_pad(PadButton::Start);
        let has_hints = self.menu.is_none() && text.device != Device::Touch;
        let commands = if has_hints { vec![leave.clone(), self.retry()] } else { Vec::new() };
        view.set_keys(0, self.board.key_lines(text));
        view.key_help = Some(KeyHelp {
            commands: offers(&commands, text),
            standstill: None,
            exits: vec![leave.offer(text).key_line()],
            teaches_keys: true,
        });
        if let Some(menu) = &self.menu {
            let banner = Message::banner(text.get(self.heading()), None);
            view.message = Some(Message { menu: Some(menu.view(text)), ..banner });
        }
        View::Game(view)
    }

    fn steer(&mut self, press: Press, now: Duration, outbox: &mut Outbox) -> bool {
        self.menu.is_none() && self.board.press(press, now, outbox)
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        if let Some(menu) = &self.menu {
            return menu.command_for(press);
        }
        match (press.control, press.pad_button(), self.board.action(press)) {
            (Control::Key(Key::Escape), ..) | (_, Some(PadButton::Start), _) => {
                Some(AppCommand::Back.into())
            }
            (.., Some(Action::Retry)) => Some(TestPlayCommand::Retry.into()),
            (.., Some(Action::Pause)) => Some(AppCommand::Pause.into()),
            (.., Some(Action::Mute)) => Some(AppCommand::Mute.into()),
            _ => None,
        }
    }

    fn status(&self) -> Status {
        Status {
            is_moving: self.board.is_moving(),
            is_playing: self.menu.is_none(),
            takes_every_key: true,
            ..Status::default()
        }
    }

    fn tick(&mut self, now: Duration, outbox: &mut Outbox) -> Transition {
        self.board.tick(now, outbox);
        if self.menu.is_none() && self.ending().is_some() {
            if self.ending() == Some(Ending::Won) && self.game.rule_set.rules().is_puzzle() {
                self.won_by.replace(Some(Solution(self.board.placements().to_vec())));
            }
            self.stop(now, outbox);
        }
        Transition::Stay
    }

    fn pause(&mut self, now: Duration, outbox: &mut Outbox) {
        if self.menu.is_none() {
            self.stop(now, outbox);
        }
    }

    fn release(&mut self, control: Control, now: Duration, outbox: &mut Outbox) {
        self.board.release(control, now, outbox);
    }

    fn tap(&mut self, key: Key, now: Duration, outbox: &mut Outbox) -> Option<Transition> {
        self.board.tap(key, now, outbox).then_some(Transition::Stay)
    }

    fn touch(&mut self, hand: usize, button: Button, now: Duration, outbox: &mut Outbox) {
        self.board.touch(hand, button, now, outbox);
    }

    fn touch_controls(&self, text: &Text) -> Vec<TouchControl> {
        if self.menu.is_some() {
            return Vec::new();
        }
        let mut controls = self.board.touch_controls(text);
        controls.push(TouchControl { action: TouchAction::Pause, label: text.get("pause") });
        controls
    }

    fn has_bound(&self, key: Key) -> bool {
        self.board.action(Press::of_key(key)).is_some()
    }

    fn music(&self) -> Option<Soundtrack> {
        self.board.soundtrack(self.menu.is_none())
    }

    fn exit_if_too_large(&self) -> Option<Command> {
        Some(AppCommand::Back.into())
    }
}

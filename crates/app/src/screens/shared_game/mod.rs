//! A game that has come in a code: what it is, before it is added to the player's own.

use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::files::stem;
use fangkuai_library::settings::Settings;
use fangkuai_library::share::SharedGame;

use crate::app_command;
use crate::card::sharing::sharing_view;
use crate::choice::{Choice, Menu};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::destination::Destination;
use crate::host::Host;
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::screen::{Screen, Status, Transition, Update};
use crate::text::Text;
use crate::topic::Topic;
use crate::trial::Trial;
use crate::trial::puzzle_proof::Solutions;
use crate::view::create::SharingView;
use crate::view::frame::View;
use crate::view::widgets::Mood;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SharedGameCommand {
    Focus(usize),
    AddAndPlay,
    Add,
}

impl CommandEnum for SharedGameCommand {}

pub struct SharedGameScreen {
    shared: SharedGame,
    trial: Trial,
    menu: Menu,
    host: Host,
}

impl SharedGameScreen {
    pub(crate) fn new(shared: SharedGame, settings: &Settings, host: Host) -> Self {
        let trial = Trial::new(&shared.game, Solutions::Hidden, settings, &host);
        let choices = [choices(), vec![app_command::back().labelled("cancel")]].concat();
        let menu = Menu::new(choices, |choice| SharedGameCommand::Focus(choice).into());
        Self { shared, trial, menu, host }
    }

    /// Gives the name of its file.
    fn install(&self, text: &Text, outbox: &mut Outbox) -> Option<String> {
        let installed = self.shared.install(&self.host.files);
        let (path, is_new) = outbox.attempt("notice-not-saved", installed)?;
        let heading = if is_new { "notice-game-added" } else { "notice-game-known" };
        outbox.post(Notice::news(heading, self.shared.game.title(text.language())));
        Some(stem(&path))
    }
}

fn choices() -> Vec<Choice> {
    vec![
        Choice::new(SharedGameCommand::AddAndPlay, Key::Char('P'), "add-and-play"),
        Choice::new(SharedGameCommand::Add, Key::Char('A'), "add-game"),
    ]
}

impl Update for SharedGameScreen {
    type Command = SharedGameCommand;

    fn update(
        &mut self,
        command: SharedGameCommand,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        let destination = match command {
            SharedGameCommand::Focus(choice) => {
                self.menu.set_focus(choice);
                outbox.play(Cue::Menu);
                return Transition::Stay;
            }
            SharedGameCommand::AddAndPlay => Destination::GameNamed,
            SharedGameCommand::Add => Destination::OwnGame,
        };
        match self.install(text, outbox) {
            Some(name) => Transition::Open(destination(name)),
            None => Transition::Stay,
        }
    }
}

impl Screen for SharedGameScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let is_puzzle = self.shared.game.rule_set.rules().is_puzzle();
        let caption = if is_puzzle { "shared-puzzle" } else { "shared-game" };
        let mut view = sharing_view(&self.shared.game, caption, &self.menu, text);
        if self.shared.has_its_own_theme() {
            view.lines.push((text.get("shared-with-a-look"), Mood::Plain));
        }
        View::Sharing(SharingView { trial: Some(self.trial.view(text)), ..view })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        self.menu.command_for(press)
    }

    fn footer(&self) -> Vec<Choice> {
        vec![app_command::back()]
    }

    fn status(&self) -> Status {
        Status { is_moving: self.trial.is_moving(), ..Status::default() }
    }

    fn tick(&mut self, now: Duration, _: &mut Outbox) -> Transition {
        self.trial.tick(now);
        Transition::Stay
    }

    fn help(&self) -> Option<Topic> {
        Some(Topic::Screen { name: "shared-game", choices: choices() })
    }
}

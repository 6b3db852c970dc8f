//! Asks which player of a TETR.IO match is the one at the keys, so that the coach follows their side.

use std::time::Duration;

use fangkuai_engine::Key;

use crate::app_command::AppCommand;
use crate::choice::{Choice, Menu};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::outbox::Outbox;
use crate::screen::{Screen, Status, Transition, Update};
use crate::text::Text;
use crate::view::dialogs::QuestionView;
use crate::view::frame::View;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhoseNameCommand {
    Focus(usize),
    /// The player who is theirs, if either is.
    Answer(Option<usize>),
}

impl CommandEnum for WhoseNameCommand {}

/// Back leaves the question open, to be asked with the next match.
pub struct WhoseNameScreen {
    names: [String; 2],
    menu: Menu,
}

impl WhoseNameScreen {
    pub(crate) fn new(names: [String; 2]) -> Self {
        let answer =
            |player, key| Choice::new(WhoseNameCommand::Answer(player), Key::Char(key), "neither");
        let choices = vec![answer(Some(0), '1'), answer(Some(1), '2'), answer(None, 'N')];
        let menu = Menu::new(choices, |choice| WhoseNameCommand::Focus(choice).into());
        Self { names, menu }
    }
}

impl Update for WhoseNameScreen {
    type Command = WhoseNameCommand;

    fn update(
        &mut self,
        command: WhoseNameCommand,
        _: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            WhoseNameCommand::Focus(choice) => {
                self.menu.set_focus(choice);
                outbox.play(Cue::Menu);
                Transition::Stay
            }
            WhoseNameCommand::Answer(player) => {
                let name = player.map(|player| self.names[player].clone()).unwrap_or_default();
                Transition::Answer(AppCommand::SetTetrioName(name).into())
            }
        }
    }

    fn repeats(&self, command: &WhoseNameCommand) -> bool {
        matches!(command, WhoseNameCommand::Focus(_))
    }
}

impl Screen for WhoseNameScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let mut menu = self.menu.view(text);
        for (player, button) in menu.buttons.iter_mut().enumerate().take(self.names.len()) {
            button.label = text.name(&self.names, player);
        }
        View::Question(QuestionView {
            heading: text.get("ask-whose-name"),
            words: text.get("whose-name-about"),
            menu,
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        match press.key() {
            Key::Escape => Some(AppCommand::Back.into()),
            _ => self.menu.command_for(press),
        }
    }

    fn status(&self) -> Status {
        Status { is_question: true, takes_every_key: true, ..Status::default() }
    }
}

//! A question that must be answered before something is deleted, replaced or guessed at.

use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::settings::PadButton;

use crate::app_command;
use crate::choice::{Choice, Menu};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::outbox::Outbox;
use crate::screen::{Screen, Status, Transition, Update};
use crate::text::Text;
use crate::view::dialogs::QuestionView;
use crate::view::frame::View;

#[derive(Clone, Debug, PartialEq)]
pub enum ConfirmCommand {
    Focus(usize),
    /// Closes the question, and sends the command of whoever asked it.
    Answer(Command),
}

impl CommandEnum for ConfirmCommand {}

pub struct ConfirmScreen {
    heading: String,
    words: String,
    menu: Menu,
}

impl ConfirmScreen {
    /// Cancel comes before the `answers` and has the focus, so that Enter pressed once too often does
    /// no harm.
    pub(crate) fn new(heading: String, words: String, answers: Vec<Choice>) -> Self {
        let mut choices = vec![app_command::back().labelled("cancel").or(Key::Char('N'))];
        for mut answer in answers {
            answer.command = ConfirmCommand::Answer(answer.command).into();
            choices.push(answer);
        }
        let menu = Menu::new(choices, |choice| ConfirmCommand::Focus(choice).into());
        Self { heading, words, menu }
    }
}

/// The answer that goes ahead. Its pad button is not the one that asks to delete, so that a double
/// press deletes nothing.
pub(crate) fn agree(command: impl Into<Command>, label: &'static str) -> Choice {
    Choice::new(command, Key::Char('Y'), label).on_pad(PadButton::RightTrigger)
}

/// Asks before sending a command that deletes something.
pub(crate) fn ask_to_delete(
    heading: String,
    words: String,
    delete: impl Into<Command>,
) -> Transition {
    let question = ConfirmScreen::new(heading, words, vec![agree(delete, "delete")]);
    Transition::Overlay(Box::new(question))
}

impl Update for ConfirmScreen {
    type Command = ConfirmCommand;

    fn update(
        &mut self,
        command: ConfirmCommand,
        _: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            ConfirmCommand::Focus(choice) => {
                self.menu.set_focus(choice);
                outbox.play(Cue::Menu);
                Transition::Stay
            }
            ConfirmCommand::Answer(answer) => Transition::Answer(answer),
        }
    }

    fn repeats(&self, command: &ConfirmCommand) -> bool {
        matches!(command, ConfirmCommand::Focus(_))
    }
}

impl Screen for ConfirmScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        View::Question(QuestionView {
            heading: self.heading.clone(),
            words: self.words.clone(),
            menu: self.menu.view(text),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        self.menu.command_for(press)
    }

    fn status(&self) -> Status {
        Status { is_question: true, takes_every_key: true, ..Status::default() }
    }

    /// Nothing may happen under a question.
    fn pasted(&mut self, _: &str, _: Duration, _: &Text, _: &mut Outbox) -> Option<Transition> {
        Some(Transition::Stay)
    }
}

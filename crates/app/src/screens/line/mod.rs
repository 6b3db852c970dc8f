//! A box that asks for one line of text.

use std::time::Duration;

use fangkuai_engine::Key;
use fangkuai_library::settings::{LONGEST_NAME, Settings};

use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, chosen, offers};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::device::Device;
use crate::front::{Front, Request};
use crate::line_editor::{LETTERS, LineEditor};
use crate::outbox::Outbox;
use crate::screen::{Screen, Status, Transition, Update};
use crate::text::Text;
use crate::view::dialogs::OptionsView;
use crate::view::form::{Edit, Form, Row, Value};
use crate::view::frame::View;

/// The end of a long line is enough to show what is being typed.
const MOST_SHOWN: usize = 26;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum LineCommand {
    Edit(Edit),
    Done,
}

impl CommandEnum for LineCommand {}

/// What is asked for.
pub(crate) struct Question {
    /// The ids of the box's title, of its sentence, and of the label beside the line.
    pub title: &'static str,
    pub about: &'static str,
    pub label: &'static str,
    pub editor: LineEditor,
    /// Makes the command that takes the answer to the page.
    pub answer: fn(String) -> Command,
}

/// The same, where the words are not those of any id.
pub(crate) struct WordedQuestion {
    pub title: String,
    pub about: String,
    pub label: String,
    pub editor: LineEditor,
    pub answer: fn(String) -> Command,
}

pub struct LineScreen(WordedQuestion);

pub(crate) fn ask(
    question: Question,
    front: Front,
    text: &Text,
    outbox: &mut Outbox,
) -> Transition {
    let Question { title, about, label, editor, answer } = question;
    let [title, about, label] = [title, about, label].map(|id| text.get(id));
    ask_worded(WordedQuestion { title, about, label, editor, answer }, front, text, outbox)
}

/// A page has no text field on its canvas, so there the browser's own is opened too.
pub(crate) fn ask_worded(
    question: WordedQuestion,
    front: Front,
    text: &Text,
    outbox: &mut Outbox,
) -> Transition {
    if front.transfers_files() && text.device != Device::Pad {
        let words = question.editor.words.clone();
        outbox.request(Request::AskText { question: question.about.clone(), text: words });
    }
    Transition::Overlay(Box::new(LineScreen(question)))
}

/// Asks for the name that the player goes by.
pub(crate) fn for_name(settings: &Settings, answer: fn(String) -> Command) -> Question {
    let editor = LineEditor::new(settings.player1.name.clone(), LONGEST_NAME, LETTERS);
    Question { title: "your-name", about: "ask-name", label: "name-label", editor, answer }
}

fn choices() -> [Choice; 2] {
    [Choice::new(LineCommand::Done, Key::Enter, "done"), app_command::back().labelled("cancel")]
}

impl LineScreen {
    fn done(&self) -> Transition {
        Transition::Answer((self.0.answer)(self.0.editor.words.trim().to_owned()))
    }
}

impl Update for LineScreen {
    type Command = LineCommand;

    fn update(
        &mut self,
        command: LineCommand,
        _: Duration,
        _: &Text,
        _: &mut Outbox,
    ) -> Transition {
        match command {
            LineCommand::Edit(edit) => self.0.editor.edit(edit),
            LineCommand::Done => return self.done(),
        }
        Transition::Stay
    }

    fn repeats(&self, command: &LineCommand) -> bool {
        matches!(command, LineCommand::Edit(_))
    }
}

impl Screen for LineScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        let WordedQuestion { title, about, label, editor, .. } = &self.0;
        let first_shown = editor.words.char_indices().nth_back(MOST_SHOWN - 1);
        let shown = editor.words[first_shown.map_or(0, |(start, _)| start)..].to_owned();
        let mut about = about.clone();
        if text.device == Device::Pad {
            about = format!("{about} {}", text.get("name-pad-note"));
        }
        View::Options(OptionsView {
            title: title.clone(),
            note: String::new(),
            has_best: false,
            about,
            form: Form {
                rows: vec![Row::new(label.clone(), Value::Text(shown, true))],
                focus: Some(0),
                set_focus: |_| LineCommand::Edit(Edit::Enter).into(),
                edit: |edit| LineCommand::Edit(edit).into(),
            },
            buttons: offers(&choices(), text),
            close: AppCommand::Back.into(),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        let edit = LineEditor::edit_for(press).map(|edit| LineCommand::Edit(edit).into());
        chosen(&choices(), press).or(edit)
    }

    fn status(&self) -> Status {
        Status { is_typing: true, takes_every_key: true, ..Status::default() }
    }

    fn typed(&mut self, words: &str, _: Duration, _: &mut Outbox) {
        self.0.editor.append(words);
    }

    fn pasted(&mut self, words: &str, _: Duration, _: &Text, _: &mut Outbox) -> Option<Transition> {
        self.0.editor.append(words);
        Some(Transition::Stay)
    }

    fn answered(&mut self, words: Option<&str>, _: Duration, _: &mut Outbox) -> Transition {
        let Some(words) = words else { return Transition::Back };
        self.0.editor.words.clear();
        self.0.editor.append(words);
        self.done()
    }
}

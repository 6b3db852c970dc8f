//! A question that must be answered before something is deleted, replaced or guessed at.

use std::path::PathBuf;

use fangkuai_engine::Key;

use crate::batch::Task;
use crate::controls::Control;
use crate::controls::pads::PadButton;
use crate::menu::{Choice, Command, Menu, on_pad};
use crate::text::Text;
use fangkuai_library::import::Doubt;
use fangkuai_library::records::Entry;

pub struct Confirm {
    pub heading: String,
    pub words: String,
    /// Cancel has the focus at first, so that Enter pressed once too often does no harm.
    pub menu: Menu,
    pub(crate) subject: Subject,
}

/// What an answer acts on.
pub(crate) enum Subject {
    Entry(Entry),
    RuleFile(PathBuf),
    ThemeFile(PathBuf),
    Import(Task, Doubt),
}

impl Confirm {
    pub(crate) fn deletion(heading: String, words: String, subject: Subject) -> Self {
        Self::new(heading, words, &[agree("delete")], subject)
    }

    pub(crate) fn import(task: Task, doubt: Doubt, text: &Text) -> Self {
        let (heading, answers) = match &doubt {
            Doubt::MaybeShapes | Doubt::MaybeScores(_) => ("ask-tris", vec![agree("import")]),
            Doubt::Differs(differences) => {
                // There is only one set of settings.
                let label = if differences.files.is_empty() { "keep-mine" } else { "keep-both" };
                let keep = Command::KeepBoth.choice().labelled(label).on_pad(PadButton::West);
                ("ask-replace", vec![keep, agree("replace")])
            }
        };
        let words = crate::wording::imports::doubt(&doubt, &task.name(), text);
        Self::new(text.get(heading), words, &answers, Subject::Import(task, doubt))
    }

    fn new(heading: String, words: String, answers: &[Choice], subject: Subject) -> Self {
        let cancel = Command::Back.choice().labelled("cancel");
        Self { heading, words, menu: Menu::new([&[cancel], answers].concat()), subject }
    }

    pub(crate) fn command_for(&self, control: Control) -> Option<Command> {
        let key = if control.key() == Key::Char('N') { Key::Escape } else { control.key() };
        on_pad(self.menu.choices().to_vec(), control).or(self.menu.command_for(key))
    }
}

/// Its pad button is not the one that asks to delete, so that a double press deletes nothing.
fn agree(label: &'static str) -> Choice {
    Command::Agree.choice().labelled(label).on_pad(PadButton::RightTrigger)
}

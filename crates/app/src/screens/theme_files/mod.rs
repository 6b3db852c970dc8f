//! The player's themes, with their pictures and music, listed so that one can be deleted. A browser
//! has no other way to give their room back.

use std::path::PathBuf;
use std::time::Duration;

use fangkuai_datafile::printable;
use fangkuai_engine::{FileError, Key};
use fangkuai_library::files::{Files, file_name};

use crate::app_command;
use crate::choice::{ByTouch, Choice, chosen, offers};
use crate::command::{Command, CommandEnum};
use crate::controls::control::Press;
use crate::cue::Cue;
use crate::list_keys::{PAGE, row_after};
use crate::outbox::Outbox;
use crate::screen::{Screen, Transition, Update};
use crate::screens::confirm::ask_to_delete;
use crate::text::Text;
use crate::view::dialogs::ListView;
use crate::view::frame::View;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ThemeFilesCommand {
    Focus(usize),
    AskToDelete,
}

impl CommandEnum for ThemeFilesCommand {}

pub struct ThemeFilesScreen {
    paths: Vec<PathBuf>,
    names: Vec<String>,
    focus: usize,
    /// The question takes this list's place, so the page under it does the deleting.
    delete: fn(PathBuf) -> Command,
}

impl ThemeFilesScreen {
    pub(crate) fn new(files: &Files, delete: fn(PathBuf) -> Command) -> Result<Self, FileError> {
        let paths = files.list_all(&files.themes_folder())?;
        let names = paths.iter().map(|path| printable(&file_name(path))).collect();
        Ok(Self { paths, names, focus: 0, delete })
    }

    fn choices(&self) -> Vec<Choice> {
        let mut choices = Vec::new();
        if !self.paths.is_empty() {
            // Deleting is all that a row is for, so it takes Enter.
            choices.push(
                Choice::new(ThemeFilesCommand::AskToDelete, Key::Enter, "delete")
                    .by_touch(ByTouch::OnThePage),
            );
        }
        choices.push(app_command::back());
        choices
    }

    fn ask(&self, text: &Text) -> Transition {
        let Some(path) = self.paths.get(self.focus) else { return Transition::Stay };
        let heading = text.fill("ask-delete-card", &[("title", &file_name(path))]);
        ask_to_delete(heading, text.get("delete-theme-about"), (self.delete)(path.clone()))
    }
}

impl Update for ThemeFilesScreen {
    type Command = ThemeFilesCommand;

    fn update(
        &mut self,
        command: ThemeFilesCommand,
        _: Duration,
        text: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            ThemeFilesCommand::Focus(row) => {
                self.focus = row.min(self.paths.len().saturating_sub(1));
                outbox.play(Cue::Menu);
                Transition::Stay
            }
            ThemeFilesCommand::AskToDelete => self.ask(text),
        }
    }

    fn repeats(&self, command: &ThemeFilesCommand) -> bool {
        matches!(command, ThemeFilesCommand::Focus(_))
    }
}

impl Screen for ThemeFilesScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        View::List(ListView {
            title: text.get("delete-theme"),
            note: text.get(if self.paths.is_empty() { "no-themes" } else { "themes-about" }),
            rows: &self.names,
            focus: self.focus,
            set_focus: |row| ThemeFilesCommand::Focus(row).into(),
            click: Some(ThemeFilesCommand::AskToDelete.into()),
            offers: offers(&self.choices(), text),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        match row_after(press.key(), self.focus, PAGE) {
            Some(row) => Some(ThemeFilesCommand::Focus(row).into()),
            None => chosen(&self.choices(), press),
        }
    }
}

//! Choosing a file to open, in the window and the terminal. The picker is the game's own, since neither
//! a terminal nor a pad can work the system's, and Wayland reports no dropped files.

mod folder;

use std::path::{Path, PathBuf};
use std::time::Duration;

use fangkuai_engine::{FileError, Key};
use fangkuai_library::files::Files;
use fangkuai_library::settings::PadButton;

use self::folder::Folder;
use crate::app_command::{self, AppCommand};
use crate::choice::{Choice, chosen, offers};
use crate::command::{Command, CommandEnum};
use crate::controls::control::{Control, Press};
use crate::cue::Cue;
use crate::list_keys::{PAGE, row_after};
use crate::outbox::Outbox;
use crate::screen::{Screen, Status, Transition, Update};
use crate::stores::shared::Shared;
use crate::text::Text;
use crate::view::dialogs::ListView;
use crate::view::frame::View;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PickerCommand {
    Focus(usize),
    /// Opens the file or folder in focus.
    Pick,
    FolderUp,
}

impl CommandEnum for PickerCommand {}

pub struct PickerScreen {
    folder: Folder,
    focus: usize,
    /// Where the next picker opens.
    last_folder: Shared<Option<PathBuf>>,
    files: Files,
}

impl PickerScreen {
    /// It opens where the last one was, or else among the player's downloads.
    pub(crate) fn new(
        files: &Files,
        last_folder: Shared<Option<PathBuf>>,
    ) -> Result<Self, FileError> {
        // A folder that has gone is forgotten, so that asking again works.
        let path = last_folder.take().unwrap_or_else(|| files.downloads_folder());
        let folder = Folder::read(files, &path)?;
        last_folder.replace(Some(path));
        Ok(Self { focus: first_focus(&folder), folder, last_folder, files: files.clone() })
    }

    fn show(&mut self, path: &Path, outbox: &mut Outbox) {
        let read = Folder::read(&self.files, path);
        let Some(folder) = outbox.attempt("notice-unreadable", read) else { return };
        self.focus = first_focus(&folder);
        // On the way up, the folder that was just left has the focus.
        if self.folder.path.parent() == Some(path)
            && let Some(row) = folder.entries.iter().position(|entry| *entry == self.folder.path)
        {
            self.focus = row;
        }
        self.folder = folder;
        self.last_folder.replace(Some(path.to_owned()));
    }

    fn open(&mut self, path: PathBuf, is_folder: bool, outbox: &mut Outbox) -> Transition {
        if is_folder {
            self.show(&path, outbox);
            return Transition::Stay;
        }
        Transition::Answer(AppCommand::Import(path).into())
    }
}

/// The first row after the one that leads up.
fn first_focus(folder: &Folder) -> usize {
    usize::from(folder.path.parent().is_some()).min(folder.entries.len().saturating_sub(1))
}

fn choices() -> [Choice; 3] {
    [
        Choice::new(PickerCommand::Pick, Key::Enter, "open"),
        Choice::new(PickerCommand::FolderUp, Key::Backspace, "folder-up")
            .or(Key::Left)
            .on_pad(PadButton::North),
        app_command::back().labelled("cancel"),
    ]
}

impl Update for PickerScreen {
    type Command = PickerCommand;

    fn update(
        &mut self,
        command: PickerCommand,
        _: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Transition {
        match command {
            PickerCommand::Focus(row) => {
                self.focus = row.min(self.folder.entries.len().saturating_sub(1));
                outbox.play(Cue::Menu);
            }
            PickerCommand::Pick => {
                if let Some(path) = self.folder.entries.get(self.focus).cloned() {
                    return self.open(path, self.focus < self.folder.folders, outbox);
                }
            }
            PickerCommand::FolderUp => {
                if let Some(parent) = self.folder.path.parent().map(Path::to_owned) {
                    self.show(&parent, outbox);
                }
            }
        }
        Transition::Stay
    }

    fn repeats(&self, command: &PickerCommand) -> bool {
        matches!(command, PickerCommand::Focus(_))
    }
}

impl Screen for PickerScreen {
    fn view<'a>(&'a self, _: Duration, text: &'a Text) -> View<'a> {
        View::List(ListView {
            title: text.get("open-file"),
            note: self.folder.short_path(),
            rows: &self.folder.names,
            focus: self.focus,
            set_focus: |row| PickerCommand::Focus(row).into(),
            click: Some(PickerCommand::Pick.into()),
            offers: offers(&choices(), text),
        })
    }

    fn key(&self, press: Press, _: Duration) -> Option<Command> {
        if let Control::Key(Key::Char(initial)) = press.control {
            return Some(PickerCommand::Focus(self.folder.next_with(initial, self.focus)?).into());
        }

        match row_after(press.key(), self.focus, PAGE) {
            Some(row) => Some(PickerCommand::Focus(row).into()),
            None => chosen(&choices(), press),
        }
    }

    fn status(&self) -> Status {
        Status { takes_paste: true, takes_every_key: true, ..Status::default() }
    }

    /// Dragging a file onto a terminal pastes its path.
    fn pasted(
        &mut self,
        words: &str,
        _: Duration,
        _: &Text,
        outbox: &mut Outbox,
    ) -> Option<Transition> {
        let path = self.folder.path_in(words);
        let is_folder = self.files.is_folder(&path);
        Some(self.open(path, is_folder, outbox))
    }
}

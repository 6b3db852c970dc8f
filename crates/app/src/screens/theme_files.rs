//! The player's themes, with their pictures and music, listed so that one can be deleted. A browser
//! has no other way to give their room back.

use std::path::{Path, PathBuf};

use fangkuai_datafile::printable;
use fangkuai_engine::{FileError, Key};

use super::list::List;
use crate::controls::Control;
use crate::menu::{Choice, Command, chosen, on_pad};
use crate::text::Text;
use fangkuai_library::files::{Files, file_name};

pub struct ThemeFiles {
    paths: Vec<PathBuf>,
    names: Vec<String>,
    focus: usize,
}

impl ThemeFiles {
    pub(crate) fn new(files: &Files) -> Result<Self, FileError> {
        let paths = files.list_all(&files.themes_folder())?;
        let names = paths.iter().map(|path| printable(&file_name(path))).collect();
        Ok(Self { paths, names, focus: 0 })
    }

    pub fn list(&self, text: &Text) -> List<'_> {
        // Deleting is all that a row is for, so it takes Enter, and the pad's button for that.
        let delete = Choice { key: Key::Enter, pad: None, ..Command::Delete.choice() };
        let (note, choices) = if self.paths.is_empty() {
            ("no-themes", vec![Command::Back.choice()])
        } else {
            ("themes-about", vec![delete, Command::Back.choice()])
        };
        List {
            title: text.get("delete-theme"),
            note: text.get(note),
            rows: &self.names,
            focus: self.focus,
            click: Some(Command::Delete),
            choices,
        }
    }

    pub(crate) fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.paths.len().saturating_sub(1));
    }

    pub(crate) fn focused(&self) -> Option<&Path> {
        self.paths.get(self.focus).map(PathBuf::as_path)
    }

    pub(crate) fn command_for(&self, control: Control, text: &Text) -> Option<Command> {
        let list = self.list(text);
        let key = control.key();
        on_pad(list.choices.clone(), control).or(list.moved_by(key)).or(chosen(list.choices, key))
    }
}

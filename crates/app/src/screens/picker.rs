//! Choosing a file to open, in the window and the terminal. It is the game's own, since neither a
//! terminal nor a pad can work the system's, and Wayland reports no dropped files.

use std::path::{Path, PathBuf};

use fangkuai_datafile::printable;
use fangkuai_engine::{FileError, Key};
use percent_encoding::percent_decode_str;

use super::list::List;
use crate::controls::Control;
use crate::menu::{Command, chosen, on_pad};
use crate::text::Text;
use fangkuai_library::files::{Files, file_name};
use fangkuai_library::import::is_likely;

pub struct Picker {
    folder: PathBuf,
    /// The folder above, those inside, and then the files that might be imported.
    paths: Vec<PathBuf>,
    /// How many of `paths` are folders.
    folders: usize,
    names: Vec<String>,
    focus: usize,
}

pub(crate) enum Picked {
    Folder(PathBuf),
    File(PathBuf),
}

impl Picker {
    pub(crate) fn new(files: &Files, folder: &Path) -> Result<Self, FileError> {
        let mut folders = files.list_folders(folder)?;
        let mut likely = files.list_all(folder)?;
        likely.retain(|path| is_likely(path));
        for paths in [&mut folders, &mut likely] {
            paths.sort_by_cached_key(|path| file_name(path).to_lowercase());
        }
        let mut names = Vec::from_iter(folder.parent().map(|_| "../".to_owned()));
        names.extend(folders.iter().map(|path| printable(&file_name(path)) + "/"));
        let folder_count = names.len();
        names.extend(likely.iter().map(|path| printable(&file_name(path))));
        let paths = folder.parent().map(Path::to_owned).into_iter().chain(folders).chain(likely);
        let mut picker = Self {
            folder: folder.to_owned(),
            paths: paths.collect(),
            folders: folder_count,
            names,
            focus: 0,
        };
        picker.set_focus(usize::from(folder.parent().is_some()));
        Ok(picker)
    }

    pub fn list(&self, text: &Text) -> List<'_> {
        let close = Command::Back.choice().labelled("cancel");
        List {
            title: text.get("open-file"),
            note: shortened(&printable(&self.folder.display().to_string())),
            rows: &self.names,
            focus: self.focus,
            click: Some(Command::Pick),
            choices: vec![Command::Pick.choice(), Command::FolderUp.choice(), close],
        }
    }

    pub(crate) fn folder(&self) -> &Path {
        &self.folder
    }

    /// The path that pasted text means, as a file manager copies one or a terminal writes one.
    pub(crate) fn path_in(&self, pasted: &str) -> PathBuf {
        let pasted = pasted.trim();
        if let Some(encoded) = pasted.strip_prefix("file://") {
            // On Windows the drive's letter follows the third slash.
            let encoded = if cfg!(windows) { encoded.trim_start_matches('/') } else { encoded };
            return self.folder.join(&*percent_decode_str(encoded).decode_utf8_lossy());
        }
        let path = match shlex::split(pasted).as_deref() {
            Some([word]) if cfg!(unix) => word.clone(),
            _ => pasted.trim_matches('"').to_owned(),
        };
        match (path.strip_prefix("~/"), std::env::home_dir()) {
            (Some(rest), Some(home)) => home.join(rest),
            _ => self.folder.join(path),
        }
    }

    pub(crate) fn set_focus(&mut self, focus: usize) {
        self.focus = focus.min(self.paths.len().saturating_sub(1));
    }

    pub(crate) fn focus_on(&mut self, path: &Path) {
        self.focus = self.paths.iter().position(|listed| listed == path).unwrap_or(self.focus);
    }

    pub(crate) fn focused(&self) -> Option<Picked> {
        let path = self.paths.get(self.focus)?.clone();
        Some(if self.focus < self.folders { Picked::Folder(path) } else { Picked::File(path) })
    }

    pub(crate) fn command_for(&self, control: Control, text: &Text) -> Option<Command> {
        let list = self.list(text);
        if let Some(command) = on_pad(list.choices.clone(), control) {
            return Some(command);
        }
        match control {
            Control::Key(Key::Char(initial)) => self.next_with(initial).map(Command::Focus),
            _ if control.key() == Key::Left => Some(Command::FolderUp),
            _ => list.moved_by(control.key()).or(chosen(list.choices, control.key())),
        }
    }

    /// The next name that begins with a letter, going round from the one in focus.
    fn next_with(&self, initial: char) -> Option<usize> {
        let count = self.names.len();
        let mut later = (1..=count).map(|step| (self.focus + step) % count);
        later.find(|&row| self.names[row].starts_with(|c: char| c.eq_ignore_ascii_case(&initial)))
    }
}

/// The end of a long path, which is the part that says where one is.
fn shortened(path: &str) -> String {
    const LONGEST: usize = 50;
    match path.char_indices().rev().nth(LONGEST) {
        Some((start, _)) => format!("…{}", &path[start..]),
        None => path.to_owned(),
    }
}

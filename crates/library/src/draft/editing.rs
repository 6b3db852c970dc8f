//! A rule file's text as it is edited, undone and saved.

use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Source};
use toml::Table;

use super::layers;
use crate::catalogue::find::load;
use crate::catalogue::naming::{free_path, is_named_after};
use crate::catalogue::playable::Playable;
use crate::files::access::Files;
use crate::files::names::stem;
use crate::rewrite::bare_file;
use crate::rule_keys::RuleKeys;

const MOST_UNDONE: usize = 500;

/// How a change is undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undo {
    Alone,
    /// Together with the change before it, as the cells of one stroke are.
    WithTheLast,
}

/// Where a draft has been saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Saved {
    InItsFile,
    /// Something else has changed its file, so that is left alone, and the draft has a new one.
    BesideAnother,
}

/// Any change is kept and saved, even one that makes the game faulty.
pub struct Draft {
    files: Files,
    /// Where it is saved, or will be.
    path: PathBuf,
    /// What the file held when it was last read or written. Absent until there is a file.
    saved: Option<String>,
    /// Whether the file is named after the title. An older file keeps its name, since its scores go
    /// by that, and other files may extend it.
    is_new: bool,
    present: Version,
    /// The keys as they were when it was opened.
    opened: RuleKeys,
    earlier: Vec<String>,
    undone: Vec<String>,
}

/// One text of the file, and what follows from it.
struct Version {
    text: String,
    keys: RuleKeys,
    inherited: Table,
    game: Result<Playable, FileError>,
}

impl Version {
    /// Fails only for a text whose keys cannot be read.
    fn of(files: &Files, text: String, path: &Path) -> Result<Self, FileError> {
        let source = Source::new(path.display().to_string(), text.as_str());
        Ok(Self {
            keys: layers::merged(files, source.clone(), path)?,
            inherited: layers::inherited(files, &source, path)?,
            game: load(files, source, path),
            text,
        })
    }
}

impl Draft {
    /// One of the player's files. It may be faulty, as long as its keys can be read.
    pub fn open(files: &Files, path: &Path) -> Result<Self, FileError> {
        let text = files.text(path)?.text().to_owned();
        let draft = Self::at(files, path.to_owned(), text.clone())?;
        Ok(Self { saved: Some(text), is_new: false, ..draft })
    }

    /// A new game that begins as another: a copy of a file, or an heir of a built-in game.
    pub fn starting_from(files: &Files, game: &Playable, title: &str) -> Result<Self, FileError> {
        let text = match &game.path {
            Some(path) => files.text(path)?.text().to_owned(),
            None => bare_file(game.rule_set.name()),
        };
        Self::of_text(files, text, title)
    }

    /// A new game, which has no file until it is saved.
    pub(super) fn of_text(files: &Files, text: String, title: &str) -> Result<Self, FileError> {
        let mut draft = Self::at(files, free_path(files, &files.rules_folder(), title), text)?;
        draft.change(Undo::Alone, |keys| keys.set("about.title", title))?;
        draft.earlier.clear();
        draft.opened = draft.keys().clone();
        Ok(draft)
    }

    fn at(files: &Files, path: PathBuf, text: String) -> Result<Self, FileError> {
        let present = Version::of(files, text, &path)?;
        Ok(Self {
            files: files.clone(),
            path,
            saved: None,
            is_new: true,
            opened: present.keys.clone(),
            present,
            earlier: Vec::new(),
            undone: Vec::new(),
        })
    }

    pub fn keys(&self) -> &RuleKeys {
        &self.present.keys
    }

    /// The keys as they were before any change.
    pub fn keys_as_opened(&self) -> &RuleKeys {
        &self.opened
    }

    pub fn text(&self) -> &str {
        &self.present.text
    }

    /// The game as it is now, or its first fault.
    pub fn game(&self) -> Result<&Playable, &FileError> {
        self.present.game.as_ref()
    }

    /// The name of its file, without the extension.
    pub fn name(&self) -> String {
        stem(&self.path)
    }

    /// Whether it is a new game that still has the title which it was given.
    pub fn is_untitled(&self) -> bool {
        self.is_new && self.keys().get("about.title") == self.opened.get("about.title")
    }

    pub fn has_file(&self) -> bool {
        self.saved.is_some()
    }

    pub fn is_saved(&self) -> bool {
        self.saved.as_deref() == Some(self.text())
    }

    /// Fails, and changes nothing, if a file that this one extends can no longer be read.
    pub fn change(
        &mut self,
        undo: Undo,
        edit: impl FnOnce(&mut RuleKeys),
    ) -> Result<(), FileError> {
        let Version { text, keys, inherited, .. } = &self.present;
        let mut wanted = keys.clone();
        edit(&mut wanted);
        if wanted == *keys {
            return Ok(());
        }
        // An option goes when its key does, and comes back with it.
        wanted.keep_options_with_a_key(self.opened.options());
        self.go_on_to(wanted.write_into(text, inherited, &keys.0), undo)
    }

    fn go_on_to(&mut self, text: String, undo: Undo) -> Result<(), FileError> {
        let before = self.replace_text(text)?;
        if undo == Undo::Alone || self.earlier.is_empty() {
            self.earlier.push(before);
        }
        if self.earlier.len() > MOST_UNDONE {
            self.earlier.remove(0);
        }
        self.undone.clear();
        Ok(())
    }

    /// Gives the text that it had.
    fn replace_text(&mut self, text: String) -> Result<String, FileError> {
        let version = Version::of(&self.files, text, &self.path)?;
        Ok(std::mem::replace(&mut self.present, version).text)
    }

    pub fn undo(&mut self) -> Result<(), FileError> {
        if let Some(text) = self.earlier.last() {
            let later = self.replace_text(text.clone())?;
            self.earlier.pop();
            self.undone.push(later);
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<(), FileError> {
        if let Some(text) = self.undone.last() {
            let earlier = self.replace_text(text.clone())?;
            self.undone.pop();
            self.earlier.push(earlier);
        }
        Ok(())
    }

    /// Takes in what a text editor has done to the file, as a change that can be undone. With changes
    /// of its own to save, or a file that cannot be read, the draft stays as it is. Says whether it
    /// has changed.
    pub fn follow_file(&mut self) -> bool {
        if !self.is_saved() {
            return false;
        }
        let Ok(source) = self.files.text(&self.path) else { return false };
        let text = source.text().to_owned();
        if text == self.text() || self.go_on_to(text.clone(), Undo::Alone).is_err() {
            return false;
        }
        self.saved = Some(text);
        self.opened = self.keys().clone();
        true
    }

    /// A file that can no longer be read has been changed too. One that has gone has nothing to lose.
    fn is_file_changed_by_another(&self) -> bool {
        let Some(saved) = &self.saved else { return false };
        let is_as_saved = self.files.text(&self.path).is_ok_and(|source| source.text() == saved);
        !is_as_saved && self.files.exists(&self.path)
    }

    pub fn save(&mut self) -> Result<Saved, FileError> {
        if self.is_saved() {
            return Ok(Saved::InItsFile);
        }
        let title = self.keys().caption("about.title", "en").map_or(self.name(), str::to_owned);
        let is_changed_by_another = self.is_file_changed_by_another();
        let owns_file = self.has_file() && !is_changed_by_another;
        let is_misnamed = self.is_new && !is_named_after(&self.path, &title);
        if owns_file && !is_misnamed {
            self.files.replace(&self.path, self.text())?;
        } else {
            let wanted = free_path(&self.files, &self.files.rules_folder(), &title);
            let (path, _) = self.files.add(&wanted, self.text())?;
            let old_path = std::mem::replace(&mut self.path, path);
            if owns_file {
                // If it cannot be removed, the player only has a game too many.
                _ = self.files.remove(&old_path);
            }
            // The game takes its name from the file.
            self.replace_text(self.text().to_owned())?;
        }
        self.saved = Some(self.text().to_owned());
        Ok(if is_changed_by_another { Saved::BesideAnother } else { Saved::InItsFile })
    }
}

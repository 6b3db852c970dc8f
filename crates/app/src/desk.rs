//! What every screen has to hand.

use std::time::Duration;

use fangkuai_engine::{FileError, Record};
use jiff::{Timestamp, Zoned};

use crate::notice::Notices;
use crate::{Files, Front, Library, Notice, Settings, Sound, Text};

/// All that the game takes from the world outside, apart from keys and the passing of time.
pub struct Host {
    pub files: Files,
    /// The date and time of day, which only label records.
    pub calendar: fn() -> Zoned,
    /// A fresh seed for each game.
    pub seed: fn() -> u64,
}

pub(crate) struct Desk {
    pub host: Host,
    pub settings: Settings,
    pub text: Text,
    pub library: Library,
    pub notices: Notices,
    pub sounds: Vec<Sound>,
    pub front: Front,
    /// Finished games that could not be written yet, each with its date.
    pub unsaved: Vec<(Record, Timestamp)>,
    /// The time since launch, as the front end last gave it.
    pub now: Duration,
}

impl Desk {
    pub fn post(&mut self, notice: Notice) {
        self.notices.post(notice, self.now);
    }

    /// Tells the player of a failure, under a heading, and carries on.
    pub fn attempt<T>(&mut self, heading: &'static str, result: Result<T, FileError>) -> Option<T> {
        result.map_err(|error| self.post(Notice::trouble(heading, &error))).ok()
    }

    /// Tries again to write the games that failed, in case there is room now.
    pub fn save_leftovers(&mut self) -> Result<(), FileError> {
        while let Some((record, _)) = self.unsaved.last() {
            self.host.files.add_record(&self.host.files.records_folder(), record)?;
            self.unsaved.pop();
        }
        Ok(())
    }

    pub fn reload_library(&mut self) {
        self.library = Library::load(&self.host.files, &mut Vec::new());
        for (record, date) in &self.unsaved {
            self.library.add(record, *date, None);
        }
    }

    pub fn save_settings(&mut self, changes: &[(&str, toml_edit::Value)]) {
        let saved = Settings::save(&self.host.files, changes);
        self.attempt("notice-not-saved", saved);
    }
}

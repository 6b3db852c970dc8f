//! What every screen has to hand.

use std::time::Duration;

use fangkuai_engine::FileError;
use jiff::Zoned;

use crate::notice::Notices;
use crate::{Files, Library, Notice, Settings, Sound, Text};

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

    pub fn save_settings(&mut self, changes: &[(&str, toml_edit::Value)]) {
        let saved = Settings::save(&self.host.files, changes);
        self.attempt("notice-not-saved", saved);
    }
}

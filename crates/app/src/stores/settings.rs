//! The settings in force, and keeping their file up to date.

use std::time::Duration;

use fangkuai_engine::FileError;
use fangkuai_library::files::Files;
use fangkuai_library::settings::{Language, Settings, cut_name};

use crate::outbox::Outbox;

/// A slider makes many changes in a row, and only the last is worth a write.
const SETTLE: Duration = Duration::from_millis(400);

pub struct SettingsStore {
    pub values: Settings,
    /// The values as they were when the file was last brought up to date.
    saved: Settings,
    save_due: Option<Duration>,
    /// The language in force, which a flag may have chosen for this run alone.
    language: Language,
    system_language: Language,
    /// Whether the sound is off only because this run began so.
    is_muted_by_flag: bool,
    files: Files,
}

impl SettingsStore {
    /// Faulty keys are added to `problems`.
    pub fn load(files: &Files, system_language: Language, problems: &mut Vec<FileError>) -> Self {
        let values = Settings::load(files, problems);
        Self {
            saved: values.clone(),
            save_due: None,
            language: values.language.0.unwrap_or(system_language),
            system_language,
            is_muted_by_flag: false,
            files: files.clone(),
            values,
        }
    }

    /// Takes what the command line asks of this run. None of it is saved.
    pub fn apply_flags(&mut self, language: Option<Language>, muted: bool) {
        self.language = language.unwrap_or(self.language);
        self.is_muted_by_flag = muted && !self.values.sound.muted;
        self.values.sound.muted |= muted;
        self.saved = self.values.clone();
    }

    pub fn language(&self) -> Language {
        self.language
    }

    /// With none, the language follows the system's.
    pub fn set_language(&mut self, language: Option<Language>) {
        self.values.language.0 = language;
        self.language = language.unwrap_or(self.system_language);
    }

    /// Takes in what another running copy or an import has set, and says whether that was anything.
    pub fn reload(&mut self) -> bool {
        // A change that could not be saved would be lost.
        if self.write().is_err() {
            return false;
        }
        let mut problems = Vec::new();
        let mut fresh = Settings::load(&self.files, &mut problems);
        self.is_muted_by_flag &= self.values.sound.muted;
        fresh.sound.muted |= self.is_muted_by_flag;
        // A file that is being edited, or has gone, leaves the settings as they are.
        let is_whole = problems.is_empty() && self.files.exists(&self.files.settings_file());
        if !is_whole || fresh == self.values {
            return false;
        }
        if fresh.language != self.values.language {
            self.set_language(fresh.language.0);
        }
        self.saved = fresh.clone();
        self.values = fresh;
        true
    }

    pub fn rename(&mut self, name: &str, now: Duration) {
        self.values.player1.name = cut_name(name).to_owned();
        self.save_soon(now);
    }

    pub fn save_soon(&mut self, now: Duration) {
        self.save_due = Some(now + SETTLE);
    }

    pub fn save_due(&self) -> Option<Duration> {
        self.save_due
    }

    /// Writes now, and tells the player if that fails.
    pub fn save(&mut self, outbox: &mut Outbox) {
        outbox.attempt("notice-not-saved", self.write());
    }

    /// What fails to be written is tried again with the next change.
    pub fn write(&mut self) -> Result<(), FileError> {
        self.save_due = None;
        if self.values != self.saved {
            self.values.save(&self.files, &self.saved)?;
            self.saved = self.values.clone();
        }
        Ok(())
    }
}

//! Reading and saving the files that hold records.

use std::path::{Path, PathBuf};

use fangkuai_datafile::words;
use fangkuai_engine::{FileError, Record, Recording, Source};

use super::access::Files;
use super::errors::file_error;
use super::names::record_name;
use crate::seat::first_player_is_bot;

impl Files {
    /// The text of a record's file, not yet parsed.
    pub fn record(&self, path: &Path) -> Result<Source, FileError> {
        let bytes = self.bytes(path, Record::LARGEST)?;
        Source::decode(path.display().to_string(), &bytes)
    }

    /// A record whose seal is whole. Its inputs are not played again, so this is quick.
    pub(crate) fn read_record(&self, path: &Path) -> Result<Record, FileError> {
        Record::read(self.record(path)?)
    }

    /// A record that has been played again and checked, so that it is safe to work on.
    pub fn verified(&self, path: &Path) -> Result<Record, FileError> {
        let (record, _) = Recording::replay(self.record(path)?, |_| {})?;
        Ok(record)
    }

    /// Saves a record in a folder under its usual name, as [`Files::add`] does.
    pub fn add_record(&self, folder: &Path, record: &Record) -> Result<(PathBuf, bool), FileError> {
        self.add(&folder.join(record_name(record)), record.to_text())
    }

    /// Saves a bot's game at a path that the player has typed. A slip must not cost them a file, so
    /// this replaces nothing but an empty file or an earlier game of a bot's.
    pub fn save_as(&self, path: &Path, record: &Record) -> Result<(), FileError> {
        if self.has_content(path) && !self.holds_bots_game(path) {
            let cause = words!(
                "already holds something else, and was left as it is",
                "里面已有别的内容，已原样保留"
            );
            return Err(file_error(path, cause));
        }
        self.replace(path, record.to_text())
    }

    fn holds_bots_game(&self, path: &Path) -> bool {
        self.read_record(path).is_ok_and(|record| first_player_is_bot(&record))
    }
}

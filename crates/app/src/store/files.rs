//! The player's folders, on whatever storage the host provides.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fangkuai_engine::{FileError, Record, Recording, Source};
use jiff::Timestamp;

use crate::Seat;

const MIB: usize = 1 << 20;
/// The limit on a file that people edit.
pub(crate) const LARGEST_TEXT: usize = MIB;
pub(crate) const RECORD_EXTENSION: &str = "fkr";

/// It lasts until it is dropped, or the program ends in any way.
pub type Claim = Box<dyn Send>;

/// Somewhere to keep files. Writes must be atomic, and make any folder that is missing.
pub trait Storage: Send + Sync {
    /// The files directly in a folder.
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>>;
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>>;
    /// Something that changes whenever the file does, if that is quicker to get than its text.
    fn stamp(&self, _path: &Path) -> Option<String> {
        None
    }
    /// Fails with [`ErrorKind::AlreadyExists`] rather than replace a file.
    fn create(&self, path: &Path, text: &str) -> io::Result<()>;
    fn replace(&self, path: &Path, text: &str) -> io::Result<()>;
    fn remove(&self, path: &Path) -> io::Result<()>;
    /// Absent while another running copy has claimed the file, where that can be known.
    fn claim(&self, _path: &Path) -> Option<Claim> {
        Some(Box::new(()))
    }
    /// Removes what crashes have left in a folder.
    fn tidy(&self, _folder: &Path) {}
}

/// A picture or a piece of music, not yet decoded.
#[derive(Clone, Debug)]
pub struct Blob {
    pub name: String,
    pub bytes: Arc<[u8]>,
}

/// The same loading of the same file. Comparing never reads the bytes.
impl PartialEq for Blob {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.bytes, &other.bytes)
    }
}

/// Reads and writes within the limits, with errors that name the file.
#[derive(Clone)]
pub struct Files {
    storage: Arc<dyn Storage>,
    config: PathBuf,
    data: PathBuf,
}

impl Files {
    pub fn new(storage: impl Storage + 'static, config: PathBuf, data: PathBuf) -> Self {
        Self { storage: Arc::new(storage), config, data }
    }

    pub fn rules_folder(&self) -> PathBuf {
        self.config.join("rules")
    }

    pub(crate) fn themes_folder(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub(crate) fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(crate) fn records_folder(&self) -> PathBuf {
        self.data.join("records")
    }

    pub(crate) fn suspended_folder(&self) -> PathBuf {
        self.data.join("suspended")
    }

    pub(crate) fn imported_folder(&self) -> PathBuf {
        self.data.join("imported")
    }

    pub(crate) fn notes_folder(&self) -> PathBuf {
        self.data.join("coach")
    }

    pub(crate) fn copied_file(&self) -> PathBuf {
        self.data.join("copied-fumen.txt")
    }

    pub fn arena_folder(&self) -> PathBuf {
        self.data.join("arena")
    }

    pub(crate) fn index_file(&self) -> PathBuf {
        self.data.join("index.json")
    }

    pub(crate) fn stamp(&self, path: &Path) -> Option<String> {
        self.storage.stamp(path)
    }

    pub(crate) fn claim(&self, path: &Path) -> Option<Claim> {
        self.storage.claim(path)
    }

    pub(crate) fn tidy(&self) {
        let own = [
            self.records_folder(),
            self.suspended_folder(),
            self.imported_folder(),
            self.arena_folder(),
            self.notes_folder(),
            self.rules_folder(),
        ];
        own.iter().chain([&self.config, &self.data]).for_each(|folder| self.storage.tidy(folder));
    }

    pub(crate) fn old_scores_file(&self) -> PathBuf {
        self.data.join("imported-scores.toml")
    }

    /// A plain file of a folder, by its name in either case. Opening anything else, such as a pipe
    /// or a device, could wait for ever.
    pub(crate) fn named(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let mut paths = self.storage.list(folder).ok()?;
        paths.retain(|path| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)));
        paths.into_iter().min_by_key(|path| (!path.ends_with(name), path.clone()))
    }

    /// The files with an extension, in order of name. A missing folder is an empty one.
    pub(crate) fn list(&self, folder: &Path, extension: &str) -> Result<Vec<PathBuf>, FileError> {
        let mut paths = match self.storage.list(folder) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            listed => listed.map_err(|error| failure(folder, "cannot be listed", &error))?,
        };
        // Editors and file managers leave hidden copies beside the files that they touch.
        paths.retain(|path| has_extension(path, extension) && !stem(path).starts_with('.'));
        paths.sort();
        Ok(paths)
    }

    /// True even for a file that cannot be read, so that the reason gets reported.
    pub(crate) fn exists(&self, path: &Path) -> bool {
        let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory];
        !self.storage.open(path).is_err_and(|error| absent.contains(&error.kind()))
    }

    pub(crate) fn bytes(&self, path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
        let mut bytes = Vec::new();
        (self.storage.open(path))
            .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
            .map_err(|error| failure(path, "cannot be read", &error))?;
        within(path, &bytes, limit)?;
        Ok(bytes)
    }

    /// A rule, theme, settings, shapes or scores file.
    pub fn text(&self, path: &Path) -> Result<Source, FileError> {
        Source::decode(path.display().to_string(), &self.bytes(path, LARGEST_TEXT)?)
    }

    pub fn record(&self, path: &Path) -> Result<Source, FileError> {
        Source::decode(path.display().to_string(), &self.bytes(path, Record::LARGEST)?)
    }

    /// A record that has been played again and checked, so that it is safe to work on.
    pub fn verified(&self, path: &Path) -> Result<Record, FileError> {
        Ok(Recording::replay(self.record(path)?, |_| {})?.0)
    }

    pub(crate) fn replace(&self, path: &Path, text: &str) -> Result<(), FileError> {
        let written = self.storage.replace(path, text);
        written.map_err(|error| failure(path, "cannot be saved", &error))
    }

    /// Saves as `stem.extension`, or `stem-2` and so on if that holds something else. Returns the
    /// path, and false if the same text was already there.
    pub(crate) fn add(
        &self,
        folder: &Path,
        (stem, extension): (&str, &str),
        text: &str,
    ) -> Result<(PathBuf, bool), FileError> {
        let mut path = folder.join(format!("{stem}.{extension}"));
        for number in 2.. {
            match self.storage.create(&path, text) {
                Ok(()) => break,
                Err(error) if error.kind() != ErrorKind::AlreadyExists => {
                    return Err(failure(&path, "cannot be saved", &error));
                }
                Err(_) if self.bytes(&path, text.len()).is_ok_and(|old| old == text.as_bytes()) => {
                    return Ok((path, false));
                }
                Err(_) => path = folder.join(format!("{stem}-{number}.{extension}")),
            }
        }
        Ok((path, true))
    }

    /// Replaces nothing but an earlier game of the bot's.
    pub fn save_as(&self, path: &Path, record: &Record) -> Result<(), FileError> {
        let is_bots = |old: Record| Seat::both(&old.label().seats)[0] != Seat::Person;
        if self.bytes(path, 0).is_err()
            && self.exists(path)
            && !self.record(path).and_then(Record::read).is_ok_and(is_bots)
        {
            return Err(fault(path, "already holds something else, and was left as it is"));
        }
        self.replace(path, &record.to_text())
    }

    pub fn add_record(&self, folder: &Path, record: &Record) -> Result<(PathBuf, bool), FileError> {
        self.add(folder, (&record_stem(record), RECORD_EXTENSION), &record.to_text())
    }

    pub(crate) fn remove(&self, path: &Path) -> Result<(), FileError> {
        match self.storage.remove(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.map_err(|error| failure(path, "cannot be removed", &error)),
        }
    }
}

pub(crate) fn within(path: &Path, bytes: &[u8], limit: usize) -> Result<(), FileError> {
    if bytes.len() > limit {
        return Err(fault(path, format!("is larger than the limit of {} MiB", limit / MIB)));
    }
    Ok(())
}

pub(crate) fn date_of(record: &Record, path: &Path) -> Result<Timestamp, FileError> {
    record.label().date.parse().map_err(|_| fault(path, "has no valid date"))
}

/// A record's date and rule set. The words may come from a stranger's file, so only their letters
/// and digits get through.
pub(crate) fn record_stem(record: &Record) -> String {
    let plain = |words: &str| -> String {
        words.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
    };
    format!("{}-{}", plain(&record.label().date), plain(record.rule_set().name()))
}

pub(crate) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub(crate) fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

pub(crate) fn fault(path: &Path, cause: impl Into<String>) -> FileError {
    FileError::new(path.display().to_string(), cause)
}

fn failure(path: &Path, what: &str, error: &io::Error) -> FileError {
    fault(path, format!("{what}: {error}"))
}

//! The player's folders, on whatever storage the host provides.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fangkuai_engine::{FileError, Record, Recording, Source};
use jiff::Timestamp;

use crate::seat::{Seat, Seats};
use crate::storage::{Claim, Storage};

const MIB: usize = 1 << 20;
/// The limit on a file that people edit.
pub const LARGEST_TEXT: usize = MIB;
/// The limit on a theme's picture or music.
pub const LARGEST_MEDIA: usize = 64 * MIB;
pub const RECORD_EXTENSION: &str = "fkr";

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
    downloads: PathBuf,
}

impl Files {
    pub fn new(storage: impl Storage + 'static, config: PathBuf, data: PathBuf) -> Self {
        Self { storage: Arc::new(storage), config, downloads: data.clone(), data }
    }

    pub fn with_downloads(self, downloads: PathBuf) -> Self {
        Self { downloads, ..self }
    }

    /// Where an export is put, and where the player starts to look for a file to open.
    pub fn downloads_folder(&self) -> PathBuf {
        self.downloads.clone()
    }

    pub fn rules_folder(&self) -> PathBuf {
        self.config.join("rules")
    }

    pub fn themes_folder(&self) -> PathBuf {
        self.config.join("themes")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub fn records_folder(&self) -> PathBuf {
        self.data.join("records")
    }

    pub fn suspended_folder(&self) -> PathBuf {
        self.data.join("suspended")
    }

    pub fn imported_folder(&self) -> PathBuf {
        self.data.join("imported")
    }

    pub fn notes_folder(&self) -> PathBuf {
        self.data.join("coach")
    }

    pub fn copied_file(&self) -> PathBuf {
        self.data.join("copied-fumen.txt")
    }

    pub fn arena_folder(&self) -> PathBuf {
        self.data.join("arena")
    }

    pub fn index_file(&self) -> PathBuf {
        self.data.join("index.json")
    }

    pub fn stamp(&self, path: &Path) -> Option<String> {
        self.storage.stamp(path)
    }

    pub fn claim(&self, path: &Path) -> Option<Box<dyn Claim>> {
        self.storage.claim(path)
    }

    pub fn can_claim(&self, path: &Path) -> bool {
        self.storage.can_claim(path)
    }

    pub fn percent_used(&self) -> Option<u8> {
        self.storage.percent_used()
    }

    pub fn tidy(&self) {
        let own = [
            self.records_folder(),
            self.suspended_folder(),
            self.imported_folder(),
            self.arena_folder(),
            self.notes_folder(),
            self.rules_folder(),
            self.themes_folder(),
        ];
        own.iter().chain([&self.config, &self.data]).for_each(|folder| self.storage.tidy(folder));
    }

    pub fn old_scores_file(&self) -> PathBuf {
        self.data.join("imported-scores.toml")
    }

    /// A plain file of a folder, by its name in either case. Opening anything else, such as a pipe
    /// or a device, could wait for ever.
    pub fn named(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let mut paths = self.storage.list(folder).ok()?;
        paths.retain(|path| path.file_name().is_some_and(|own| own.eq_ignore_ascii_case(name)));
        paths.into_iter().min_by_key(|path| (!path.ends_with(name), path.clone()))
    }

    /// The files in a folder, in order of name. A missing folder is an empty one.
    pub fn list_all(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        visible(folder, self.storage.list(folder))
    }

    /// As [`Files::list_all`], for the files with an extension.
    pub fn list(&self, folder: &Path, extension: &str) -> Result<Vec<PathBuf>, FileError> {
        let mut paths = self.list_all(folder)?;
        paths.retain(|path| has_extension(path, extension));
        Ok(paths)
    }

    pub fn list_folders(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        visible(folder, self.storage.list_folders(folder))
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.storage.list_folders(path).is_ok()
    }

    /// True even for a file that cannot be read, so that the reason gets reported.
    pub fn exists(&self, path: &Path) -> bool {
        let absent = [ErrorKind::NotFound, ErrorKind::NotADirectory];
        !self.storage.open(path).is_err_and(|error| absent.contains(&error.kind()))
    }

    pub fn bytes(&self, path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
        self.bytes_within(path, |_| limit)
    }

    /// Reads a file whose limit depends on its first few bytes. It is opened once, as a pipe needs.
    pub fn bytes_within(
        &self,
        path: &Path,
        limit_for: impl FnOnce(&[u8]) -> usize,
    ) -> Result<Vec<u8>, FileError> {
        const FIRST_BYTES: u64 = 4;
        let unreadable = |error| failure(path, "cannot be read", &error);
        let mut file = self.storage.open(path).map_err(unreadable)?;
        let mut bytes = Vec::new();
        file.by_ref().take(FIRST_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
        let limit = limit_for(&bytes);
        file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        within(path, &bytes, limit)?;
        Ok(bytes)
    }

    /// Whether a file has exactly these bytes.
    pub fn holds(&self, path: &Path, bytes: &[u8]) -> bool {
        self.bytes(path, bytes.len()).is_ok_and(|held| held == bytes)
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

    pub fn replace(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
        let written = self.making_room(path, || self.storage.replace(path, bytes.as_ref()));
        written.map_err(|error| failure(path, "cannot be saved", &error))
    }

    /// Where a write finds no room, the index gives way to it, since that is only a cache.
    fn making_room(&self, path: &Path, write: impl Fn() -> io::Result<()>) -> io::Result<()> {
        let written = write();
        let is_full = written.as_ref().is_err_and(|error| error.kind() == ErrorKind::StorageFull);
        let index = self.index_file();
        if is_full && path != index && self.storage.remove(&index).is_ok() {
            return write();
        }
        written
    }

    /// Saves at `wanted`, or with `-2` and so on after its stem if that holds something else.
    /// Returns the path, and false if the same bytes were already there.
    pub fn add(
        &self,
        wanted: &Path,
        bytes: impl AsRef<[u8]>,
    ) -> Result<(PathBuf, bool), FileError> {
        self.add_by(wanted, bytes.as_ref(), |path| self.storage.create(path, bytes.as_ref()))
    }

    /// As [`Files::add`], for bytes that the file `from` holds, and which then goes.
    pub fn add_moved(
        &self,
        from: &Path,
        wanted: &Path,
        bytes: &[u8],
    ) -> Result<PathBuf, FileError> {
        let (path, is_new) = self.add_by(wanted, bytes, |path| self.storage.rename(from, path))?;
        if !is_new {
            // If it stays, it is only a copy, and copies count for nothing.
            _ = self.remove(from);
        }
        Ok(path)
    }

    fn add_by(
        &self,
        wanted: &Path,
        bytes: &[u8],
        create: impl Fn(&Path) -> io::Result<()>,
    ) -> Result<(PathBuf, bool), FileError> {
        let mut path = wanted.to_owned();
        for number in 2.. {
            match self.making_room(&path, || create(&path)) {
                Ok(()) => break,
                Err(_) if self.holds(&path, bytes) => return Ok((path, false)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {
                    path = numbered(wanted, number);
                }
                Err(error) => return Err(failure(&path, "cannot be saved", &error)),
            }
        }
        Ok((path, true))
    }

    /// Replaces nothing but an earlier game of the bot's.
    pub fn save_as(&self, path: &Path, record: &Record) -> Result<(), FileError> {
        let is_bots = |old: Record| Seats::from_words(&old.label().seats).of(0) != Seat::Person;
        if self.bytes(path, 0).is_err()
            && self.exists(path)
            && !self.record(path).and_then(Record::read).is_ok_and(is_bots)
        {
            return Err(fault(path, "already holds something else, and was left as it is"));
        }
        self.replace(path, record.to_text())
    }

    pub fn add_record(&self, folder: &Path, record: &Record) -> Result<(PathBuf, bool), FileError> {
        self.add(&folder.join(record_name(record)), record.to_text())
    }

    pub fn remove(&self, path: &Path) -> Result<(), FileError> {
        match self.storage.remove(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            removed => removed.map_err(|error| failure(path, "cannot be removed", &error)),
        }
    }
}

fn visible(folder: &Path, listed: io::Result<Vec<PathBuf>>) -> Result<Vec<PathBuf>, FileError> {
    let mut paths = match listed {
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        listed => listed.map_err(|error| failure(folder, "cannot be listed", &error))?,
    };
    // Editors and file managers leave hidden copies beside the files that they touch.
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

pub fn within(path: &Path, bytes: &[u8], limit: usize) -> Result<(), FileError> {
    if bytes.len() > limit {
        return Err(fault(path, format!("is larger than the limit of {} MiB", limit / MIB)));
    }
    Ok(())
}

pub fn date_of(record: &Record, path: &Path) -> Result<Timestamp, FileError> {
    record.label().date.parse().map_err(|_| fault(path, "has no valid date"))
}

/// The name for a record's file: its date and rule set. The words may come from a stranger's file,
/// so only their letters and digits get through.
pub fn record_name(record: &Record) -> String {
    let plain = |words: &str| -> String {
        words.chars().take(40).map(|c| if c.is_alphanumeric() { c } else { '-' }).collect()
    };
    format!(
        "{}-{}.{RECORD_EXTENSION}",
        plain(&record.label().date),
        plain(record.rule_set().name())
    )
}

pub fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found.eq_ignore_ascii_case(extension))
}

pub fn stem(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into_owned()
}

/// `name.toml` for 1, `name-2.toml` for 2, and so on.
pub fn numbered(path: &Path, number: u32) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let renamed = path.with_file_name(format!("{}-{number}", stem(path)));
    renamed.with_added_extension(path.extension().unwrap_or_default())
}

pub fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn fault(path: &Path, cause: impl Into<String>) -> FileError {
    FileError::new(path.display().to_string(), cause)
}

fn failure(path: &Path, what: &str, error: &io::Error) -> FileError {
    fault(path, format!("{what}: {error}"))
}

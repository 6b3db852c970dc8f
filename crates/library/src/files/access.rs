//! Where each kind of file is kept, and the one way to read and write there.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use fangkuai_datafile::words;
use fangkuai_engine::{FileError, Source};

use super::errors::storage_error;
use super::limits::{LARGEST_TEXT, check_size};
use super::names::{has_extension, numbered, stem};
use crate::storage::{Claim, Storage};

/// How much of a file is read before its limit is chosen. That is enough to tell a zip file.
const FIRST_BYTES: u64 = 4;

/// The player's files. It reads within the limits, writes atomically, and gives errors that name
/// the file. It is cheap to copy, and can be sent to another thread.
#[derive(Clone)]
pub struct Files {
    storage: Arc<dyn Storage>,
    config: PathBuf,
    data: PathBuf,
    downloads: PathBuf,
}

impl Files {
    /// `config` is the folder for what the player edits, and `data` for what the game writes. They
    /// may be the same.
    pub fn new(storage: impl Storage + 'static, config: PathBuf, data: PathBuf) -> Self {
        let downloads = data.clone();
        Self { storage: Arc::new(storage), config, data, downloads }
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub(crate) fn with_downloads(self, downloads: PathBuf) -> Self {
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

    /// Where the player's packs of lessons, puzzles and openers are.
    pub fn packs_folder(&self) -> PathBuf {
        self.config.join("packs")
    }

    pub fn settings_file(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    /// Where the player's finished games are.
    pub fn records_folder(&self) -> PathBuf {
        self.data.join("records")
    }

    /// Where the games are that are in play or put aside.
    pub fn suspended_folder(&self) -> PathBuf {
        self.data.join("suspended")
    }

    /// Where other people's records are.
    pub(crate) fn imported_folder(&self) -> PathBuf {
        self.data.join("imported")
    }

    /// Where the coach's notes are.
    pub(crate) fn notes_folder(&self) -> PathBuf {
        self.data.join("coach")
    }

    /// Where the records of matches between bots are.
    pub fn arena_folder(&self) -> PathBuf {
        self.data.join("arena")
    }

    /// Where a copied fumen is written, for a player whose clipboard may not have taken it.
    pub fn copied_file(&self) -> PathBuf {
        self.data.join("copied-fumen.txt")
    }

    /// The same for the code of a game.
    pub fn copied_code_file(&self) -> PathBuf {
        self.data.join("copied-game.txt")
    }

    /// Where the player's ways back into rooms are.
    pub(crate) fn tickets_folder(&self) -> PathBuf {
        self.data.join("tickets")
    }

    /// The player's identities on servers.
    pub(crate) fn identities_folder(&self) -> PathBuf {
        self.data.join("identities")
    }

    /// The database of a server that is given no other.
    pub fn server_file(&self) -> PathBuf {
        self.data.join("server.sqlite")
    }

    pub(crate) fn practice_file(&self) -> PathBuf {
        self.data.join("practice.toml")
    }

    pub(crate) fn learning_file(&self) -> PathBuf {
        self.data.join("learning.toml")
    }

    pub(crate) fn index_file(&self) -> PathBuf {
        self.data.join("index.json")
    }

    pub(crate) fn old_scores_file(&self) -> PathBuf {
        self.data.join("imported-scores.toml")
    }

    /// See [`Storage::stamp`].
    pub(crate) fn stamp(&self, path: &Path) -> Option<String> {
        self.storage.stamp(path)
    }

    /// See [`Storage::claim`].
    pub fn claim(&self, path: &Path) -> Option<Box<dyn Claim>> {
        self.storage.claim(path)
    }

    /// See [`Storage::can_claim`].
    pub(crate) fn can_claim(&self, path: &Path) -> bool {
        self.storage.can_claim(path)
    }

    /// See [`Storage::percent_used`].
    pub fn percent_used(&self) -> Option<u8> {
        self.storage.percent_used()
    }

    /// Removes what crashes have left in each folder that the game writes to.
    pub fn tidy(&self) {
        let folders = [
            self.records_folder(),
            self.suspended_folder(),
            self.imported_folder(),
            self.arena_folder(),
            self.notes_folder(),
            self.rules_folder(),
            self.themes_folder(),
            self.packs_folder(),
            self.config.clone(),
            self.data.clone(),
        ];
        for folder in &folders {
            self.storage.tidy(folder);
        }
    }

    /// The files in a folder that are not hidden, in order of name. A missing folder is empty.
    pub fn list_all(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        sorted_and_visible(folder, self.storage.list(folder))
    }

    /// As [`Files::list_all`], for the folders in a folder.
    pub fn list_folders(&self, folder: &Path) -> Result<Vec<PathBuf>, FileError> {
        sorted_and_visible(folder, self.storage.list_folders(folder))
    }

    /// As [`Files::list_all`], for the files with an extension. A folder that cannot be listed is
    /// added to `problems`, and counts as empty.
    pub(crate) fn list(
        &self,
        folder: &Path,
        extension: &str,
        problems: &mut Vec<FileError>,
    ) -> Vec<PathBuf> {
        match self.list_all(folder) {
            Ok(mut paths) => {
                paths.retain(|path| has_extension(path, extension));
                paths
            }
            Err(error) => {
                problems.push(error);
                Vec::new()
            }
        }
    }

    /// Finds a file in a folder by its name, in the exact case if there is one, or else in any.
    /// Only plain files are found, since opening a pipe or a device could wait for ever.
    pub(crate) fn named(&self, folder: &Path, name: &str) -> Option<PathBuf> {
        let mut paths = self.storage.list(folder).ok()?;
        paths.retain(|path| path.file_name().is_some_and(|found| found.eq_ignore_ascii_case(name)));
        paths.sort();
        let exact = paths.iter().find(|path| path.ends_with(name));
        exact.or(paths.first()).cloned()
    }

    pub fn is_folder(&self, path: &Path) -> bool {
        self.storage.list_folders(path).is_ok()
    }

    /// A file that cannot be read exists too, so that callers try it and report the reason.
    pub fn exists(&self, path: &Path) -> bool {
        match self.storage.open(path) {
            Ok(_) => true,
            Err(error) => !matches!(
                error.kind(),
                ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename
            ),
        }
    }

    /// Whether a file has exactly these bytes.
    pub(crate) fn holds(&self, path: &Path, bytes: &[u8]) -> bool {
        self.bytes(path, bytes.len()).is_ok_and(|held| held == bytes)
    }

    /// Whether writing at a path would lose something.
    pub(crate) fn has_content(&self, path: &Path) -> bool {
        self.exists(path) && !self.holds(path, b"")
    }

    /// Reads a file of at most `limit` bytes.
    pub(crate) fn bytes(&self, path: &Path, limit: usize) -> Result<Vec<u8>, FileError> {
        self.bytes_within(path, |_| limit)
    }

    /// Reads a file whose limit depends on its first few bytes. It is opened once, as a pipe needs.
    pub(crate) fn bytes_within(
        &self,
        path: &Path,
        limit_for: impl FnOnce(&[u8]) -> usize,
    ) -> Result<Vec<u8>, FileError> {
        let unreadable = |error| storage_error(path, words!("cannot be read", "无法读取"), &error);
        let mut file = self.storage.open(path).map_err(unreadable)?;
        let mut bytes = Vec::new();
        file.by_ref().take(FIRST_BYTES).read_to_end(&mut bytes).map_err(unreadable)?;
        let limit = limit_for(&bytes);
        // Reading stops just past the limit, so a file with no end is refused too.
        file.take(limit as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
        check_size(path, bytes.len() as u64, limit)?;
        Ok(bytes)
    }

    /// Reads a file that people edit: rules, a theme, settings or scores.
    pub(crate) fn text(&self, path: &Path) -> Result<Source, FileError> {
        let bytes = self.bytes(path, LARGEST_TEXT)?;
        Source::decode(path.display().to_string(), &bytes)
    }

    /// Saves a file, in the place of any that is there.
    pub fn replace(&self, path: &Path, bytes: impl AsRef<[u8]>) -> Result<(), FileError> {
        let written = self.write_making_room(path, || self.storage.replace(path, bytes.as_ref()));
        written.map_err(|error| storage_error(path, words!("cannot be saved", "无法保存"), &error))
    }

    /// Saves at `wanted`, or with `-2` and so on after its stem if that holds something else.
    /// Returns the path, and false if the same bytes were already there.
    pub fn add(
        &self,
        wanted: &Path,
        bytes: impl AsRef<[u8]>,
    ) -> Result<(PathBuf, bool), FileError> {
        let bytes = bytes.as_ref();
        self.create_under_free_name(wanted, bytes, |path| self.storage.create(path, bytes))
    }

    /// As [`Files::add`], but moves the file `from`, which must hold `bytes`.
    pub(crate) fn add_moved(
        &self,
        from: &Path,
        wanted: &Path,
        bytes: &[u8],
    ) -> Result<PathBuf, FileError> {
        let (path, is_new) =
            self.create_under_free_name(wanted, bytes, |path| self.storage.rename(from, path))?;
        if !is_new {
            // A file that cannot be removed is only a copy, and copies count for nothing.
            _ = self.remove(from);
        }
        Ok(path)
    }

    /// Removes a file. One that has already gone is no error.
    pub fn remove(&self, path: &Path) -> Result<(), FileError> {
        match self.storage.remove(path) {
            Ok(()) => Ok(()),
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(()),
            Err(error) => Err(storage_error(path, words!("cannot be removed", "无法删除"), &error)),
        }
    }

    /// Tries to create each name in turn. Looking for a free name first would leave a moment in
    /// which another running copy could take it.
    fn create_under_free_name(
        &self,
        wanted: &Path,
        bytes: &[u8],
        create: impl Fn(&Path) -> io::Result<()>,
    ) -> Result<(PathBuf, bool), FileError> {
        let mut number = 1;
        loop {
            let path = numbered(wanted, number);
            match self.write_making_room(&path, || create(&path)) {
                Ok(()) => return Ok((path, true)),
                Err(_) if self.holds(&path, bytes) => return Ok((path, false)),
                Err(error) if error.kind() == ErrorKind::AlreadyExists => number += 1,
                Err(error) => {
                    return Err(storage_error(
                        &path,
                        words!("cannot be saved", "无法保存"),
                        &error,
                    ));
                }
            }
        }
    }

    /// Where a write finds no room, the index gives way to it, since that is only a cache.
    fn write_making_room(&self, path: &Path, write: impl Fn() -> io::Result<()>) -> io::Result<()> {
        let written = write();
        let is_full = written.as_ref().is_err_and(|error| error.kind() == ErrorKind::StorageFull);
        let index = self.index_file();
        if is_full && path != index && self.storage.remove(&index).is_ok() {
            return write();
        }
        written
    }
}

fn sorted_and_visible(
    folder: &Path,
    listed: io::Result<Vec<PathBuf>>,
) -> Result<Vec<PathBuf>, FileError> {
    let mut paths = match listed {
        Ok(paths) => paths,
        Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
        Err(error) => {
            return Err(storage_error(
                folder,
                words!("cannot be listed", "无法列出其中的文件"),
                &error,
            ));
        }
    };
    // Editors and file managers leave hidden copies beside the files that they touch.
    paths.retain(|path| !stem(path).starts_with('.'));
    paths.sort();
    Ok(paths)
}

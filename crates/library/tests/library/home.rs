//! A player's folders in memory.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};

use fangkuai_engine::{FileError, Record};
use fangkuai_library::files::Files;
use fangkuai_library::import::{Answers, Clash, Doubt, Imported, Incoming, Setback};
use fangkuai_library::records::Library;
use fangkuai_library::storage::{Claim, Storage};

use crate::games::day;

pub const MIB: usize = 1 << 20;

/// What the storage holds, and the ways in which a test can make it fail.
#[derive(Default)]
pub struct State {
    contents: BTreeMap<PathBuf, Vec<u8>>,
    /// How many times each file and each folder has changed.
    changes: BTreeMap<PathBuf, u32>,
    /// Every file that has been opened, in order.
    pub opened: Vec<PathBuf>,
    /// After so many more writes and removals, all fail, as if the program had crashed there.
    pub writes_until_crash: Option<usize>,
    /// The most bytes that all files together may have.
    pub room: Option<usize>,
    /// A file or folder that cannot be written to.
    pub read_only: Option<PathBuf>,
    /// A file or folder that cannot be read.
    pub unreadable: Option<PathBuf>,
    /// The files that another running copy is playing.
    pub claimed: BTreeSet<PathBuf>,
    /// A file that another running copy removes between its being listed and its being opened.
    pub vanishing: Option<PathBuf>,
}

impl State {
    fn used(&self) -> usize {
        self.contents.values().map(Vec::len).sum()
    }

    fn check_readable(&self, path: &Path) -> io::Result<()> {
        if self.unreadable.as_deref() == Some(path) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        Ok(())
    }

    fn begin_change(&mut self, path: &Path) -> io::Result<()> {
        if self.read_only.as_ref().is_some_and(|place| path.starts_with(place)) {
            return Err(ErrorKind::PermissionDenied.into());
        }
        if let Some(left) = &mut self.writes_until_crash {
            *left = left.checked_sub(1).ok_or(ErrorKind::Interrupted)?;
        }
        for changed in path.ancestors() {
            *self.changes.entry(changed.to_owned()).or_default() += 1;
        }
        Ok(())
    }

    fn write(&mut self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let freed = self.contents.get(path).map_or(0, Vec::len);
        if self.room.is_some_and(|room| self.used() - freed + bytes.len() > room) {
            return Err(ErrorKind::StorageFull.into());
        }
        self.begin_change(path)?;
        self.contents.insert(path.to_owned(), bytes.to_vec());
        Ok(())
    }
}

#[derive(Clone, Default)]
struct Memory(Arc<Mutex<State>>);

impl Memory {
    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }
}

struct Granted;

impl Claim for Granted {}

impl Storage for Memory {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let state = self.state();
        state.check_readable(folder)?;
        // The order is backwards, since a storage promises none.
        let paths = state.contents.keys().rev();
        Ok(paths.filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let mut state = self.state();
        state.check_readable(path)?;
        if state.vanishing.as_deref() == Some(path) {
            state.contents.remove(path);
        }
        let bytes = state.contents.get(path).ok_or(ErrorKind::NotFound)?.clone();
        state.opened.push(path.to_owned());
        Ok(Box::new(Cursor::new(bytes)))
    }

    fn stamp(&self, path: &Path) -> Option<String> {
        self.state().changes.get(path).map(u32::to_string)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut state = self.state();
        if state.contents.contains_key(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        state.write(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.state().write(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        let mut state = self.state();
        if !state.contents.contains_key(path) {
            return Err(ErrorKind::NotFound.into());
        }
        state.begin_change(path)?;
        state.contents.remove(path);
        Ok(())
    }

    fn claim(&self, path: &Path) -> Option<Box<dyn Claim>> {
        if self.state().claimed.contains(path) { None } else { Some(Box::new(Granted)) }
    }

    fn percent_used(&self) -> Option<u8> {
        let state = self.state();
        u8::try_from(state.used() * 100 / state.room?).ok()
    }
}

/// A storage that has only the methods that every host must write.
struct Minimal(Memory);

impl Storage for Minimal {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        self.0.list(folder)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        self.0.open(path)
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.create(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.replace(path, bytes)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.0.remove(path)
    }
}

/// One device. Its paths are relative to the player's folder, as in `records/a.fkr`.
pub struct Home {
    pub files: Files,
    memory: Memory,
}

impl Home {
    pub fn new() -> Self {
        let memory = Memory::default();
        Self { files: Files::new(memory.clone(), PathBuf::new(), PathBuf::new()), memory }
    }

    /// A device whose storage has no stamps, no claims and no folders to look through.
    pub fn minimal() -> Self {
        let memory = Memory::default();
        Self { files: Files::new(Minimal(memory.clone()), PathBuf::new(), PathBuf::new()), memory }
    }

    pub fn with(files: &[(&str, &str)]) -> Self {
        let home = Self::new();
        for (path, text) in files {
            home.write(path, text);
        }
        home
    }

    pub fn storage(&self) -> MutexGuard<'_, State> {
        self.memory.state()
    }

    /// Leaves room for only so many more bytes.
    pub fn leave_room(&self, bytes: usize) {
        let mut storage = self.storage();
        storage.room = Some(storage.used() + bytes);
    }

    pub fn write(&self, path: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        self.memory.replace(path.as_ref(), bytes.as_ref()).unwrap();
    }

    pub fn read(&self, path: impl AsRef<Path>) -> String {
        String::from_utf8(self.storage().contents[path.as_ref()].clone()).unwrap()
    }

    pub fn has(&self, path: impl AsRef<Path>) -> bool {
        self.storage().contents.contains_key(path.as_ref())
    }

    /// How many times a file, or anything in a folder, has been written or removed.
    pub fn changes(&self, path: &str) -> u32 {
        self.storage().changes.get(Path::new(path)).copied().unwrap_or(0)
    }

    /// The names of the files in a folder, in order.
    pub fn names_in(&self, folder: &str) -> Vec<String> {
        let paths = self.memory.list(Path::new(folder)).unwrap();
        paths.iter().rev().map(|path| path.file_name().unwrap().display().to_string()).collect()
    }

    pub fn save_in(&self, folder: &str, record: &Record) -> PathBuf {
        self.files.add_record(Path::new(folder), record).unwrap().0
    }

    /// Saves a record as one of the player's own.
    pub fn save(&self, record: &Record) -> PathBuf {
        self.save_in("records", record)
    }

    /// Loads the library as a launch does, and expects no problem.
    #[track_caller]
    pub fn library(&self) -> Library {
        let (library, problems) = self.library_and_problems();
        assert_eq!(problems, "");
        library
    }

    pub fn library_and_problems(&self) -> (Library, String) {
        let mut problems = Vec::new();
        let library = Library::load(&self.files, &mut problems);
        (library, lines(&problems))
    }

    /// Downloads a file and imports it.
    pub fn import_with(
        &self,
        name: &str,
        bytes: impl AsRef<[u8]>,
        answers: Answers,
    ) -> Result<Imported, Setback> {
        let path = Path::new("downloads").join(name);
        self.storage().contents.insert(path.clone(), bytes.as_ref().to_vec());
        let incoming = Incoming::read(&self.files, &path);
        self.storage().contents.remove(&path);
        incoming?.import(&self.files, answers, day(28))
    }

    /// Imports a file that must raise no doubt.
    #[track_caller]
    pub fn import(&self, name: &str, bytes: impl AsRef<[u8]>) -> Imported {
        self.import_answering(name, bytes, Clash::Ask)
    }

    #[track_caller]
    pub fn import_answering(&self, name: &str, bytes: impl AsRef<[u8]>, clash: Clash) -> Imported {
        self.import_with(name, bytes, Answers { may_guess: false, clash }).unwrap()
    }

    /// The doubt that a file must raise.
    #[track_caller]
    pub fn doubt(&self, name: &str, bytes: impl AsRef<[u8]>) -> Doubt {
        match self.import_with(name, bytes, Answers::default()) {
            Err(Setback::Doubt(doubt)) => doubt,
            other => panic!("{name} raised no doubt: {other:?}"),
        }
    }

    /// The error with which a file must be refused.
    #[track_caller]
    pub fn refusal(&self, name: &str, bytes: impl AsRef<[u8]>) -> String {
        match self.import_with(name, bytes, Answers::default()) {
            Err(Setback::Failed(error)) => error.to_string(),
            other => panic!("{name} was not refused: {other:?}"),
        }
    }
}

/// Errors as a player reads them, one to a line.
pub fn lines(problems: &[FileError]) -> String {
    problems.iter().map(FileError::to_string).collect::<Vec<_>>().join("\n")
}

#[track_caller]
pub fn assert_says(message: impl ToString, words: &str) {
    let message = message.to_string();
    assert!(message.contains(words), "`{message}` does not say `{words}`");
}

//! Storage that fails the check if anything reaches outside the game's folder.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use fangkuai_library::files::Files;
use fangkuai_library::storage::Storage;

pub const HOME: &str = "home";

/// The contents of each file, by its path.
struct Memory(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

/// A home that holds these files.
pub fn files(held: &[(&str, &[u8])]) -> Files {
    let mut contents = BTreeMap::new();
    for (name, bytes) in held {
        contents.insert(Path::new(HOME).join(name), bytes.to_vec());
    }
    Files::new(Memory(Mutex::new(contents)), HOME.into(), HOME.into())
}

impl Memory {
    /// Every operation reaches the files through this check of the path that it was given.
    fn files_for(&self, path: &Path) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        let is_plain = path.components().all(|part| matches!(part, Component::Normal(_)));
        assert!(path.starts_with(HOME) && is_plain, "{path:?} is outside the game's folder");
        self.0.lock().unwrap()
    }
}

impl Storage for Memory {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        // The file picker may go up from the game's folder.
        if Path::new(HOME).parent() == Some(folder) {
            return Ok(vec![HOME.into()]);
        }
        let files = self.files_for(folder);
        Ok(files.keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        match self.files_for(path).get(path) {
            Some(bytes) => Ok(Box::new(Cursor::new(bytes.clone()))),
            None => Err(ErrorKind::NotFound.into()),
        }
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.files_for(path).contains_key(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.files_for(path).insert(path.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        match self.files_for(path).remove(path) {
            Some(_) => Ok(()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }
}

//! Storage that fails the check if anything reaches outside the game's folder.

use std::collections::BTreeMap;
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Component, Path, PathBuf};
use std::sync::{Mutex, MutexGuard};

use fangkuai_library::files::Files;
use fangkuai_library::storage::Storage;

pub const HOME: &str = "home";

struct Memory(Mutex<BTreeMap<PathBuf, Vec<u8>>>);

/// A home that holds these files.
pub fn files(held: &[(&str, &[u8])]) -> Files {
    let held = held.iter().map(|(name, bytes)| (Path::new(HOME).join(name), bytes.to_vec()));
    Files::new(Memory(Mutex::new(held.collect())), HOME.into(), HOME.into())
}

impl Memory {
    fn at(&self, path: &Path) -> MutexGuard<'_, BTreeMap<PathBuf, Vec<u8>>> {
        let is_plain = path.components().all(|part| matches!(part, Component::Normal(_)));
        assert!(path.starts_with(HOME) && is_plain, "{path:?} is outside the game's folder");
        self.0.lock().unwrap()
    }
}

impl Storage for Memory {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(self.at(folder).keys().filter(|path| path.parent() == Some(folder)).cloned().collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.at(path).get(path).ok_or(ErrorKind::NotFound)?.clone())))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.at(path).contains_key(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.at(path).insert(path.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.at(path).remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }
}

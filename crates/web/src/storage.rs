//! Files in the browser's `localStorage`, under their paths.
//!
//! It is the one store whose writes are both atomic and finished when the call returns, so a
//! record is kept before its results appear, even as the tab closes.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};

use fangkuai_datafile::error_in_file;
use fangkuai_engine::FileError;
use fangkuai_library::files::Files;
use fangkuai_library::storage::{Claim, Storage};

use crate::items::{self, REFUSED};
use crate::owner::{self, Owner};

const FOLDER: &str = "fangkuai";
/// The room that Chromium, Firefox and Safari each allow a site, in characters. No browser can be
/// asked for it.
const ROOM: u64 = 5 << 20;
/// An item can hold only text. One that begins with this holds a character for each byte.
const BINARY: char = '\0';

static HAS_NEW_FILE: AtomicBool = AtomicBool::new(false);

pub struct LocalStorage;

impl LocalStorage {
    /// Gives the player's files, and the error to report if the browser lets nothing be kept.
    pub fn files() -> (Files, Option<FileError>) {
        owner::remove_old_marks();
        let refusal = items::is_refused().then(|| error_in_file("", REFUSED.into()));
        (Files::new(Self, FOLDER.into(), FOLDER.into()), refusal)
    }

    /// Whether a file has been added since the last call.
    pub fn take_has_new_file() -> bool {
        HAS_NEW_FILE.swap(false, Ordering::Relaxed)
    }
}

impl Storage for LocalStorage {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        Ok(items::paths().into_iter().filter(|path| path.parent() == Some(folder)).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        let text = items::get(path).ok_or(ErrorKind::NotFound)?;
        let bytes = match text.strip_prefix(BINARY) {
            Some(characters) => characters.chars().map(|character| character as u8).collect(),
            None => text.into_bytes(),
        };
        Ok(Box::new(Cursor::new(bytes)))
    }

    /// Items have no time of change, so a stamp is a hash of the file, or of all that are in the
    /// folder.
    fn stamp(&self, path: &Path) -> Option<String> {
        let mut hasher = DefaultHasher::new();
        if let Some(text) = items::get(path) {
            text.hash(&mut hasher);
        } else {
            let mut paths = self.list(path).ok()?;
            paths.sort();
            for path in paths {
                items::get(&path).hash(&mut hasher);
                path.hash(&mut hasher);
            }
        }
        Some(format!("{:x}", hasher.finish()))
    }

    fn create(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if items::get(path).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.replace(path, bytes)?;
        HAS_NEW_FILE.store(true, Ordering::Relaxed);
        Ok(())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if let Ok(text) = str::from_utf8(bytes)
            && !text.starts_with(BINARY)
        {
            return items::set(path, text);
        }
        let mut text = String::from(BINARY);
        text.extend(bytes.iter().map(|&byte| char::from(byte)));
        items::set(path, &text)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        items::remove(path)
    }

    /// The old item goes first, so that there need be no room for two. A page is never stopped in
    /// the middle of a call, so nothing comes between the steps.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let text = items::get(from).ok_or(ErrorKind::NotFound)?;
        if items::get(to).is_some() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        items::remove(from)?;
        if let Err(error) = items::set(to, &text) {
            // The file goes back where it was. The first error is the one to report.
            _ = items::set(from, &text);
            return Err(error);
        }
        Ok(())
    }

    fn claim(&self, path: &Path) -> Option<Box<dyn Claim>> {
        Some(Box::new(Owner::take(path)))
    }

    fn can_claim(&self, _: &Path) -> bool {
        true
    }

    fn percent_used(&self) -> Option<u8> {
        Some((items::characters_used() * 100 / ROOM).min(100) as u8)
    }
}

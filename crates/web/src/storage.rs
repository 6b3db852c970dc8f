//! Files in the browser's `localStorage`, under their paths.
//!
//! It is the one store whose writes are both atomic and finished when the call returns, so a
//! record is kept before its results appear, even as the tab closes.

use std::io::{self, Cursor, ErrorKind, Read};
use std::path::{Path, PathBuf};

use fangkuai_app::{Files, Storage};
use fangkuai_engine::FileError;
use wasm_bindgen::{JsCast, JsValue};

const FOLDER: &str = "fangkuai";
const REFUSED: &str = "the browser does not let this page store anything";

/// It asks the window each time, since the browser's own object cannot be sent between threads.
pub struct LocalStorage;

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

impl LocalStorage {
    /// Also gives what to tell the player if nothing can be kept.
    pub fn files() -> (Files, Option<FileError>) {
        let refusal = storage().is_none().then(|| FileError::new("", REFUSED));
        (Files::new(Self, FOLDER.into(), FOLDER.into()), refusal)
    }

    fn writable(&self) -> io::Result<web_sys::Storage> {
        storage().ok_or_else(|| io::Error::other(REFUSED))
    }

    fn get(&self, path: &Path) -> Option<String> {
        storage()?.get_item(&path.to_string_lossy()).ok()?
    }
}

impl Storage for LocalStorage {
    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let keys = storage().into_iter().flat_map(|storage| js_sys::Object::keys(&storage));
        let paths = keys.filter_map(|key| key.as_string()).map(PathBuf::from);
        Ok(paths.filter(|path| path.parent() == Some(folder)).collect())
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(Box::new(Cursor::new(self.get(path).ok_or(ErrorKind::NotFound)?)))
    }

    /// A record's seal is near its top, and changes with anything in it.
    fn stamp(&self, path: &Path) -> Option<String> {
        self.get(path)?.lines().find(|line| line.starts_with("seal")).map(str::to_owned)
    }

    fn create(&self, path: &Path, text: &str) -> io::Result<()> {
        if self.get(path).is_some() {
            Err(ErrorKind::AlreadyExists.into())
        } else {
            self.replace(path, text)
        }
    }

    fn replace(&self, path: &Path, text: &str) -> io::Result<()> {
        self.writable()?.set_item(&path.to_string_lossy(), text).map_err(failure)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.writable()?.remove_item(&path.to_string_lossy()).map_err(failure)
    }
}

fn failure(error: JsValue) -> io::Error {
    let name = error.dyn_ref::<web_sys::DomException>().map(web_sys::DomException::name);
    let is_full = name.as_deref() == Some("QuotaExceededError");
    io::Error::other(if is_full { "the browser's storage for this site is full" } else { REFUSED })
}

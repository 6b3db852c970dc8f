//! The items of `localStorage`, by path. The window is asked for the storage each time, since the
//! browser's object cannot be sent between threads.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use fangkuai_datafile::{Phrase, ValueError, phrase};
use js_sys::{JsString, Object};
use wasm_bindgen::{JsCast, JsValue};

pub const REFUSED: Phrase =
    phrase("the browser does not let this page store anything", "浏览器不允许这个网页保存任何数据");

fn storage() -> Option<web_sys::Storage> {
    web_sys::window()?.local_storage().ok()?
}

fn writable() -> io::Result<web_sys::Storage> {
    storage().ok_or_else(|| io::Error::other(ValueError(REFUSED.into())))
}

pub fn is_refused() -> bool {
    storage().is_none()
}

pub fn paths() -> Vec<PathBuf> {
    let Some(storage) = storage() else { return Vec::new() };
    Object::keys(&storage)
        .into_iter()
        .filter_map(|key| key.as_string())
        .map(PathBuf::from)
        .collect()
}

pub fn get(path: &Path) -> Option<String> {
    storage()?.get_item(&path.to_string_lossy()).ok()?
}

pub fn set(path: &Path, text: &str) -> io::Result<()> {
    writable()?.set_item(&path.to_string_lossy(), text).map_err(failure)
}

pub fn remove(path: &Path) -> io::Result<()> {
    writable()?.remove_item(&path.to_string_lossy()).map_err(failure)
}

/// The length of every key and item together, as the browser counts it. That includes the items of
/// the site's other pages, which share the room.
pub fn characters_used() -> u64 {
    let Some(storage) = storage() else { return 0 };
    let strings = Object::keys(&storage).into_iter().chain(Object::values(&storage));
    strings.map(|string| u64::from(string.unchecked_into::<JsString>().length())).sum()
}

fn failure(error: JsValue) -> io::Error {
    if let Some(exception) = error.dyn_ref::<web_sys::DomException>()
        && exception.name() == "QuotaExceededError"
    {
        io::Error::new(ErrorKind::StorageFull, "the browser's storage for this site is full")
    } else {
        io::Error::other(ValueError(REFUSED.into()))
    }
}

//! Which tab has a game that is in play.
//!
//! A tab cannot tell whether another is still open: the Web Locks API could, but it answers later,
//! and only on pages that are served securely. So the last tab to take a game up has it. It leaves
//! its mark in an item named after the game, and a tab that finds another's mark there lets go.

use std::path::{Path, PathBuf};

use fangkuai_library::storage::Claim;
use js_sys::{Date, Math};

use crate::items;

const FOLDER: &str = "fangkuai/owners";
/// A mark is kept for thirty days, for a tab that slept through the game's end.
const KEPT_MILLISECONDS: f64 = 30.0 * 24.0 * 3600.0 * 1000.0;

pub struct Owner {
    path: PathBuf,
    /// The mark is the time and a random number. All marks are equally long, so that one fits where
    /// another was even when the storage is full.
    mark: String,
    /// Whether another tab's mark was there before.
    has_displaced: bool,
}

impl Owner {
    pub fn take(game: &Path) -> Self {
        let path = Path::new(FOLDER).join(game.file_name().unwrap_or_default());
        let mark = format!("{:015} {:09}", Date::now() as u64, (Math::random() * 1e9) as u32);
        let has_displaced = items::get(&path).is_some();
        // With no room for a mark, play goes on without one. The game still counts only once.
        _ = items::set(&path, &mark);
        Self { path, mark, has_displaced }
    }
}

impl Claim for Owner {
    fn is_lost(&self) -> bool {
        items::get(&self.path).is_some_and(|mark| mark != self.mark)
    }
}

/// The mark stays if another tab may still have to find it.
impl Drop for Owner {
    fn drop(&mut self) {
        if !self.has_displaced && !self.is_lost() {
            _ = items::remove(&self.path);
        }
    }
}

pub fn remove_old_marks() {
    for path in items::paths() {
        if path.starts_with(FOLDER) && is_old(&items::get(&path).unwrap_or_default()) {
            // A mark that cannot be removed does no harm, and is tried again at the next start.
            _ = items::remove(&path);
        }
    }
}

/// A mark whose time cannot be read counts as old.
fn is_old(mark: &str) -> bool {
    let time = mark.split(' ').next().unwrap_or_default();
    match time.parse::<f64>() {
        Ok(made) => Date::now() - made > KEPT_MILLISECONDS,
        Err(_) => true,
    }
}

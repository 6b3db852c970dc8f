//! Finding what the player already has of a file that is coming in.

use std::path::{Path, PathBuf};

use fangkuai_engine::Source;

use crate::files::access::Files;
use crate::files::names::{file_name, numbered, stem};

/// The file that is at `path`, with its name in either case.
pub(super) fn existing_file(files: &Files, path: &Path) -> Option<PathBuf> {
    files.named(path.parent()?, &file_name(path))
}

/// The file of the same name, or of that name less the ` (1)` that a browser adds to a download.
pub(super) fn earlier_version(files: &Files, wanted: &Path) -> Option<PathBuf> {
    if let Some(same_name) = existing_file(files, wanted) {
        return Some(same_name);
    }
    existing_file(files, &without_download_number(wanted)?)
}

/// Gives `mine.toml` for `mine (1).toml`, and none for a name with no such number.
fn without_download_number(path: &Path) -> Option<PathBuf> {
    let name = stem(path);
    let (original, number) = name.strip_suffix(')')?.rsplit_once('(')?;
    if number.parse::<u32>().is_err() {
        return None;
    }
    Some(path.with_file_name(original.trim_end()).with_added_extension(path.extension()?))
}

/// The file that already holds `bytes`: the one at `path`, or one that was kept beside it as `-2`
/// and so on.
pub(super) fn file_with_same_content(files: &Files, path: &Path, bytes: &[u8]) -> Option<PathBuf> {
    let mut number = 1;
    while let Some(version) = existing_file(files, &numbered(path, number)) {
        if files.holds(&version, bytes) || has_same_text(files, &version, bytes) {
            return Some(version);
        }
        number += 1;
    }
    None
}

/// An editor may have changed only a file's line endings or its encoding.
fn has_same_text(files: &Files, path: &Path, bytes: &[u8]) -> bool {
    let Ok(held) = files.text(path) else { return false };
    let Ok(incoming) = Source::decode("", bytes) else { return false };
    held.text() == incoming.text()
}

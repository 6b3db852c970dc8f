//! Errors that name a file by its path.

use std::io;
use std::path::Path;

use fangkuai_engine::FileError;

/// An error about a file as a whole. `cause` reads on from the name: "is too large".
pub(crate) fn file_error(path: &Path, cause: impl Into<String>) -> FileError {
    FileError::new(path.display().to_string(), cause)
}

/// An error of the storage, after words that say what failed: "cannot be read".
pub(super) fn storage_error(path: &Path, what_failed: &str, error: &io::Error) -> FileError {
    file_error(path, format!("{what_failed}: {error}"))
}

//! Errors that name a file by its path.

use std::io::{self, ErrorKind};
use std::path::Path;

use fangkuai_datafile::{ValueError, Words, error_in_file, words};
use fangkuai_engine::FileError;

/// An error about a file as a whole. `cause` reads on from the name: "is too large".
pub(crate) fn file_error(path: &Path, cause: Words) -> FileError {
    error_in_file(&path.display().to_string(), cause)
}

/// An error of the storage, after words that say what failed: "cannot be read".
pub(super) fn storage_error(path: &Path, what_failed: Words, error: &io::Error) -> FileError {
    let reason = reason(error);
    file_error(
        path,
        words!("{what_failed}: {reason}", "{what_failed}：{reason}"; what_failed, reason),
    )
}

/// The system's words are kept in English, and stand in Chinese too for an error that is rare.
fn reason(error: &io::Error) -> Words {
    if let Some(ValueError(ours)) = error.get_ref().and_then(|inner| inner.downcast_ref()) {
        return ours.clone();
    }
    let chinese = match error.kind() {
        ErrorKind::NotFound => "找不到文件或文件夹",
        ErrorKind::PermissionDenied => "没有权限",
        ErrorKind::AlreadyExists => "已有同名的文件",
        ErrorKind::IsADirectory => "这是一个文件夹",
        ErrorKind::NotADirectory => "路径里有一段不是文件夹",
        ErrorKind::ReadOnlyFilesystem => "磁盘是只读的",
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => "存储空间已满",
        ErrorKind::InvalidFilename => "文件名无效或太长",
        _ => return Words::untranslated(error.to_string()),
    };
    words!("{error}", "{chinese}")
}

//! How large a file may be. A record's limit is the engine's.

use std::path::Path;

use fangkuai_datafile::words;
use fangkuai_engine::FileError;

use super::errors::file_error;

pub(crate) const MIB: usize = 1 << 20;
/// The limit on a file that people edit, in bytes.
pub(crate) const LARGEST_TEXT: usize = MIB;
/// The limit on a theme's picture or music, in bytes.
pub(crate) const LARGEST_MEDIA: usize = 64 * MIB;

/// Refuses a file whose `size` is over `limit`. Both are in bytes.
pub(crate) fn check_size(path: &Path, size: u64, limit: usize) -> Result<(), FileError> {
    if size > limit as u64 {
        let cause =
            words!("is larger than the limit of {} MiB", "超过了 {} MiB 的上限", limit / MIB);
        return Err(file_error(path, cause));
    }
    Ok(())
}

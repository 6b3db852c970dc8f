//! What marks a file as an archive, and how large one may be.

pub(super) const FORMAT: i64 = 1;
/// The file that marks a zip file as one of ours, and gives its format.
pub(super) const MANIFEST: &str = "fangkuai.toml";
/// The limit on an archive in bytes, both packed and unpacked.
pub(crate) const LARGEST_ARCHIVE: usize = 1 << 30;

/// Whether a file that begins with these bytes is a zip file.
pub(crate) fn is_zip(start: &[u8]) -> bool {
    start.starts_with(b"PK\x03\x04")
}

//! Telling what a file is, from its name and from what is in it.

use std::path::{Path, PathBuf};

use fangkuai_engine::{Record, Source};
use fangkuai_learn::pack::Pack;

use crate::archive::format::{LARGEST_ARCHIVE, is_zip};
use crate::files::limits::{LARGEST_MEDIA, LARGEST_TEXT};
use crate::files::match_files::is_tetrio;
use crate::files::names::{RECORD_EXTENSION, has_extension, stem};
use crate::share::code::has_code;
use crate::theme::load::is_theme;

const MEDIA_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "ogg", "mp3", "wav"];
const TEXT_EXTENSIONS: [&str; 2] = ["toml", "txt"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Archive,
    /// A theme's picture or music.
    Media,
    Theme,
    Rules,
    /// A text with the code of a game in it.
    GameCode,
    /// Lessons, puzzles or openers.
    Pack,
    Record,
    /// A replay of TETR.IO's.
    Tetrio,
    /// The original Tris's pieces.
    Shapes,
    /// The original Tris's scores.
    Scores,
    /// A `.txt` file that nothing marks as any of the others.
    OtherText,
}

impl Kind {
    pub fn of(path: &Path, bytes: &[u8]) -> Self {
        let name = without_added_txt(path);
        if is_zip(bytes) {
            Self::Archive
        } else if has_any_extension(&name, &MEDIA_EXTENSIONS) {
            Self::Media
        } else if is_tetrio(&name, bytes) && !has_extension(&name, "toml") {
            Self::Tetrio
        } else if has_any_extension(&name, &TEXT_EXTENSIONS) {
            Self::of_text(&name, bytes)
        } else {
            Self::Record
        }
    }

    /// What a text file holds counts for more than its name, which is easily changed.
    fn of_text(name: &Path, bytes: &[u8]) -> Self {
        // A file in another encoding goes by its name alone.
        let source = Source::decode("", bytes).unwrap_or_else(|_| Source::new("", ""));
        let stem = stem(name).to_lowercase();
        if sets_key(&source, "seal") {
            Self::Record
        } else if has_extension(name, "txt") && has_code(source.text()) {
            Self::GameCode
        } else if Pack::is_in(&source) {
            Self::Pack
        } else if is_theme(&source) {
            Self::Theme
        } else if has_extension(name, "toml")
            || sets_key(&source, "extends")
            || sets_key(&source, "format")
        {
            Self::Rules
        } else if stem.contains("shape") {
            Self::Shapes
        } else if stem.contains("score") {
            Self::Scores
        } else {
            Self::OtherText
        }
    }
}

/// Whether a file of this name might be imported, and so is worth showing in a list of files.
pub fn is_likely(path: &Path) -> bool {
    has_any_extension(path, &MEDIA_EXTENSIONS)
        || has_any_extension(path, &TEXT_EXTENSIONS)
        || has_any_extension(path, &[RECORD_EXTENSION, "zip", "ttrm", "ttr"])
}

/// A path without the `.txt` that Notepad and mail programs add after another extension.
pub(super) fn without_added_txt(path: &Path) -> PathBuf {
    let shorter = path.with_extension("");
    if has_extension(path, "txt")
        && has_any_extension(&shorter, &["toml", "ttrm", RECORD_EXTENSION])
    {
        return shorter;
    }
    path.to_owned()
}

/// The most bytes that a file may have, given its name and how it begins.
pub(super) fn size_limit(path: &Path, start: &[u8]) -> usize {
    let name = without_added_txt(path);
    if is_zip(start) {
        LARGEST_ARCHIVE
    } else if has_any_extension(&name, &MEDIA_EXTENSIONS) {
        LARGEST_MEDIA
    } else if has_any_extension(&name, &TEXT_EXTENSIONS) {
        LARGEST_TEXT
    } else {
        Record::LARGEST
    }
}

fn has_any_extension(path: &Path, extensions: &[&str]) -> bool {
    extensions.iter().any(|extension| has_extension(path, extension))
}

/// Whether a line sets a key. The text is not parsed, so that a file with a fault is still known
/// for what it is, and gets that kind's error.
fn sets_key(source: &Source, key: &str) -> bool {
    let mut assignments = source.text().lines().filter_map(|line| line.split_once('='));
    assignments.any(|(left, _)| left.trim() == key)
}

//! Telling what a file is, from its name and from what is in it.

use std::path::{Path, PathBuf};

use fangkuai_engine::{Record, Source};

use crate::archive;
use crate::files::{LARGEST_MEDIA, LARGEST_TEXT, has_extension, stem};
use crate::theme::is_theme;

const MEDIA_EXTENSIONS: [&str; 6] = ["png", "jpg", "jpeg", "ogg", "mp3", "wav"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Archive,
    /// A theme's picture or music.
    Media,
    Theme,
    Rules,
    Record,
    Shapes,
    Scores,
    /// A `.txt` file that nothing marks as any of the others.
    Unnamed,
}

/// Without the `.txt` that Notepad and mail programs add after another extension.
pub(super) fn real_name(path: &Path) -> PathBuf {
    let inner = path.with_extension("");
    let is_ours = has_extension(&inner, "toml") || has_extension(&inner, "fkr");
    if is_ours && has_extension(path, "txt") { inner } else { path.to_owned() }
}

fn is_media(path: &Path) -> bool {
    MEDIA_EXTENSIONS.iter().any(|extension| has_extension(path, extension))
}

/// Whether a file of this name might be imported.
pub fn is_likely(path: &Path) -> bool {
    is_media(path) || ["fkr", "toml", "txt", "zip"].iter().any(|known| has_extension(path, known))
}

/// The most bytes that a file may have, given how it begins.
pub(super) fn limit(path: &Path, start: &[u8]) -> usize {
    let name = real_name(path);
    if archive::is_archive(start) {
        archive::LARGEST
    } else if is_media(&name) {
        LARGEST_MEDIA
    } else if has_extension(&name, "toml") || has_extension(&name, "txt") {
        LARGEST_TEXT
    } else {
        Record::LARGEST
    }
}

impl Kind {
    pub fn of(path: &Path, bytes: &[u8]) -> Self {
        let name = real_name(path);
        if archive::is_archive(bytes) {
            return Self::Archive;
        }
        if is_media(&name) {
            return Self::Media;
        }
        if !has_extension(&name, "toml") && !has_extension(&name, "txt") {
            return Self::Record;
        }
        let source = Source::decode("", bytes).unwrap_or_else(|_| Source::new("", ""));
        let sets = |key: &str| {
            let mut pairs = source.text().lines().filter_map(|line| line.split_once('='));
            pairs.any(|(left, _)| left.trim() == key)
        };
        let words = stem(&name).to_lowercase();
        if sets("seal") {
            Self::Record
        } else if is_theme(&source) {
            Self::Theme
        } else if has_extension(&name, "toml") || sets("extends") || sets("format") {
            Self::Rules
        } else if words.contains("shape") {
            Self::Shapes
        } else if words.contains("score") {
            Self::Scores
        } else {
            Self::Unnamed
        }
    }
}

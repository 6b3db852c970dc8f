//! What comes of an import.

use std::path::PathBuf;

use fangkuai_engine::{FileError, Record};

/// What an import did. Importing the same file again changes nothing, and is not `new`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Imported {
    Rules {
        path: PathBuf,
        new: bool,
    },
    Theme {
        path: PathBuf,
        new: bool,
    },
    /// A theme's picture or music.
    Media {
        path: PathBuf,
        new: bool,
    },
    Record {
        path: PathBuf,
        new: bool,
        score: u64,
        lines: u32,
    },
    Scores {
        added: usize,
    },
    Archive(Merged),
}

/// What an archive had that was not here yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Merged {
    /// Records, games put aside and imported scores.
    pub games: usize,
    /// Rule files and themes, with their pictures and music.
    pub own_files: usize,
    /// Those of them that took another name, since a different file of the player's has theirs.
    pub renamed: Vec<PathBuf>,
    pub has_settings: bool,
    /// Its files that could not be taken. The others were.
    pub problems: Vec<FileError>,
}

/// Why an import has changed nothing.
#[derive(Debug)]
pub enum Setback {
    Failed(FileError),
    /// It can be tried again with the answer.
    Doubt(Doubt),
    /// The record is sound and can be watched, but could not be saved.
    NotKept(Box<Record>, FileError),
}

impl From<FileError> for Setback {
    fn from(error: FileError) -> Self {
        Self::Failed(error)
    }
}

/// Something that only the player can settle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Doubt {
    /// The file could be Tris's pieces, but its name does not say so.
    MaybeShapes,
    /// The file could be these scores of Tris, but its name does not say so.
    MaybeScores(Vec<u32>),
    Differs(Differences),
}

/// What the player has another version of.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Differences {
    /// Rule files, themes, pictures and music.
    pub files: Vec<PathBuf>,
    pub has_settings: bool,
    /// Whether the other versions are in an export, whose games come in whatever the answer.
    pub is_export: bool,
}

impl Imported {
    pub fn is_new(&self) -> bool {
        match self {
            Self::Rules { new, .. }
            | Self::Theme { new, .. }
            | Self::Media { new, .. }
            | Self::Record { new, .. } => *new,
            Self::Scores { added } => *added > 0,
            Self::Archive(merged) => merged.games + merged.own_files > 0 || merged.has_settings,
        }
    }
}

//! What comes of an import, and the words for it.

use std::path::PathBuf;

use fangkuai_engine::{FileError, Record};

use crate::store::files::{file_name, stem};
use crate::text::{Text, grouped};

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

impl Differences {
    fn describe(&self, text: &Text) -> String {
        let mut sentences = Vec::new();
        if self.has_settings {
            sentences.push(text.get("settings-differ"));
        }
        if !self.files.is_empty() {
            sentences.push(text.fill("already-differs", &[("files", &names(&self.files))]));
        }
        if self.is_export {
            sentences.push(text.get("games-come-anyway"));
        }
        sentences.join(" ")
    }
}

impl Doubt {
    /// `name` is that of the file that is being imported.
    pub fn describe(&self, name: &str, text: &Text) -> String {
        match self {
            Self::MaybeShapes => text.fill("maybe-shapes", &[("name", name)]),
            Self::MaybeScores(scores) => {
                let scores = Vec::from_iter(scores.iter().map(u32::to_string)).join(", ");
                text.fill("maybe-scores", &[("name", name), ("scores", &scores)])
            }
            Self::Differs(differences) => differences.describe(text),
        }
    }
}

impl Imported {
    pub(crate) fn is_new(&self) -> bool {
        match self {
            Self::Rules { new, .. }
            | Self::Theme { new, .. }
            | Self::Media { new, .. }
            | Self::Record { new, .. } => *new,
            Self::Scores { added } => *added > 0,
            Self::Archive(merged) => merged.games + merged.own_files > 0 || merged.has_settings,
        }
    }

    /// For the command line, where a file is known by its path.
    pub fn describe(&self, text: &Text) -> String {
        let (id, path) = match self {
            Self::Scores { added } => return text.count("imported-scores", *added as u64),
            Self::Archive(merged) if self.is_new() => return merged.describe(text),
            Self::Archive(_) => return text.get("imported-nothing"),
            Self::Rules { path, new: true } => ("imported-rules", path),
            Self::Theme { path, new: true } => ("imported-theme", path),
            Self::Media { path, new: true } => ("imported-media", path),
            Self::Record { path, new: true, score, lines } => {
                let [path, score, lines] =
                    [path.display().to_string(), grouped(*score), lines.to_string()];
                return text.fill(
                    "imported-record",
                    &[("path", &path), ("score", &score), ("lines", &lines)],
                );
            }
            Self::Rules { path, .. }
            | Self::Theme { path, .. }
            | Self::Media { path, .. }
            | Self::Record { path, .. } => ("imported-already", path),
        };
        text.fill(id, &[("name", &stem(path)), ("path", &path.display().to_string())])
    }

    /// For the screens, where it matters in which of them a thing is to be found.
    pub fn whereabouts(&self, text: &Text) -> String {
        match self {
            Self::Rules { path, .. } => text.fill("card-is-at", &[("name", &file_name(path))]),
            Self::Theme { path, .. } => text.fill("theme-is-at", &[("name", &stem(path))]),
            Self::Media { path, .. } => text.fill("media-is-at", &[("name", &file_name(path))]),
            Self::Record { .. } => text.get("record-is-at"),
            Self::Scores { .. } | Self::Archive(_) => self.describe(text),
        }
    }
}

impl Merged {
    fn describe(&self, text: &Text) -> String {
        let settings = if self.has_settings { "changed" } else { "unchanged" };
        let blanks = [
            ("games", &grouped(self.games as u64)[..]),
            ("files", &grouped(self.own_files as u64)),
            ("settings", settings),
        ];
        let counts = text.fill("imported-archive", &blanks);
        if self.renamed.is_empty() {
            return counts;
        }
        format!("{counts}\n{}", text.fill("kept-beside", &[("files", &names(&self.renamed))]))
    }
}

/// The names of the first few files.
fn names(paths: &[PathBuf]) -> String {
    const MOST_NAMED: usize = 6;
    let mut names = Vec::from_iter(paths.iter().take(MOST_NAMED).map(|path| file_name(path)));
    if paths.len() > MOST_NAMED {
        names.push("…".into());
    }
    names.join(", ")
}

//! What the coach remembers of each of the player's games: one small file for each record, with
//! the record's name.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fangkuai_datafile::Document;
use fangkuai_engine::{FileError, Source};
use serde::{Deserialize, Serialize};

use crate::files::access::Files;
use crate::files::names::{RECORD_EXTENSION, stem};

const FORMAT: i64 = 1;
/// Only the notes of so many of the latest games are read, which keeps launching quick.
const MOST_GAMES: usize = 500;
/// How many times a puzzle must be solved after it has been missed.
const OWED_AFTER_A_MISS: u8 = 2;

/// What a review found in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// How many pieces were reviewed.
    pub pieces: u32,
    pub accuracy: u32,
    /// How many inaccuracies and mistakes there were of each kind.
    pub faults: BTreeMap<String, u32>,
    pub puzzles: Vec<Puzzle>,
}

/// A mistake that the player is to try again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The number of the piece in its game.
    pub piece: u32,
    /// How many more times the puzzle must be solved: once at first, and twice after a miss.
    pub owed: u8,
}

impl Notes {
    pub(crate) fn parse(source: Source) -> Result<Self, FileError> {
        Document::parse(source, FORMAT)?.read()
    }

    /// Takes over what has been solved in another copy of the same notes.
    fn merge(&mut self, other: &Self) {
        for puzzle in &mut self.puzzles {
            if let Some(same) = other.puzzles.iter().find(|same| same.piece == puzzle.piece) {
                puzzle.owed = puzzle.owed.min(same.owed);
            }
        }
    }

    fn unsolved(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(|puzzle| puzzle.owed > 0)
    }

    fn to_text(&self) -> String {
        let body = toml::to_string(self).expect("notes are only words and numbers");
        format!("format = {FORMAT}\n{body}")
    }
}

/// The notes of the player's latest games. Its methods name a game by the path of its record.
#[derive(Clone, Debug, Default)]
pub struct Notebook {
    /// Each game's notes by the stem of its record, which begins with its date.
    notes: BTreeMap<String, Notes>,
    /// The stamp of the folder, from when it was read.
    stamp: Option<String>,
}

impl Notebook {
    /// Reads the latest notes, except for those whose record has gone.
    pub(super) fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        let stamp = files.stamp(&files.notes_folder());
        let paths = files.list(&files.notes_folder(), "toml", problems);
        let has_record = |path: &&PathBuf| files.exists(&record_path(files, &stem(path)));
        let mut notes = BTreeMap::new();
        for path in paths.iter().rev().filter(has_record).take(MOST_GAMES) {
            if let Some(read) = read_notes(files, path) {
                notes.insert(stem(path), read);
            }
        }
        Self { notes, stamp }
    }

    /// Whether any notes may have changed since they were loaded, as by another running copy.
    pub fn is_stale(&self, files: &Files) -> bool {
        self.stamp != files.stamp(&files.notes_folder())
    }

    /// A game's notes, if it is among the latest and has been reviewed.
    pub fn of(&self, record: &Path) -> Option<&Notes> {
        self.notes.get(&stem(record))
    }

    /// Whether a game has no notes in the folder, and a review could be saved there.
    pub fn lacks(files: &Files, record: &Path) -> bool {
        let path = notes_path(files, record);
        read_notes(files, &path).is_none() && !is_from_later_release(files, &path)
    }

    /// Saves a game's notes. Notes that are there already stay, with the puzzles that either has
    /// solved.
    pub fn add(&mut self, files: &Files, record: &Path, new: Notes) -> Result<(), FileError> {
        let path = notes_path(files, record);
        let saved = read_notes(files, &path);
        let mut notes = saved.as_ref().unwrap_or(&new).clone();
        notes.merge(&new);
        // The notes serve this run even if they cannot be saved.
        self.notes.insert(stem(record), notes.clone());
        if saved.as_ref() == Some(&notes) || is_from_later_release(files, &path) {
            return Ok(());
        }
        files.replace(&path, notes.to_text())
    }

    pub(super) fn delete(files: &Files, record: &Path) -> Result<(), FileError> {
        files.remove(&notes_path(files, record))
    }

    /// How many puzzles are waiting to be solved.
    pub fn count_puzzles(&self) -> usize {
        self.notes.values().flat_map(Notes::unsolved).count()
    }

    /// The puzzles that are waiting, each as its record and piece. Those that were missed come
    /// first, and then those of the newest games.
    pub fn puzzles(&self, files: &Files) -> Vec<(PathBuf, u32)> {
        let mut waiting = Vec::new();
        for (name, notes) in self.notes.iter().rev() {
            for puzzle in notes.unsolved() {
                waiting.push((record_path(files, name), puzzle));
            }
        }
        waiting.sort_by_key(|(_, puzzle)| Reverse(puzzle.owed));
        waiting.into_iter().map(|(record, puzzle)| (record, puzzle.piece)).collect()
    }

    /// Saves that one of [`Notebook::puzzles`] was solved or missed.
    pub fn answer(
        &mut self,
        files: &Files,
        (record, piece): &(PathBuf, u32),
        solved: bool,
    ) -> Result<(), FileError> {
        let Some(notes) = self.notes.get_mut(&stem(record)) else { return Ok(()) };
        let path = notes_path(files, record);
        // Another running copy may have solved the game's other puzzles meanwhile.
        if let Some(latest) = read_notes(files, &path) {
            *notes = latest;
        }
        for puzzle in &mut notes.puzzles {
            if puzzle.piece == *piece {
                puzzle.owed =
                    if solved { puzzle.owed.saturating_sub(1) } else { OWED_AFTER_A_MISS };
            }
        }
        files.replace(&path, notes.to_text())
    }
}

fn notes_path(files: &Files, record: &Path) -> PathBuf {
    files.notes_folder().join(format!("{}.toml", stem(record)))
}

fn record_path(files: &Files, stem: &str) -> PathBuf {
    files.records_folder().join(format!("{stem}.{RECORD_EXTENSION}"))
}

/// Notes that are damaged count as none, since a review makes them again.
fn read_notes(files: &Files, path: &Path) -> Option<Notes> {
    files.text(path).and_then(Notes::parse).ok()
}

/// A later release's notes cannot be read, but they are not damaged and must not be written over.
fn is_from_later_release(files: &Files, path: &Path) -> bool {
    let Ok(source) = files.text(path) else { return false };
    let Ok(table) = source.text().parse::<toml::Table>() else { return false };
    matches!(table.get("format"), Some(&toml::Value::Integer(format)) if format > FORMAT)
}

//! What the coach remembers of each of the player's games: one small file beside each record.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fangkuai_datafile::Document;
use fangkuai_engine::{FileError, Source};
use serde::{Deserialize, Serialize};

use crate::files::Files;
use crate::files::{RECORD_EXTENSION, stem};

const FORMAT: i64 = 1;
/// Only so many of the latest are read, which keeps launching quick.
const MOST_GAMES: usize = 500;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    pub pieces: u32,
    pub accuracy: u32,
    /// How many inaccuracies and mistakes there were of each kind.
    pub faults: BTreeMap<String, u32>,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    pub piece: u32,
    /// How many more times it must be solved: one at first, and two after a miss.
    pub owed: u8,
}

impl Notes {
    pub fn parse(source: Source) -> Result<Self, FileError> {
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

    fn to_text(&self) -> String {
        format!(
            "format = {FORMAT}\n{}",
            toml::to_string(self).expect("notes are only words and numbers")
        )
    }
}

#[derive(Clone, Debug, Default)]
pub struct Notebook {
    /// By the name of the record, which begins with its date.
    notes: BTreeMap<String, Notes>,
    /// Of the folder, when it was read.
    stamp: Option<String>,
}

fn file(files: &Files, record: &Path) -> PathBuf {
    files.notes_folder().join(format!("{}.toml", stem(record)))
}

fn record(files: &Files, name: &str) -> PathBuf {
    files.records_folder().join(format!("{name}.{RECORD_EXTENSION}"))
}

/// Notes that are damaged count as none, since a review makes them again.
fn read(files: &Files, path: &Path) -> Option<Notes> {
    files.text(path).and_then(Notes::parse).ok()
}

/// Whether a file holds notes from a later release, which must not be written over.
fn is_newer(files: &Files, path: &Path) -> bool {
    let table = files.text(path).ok().and_then(|source| source.text().parse::<toml::Table>().ok());
    table.and_then(|table| table.get("format")?.as_integer()).is_some_and(|format| format > FORMAT)
}

impl Notebook {
    pub fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        let stamp = files.stamp(&files.notes_folder());
        let paths = files.list(&files.notes_folder(), "toml").map_err(|error| problems.push(error));
        let latest = paths.unwrap_or_default().into_iter().rev();
        let of_kept_games = latest.filter(|path| files.exists(&record(files, &stem(path))));
        let named = |path: PathBuf| Some((stem(&path), read(files, &path)?));
        Self { notes: of_kept_games.take(MOST_GAMES).filter_map(named).collect(), stamp }
    }

    /// Whether any file may have changed since it was loaded, as by another running copy.
    pub fn is_stale(&self, files: &Files) -> bool {
        self.stamp != files.stamp(&files.notes_folder())
    }

    pub fn of(&self, record: &Path) -> Option<&Notes> {
        self.notes.get(&stem(record))
    }

    /// Whether a review of a record would have somewhere to go.
    pub fn lacks(files: &Files, record: &Path) -> bool {
        let path = file(files, record);
        read(files, &path).is_none() && !is_newer(files, &path)
    }

    /// Notes that are there already stay, with the puzzles that either has solved.
    pub fn add(&mut self, files: &Files, record: &Path, new: Notes) -> Result<(), FileError> {
        let path = file(files, record);
        let old = read(files, &path);
        let mut notes = old.clone().unwrap_or_else(|| new.clone());
        notes.merge(&new);
        let is_changed = old.as_ref() != Some(&notes) && !is_newer(files, &path);
        let text = notes.to_text();
        self.notes.insert(stem(record), notes);
        if is_changed { files.replace(&path, text) } else { Ok(()) }
    }

    pub fn delete(files: &Files, record: &Path) -> Result<(), FileError> {
        files.remove(&file(files, record))
    }

    pub fn count_puzzles(&self) -> usize {
        self.notes.values().flat_map(|notes| &notes.puzzles).filter(|own| own.owed > 0).count()
    }

    /// Each as its record and piece: those that were missed first, and then the newest.
    pub fn puzzles(&self, files: &Files) -> Vec<(PathBuf, u32)> {
        let of_game = |(name, notes): (&String, &Notes)| {
            let record = record(files, name);
            Vec::from_iter(
                notes.puzzles.iter().filter(|own| own.owed > 0).map(|&own| (record.clone(), own)),
            )
        };
        let mut all: Vec<_> = self.notes.iter().rev().flat_map(of_game).collect();
        all.sort_by_key(|(_, puzzle)| std::cmp::Reverse(puzzle.owed));
        all.into_iter().map(|(record, puzzle)| (record, puzzle.piece)).collect()
    }

    pub fn answer(
        &mut self,
        files: &Files,
        (record, piece): &(PathBuf, u32),
        solved: bool,
    ) -> Result<(), FileError> {
        let Some(notes) = self.notes.get_mut(&stem(record)) else { return Ok(()) };
        let path = file(files, record);
        // Another running copy may have solved the game's other puzzles meanwhile.
        if let Some(latest) = read(files, &path) {
            *notes = latest;
        }
        for puzzle in notes.puzzles.iter_mut().filter(|own| own.piece == *piece) {
            puzzle.owed = if solved { puzzle.owed.saturating_sub(1) } else { 2 };
        }
        files.replace(&path, notes.to_text())
    }
}

//! What the coach remembers of each of the player's games: one small file beside each record.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fangkuai_bot::review::{Judgement, Moment, Verdict, accuracy};
use fangkuai_datafile::Document;
use fangkuai_engine::FileError;
use serde::{Deserialize, Serialize};

use super::files::{RECORD_EXTENSION, stem};
use crate::Files;

const FORMAT: i64 = 1;
/// Only so many of the latest are read, which keeps launching quick.
const MOST_GAMES: usize = 500;
const PUZZLES_A_GAME: usize = 5;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Notes {
    pub pieces: u32,
    pub accuracy: u32,
    /// How many inaccuracies and mistakes there were of each kind.
    pub faults: BTreeMap<String, u32>,
    pub puzzles: Vec<Puzzle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Puzzle {
    pub piece: u32,
    /// How many more times it must be solved: one at first, and two after a miss.
    pub owed: u8,
}

impl Notes {
    pub fn new(moments: &[Moment], judgements: &[Judgement]) -> Option<Self> {
        let mut faults = BTreeMap::new();
        for reason in
            judgements.iter().filter(|own| own.verdict > Verdict::Good).filter_map(|own| own.reason)
        {
            *faults.entry(reason.kind().to_owned()).or_default() += 1;
        }
        // The first ones, since later mistakes tend to be made on a board that is already lost.
        let mistakes =
            moments.iter().zip(judgements).filter(|(_, own)| own.verdict == Verdict::Mistake);
        let puzzles = mistakes
            .take(PUZZLES_A_GAME)
            .map(|(moment, _)| Puzzle { piece: moment.number, owed: 1 });
        Some(Self {
            pieces: judgements.len() as u32,
            accuracy: accuracy(judgements)?,
            faults,
            puzzles: puzzles.collect(),
        })
    }

    fn to_text(&self) -> String {
        format!(
            "format = {FORMAT}\n{}",
            toml::to_string(self).expect("notes are only words and numbers")
        )
    }
}

/// By the name of the record, which begins with its date.
#[derive(Clone, Debug, Default)]
pub(crate) struct Notebook(BTreeMap<String, Notes>);

fn file(files: &Files, name: &str) -> PathBuf {
    files.notes_folder().join(format!("{name}.toml"))
}

fn record(files: &Files, name: &str) -> PathBuf {
    files.records_folder().join(format!("{name}.{RECORD_EXTENSION}"))
}

impl Notebook {
    pub fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        let paths = files.list(&files.notes_folder(), "toml").map_err(|error| problems.push(error));
        let read = |path: PathBuf| {
            let notes =
                files.text(&path).and_then(|source| Document::parse(source, FORMAT)?.read());
            Some((stem(&path), notes.map_err(|error| problems.push(error)).ok()?))
        };
        let latest = paths.unwrap_or_default().into_iter().rev();
        let of_kept_games = latest.filter(|path| files.exists(&record(files, &stem(path))));
        Self(of_kept_games.take(MOST_GAMES).filter_map(read).collect())
    }

    pub fn of(&self, record: &Path) -> Option<&Notes> {
        self.0.get(&stem(record))
    }

    /// Notes that are there already stay, with the puzzles that have been solved.
    pub fn add(&mut self, files: &Files, record: &Path, notes: Notes) {
        let path = file(files, &stem(record));
        if !files.exists(&path) {
            _ = files.replace(&path, &notes.to_text());
            self.0.insert(stem(record), notes);
        }
    }

    pub fn count_puzzles(&self) -> usize {
        self.0.values().flat_map(|notes| &notes.puzzles).filter(|own| own.owed > 0).count()
    }

    /// Each as its record and piece: those that were missed first, and then the newest.
    pub fn puzzles(&self, files: &Files) -> Vec<(PathBuf, u32)> {
        let of_game = |(name, notes): (&String, &Notes)| {
            let record = record(files, name);
            Vec::from_iter(
                notes.puzzles.iter().filter(|own| own.owed > 0).map(|&own| (record.clone(), own)),
            )
        };
        let mut all: Vec<_> = self.0.iter().rev().flat_map(of_game).collect();
        all.sort_by_key(|(_, puzzle)| std::cmp::Reverse(puzzle.owed));
        all.into_iter().map(|(record, puzzle)| (record, puzzle.piece)).collect()
    }

    pub fn answer(
        &mut self,
        files: &Files,
        (record, piece): &(PathBuf, u32),
        solved: bool,
    ) -> Result<(), FileError> {
        let Some(notes) = self.0.get_mut(&stem(record)) else { return Ok(()) };
        for puzzle in notes.puzzles.iter_mut().filter(|own| own.piece == *piece) {
            puzzle.owed = if solved { puzzle.owed.saturating_sub(1) } else { 2 };
        }
        files.replace(&file(files, &stem(record)), &notes.to_text())
    }
}

//! What the coach remembers of one of the player's games.

use std::collections::BTreeMap;

use fangkuai_datafile::Document;
use fangkuai_engine::{FileError, Source};
use serde::{Deserialize, Serialize};

/// Format 2 adds `costs`, `name` and each puzzle's `kind`. Notes of format 1 are an earlier coach's,
/// which took plans for mistakes, so they serve only until their game has been reviewed again.
pub(super) const FORMAT: i64 = 2;
/// How many times a puzzle must be solved after it has been missed.
pub(super) const OWED_AFTER_A_MISS: u8 = 2;

/// What a review found in one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Notes {
    /// For a TETR.IO match, the name of the player who was reviewed.
    pub name: Option<String>,
    /// How many pieces were reviewed.
    pub pieces: u32,
    pub accuracy: u32,
    /// How many inaccuracies and mistakes there were of each kind.
    pub faults: BTreeMap<String, u32>,
    /// What each kind cost in all, in hundredths of a hole. Notes of format 1 have no costs.
    pub costs: Option<BTreeMap<String, u32>>,
    pub puzzles: Vec<Puzzle>,
}

/// A fault that the player is to try again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Puzzle {
    /// The number of the piece in its game.
    pub piece: u32,
    /// How many more times the puzzle must be solved: once at first, and twice after a miss.
    pub owed: u8,
    /// The kind of fault.
    pub kind: Option<String>,
}

impl Notes {
    pub(crate) fn parse(source: Source) -> Result<Self, FileError> {
        Document::parse(source, FORMAT)?.read()
    }

    /// Whether an earlier coach made them, or they are of a copy of the game that has been replaced.
    pub fn is_outdated(&self) -> bool {
        self.costs.is_none()
    }

    /// Takes over what has been solved in another copy of the same notes.
    pub(super) fn merge(&mut self, other: &Self) {
        for puzzle in &mut self.puzzles {
            if let Some(same) = other.puzzles.iter().find(|same| same.piece == puzzle.piece) {
                puzzle.owed = puzzle.owed.min(same.owed);
            }
        }
    }

    /// Takes over the player's progress from the outdated notes of the same game. A puzzle that the
    /// coach no longer sets is owed no more.
    pub(super) fn keep_progress(&mut self, outdated: &Self) {
        for old in &outdated.puzzles {
            match self.puzzles.iter_mut().find(|puzzle| puzzle.piece == old.piece) {
                Some(same) => same.owed = old.owed,
                None => self.puzzles.push(Puzzle { owed: 0, ..old.clone() }),
            }
        }
    }

    pub(super) fn unsolved(&self) -> impl Iterator<Item = &Puzzle> {
        self.puzzles.iter().filter(|puzzle| puzzle.owed > 0)
    }

    pub(super) fn to_text(&self) -> String {
        let body = toml::to_string(self).expect("notes are only words and numbers");
        let format = if self.is_outdated() && self.name.is_none() { 1 } else { FORMAT };
        format!("format = {format}\n{body}")
    }
}

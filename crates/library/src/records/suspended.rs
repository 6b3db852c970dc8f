//! Games that are not over: in play, or put aside by closing the program or by a crash.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Ranking, Record};

use super::identity::GameId;
use crate::catalogue::Playable;
use crate::files::Files;
use crate::files::{RECORD_EXTENSION, record_name};
use crate::seat::Seats;

#[derive(Clone, Debug)]
pub struct Suspended {
    pub path: PathBuf,
    pub record: Record,
}

impl Suspended {
    /// Whether it is what starting this game, with this choice of seed, would have begun.
    pub fn is_game_of(&self, game: &Playable, chosen_seed: Option<u64>) -> bool {
        let (label, own) = (self.record.label(), self.record.rule_set());
        let seed = (label.ranking == Ranking::ChosenSeed).then(|| self.record.seed());
        (seed, &Seats::from_words(&label.seats), own.name(), own.rules())
            == (chosen_seed, &game.seats, game.rule_set.name(), game.rule_set.rules())
    }
}

/// Those that can be continued and are not in play in another copy, the newest first. A game that
/// is in several files is taken from the one that got furthest.
pub fn list(files: &Files, problems: &mut Vec<FileError>) -> Vec<Suspended> {
    let mut games = read_all(files, problems);
    games.retain(|game| game.record.outcome().ending.is_none());
    games.sort_by_key(|game| Reverse(game.record.outcome().ticks));
    let mut seen = HashSet::new();
    games.retain(|game| seen.insert(GameId::of(&game.record)) && files.can_claim(&game.path));
    games.sort_by(|a, b| b.path.cmp(&a.path));
    games
}

/// Saves a game that is over. Its unfinished `copy` is first replaced by it and then moved, so that
/// no crash can leave the game open to be continued, and a browser needs no room for two copies.
pub fn finish(files: &Files, record: &Record, copy: Option<&Path>) -> Result<PathBuf, FileError> {
    let text = record.to_text();
    let wanted = files.records_folder().join(record_name(record));
    if let Some(copy) = copy
        && files.replace(copy, &text).is_ok()
    {
        return files.add_moved(copy, &wanted, text.as_bytes());
    }
    let (path, _) = files.add(&wanted, &text)?;
    if let Some(copy) = copy {
        // If it stays, it is still not offered, since its game has ended.
        _ = files.remove(copy);
    }
    Ok(path)
}

/// Removes every file in which a game was put aside.
pub(super) fn remove_game(files: &Files, id: GameId) -> Result<(), FileError> {
    for game in read_all(files, &mut Vec::new()) {
        if GameId::of(&game.record) == id {
            files.remove(&game.path)?;
        }
    }
    Ok(())
}

/// Completes each [`finish`] that was cut short. Gives the finished games that cannot be moved.
pub(super) fn recover(files: &Files, problems: &mut Vec<FileError>) -> Vec<PathBuf> {
    let mut stranded = Vec::new();
    // Damaged files are for `list` to report.
    for Suspended { path, record } in read_all(files, &mut Vec::new()) {
        if record.outcome().ending.is_some() {
            let wanted = files.records_folder().join(record_name(&record));
            let moved = files.add_moved(&path, &wanted, record.to_text().as_bytes());
            // Another copy may have just moved it.
            if let Err(error) = moved
                && files.exists(&path)
            {
                problems.push(error);
                stranded.push(path);
            }
        }
    }
    stranded
}

fn read_all(files: &Files, problems: &mut Vec<FileError>) -> Vec<Suspended> {
    let listed = files.list(&files.suspended_folder(), RECORD_EXTENSION);
    let paths = listed.map_err(|error| problems.push(error)).unwrap_or_default();
    let read = |path: PathBuf| {
        let read = files.record(&path).and_then(Record::read);
        // Another copy may have just finished it.
        let record =
            read.map_err(|error| problems.extend(files.exists(&path).then_some(error))).ok()?;
        Some(Suspended { record, path })
    };
    paths.into_iter().rev().filter_map(read).collect()
}

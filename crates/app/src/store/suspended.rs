//! Games that are not over: in play, or put aside by closing the program or by a crash.

use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Ranking, Record};

use super::files::RECORD_EXTENSION;
use crate::catalogue::Playable;
use crate::{Files, Seat};

#[derive(Clone, Debug)]
pub(crate) struct Suspended {
    pub path: PathBuf,
    pub record: Record,
}

impl Suspended {
    /// Whether it is what starting this game, with this choice of seed, would have begun.
    pub fn is_game_of(&self, game: &Playable, chosen_seed: Option<u64>) -> bool {
        let (label, own) = (self.record.label(), self.record.rule_set());
        let seed = (label.ranking == Ranking::ChosenSeed).then(|| self.record.seed());
        (seed, Seat::both(&label.seats), own.name(), own.rules())
            == (chosen_seed, game.seats, game.rule_set.name(), game.rule_set.rules())
    }
}

/// Those that can be continued and are not in play in another copy, the newest first.
pub(crate) fn list(files: &Files, problems: &mut Vec<FileError>) -> Vec<Suspended> {
    let mut games = read_all(files, problems);
    games
        .retain(|game| game.record.outcome().ending.is_none() && files.claim(&game.path).is_some());
    games
}

/// Saves a game that is over. Its unfinished `copy` is first replaced by it, so that no crash can
/// leave the game both scored and open to be continued.
pub(crate) fn finish(
    files: &Files,
    record: &Record,
    copy: Option<&Path>,
) -> Result<PathBuf, FileError> {
    let replaced = copy.map_or(Ok(()), |copy| files.replace(copy, &record.to_text()));
    let (path, _) = files.add_record(&files.records_folder(), record)?;
    replaced.or(copy.map_or(Ok(()), |copy| files.remove(copy)))?;
    Ok(path)
}

/// Completes each [`finish`] that was cut short.
pub(super) fn recover(files: &Files, problems: &mut Vec<FileError>) {
    // Damaged files are for `list` to report.
    for Suspended { path, record } in read_all(files, &mut Vec::new()) {
        if record.outcome().ending.is_some() {
            let moved = files
                .add_record(&files.records_folder(), &record)
                .and_then(|_| files.remove(&path));
            problems.extend(moved.err());
        }
    }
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

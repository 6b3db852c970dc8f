//! Games that were put aside by closing the program.

use std::path::PathBuf;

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

/// Those that can be read, the newest first.
pub(crate) fn list(files: &Files, problems: &mut Vec<FileError>) -> Vec<Suspended> {
    let listed = files.list(&files.suspended_folder(), RECORD_EXTENSION);
    let paths = listed.map_err(|error| problems.push(error)).unwrap_or_default();
    let read = |path: PathBuf| {
        let read = files.record(&path).and_then(Record::read);
        Some(Suspended { record: read.map_err(|error| problems.push(error)).ok()?, path })
    };
    paths.into_iter().rev().filter_map(read).collect()
}

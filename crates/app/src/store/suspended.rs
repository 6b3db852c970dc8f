//! Games that were put aside by closing the program.

use std::path::PathBuf;

use fangkuai_engine::{FileError, Ranking, Record, RuleSet};

use super::files::RECORD_EXTENSION;
use crate::{Files, Table};

#[derive(Clone, Debug)]
pub(crate) struct Suspended {
    pub path: PathBuf,
    pub record: Record,
}

impl Suspended {
    /// Whether it is what starting these rules, with this choice of seed, would have begun.
    pub fn is_game_of(&self, rule_set: &RuleSet, chosen_seed: Option<u64>) -> bool {
        let seed = (self.record.label().ranking == Ranking::ChosenSeed).then(|| self.record.seed());
        seed == chosen_seed && Table::empty(rule_set).is_for(self.record.rule_set())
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

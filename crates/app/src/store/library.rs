//! Score tables, derived from the records on disk.

use std::cmp::Reverse;
use std::path::PathBuf;
use std::time::Duration;

use fangkuai_engine::{FileError, Ranking, Record, RuleSet};
use jiff::Timestamp;

use super::files::{RECORD_EXTENSION, fault};
use super::old_scores;
use crate::Files;

/// One ranked game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub score: u64,
    pub lines: u32,
    pub time: Duration,
    pub date: Timestamp,
    /// Which of two players won, from 0.
    pub winner: Option<usize>,
    /// Absent for an imported score, and for a game that could not be saved.
    pub record: Option<PathBuf>,
}

impl Entry {
    /// Sorts the best first: by score, then lines, and then whoever got there first.
    pub fn rank(&self) -> impl Ord + use<> {
        (Reverse(self.score), Reverse(self.lines), self.date)
    }
}

/// The ranked games of one name and one set of rules, so that editing a file starts a new table.
#[derive(Clone, Debug)]
pub struct Table {
    rule_set: RuleSet,
    /// Best first.
    entries: Vec<Entry>,
}

impl Table {
    pub(crate) fn empty(rule_set: &RuleSet) -> Self {
        Self { rule_set: rule_set.clone(), entries: Vec::new() }
    }

    pub fn rule_set(&self) -> &RuleSet {
        &self.rule_set
    }

    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Oldest first.
    pub fn history(&self) -> Vec<&Entry> {
        let mut entries: Vec<&Entry> = self.entries.iter().collect();
        entries.sort_by_key(|entry| entry.date);
        entries
    }

    pub fn last_played(&self) -> Option<Timestamp> {
        self.entries.iter().map(|entry| entry.date).max()
    }

    /// What a game is judged by: its score, or its lines under rules without one.
    pub fn merit(&self, entry: &Entry) -> u64 {
        self.merit_of(entry.score, entry.lines)
    }

    pub(crate) fn merit_of(&self, score: u64, lines: u32) -> u64 {
        if self.rule_set.rules().has_score() { score } else { lines.into() }
    }

    pub fn best(&self) -> Option<u64> {
        self.entries.first().map(|entry| self.merit(entry))
    }

    /// 0 stands for none.
    pub fn best_three(&self) -> [u64; 3] {
        std::array::from_fn(|place| self.entries.get(place).map_or(0, |entry| self.merit(entry)))
    }

    pub fn wins(&self) -> [usize; 2] {
        [0, 1].map(|player| self.entries.iter().filter(|e| e.winner == Some(player)).count())
    }

    pub(crate) fn is_for(&self, rule_set: &RuleSet) -> bool {
        self.rule_set.name() == rule_set.name() && self.rule_set.rules() == rule_set.rules()
    }
}

#[derive(Debug, Default)]
pub struct Library {
    tables: Vec<Table>,
}

impl Library {
    /// Reads every record. Those that cannot be read are left alone and added to `problems`.
    pub fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        let mut library = Self::default();
        let listed = files.list(&files.records_folder(), RECORD_EXTENSION);
        for path in listed.map_err(|error| problems.push(error)).unwrap_or_default() {
            let added = files.record(&path).and_then(Record::read).and_then(|record| {
                let date =
                    record.label().date.parse().map_err(|_| fault(&path, "has no valid date"))?;
                Ok(library.add(&record, date, Some(path.clone())))
            });
            problems.extend(added.err());
        }
        match old_scores::load(files) {
            Ok(scores) => scores.into_iter().for_each(|(rules, e)| _ = library.insert(&rules, e)),
            Err(error) => problems.push(error),
        }
        library
    }

    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// A copy of a rule set's table, which is empty if it has no ranked game.
    pub fn table(&self, rule_set: &RuleSet) -> Table {
        let found = self.tables.iter().find(|table| table.is_for(rule_set));
        found.cloned().unwrap_or_else(|| Table::empty(rule_set))
    }

    /// Enters a game if it is ranked, and gives its place, from 0.
    pub(crate) fn add(
        &mut self,
        record: &Record,
        date: Timestamp,
        path: Option<PathBuf>,
    ) -> Option<usize> {
        let outcome = record.outcome();
        let decided = outcome.players.len() == 1 || outcome.winner.is_some();
        if record.label().ranking != Ranking::Ranked || outcome.ending.is_none() || !decided {
            return None;
        }
        let totals = outcome.leader();
        let (score, lines, winner) = (totals.score, totals.lines, outcome.winner);
        let entry = Entry { score, lines, time: record.duration(), date, winner, record: path };
        Some(self.insert(record.rule_set(), entry))
    }

    fn insert(&mut self, rule_set: &RuleSet, entry: Entry) -> usize {
        let index = self.tables.iter().position(|table| table.is_for(rule_set));
        let index = index.unwrap_or_else(|| {
            self.tables.push(Table::empty(rule_set));
            self.tables.len() - 1
        });
        let entries = &mut self.tables[index].entries;
        let place = entries.partition_point(|other| other.rank() <= entry.rank());
        entries.insert(place, entry);
        place
    }
}

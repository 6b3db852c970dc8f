//! Score tables, derived from the records on disk.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

use fangkuai_engine::{FileError, Ranking, Record, RuleSet};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::files::{RECORD_EXTENSION, fault};
use super::index::{Index, Indexed};
use super::old_scores;
use crate::Files;

/// One ranked game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    pub score: u64,
    pub lines: u32,
    pub time: Duration,
    pub date: Timestamp,
    /// Which of two players won, from 0.
    pub winner: Option<usize>,
    /// Absent for an imported score, and for a game that could not be saved.
    #[serde(skip)]
    pub record: Option<PathBuf>,
}

impl Entry {
    /// Absent for a game that is not ranked.
    fn of(record: &Record, date: Timestamp) -> Option<Self> {
        let outcome = record.outcome();
        let decided = outcome.players.len() == 1 || outcome.winner.is_some();
        let ranked =
            record.label().ranking == Ranking::Ranked && outcome.ending.is_some() && decided;
        let (score, lines, winner) =
            (outcome.leader().score, outcome.leader().lines, outcome.winner);
        ranked.then(|| Self { score, lines, time: record.duration(), date, winner, record: None })
    }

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
    /// Records that cannot be read are left alone and added to `problems`.
    pub fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        let mut library = Self::default();
        let listed = files.list(&files.records_folder(), RECORD_EXTENSION);
        library.enter_records(
            files,
            listed.map_err(|error| problems.push(error)).unwrap_or_default(),
            problems,
        );
        for (rule_set, entry) in
            old_scores::load(files).map_err(|error| problems.push(error)).unwrap_or_default()
        {
            let table = library.table_for(&rule_set);
            library.tables[table].entries.push(entry);
        }
        library.tables.iter_mut().for_each(|table| table.entries.sort_by_key(Entry::rank));
        library
    }

    /// Reads only the files that the index does not know, and one more for each table.
    fn enter_records(&mut self, files: &Files, paths: Vec<PathBuf>, problems: &mut Vec<FileError>) {
        let (old, mut new) = (Index::load(files), Index::new());
        // From the old index's numbers to this library's tables.
        let mut tables = BTreeMap::new();
        for path in paths {
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let stamp = files.stamp(&path);
            let known = old.records.get(&name).filter(|known| Some(&known.stamp) == stamp.as_ref());
            let found = match known.map(|known| &known.ranked) {
                Some(None) => Ok(None),
                Some(Some((number, entry))) if tables.contains_key(number) => {
                    Ok(Some((tables[number], entry.clone())))
                }
                _ => self.read(files, &path),
            };
            let Ok(ranked) = found.map_err(|error| problems.push(error)) else { continue };
            if let Some((table, entry)) = &ranked {
                tables.extend(
                    known
                        .and_then(|known| known.ranked.as_ref())
                        .map(|(number, _)| (*number, *table)),
                );
                self.tables[*table].entries.push(Entry { record: Some(path), ..entry.clone() });
            }
            new.records.extend(stamp.map(|stamp| (name, Indexed { stamp, ranked })));
        }
        if new != old {
            new.save(files);
        }
    }

    /// A ranked game's entry, with the number of its table.
    fn read(&mut self, files: &Files, path: &Path) -> Result<Option<(usize, Entry)>, FileError> {
        let record = Record::read(files.record(path)?)?;
        let date = record.label().date.parse().map_err(|_| fault(path, "has no valid date"))?;
        Ok(Entry::of(&record, date).map(|entry| (self.table_for(record.rule_set()), entry)))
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
        let entry = Entry { record: path, ..Entry::of(record, date)? };
        let table = self.table_for(record.rule_set());
        let entries = &mut self.tables[table].entries;
        let place = entries.partition_point(|other| other.rank() <= entry.rank());
        entries.insert(place, entry);
        Some(place)
    }

    /// Makes the table if there is none.
    fn table_for(&mut self, rule_set: &RuleSet) -> usize {
        self.tables.iter().position(|table| table.is_for(rule_set)).unwrap_or_else(|| {
            self.tables.push(Table::empty(rule_set));
            self.tables.len() - 1
        })
    }
}

//! Every game that was saved, in tables, derived from the records on disk.

use std::collections::BTreeMap;
use std::path::Path;

use fangkuai_engine::{FileError, Record, RuleSet};
use jiff::Timestamp;

use super::files::{RECORD_EXTENSION, date_of};
use super::index::{Index, Indexed};
use super::notes::Notebook;
use super::{old_scores, suspended};
use crate::{Entry, Files, Standing, Table};

#[derive(Debug, Default)]
pub struct Library {
    tables: Vec<Table>,
    pub(crate) notes: Notebook,
    /// Of the folder of records, when it was read.
    stamp: Option<String>,
}

impl Library {
    /// Records that cannot be read are left alone and added to `problems`.
    pub fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        suspended::recover(files, problems);
        let (stamp, notes) =
            (files.stamp(&files.records_folder()), Notebook::load(files, problems));
        let mut library = Self { stamp, notes, tables: Vec::new() };
        library.enter_records(files, problems);
        for (rule_set, entry) in
            old_scores::load(files).map_err(|error| problems.push(error)).unwrap_or_default()
        {
            let table = library.table_for(&rule_set);
            library.tables[table].push(entry);
        }
        library.tables.iter_mut().for_each(Table::sort);
        library
    }

    /// Reads only the files that the index does not know, and one more for each table.
    fn enter_records(&mut self, files: &Files, problems: &mut Vec<FileError>) {
        let (old, mut new) = (Index::load(files), Index::new());
        // From the old index's numbers to this library's tables.
        let mut tables = BTreeMap::new();
        for (folder, imported) in [(files.records_folder(), false), (files.imported_folder(), true)]
        {
            let listed = files.list(&folder, RECORD_EXTENSION);
            for path in listed.map_err(|error| problems.push(error)).unwrap_or_default() {
                let name = path.file_name().unwrap_or_default().to_string_lossy();
                let name = format!("{}{name}", if imported { "imported/" } else { "" });
                let stamp = files.stamp(&path);
                let known = old.records.get(&name).filter(|old| Some(&old.stamp) == stamp.as_ref());
                let found =
                    known.and_then(|known| Some((*tables.get(&known.table)?, known.entry.clone())));
                let found = found.map_or_else(|| self.read(files, &path), Ok);
                let Ok((table, entry)) = found.map_err(|error| problems.push(error)) else {
                    continue;
                };
                tables.extend(known.map(|known| (known.table, table)));
                let standing = if imported { Standing::Imported } else { entry.standing };
                self.tables[table].push(Entry { record: Some(path), standing, ..entry.clone() });
                new.records.extend(stamp.map(|stamp| (name, Indexed { stamp, table, entry })));
            }
        }
        if new != old {
            new.save(files);
        }
    }

    /// A game's entry, with the number of its table.
    fn read(&mut self, files: &Files, path: &Path) -> Result<(usize, Entry), FileError> {
        let record = Record::read(files.record(path)?)?;
        let date = date_of(&record, path)?;
        Ok((self.table_for(record.rule_set()), Entry::of(&record, date)))
    }

    /// Whether games may have come or gone since it was loaded, as by another running copy.
    pub(crate) fn is_stale(&self, files: &Files) -> bool {
        self.stamp != files.stamp(&files.records_folder())
    }

    /// Takes a game out, if it is there.
    pub(crate) fn forget(&mut self, rule_set: &RuleSet, path: &Path) {
        let table = self.table_for(rule_set);
        self.tables[table].remove(path);
    }

    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// A rule set's table, which is empty if it has no game.
    pub fn table(&self, rule_set: &RuleSet) -> Table {
        let found = self.tables.iter().find(|table| table.is_for(rule_set));
        found.cloned().unwrap_or_else(|| Table::empty(rule_set))
    }

    /// Enters one of the player's own games, and gives its entry.
    pub(crate) fn add(&mut self, record: &Record, date: Timestamp, path: Option<&Path>) -> Entry {
        let entry = Entry { record: path.map(Path::to_owned), ..Entry::of(record, date) };
        let table = self.table_for(record.rule_set());
        self.tables[table].push(entry.clone());
        self.tables[table].sort();
        entry
    }

    /// Makes the table if there is none.
    fn table_for(&mut self, rule_set: &RuleSet) -> usize {
        self.tables.iter().position(|table| table.is_for(rule_set)).unwrap_or_else(|| {
            self.tables.push(Table::empty(rule_set));
            self.tables.len() - 1
        })
    }
}

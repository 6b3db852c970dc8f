//! Every game that was saved, in tables, derived from the records on disk.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Record, RuleSet};
use jiff::Timestamp;

use super::identity::GameId;
use super::index::{Index, Indexed};
use super::notes::Notebook;
use super::table::{Entry, Standing, Table};
use super::{old_scores, suspended};
use crate::files::{Files, RECORD_EXTENSION, date_of, file_name};

#[derive(Debug, Default)]
pub struct Library {
    tables: Vec<Table>,
    pub notes: Notebook,
    /// The player's games that have ended, and so cannot count again.
    ended: HashSet<GameId>,
    /// Each file that only repeats a record, with the file that is listed for that record.
    copies: Vec<(PathBuf, PathBuf)>,
    /// Of the places where games are kept, when they were read.
    stamps: [Option<String>; 3],
}

/// A record that has been read, and is not yet in its table.
struct Found {
    table: usize,
    entry: Entry,
}

impl Library {
    /// Records that cannot be read are left alone and added to `problems`.
    pub fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        let stranded = suspended::recover(files, problems);
        let notes = Notebook::load(files, problems);
        let mut library = Self { stamps: stamps(files), notes, ..Self::default() };
        let mut found = library.find_records(files, problems);
        for path in stranded {
            found.extend(library.read(files, &path).ok());
        }
        library.enter_each_game_once(found);
        for (rule_set, entry) in old_scores::load(files, problems) {
            let table = library.table_for(&rule_set);
            library.tables[table].push(entry);
        }
        for table in &mut library.tables {
            table.sort();
        }
        library
    }

    /// Reads only the files that the index does not know, and one more for each table.
    fn find_records(&mut self, files: &Files, problems: &mut Vec<FileError>) -> Vec<Found> {
        let old = Index::load(files);
        let mut new = Index::new();
        // From the old index's numbers to this library's tables.
        let mut tables = BTreeMap::new();
        let mut all = Vec::new();
        for (folder, imported) in [(files.records_folder(), false), (files.imported_folder(), true)]
        {
            let listed = files.list(&folder, RECORD_EXTENSION);
            for path in listed.map_err(|error| problems.push(error)).unwrap_or_default() {
                let name =
                    format!("{}{}", if imported { "imported/" } else { "" }, file_name(&path));
                let stamp = files.stamp(&path);
                let known = old.records.get(&name).filter(|old| Some(&old.stamp) == stamp.as_ref());
                let remembered = known.and_then(|known| {
                    Some(Found { table: *tables.get(&known.table)?, entry: known.entry.clone() })
                });
                let Found { table, mut entry } = match remembered {
                    Some(found) => found,
                    None => match self.read(files, &path) {
                        Ok(found) => found,
                        Err(error) => {
                            problems.push(error);
                            continue;
                        }
                    },
                };
                if let Some(known) = known {
                    tables.insert(known.table, table);
                }
                if let Some(stamp) = stamp {
                    let entry = Entry { record: None, ..entry.clone() };
                    new.records.insert(name, Indexed { stamp, table, entry });
                }
                entry.record = Some(path);
                if imported {
                    entry.standing = Standing::Imported;
                }
                all.push(Found { table, entry });
            }
        }
        if new != old {
            new.save(files);
        }
        all
    }

    fn read(&mut self, files: &Files, path: &Path) -> Result<Found, FileError> {
        let record = Record::read(files.record(path)?)?;
        let entry = Entry::of(&record, date_of(&record, path)?);
        let table = self.table_for(record.rule_set());
        Ok(Found { table, entry: Entry { record: Some(path.to_owned()), ..entry } })
    }

    /// Of the files of one game, the first ending counts. Any other is listed as a duplicate, and
    /// plain copies are not listed at all.
    fn enter_each_game_once(&mut self, mut found: Vec<Found>) {
        found.sort_unstable_by_key(|Found { entry, .. }| {
            let cannot_count = [
                entry.standing == Standing::Imported,
                entry.standing == Standing::Duplicate,
                !entry.is_over,
            ];
            // A file manager gives a copy a longer name, and the coach's notes go by the name.
            let name_length = entry.record.as_ref().map(|path| path.as_os_str().len());
            (entry.id, cannot_count, entry.date, name_length)
        });
        let mut same_game: Vec<Entry> = Vec::new();
        for Found { table, entry } in found {
            if same_game.first().is_some_and(|first| first.id != entry.id) {
                same_game.clear();
            }
            match same_game.iter().find(|earlier| entry.is_copy_of(earlier)) {
                Some(original) => self.copies.extend(entry.record.zip(original.record.clone())),
                None => same_game.push(self.enter(table, entry)),
            }
        }
    }

    /// Gives the entry as it is listed. [`Table::sort`] must follow.
    fn enter(&mut self, table: usize, mut entry: Entry) -> Entry {
        if let Some(id) = entry.id
            && entry.is_own()
        {
            if self.ended.contains(&id) {
                entry.standing = Standing::Duplicate;
            } else if entry.is_over {
                self.ended.insert(id);
            }
        }
        self.tables[table].push(entry.clone());
        entry
    }

    /// Whether games may have come or gone since it was loaded, as by another running copy.
    pub fn is_stale(&self, files: &Files) -> bool {
        self.stamps != stamps(files)
    }

    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// A rule set's table, which is empty if it has no game.
    pub fn table(&self, rule_set: &RuleSet) -> Table {
        let found = self.tables.iter().find(|table| table.is_for(rule_set));
        found.cloned().unwrap_or_else(|| Table::empty(rule_set))
    }

    pub fn games(&self) -> impl Iterator<Item = &Entry> {
        self.tables.iter().flat_map(Table::games)
    }

    /// Whether the player's game that a record is of has ended, in that record or another.
    pub fn has_ended(&self, record: &Record) -> bool {
        self.ended.contains(&GameId::of(record))
    }

    /// The entry of this very record, if it is listed.
    pub fn entry_of(&self, record: &Record) -> Option<&Entry> {
        let wanted = Entry::of(record, record.label().date.parse().ok()?);
        self.games().find(|entry| entry.is_copy_of(&wanted))
    }

    /// Enters one of the player's own games, which was saved at `path` since the library was last
    /// up to date, or could not be saved. Gives its entry.
    pub fn add(
        &mut self,
        files: &Files,
        record: &Record,
        date: Timestamp,
        path: Option<PathBuf>,
    ) -> Entry {
        if path.is_some() {
            self.stamps = stamps(files);
        }
        let table = self.table_for(record.rule_set());
        let entry = self.enter(table, Entry { record: path, ..Entry::of(record, date) });
        self.tables[table].sort();
        entry
    }

    /// Removes a game's record with its copies and notes, or an imported score. The library must
    /// then be loaded again.
    pub fn delete(&self, files: &Files, entry: &Entry) -> Result<(), FileError> {
        match &entry.record {
            Some(path) => {
                // Only this record keeps the game from being offered again.
                if let Some(id) = entry.id.filter(|_| entry.is_own() && entry.is_over) {
                    suspended::remove_game(files, id)?;
                }
                for (copy, _) in self.copies.iter().filter(|(_, original)| original == path) {
                    files.remove(copy)?;
                }
                files.remove(path)?;
                if entry.is_own() { Notebook::delete(files, path) } else { Ok(()) }
            }
            None if entry.id.is_none() => old_scores::delete(files, entry),
            None => Ok(()),
        }
    }

    /// Makes the table if there is none.
    fn table_for(&mut self, rule_set: &RuleSet) -> usize {
        self.tables.iter().position(|table| table.is_for(rule_set)).unwrap_or_else(|| {
            self.tables.push(Table::empty(rule_set));
            self.tables.len() - 1
        })
    }
}

fn stamps(files: &Files) -> [Option<String>; 3] {
    [files.records_folder(), files.imported_folder(), files.old_scores_file()]
        .map(|place| files.stamp(&place))
}

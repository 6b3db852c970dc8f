//! Finding the entry of every record in the player's folders, with as little reading as the
//! [index](super::index) allows.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Record};
use fangkuai_room::record::{RoomRecord, is_room_record};
use fangkuai_tetrio::{Replay, rule_set_for_lists};

use super::entry::{Entry, Standing, date_of};
use super::feats::Feats;
use super::index::{Index, Indexed};
use super::room_entry;
use super::table::{Table, find_or_add_table};
use crate::files::access::Files;
use crate::files::names::{PACKED_EXTENSION, RECORD_EXTENSION, file_name, has_extension};

/// A record's entry, which is not yet in its table.
pub(super) struct Found {
    /// The number of its table.
    pub table: usize,
    pub entry: Entry,
}

/// Finds the player's records and the imported ones, and brings the index up to date. An empty
/// table is added to `tables` for each new set of rules.
pub(super) fn find_records(
    files: &Files,
    tables: &mut Vec<Table>,
    problems: &mut Vec<FileError>,
) -> Vec<Found> {
    let mut scan = Scan {
        files,
        tables,
        old_index: Index::load(files),
        new_index: Index::empty(),
        table_by_old_number: BTreeMap::new(),
    };
    let own = files.list(&files.records_folder(), RECORD_EXTENSION, problems);
    let mut imported = files.list(&files.imported_folder(), RECORD_EXTENSION, problems);
    // A folder that cannot be listed has been reported just above.
    imported.extend(files.list(&files.imported_folder(), PACKED_EXTENSION, &mut Vec::new()));
    let mut all = scan.files(own, "", problems);
    for mut found in scan.files(imported, "imported/", problems) {
        found.entry.standing = Standing::Imported;
        all.push(found);
    }
    if scan.new_index != scan.old_index {
        scan.new_index.save(files);
    }
    all
}

/// Reads one record, without the index.
pub(super) fn read_entry(
    files: &Files,
    tables: &mut Vec<Table>,
    path: &Path,
) -> Result<Found, FileError> {
    if has_extension(path, PACKED_EXTENSION) {
        let replay = Replay::read(&files.tetrio_text(path)?)?;
        let mut entry = Entry::of_match(&replay);
        entry.record = Some(path.to_owned());
        return Ok(Found { table: find_or_add_table(tables, &rule_set_for_lists()), entry });
    }
    let source = files.record(path)?;
    if is_room_record(&source) {
        let mut entry = Entry::of_room(&RoomRecord::read(source)?, path)?;
        entry.record = Some(path.to_owned());
        return Ok(Found {
            table: find_or_add_table(tables, &room_entry::rule_set_for_lists()),
            entry,
        });
    }
    let (record, feats) = if path.starts_with(files.imported_folder()) {
        (Record::read(source)?, Feats::default())
    } else {
        Feats::read_with_record(source)?
    };
    let mut entry = Entry::of(&record, date_of(&record, path)?);
    if entry.is_own() {
        entry.feats = feats;
    }
    entry.record = Some(path.to_owned());
    Ok(Found { table: find_or_add_table(tables, record.rule_set()), entry })
}

struct Scan<'a> {
    files: &'a Files,
    tables: &'a mut Vec<Table>,
    old_index: Index,
    /// The new index starts empty, so that records that have gone drop out of it.
    new_index: Index,
    /// What each table number of the old index is in `tables`, once one of its records is read.
    table_by_old_number: BTreeMap<usize, usize>,
}

impl Scan<'_> {
    /// `prefix` keeps the names of two folders apart in the index.
    fn files(
        &mut self,
        paths: Vec<PathBuf>,
        prefix: &str,
        problems: &mut Vec<FileError>,
    ) -> Vec<Found> {
        let mut all = Vec::new();
        for path in paths {
            let name = format!("{prefix}{}", file_name(&path));
            let stamp = self.files.stamp(&path);
            match self.recall_or_read(&path, &name, stamp.as_deref()) {
                Ok(found) => {
                    if let Some(stamp) = stamp {
                        self.remember(name, stamp, &found);
                    }
                    all.push(found);
                }
                Err(error) => problems.push(error),
            }
        }
        all
    }

    fn recall_or_read(
        &mut self,
        path: &Path,
        name: &str,
        stamp: Option<&str>,
    ) -> Result<Found, FileError> {
        let Some(known) = self.old_index.get(name, stamp) else {
            return read_entry(self.files, self.tables, path);
        };
        // A TETR.IO match is slow to read, and its table does not depend on it.
        if known.entry.is_tetrio() && !self.table_by_old_number.contains_key(&known.table) {
            let table = find_or_add_table(self.tables, &rule_set_for_lists());
            self.table_by_old_number.insert(known.table, table);
        }
        if let Some(&table) = self.table_by_old_number.get(&known.table) {
            let entry = Entry { record: Some(path.to_owned()), ..known.entry.clone() };
            return Ok(Found { table, entry });
        }
        // The first record of each table is read for its rules, which the index does not hold.
        let found = read_entry(self.files, self.tables, path)?;
        self.table_by_old_number.insert(known.table, found.table);
        Ok(found)
    }

    fn remember(&mut self, name: String, stamp: String, found: &Found) {
        // A loaded index has no paths, and the new one must equal it if nothing has changed.
        let entry = Entry { record: None, ..found.entry.clone() };
        self.new_index.records.insert(name, Indexed { stamp, table: found.table, entry });
    }
}

//! Every game that was saved, in tables, derived from the records on disk.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Record, RuleSet, Source};
use jiff::Timestamp;

use super::entry::{Entry, Standing};
use super::feats::Feats;
use super::identity::GameId;
use super::notebook::Notebook;
use super::scan::{self, Found};
use super::table::{Table, find_or_add_table};
use super::{old_scores, suspended};
use crate::files::access::Files;
use crate::files::match_files::Played;
use crate::settings::values::Settings;

/// All of the player's score tables, with the coach's notes. Each game counts once in them,
/// however many files hold it.
#[derive(Debug, Default)]
pub struct Library {
    tables: Vec<Table>,
    pub notes: Notebook,
    /// The player's games that have ended, and so cannot count again.
    ended: HashSet<GameId>,
    copies: Vec<UnlistedCopy>,
    /// The stamps of the places where games are kept, from when they were read.
    stamps: [Option<String>; 3],
}

/// A file that only repeats a record. It is remembered so that it can be deleted with the original.
#[derive(Debug)]
struct UnlistedCopy {
    path: PathBuf,
    original: PathBuf,
}

impl Library {
    /// Reads all games, after completing any save that a crash cut short. Records that cannot be
    /// read are left alone and added to `problems`.
    pub fn load(files: &Files, problems: &mut Vec<FileError>) -> Self {
        let stranded = suspended::recover(files, problems);
        // Faults in the settings are reported where they are put to use.
        let tetrio_name = Settings::load(files, &mut Vec::new()).tetrio_name;
        let notes = Notebook::load(files, tetrio_name.clone(), problems);
        // The stamps are taken first, so that a game that comes during the scan makes this stale.
        let mut library = Self { stamps: stamps(files), notes, ..Self::default() };

        let mut found = scan::find_records(files, &mut library.tables, problems);
        for path in stranded {
            if let Ok(finished) = scan::read_entry(files, &mut library.tables, &path) {
                found.push(finished);
            }
        }
        if let Some(name) = &tetrio_name {
            for Found { entry, .. } in &mut found {
                entry.claim(name);
            }
        }
        library.enter_each_game_once(found);
        library.enter_old_scores(files, problems);
        for table in &mut library.tables {
            table.sort();
        }
        library
    }

    /// Of the files of one game, the first ending counts. Any other is listed as a duplicate, and
    /// plain copies are not listed at all.
    fn enter_each_game_once(&mut self, mut found: Vec<Found>) {
        found.sort_unstable_by_key(|found| precedence(&found.entry));
        // The sort has put the files of a game together, so only this game's entries are searched.
        let mut same_game: Vec<Entry> = Vec::new();
        for Found { table, entry } in found {
            if same_game.first().is_some_and(|first| first.id != entry.id) {
                same_game.clear();
            }
            match same_game.iter().find(|earlier| entry.is_copy_of(earlier)) {
                Some(original) => self.note_copy(&entry, original),
                None => same_game.push(self.enter(table, entry)),
            }
        }
    }

    fn note_copy(&mut self, copy: &Entry, original: &Entry) {
        if let Some(path) = &copy.record
            && let Some(original) = &original.record
        {
            self.copies.push(UnlistedCopy { path: path.clone(), original: original.clone() });
        }
    }

    /// Adds a game to a table, as a duplicate if it has ended before, and gives the entry as it is
    /// listed. [`Table::sort`] must follow.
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

    fn enter_old_scores(&mut self, files: &Files, problems: &mut Vec<FileError>) {
        let entries = old_scores::load(files, problems);
        // Reading a rule set takes a moment, and most players have no such scores.
        if entries.is_empty() {
            return;
        }
        let Some(tris) = RuleSet::built_in(old_scores::TRIS) else { return };
        let table = find_or_add_table(&mut self.tables, &tris);
        for entry in entries {
            self.tables[table].push(entry);
        }
    }

    /// Whether games may have come or gone since the library was loaded, as by another running copy.
    pub fn is_stale(&self, files: &Files) -> bool {
        self.stamps != stamps(files)
    }

    pub fn tables(&self) -> &[Table] {
        &self.tables
    }

    /// A rule set's table, which is empty if it has no game.
    pub fn table(&self, rule_set: &RuleSet) -> Table {
        match self.tables.iter().find(|table| table.is_for(rule_set)) {
            Some(table) => table.clone(),
            None => Table::empty(rule_set),
        }
    }

    /// The games of every table, ranked or not.
    pub fn games(&self) -> impl Iterator<Item = &Entry> {
        self.tables.iter().flat_map(Table::games)
    }

    /// Whether the player's game that a record is of has ended, in that record or another.
    pub fn has_ended(&self, record: &Record) -> bool {
        self.ended.contains(&GameId::of(record))
    }

    /// The entry of this very record or match, if it is listed.
    pub fn entry_of_played(&self, game: &Played) -> Option<&Entry> {
        match game {
            Played::Record(record) => self.entry_of(record),
            Played::Room(_) | Played::Tetrio(_) => {
                self.games().find(|entry| entry.id == Some(GameId::of_played(game)))
            }
        }
    }

    /// The entry of this very record, if it is listed.
    pub fn entry_of(&self, record: &Record) -> Option<&Entry> {
        let date = record.label().date.parse().ok()?;
        let wanted = Entry::of(record, date);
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
            // The save has changed the folder, and that is no reason to load everything again.
            self.stamps = stamps(files);
        }
        let table = find_or_add_table(&mut self.tables, record.rule_set());
        let mut entry = Entry { record: path, ..Entry::of(record, date) };
        if entry.is_own() {
            let played_again = Feats::read_with_record(Source::new("", record.to_text()));
            entry.feats = played_again.map(|(_, feats)| feats).unwrap_or_default();
        }
        let entry = self.enter(table, entry);
        self.tables[table].sort();
        entry
    }

    /// Removes a game's record with its copies and notes, or an imported score. The library must
    /// then be loaded again.
    pub fn delete(&self, files: &Files, entry: &Entry) -> Result<(), FileError> {
        if let Some(path) = &entry.record {
            self.delete_record(files, entry, path)
        } else if entry.id.is_none() {
            old_scores::delete(files, entry)
        } else {
            // A game that could not be saved has no file to remove.
            Ok(())
        }
    }

    fn delete_record(&self, files: &Files, entry: &Entry, path: &Path) -> Result<(), FileError> {
        // Only this record keeps the game from being offered again, so the files in which the game
        // was put aside go first.
        if let Some(id) = entry.id
            && entry.is_own()
            && entry.is_over
        {
            suspended::remove_game(files, id)?;
        }
        for copy in &self.copies {
            if copy.original == path {
                files.remove(&copy.path)?;
            }
        }
        files.remove(path)?;
        // Notes go by a record's name, and someone else's record may have that of the player's.
        if entry.is_own() || entry.is_tetrio() {
            Notebook::delete(files, path)?;
        }
        Ok(())
    }
}

/// A key that sorts the files of each game together, with the one that should count first: the
/// player's own, that has an ending, and that is the earliest.
fn precedence(entry: &Entry) -> impl Ord + use<> {
    let is_imported = entry.standing == Standing::Imported;
    let is_duplicate = entry.standing == Standing::Duplicate;
    let is_open = !entry.is_over;
    // A file manager gives a copy a longer name, and the coach's notes go by the original's.
    let name_length = entry.record.as_ref().map(|path| path.as_os_str().len());
    (entry.id, is_imported, is_duplicate, is_open, entry.date, name_length)
}

fn stamps(files: &Files) -> [Option<String>; 3] {
    let places = [files.records_folder(), files.imported_folder(), files.old_scores_file()];
    places.map(|place| files.stamp(&place))
}

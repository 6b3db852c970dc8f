//! The score tables, as they load and as games are added to them.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use fangkuai_engine::{FileError, Record, RuleSet};
use fangkuai_library::records::rooms;
use fangkuai_library::records::{Entry, Library, Table, suspended};
use fangkuai_library::storage::Claim;
use fangkuai_room::record::RoomRecord;
use jiff::Timestamp;

use crate::host::Host;
use crate::job::Job;
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::text::Text;

/// A browser's storage is small, and from this share of it on there is room for few more games.
const NEARLY_FULL_PERCENT: u8 = 80;

/// A game that is over, on its way to the disk.
pub struct FinishedGame {
    pub record: Record,
    pub date: Timestamp,
    /// The file that it was saved in while it was being played.
    pub copy: Option<PathBuf>,
    /// Keeps another running copy from continuing that file, for as long as this is not saved.
    pub _claim: Option<Box<dyn Claim>>,
}

struct Loaded {
    library: Library,
    problems: Vec<FileError>,
}

pub struct Scores {
    /// Empty until it has loaded.
    pub library: Library,
    loading: Job<Loaded>,
    /// Whether the library has been replaced since the app last asked.
    is_new: bool,
    /// The faulty files of the last library, which loading it again must not report again.
    reported: HashSet<String>,
    /// Games that could not be written yet.
    unsaved: Vec<FinishedGame>,
    unsaved_matches: Vec<RoomRecord>,
    /// Whether the storage may have filled since it was last looked at.
    may_be_fuller: bool,
    /// The share of the storage that was in use at that look.
    percent_used: u8,
    host: Host,
}

impl Scores {
    /// Starts to load them, off the drawing thread.
    pub fn new(host: &Host) -> Self {
        Self {
            library: Library::default(),
            loading: load(host),
            is_new: false,
            reported: HashSet::new(),
            unsaved: Vec::new(),
            unsaved_matches: Vec::new(),
            may_be_fuller: true,
            percent_used: 0,
            host: host.clone(),
        }
    }

    pub fn is_loading(&self) -> bool {
        self.loading.is_pending()
    }

    pub fn reload(&mut self) {
        self.loading = load(&self.host);
    }

    pub fn reload_if_stale(&mut self) {
        if !self.is_loading() && self.library.is_stale(&self.host.files) {
            self.reload();
        }
    }

    /// Takes a library that has loaded, and says whether there has been a new one since the last call.
    pub fn poll(&mut self, outbox: &mut Outbox) -> bool {
        if let Some(loaded) = self.loading.poll() {
            self.take(loaded, outbox);
        }
        std::mem::take(&mut self.is_new)
    }

    pub fn wait_until_loaded(&mut self, outbox: &mut Outbox) {
        if let Some(loaded) = self.loading.wait() {
            self.take(loaded, outbox);
        }
    }

    /// Waits until the library has every game that any running copy has saved.
    pub fn catch_up(&mut self, outbox: &mut Outbox) {
        self.wait_until_loaded(outbox);
        self.reload_if_stale();
        self.wait_until_loaded(outbox);
    }

    fn take(&mut self, loaded: Loaded, outbox: &mut Outbox) {
        self.library = loaded.library;
        self.is_new = true;
        for game in &self.unsaved {
            // Loading may have completed its saving.
            if self.library.entry_of(&game.record).is_none() {
                self.library.add(&self.host.files, &game.record, game.date, None);
            }
        }
        for error in &loaded.problems {
            if !self.reported.contains(&error.to_string()) {
                outbox.report_unreadable(error);
            }
        }
        self.reported = loaded.problems.iter().map(FileError::to_string).collect();
    }

    /// The games that one begun now would be measured against.
    pub fn rivals(&self, rule_set: &RuleSet) -> Table {
        let seed = self.host.seed_of_the_day(rule_set).unwrap_or_default();
        self.library.table(rule_set).rivals(seed)
    }

    /// Saves a game that is over and enters it in its table, with all that other running copies
    /// have saved. Gives its entry. One that cannot be saved is held, to be tried again.
    pub fn finish(&mut self, game: FinishedGame, outbox: &mut Outbox) -> Entry {
        let was_current = !self.is_loading() && !self.library.is_stale(&self.host.files);
        let record = game.record.clone();
        let date = game.date;
        let written = suspended::finish(&self.host.files, &record, game.copy.as_deref());
        if written.is_err() {
            self.unsaved.push(game);
        }
        let mut loaded_entry = None;
        if !was_current {
            self.reload();
            self.wait_until_loaded(outbox);
            loaded_entry = self.library.entry_of(&record).cloned();
        }
        // This is said after any faults of the library, so that it is what the player sees.
        let path = outbox.attempt("notice-not-saved", written);
        let is_saved = path.is_some();
        let entry = match loaded_entry {
            Some(entry) => entry,
            None => self.library.add(&self.host.files, &record, date, path),
        };
        if is_saved {
            // A failure was reported when each of those ended.
            _ = self.save_leftovers();
            self.may_be_fuller = true;
        }
        entry
    }

    /// Tries again to write the games that failed, in case there is room now.
    pub fn save_leftovers(&mut self) -> Result<(), FileError> {
        while let Some(game) = self.unsaved.last() {
            suspended::finish(&self.host.files, &game.record, game.copy.as_deref())?;
            self.unsaved.pop();
        }
        while let Some(record) = self.unsaved_matches.last() {
            rooms::save(&self.host.files, record, &rooms::earlier_parts(&self.library, record))?;
            self.unsaved_matches.pop();
        }
        Ok(())
    }

    /// A room's match that could not be written is tried again with the other leftovers.
    pub fn note_unsaved_match(&mut self, record: RoomRecord) {
        self.unsaved_matches.push(record);
    }

    pub fn unsaved_records(&self) -> Vec<Record> {
        self.unsaved.iter().map(|game| game.record.clone()).collect()
    }

    /// Whether a file is the unfinished copy of a game that has ended and could not be saved.
    pub fn is_copy_of_unsaved(&self, path: &Path) -> bool {
        self.unsaved.iter().any(|game| game.copy.as_deref() == Some(path))
    }

    /// Deletes a game's files. The tables still list it until [`Scores::reload`].
    pub fn delete(&mut self, entry: &Entry) -> Result<(), FileError> {
        let is_it = |game: &mut FinishedGame| Entry::of(&game.record, game.date).is_copy_of(entry);
        for game in self.unsaved.extract_if(.., is_it) {
            if let Some(copy) = game.copy {
                self.host.files.remove(&copy)?;
            }
        }
        self.library.delete(&self.host.files, entry)?;
        // There may be room now for a game that had none.
        _ = self.save_leftovers();
        Ok(())
    }

    /// Something other than a game has been stored.
    pub fn note_new_files(&mut self) {
        self.may_be_fuller = true;
    }

    /// Warns of a browser's storage that is running out, and again each time that it is fuller still.
    pub fn warn_if_nearly_full(&mut self, text: &Text, outbox: &mut Outbox) {
        if !std::mem::take(&mut self.may_be_fuller) {
            return;
        }
        let Some(percent) = self.host.files.percent_used() else { return };
        if percent >= NEARLY_FULL_PERCENT && percent > self.percent_used {
            let about = text.count("nearly-full-about", percent.into());
            outbox.post(Notice::failure("notice-nearly-full", about));
        }
        self.percent_used = percent;
    }
}

fn load(host: &Host) -> Job<Loaded> {
    Job::start(host, |files| {
        files.tidy();
        let mut problems = Vec::new();
        let library = Library::load(files, &mut problems);
        Loaded { library, problems }
    })
}

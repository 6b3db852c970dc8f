//! What every screen has to hand.

use std::collections::HashSet;
use std::path::PathBuf;
use std::time::Duration;

use fangkuai_bot::tbp;
use fangkuai_engine::{FileError, Record, RuleSet, Seeding};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::catalogue::Playable;
use crate::controls::pads::Pads;
use crate::job::Job;
use crate::notice::Notices;
use crate::play::Computer;
use crate::roster::Roster;
use crate::{
    Claim, Entry, Front, Host, Language, Launch, Library, Notice, Seat, Settings, Sound, Table,
    Text,
};
use fangkuai_library::records::suspended;

/// A slider makes many changes in a row, and only the last is worth a write.
const SETTINGS_SETTLE: Duration = Duration::from_millis(400);

/// A browser's storage is small, and from this share of it on there is room for few more games.
const NEARLY_FULL_PERCENT: u8 = 80;

/// A finished game that could not be written yet.
pub(crate) struct Unsaved {
    pub record: Record,
    pub date: Timestamp,
    /// Its unfinished copy, which nobody may continue meanwhile.
    pub copy: Option<PathBuf>,
    pub _claim: Option<Box<dyn Claim>>,
}

pub(crate) struct Desk {
    pub host: Host,
    pub settings: Settings,
    /// As they were when the file was last brought up to date.
    saved_settings: Settings,
    pub settings_due: Option<Duration>,
    system_language: Language,
    pub text: Text,
    /// Empty until it has loaded.
    pub library: Library,
    pub loading: Job<(Library, Vec<FileError>)>,
    has_new_library: bool,
    /// The faulty files of the last library, which loading it again must not report again.
    reported: HashSet<String>,
    /// The share of the storage that was in use at the last warning.
    warned_at_percent: u8,
    /// Whether the sound is off only because this run began so.
    is_muted_by_flag: bool,
    pub pads: Pads,
    pub notices: Notices,
    pub sounds: Vec<Sound>,
    pub front: Front,
    pub unsaved: Vec<Unsaved>,
    /// Those whose games are over, until they have stopped thinking.
    pub dismissed: Vec<Computer>,
    /// The time since launch, as the front end last gave it.
    pub now: Duration,
}

impl Desk {
    pub fn new(host: Host, launch: &Launch, problems: &mut Vec<FileError>) -> Self {
        let loading = load_library(&host);
        let mut settings = Settings::load(&host.files, problems);
        let is_muted_by_flag = launch.muted && !settings.sound.muted;
        settings.sound.muted |= launch.muted;
        let system_language = Language::for_locale(&launch.locale);
        Self {
            text: Text::new(launch.language.or(settings.language.0).unwrap_or(system_language)),
            host,
            saved_settings: settings.clone(),
            settings,
            settings_due: None,
            system_language,
            library: Library::default(),
            loading,
            has_new_library: false,
            reported: HashSet::new(),
            warned_at_percent: 0,
            is_muted_by_flag,
            pads: Pads::default(),
            notices: Notices::default(),
            sounds: Vec::new(),
            front: Front::default(),
            unsaved: Vec::new(),
            dismissed: Vec::new(),
            now: Duration::ZERO,
        }
    }

    pub fn post(&mut self, notice: Notice) {
        self.notices.post(notice, self.now);
    }

    /// Tells the player of a failure, under a heading, and carries on.
    pub fn attempt<T>(&mut self, heading: &'static str, result: Result<T, FileError>) -> Option<T> {
        result.map_err(|error| self.post(Notice::trouble(heading, &error))).ok()
    }

    /// Tries again to write the games that failed, in case there is room now.
    pub fn save_leftovers(&mut self) -> Result<(), FileError> {
        while let Some(Unsaved { record, copy, .. }) = self.unsaved.last() {
            suspended::finish(&self.host.files, record, copy.as_deref())?;
            self.unsaved.pop();
        }
        Ok(())
    }

    pub fn reload_library(&mut self) {
        self.loading = load_library(&self.host);
    }

    pub fn reload_library_if_stale(&mut self) {
        if !self.loading.is_pending() && self.library.is_stale(&self.host.files) {
            self.reload_library();
        }
    }

    /// Waits until the library has every game that any running copy has saved.
    pub fn catch_up_with_library(&mut self) {
        self.await_library();
        self.reload_library_if_stale();
        self.await_library();
    }

    /// Saves a game that is over and enters it in its table, with all that other running copies
    /// have saved. Gives its entry. One that cannot be saved is held, to be tried again.
    pub fn finish(&mut self, game: Unsaved) -> Entry {
        let is_current = !self.loading.is_pending() && !self.library.is_stale(&self.host.files);
        let record = game.record.clone();
        let date = game.date;
        let written = suspended::finish(&self.host.files, &record, game.copy.as_deref());
        if written.is_err() {
            self.unsaved.push(game);
        }
        if !is_current {
            self.reload_library();
            self.await_library();
        }
        // This is said after any faults of the library, so that it is what the player sees.
        let path = self.attempt("notice-not-saved", written);
        let loaded = self.library.entry_of(&record).filter(|_| !is_current).cloned();
        let entry = loaded
            .unwrap_or_else(|| self.library.add(&self.host.files, &record, date, path.clone()));
        if path.is_some() {
            _ = self.save_leftovers();
            self.warn_if_nearly_full();
        }
        entry
    }

    /// The library must then be loaded again.
    pub fn delete(&mut self, entry: &Entry) -> Result<(), FileError> {
        let is_it = |game: &mut Unsaved| Entry::of(&game.record, game.date).is_copy_of(entry);
        for game in self.unsaved.extract_if(.., is_it) {
            if let Some(copy) = game.copy {
                self.host.files.remove(&copy)?;
            }
        }
        self.library.delete(&self.host.files, entry)?;
        // There may be room now.
        _ = self.save_leftovers();
        Ok(())
    }

    /// It warns again only once the storage is fuller still.
    pub fn warn_if_nearly_full(&mut self) {
        let Some(percent) = self.host.files.percent_used() else { return };
        if percent >= NEARLY_FULL_PERCENT && percent > self.warned_at_percent {
            let about = self.text.count("nearly-full-about", percent.into());
            self.post(Notice::failure("notice-nearly-full", about));
        }
        self.warned_at_percent = percent;
    }

    /// Takes the library if it has loaded since the last call, and says whether it had.
    pub fn poll_library(&mut self) -> bool {
        self.loading.poll().into_iter().for_each(|loaded| self.shelve(loaded));
        std::mem::take(&mut self.has_new_library)
    }

    pub fn await_library(&mut self) {
        self.loading.wait().into_iter().for_each(|loaded| self.shelve(loaded));
    }

    fn shelve(&mut self, (library, problems): (Library, Vec<FileError>)) {
        (self.library, self.has_new_library) = (library, true);
        for Unsaved { record, date, .. } in &self.unsaved {
            // Loading may have completed its saving.
            if self.library.entry_of(record).is_none() {
                self.library.add(&self.host.files, record, *date, None);
            }
        }
        for error in &problems {
            if !self.reported.contains(&error.to_string()) {
                self.post(Notice::trouble("notice-unreadable", error));
            }
        }
        self.reported = problems.iter().map(FileError::to_string).collect();
    }

    /// The seed that the rules fix for a game begun now, if they fix one.
    pub fn seed_of_the_day(&self, rule_set: &RuleSet) -> Option<u64> {
        (rule_set.presentation().flow.seed == Seeding::Daily).then(|| {
            let date = (self.host.calendar)().with_time_zone(TimeZone::UTC).date();
            let [year, month, day] = [date.year(), date.month().into(), date.day().into()];
            (i64::from(year) * 10_000 + i64::from(month * 100 + day)) as u64
        })
    }

    /// The games that one begun now would be measured against.
    pub fn rivals(&self, rule_set: &RuleSet) -> Table {
        self.library.table(rule_set).rivals(self.seed_of_the_day(rule_set).unwrap_or_default())
    }

    /// Those that one person can play against under some rules.
    pub fn opponents(&self, rule_set: &RuleSet) -> Vec<Seat> {
        let has_outsider =
            !self.settings.opponent.command.is_empty() && !self.front.transfers_files();
        Seat::computers()
            .chain((has_outsider && tbp::suits(rule_set.rules())).then_some(Seat::ExternalBot))
            .collect()
    }

    /// The one of them that the player chose last.
    pub fn opponent(&self, rule_set: &RuleSet) -> Seat {
        let chosen = &self.settings.opponent;
        let outsider = self
            .opponents(rule_set)
            .pop()
            .filter(|&last| chosen.outside && last == Seat::ExternalBot);
        outsider.unwrap_or(Seat::Computer(chosen.level))
    }

    pub fn roster(&self, game: &Playable) -> Roster {
        Roster::new(game, &self.settings)
    }

    /// Absent to follow the system.
    pub fn set_language(&mut self, language: Option<Language>) {
        self.settings.language.0 = language;
        self.text.set_language(language.unwrap_or(self.system_language));
    }

    /// Takes in what another running copy or an import has set, and says whether that was anything.
    pub fn reload_settings(&mut self) -> bool {
        // A change that could not be saved would be lost.
        if self.write_settings().is_err() {
            return false;
        }
        let mut problems = Vec::new();
        let mut fresh = Settings::load(&self.host.files, &mut problems);
        self.is_muted_by_flag &= self.settings.sound.muted;
        fresh.sound.muted |= self.is_muted_by_flag;
        // A file that is being edited, or has gone, leaves the settings as they are.
        let is_whole =
            problems.is_empty() && self.host.files.exists(&self.host.files.settings_file());
        if !is_whole || fresh == self.settings {
            return false;
        }
        if fresh.language != self.settings.language {
            self.set_language(fresh.language.0);
        }
        self.saved_settings = fresh.clone();
        self.settings = fresh;
        true
    }

    pub fn save_settings_soon(&mut self) {
        self.settings_due = Some(self.now + SETTINGS_SETTLE);
    }

    pub fn save_settings(&mut self) {
        let saved = self.write_settings();
        self.attempt("notice-not-saved", saved);
    }

    /// What fails to be written is tried again with the next change.
    pub fn write_settings(&mut self) -> Result<(), FileError> {
        self.settings_due = None;
        if self.settings != self.saved_settings {
            self.settings.save(&self.host.files, &self.saved_settings)?;
            self.saved_settings = self.settings.clone();
        }
        Ok(())
    }
}

fn load_library(host: &Host) -> Job<(Library, Vec<FileError>)> {
    Job::start(host, |files| {
        let mut problems = Vec::new();
        files.tidy();
        (Library::load(files, &mut problems), problems)
    })
}

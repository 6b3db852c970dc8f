//! What every screen has to hand.

use std::path::PathBuf;
use std::time::Duration;

use fangkuai_bot::{Level, tbp};
use fangkuai_engine::{FileError, Record, RuleSet, Seeding};
use jiff::Timestamp;
use jiff::tz::TimeZone;

use crate::catalogue::Playable;
use crate::controls::pads::Pads;
use crate::job::Job;
use crate::notice::Notices;
use crate::play::Computer;
use crate::seat::Roster;
use crate::store::suspended;
use crate::{
    Claim, Front, Host, Language, Launch, Library, Notice, Seat, Settings, Sound, Table, Text,
};

/// A slider makes many changes in a row, and only the last is worth a write.
const SETTINGS_SETTLE: Duration = Duration::from_millis(400);

/// A finished game that could not be written yet.
pub(crate) struct Unsaved {
    pub record: Record,
    pub date: Timestamp,
    /// Its unfinished copy, which nobody may continue meanwhile.
    pub copy: Option<PathBuf>,
    pub _claim: Option<Claim>,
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
            if !self
                .library
                .table(record.rule_set())
                .games()
                .any(|game| (game.date, game.seed) == (*date, record.seed()))
            {
                self.library.add(record, *date, None);
            }
        }
        problems.iter().for_each(|error| self.post(Notice::trouble("notice-unreadable", error)));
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
        Seat::bots(has_outsider && tbp::suits(rule_set.rules()))
    }

    /// The one of them that the player chose last.
    pub fn opponent(&self, rule_set: &RuleSet) -> Seat {
        let chosen = &self.settings.opponent;
        let outsider =
            self.opponents(rule_set).pop().filter(|&last| chosen.outside && last == Seat::Outsider);
        outsider.or(Level::new(chosen.level).map(Seat::Computer)).unwrap_or_default()
    }

    pub fn roster(&self, game: &Playable) -> Roster {
        let people = game.seats.iter().take_while(|&&seat| seat == Seat::Person).count();
        let names = self.settings.names(people.min(game.rule_set.rules().players()));
        Roster { seats: game.seats, names }
    }

    /// Absent to follow the system.
    pub fn set_language(&mut self, language: Option<Language>) {
        self.settings.language.0 = language;
        self.text.set_language(language.unwrap_or(self.system_language));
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

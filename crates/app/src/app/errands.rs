//! Opening and importing files. Checking a record plays it again, which for a stranger's can take
//! long, so it is done off the drawing thread and can be given up.

use std::collections::VecDeque;
use std::mem::{Discriminant, discriminant};
use std::path::{Path, PathBuf};
use std::time::Duration;

use fangkuai_engine::{FileError, Playback, Record, Ticks};
use jiff::Timestamp;

use super::{App, Screen};
use crate::import::import_bytes;
use crate::job::Job;
use crate::store::files::stem;
use crate::{Command, Files, Imported, Notice, Replay, import};

const WORTH_A_NOTICE: Duration = Duration::from_millis(300);
const CHECKING: &str = "notice-checking";

enum Opened {
    Replay(Box<Playback>),
    /// With its file, if it is the player's own.
    Review(Box<Record>, Option<PathBuf>),
}

type Import = Box<dyn FnOnce(&Files) -> Result<Imported, FileError> + Send>;

#[derive(Default)]
pub(super) struct Errands {
    opening: Job<Result<Opened, FileError>>,
    /// One runs at a time, as a rule file may need the one that was dropped before it.
    importing: Job<Result<Imported, FileError>>,
    to_import: VecDeque<Import>,
    /// The screen on which the player is waiting. Once they have left it, nothing more opens.
    asked_on: Option<Discriminant<Screen>>,
    notice_due: Option<Duration>,
}

impl Errands {
    pub fn is_busy(&self) -> bool {
        self.opening.is_pending() || self.importing.is_pending() || !self.to_import.is_empty()
    }
}

fn to_watch(record: Record, from: Ticks) -> Opened {
    let mut playback = Playback::new(record);
    playback.seek(from);
    Opened::Replay(playback.into())
}

impl App {
    pub(super) fn watch(&mut self, record: Record, from: Ticks) {
        self.open_later(move |_| Ok(to_watch(record, from)));
    }

    pub(super) fn watch_file(&mut self, path: PathBuf) {
        self.open_later(move |files| Ok(to_watch(files.verified(&path)?, Ticks(0))));
    }

    pub(super) fn review_file(&mut self, path: PathBuf, is_own: bool) {
        self.open_later(move |files| {
            Ok(Opened::Review(files.verified(&path)?.into(), is_own.then_some(path)))
        });
    }

    /// A file that was dropped on the window.
    pub fn import(&mut self, path: &Path, now: Duration) {
        let path = path.to_owned();
        self.bring_in(now, move |files, date| import(files, &path, date));
    }

    /// A file that the browser has read.
    pub fn import_bytes(&mut self, name: &str, bytes: &[u8], now: Duration) {
        let (name, bytes) = (PathBuf::from(name), bytes.to_vec());
        self.bring_in(now, move |files, date| import_bytes(files, &name, &bytes, date));
    }

    fn bring_in(
        &mut self,
        now: Duration,
        import: impl FnOnce(&Files, Timestamp) -> Result<Imported, FileError> + Send + 'static,
    ) {
        self.command(Command::Pause, now);
        let date = (self.desk.host.calendar)().timestamp();
        self.errands.to_import.push_back(Box::new(move |files| import(files, date)));
        self.begin_waiting();
        self.update(now);
    }

    /// Asking again while waiting changes nothing.
    fn open_later(
        &mut self,
        open: impl FnOnce(&Files) -> Result<Opened, FileError> + Send + 'static,
    ) {
        if !self.errands.opening.is_pending() {
            self.errands.opening = Job::start(&self.desk.host, open);
            self.begin_waiting();
            self.run_errands();
        }
    }

    fn begin_waiting(&mut self) {
        self.errands.asked_on = Some(discriminant(&self.screen));
        self.errands.notice_due = Some(self.desk.now + WORTH_A_NOTICE);
    }

    /// Imports still go on. Says whether the player was waiting.
    pub(super) fn stop_waiting(&mut self) -> bool {
        self.desk.notices.withdraw(CHECKING);
        let was_waiting = self.errands.asked_on.take().is_some() && self.errands.is_busy();
        (self.errands.opening, self.errands.notice_due) = (Job::default(), None);
        was_waiting
    }

    pub(super) fn run_errands(&mut self) {
        if self.errands.asked_on.is_some_and(|screen| screen != discriminant(&self.screen)) {
            self.stop_waiting();
        }
        if !self.errands.importing.is_pending()
            && let Some(import) = self.errands.to_import.pop_front()
        {
            self.errands.importing = Job::start(&self.desk.host, import);
        }
        if let Some(imported) = self.errands.importing.poll() {
            self.desk
                .attempt("notice-not-imported", imported)
                .into_iter()
                .for_each(|new| self.welcome(new));
        }
        let opened = self.errands.opening.poll();
        match opened.and_then(|opened| self.desk.attempt("notice-unreadable", opened)) {
            Some(Opened::Replay(playback)) => self.show_replay(*playback),
            Some(Opened::Review(record, file)) => self.review_from_the_start(*record, file),
            None => {}
        }
        if !self.errands.is_busy() {
            self.stop_waiting();
        } else if self.errands.notice_due.take_if(|due| *due <= self.desk.now).is_some() {
            self.desk.post(Notice::news(CHECKING, String::new()));
        }
    }

    fn welcome(&mut self, imported: Imported) {
        let desk = &mut self.desk;
        desk.post(Notice::news("notice-imported", imported.describe(&desk.text)));
        self.home.refresh(desk);
        match imported {
            Imported::Rules { path, .. } => self.home.focus_on(&stem(&path)),
            Imported::Scores { .. } => desk.reload_library(),
            Imported::Record { path, .. } => {
                desk.reload_library();
                // A game in progress is not interrupted for it.
                if self.errands.asked_on.is_some() && self.play_mut().is_none() {
                    self.watch_file(path);
                }
            }
        }
    }

    pub(super) fn show_replay(&mut self, playback: Playback) {
        let game = self.playable(playback.record().rule_set());
        let replay = Screen::Replay(Replay::new(playback, game, &mut self.desk).into());
        self.overlay = None;
        if let Screen::Replay(_) = self.screen { self.screen = replay } else { self.visit(replay) }
    }
}

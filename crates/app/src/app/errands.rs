//! Opening a record. Checking it plays it again, which for a stranger's can take long, so it is done
//! off the drawing thread and can be given up.

use std::mem::{Discriminant, discriminant};
use std::path::PathBuf;
use std::time::Duration;

use fangkuai_engine::{FileError, Playback, Record, Ticks};

use super::{App, Screen};
use crate::job::Job;
use crate::screens::review::Opening;
use crate::{Files, Notice, Replay};

const WORTH_A_NOTICE: Duration = Duration::from_millis(300);
const CHECKING: &str = "notice-checking";

enum Opened {
    Replay(Box<Playback>),
    Review(Box<Record>),
}

#[derive(Default)]
pub(super) struct Errands {
    opening: Job<Result<Opened, FileError>>,
    /// The screen on which the player is waiting. Once they have left it, nothing more opens.
    asked_on: Option<Discriminant<Screen>>,
    notice_due: Option<Duration>,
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

    pub(super) fn review_file(&mut self, path: PathBuf) {
        self.open_later(move |files| Ok(Opened::Review(files.verified(&path)?.into())));
    }

    pub(super) fn has_errands(&self) -> bool {
        self.errands.opening.is_pending() || self.is_transferring()
    }

    /// Whether the player is still waiting for what they opened or imported.
    pub(super) fn is_waited_for(&self) -> bool {
        self.errands.asked_on.is_some()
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

    pub(super) fn begin_waiting(&mut self) {
        self.errands.asked_on = Some(discriminant(&self.screen));
        self.errands.notice_due = Some(self.desk.now + WORTH_A_NOTICE);
    }

    /// Imports still go on. Says whether the player was waiting.
    pub(super) fn stop_waiting(&mut self) -> bool {
        self.desk.notices.withdraw(CHECKING);
        let was_waiting = self.errands.asked_on.take().is_some() && self.has_errands();
        (self.errands.opening, self.errands.notice_due) = (Job::default(), None);
        was_waiting
    }

    pub(super) fn run_errands(&mut self) {
        if self.errands.asked_on.is_some_and(|screen| screen != discriminant(&self.screen)) {
            self.stop_waiting();
        }
        self.run_transfers();
        let opened = self.errands.opening.poll();
        match opened.and_then(|opened| self.desk.attempt("notice-unreadable", opened)) {
            Some(Opened::Replay(playback)) => self.show_replay(*playback),
            Some(Opened::Review(record)) => self.review_record(*record, Opening::FirstFault),
            None => {}
        }
        if !self.has_errands() {
            self.stop_waiting();
        } else if self.errands.notice_due.take_if(|due| *due <= self.desk.now).is_some() {
            self.desk.post(Notice::news(CHECKING, String::new()));
        }
    }

    pub(super) fn show_replay(&mut self, playback: Playback) {
        let game = self.playable(playback.record().rule_set());
        let replay = Screen::Replay(Replay::new(playback, game, &mut self.desk).into());
        self.overlay = None;
        if let Screen::Replay(_) = self.screen { self.screen = replay } else { self.visit(replay) }
    }
}

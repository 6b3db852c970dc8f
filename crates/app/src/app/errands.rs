//! Opening and importing files. Checking a record plays it again, which for a stranger's can take
//! long, so it is done off the drawing thread and can be given up.

use std::collections::VecDeque;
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

enum Done {
    Watch(Box<Playback>),
    /// With its file, if it is the player's own.
    Review(Box<Record>, Option<PathBuf>),
    Imported(Imported),
}

type Work = Box<dyn FnOnce(&Files) -> Result<Done, Notice> + Send>;

/// One runs at a time, as a rule file may need the one that was dropped before it.
#[derive(Default)]
pub(super) struct Errands {
    waiting: VecDeque<Work>,
    running: Job<Result<Done, Notice>>,
    notice_due: Option<Duration>,
}

impl Errands {
    pub fn is_busy(&self) -> bool {
        self.running.is_pending()
    }
}

fn unreadable(error: FileError) -> Notice {
    Notice::trouble("notice-unreadable", &error)
}

fn to_watch(record: Record, from: Ticks) -> Done {
    let mut playback = Playback::new(record, |_, _| {});
    playback.seek(from);
    Done::Watch(playback.into())
}

impl App {
    pub(super) fn watch(&mut self, record: Record, from: Ticks) {
        self.open_once(move |_| Ok(to_watch(record, from)));
    }

    pub(super) fn watch_file(&mut self, path: PathBuf) {
        self.open_once(move |files| {
            Ok(to_watch(files.verified(&path).map_err(unreadable)?, Ticks(0)))
        });
    }

    pub(super) fn review_file(&mut self, path: PathBuf, is_own: bool) {
        self.open_once(move |files| {
            let record = files.verified(&path).map_err(unreadable)?;
            Ok(Done::Review(record.into(), is_own.then_some(path)))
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
        let refusal = |error| Notice::trouble("notice-not-imported", &error);
        self.send(move |files| import(files, date).map(Done::Imported).map_err(refusal));
        self.update(now);
    }

    /// Asking again while waiting must not open it twice.
    fn open_once(&mut self, work: impl FnOnce(&Files) -> Result<Done, Notice> + Send + 'static) {
        if !self.errands.is_busy() && self.errands.waiting.is_empty() {
            self.send(work);
        }
    }

    fn send(&mut self, work: impl FnOnce(&Files) -> Result<Done, Notice> + Send + 'static) {
        self.errands.waiting.push_back(Box::new(work));
        self.run_errands();
    }

    /// Says whether there were any to give up.
    pub(super) fn cancel_errands(&mut self) -> bool {
        self.desk.notices.withdraw(CHECKING);
        std::mem::take(&mut self.errands).is_busy()
    }

    pub(super) fn run_errands(&mut self) {
        let now = self.desk.now;
        loop {
            if let Some(done) = self.errands.running.poll() {
                self.desk.notices.withdraw(CHECKING);
                match done {
                    Ok(done) => self.take(done),
                    Err(notice) => self.desk.post(notice),
                }
            }
            if self.errands.is_busy() {
                break;
            }
            let Some(work) = self.errands.waiting.pop_front() else { return };
            self.errands.running = Job::start(&self.desk.host, work);
            self.errands.notice_due = Some(now + WORTH_A_NOTICE);
        }
        if self.errands.notice_due.take_if(|due| *due <= now).is_some() {
            self.desk.post(Notice::news(CHECKING, String::new()));
        }
    }

    fn take(&mut self, done: Done) {
        // A game in progress is not interrupted.
        let is_free = self.play_mut().is_none();
        match done {
            Done::Watch(playback) if is_free => self.show_replay(*playback),
            Done::Review(record, file) if is_free => self.review_from_the_start(*record, file),
            Done::Watch(_) | Done::Review(..) => {}
            Done::Imported(imported) => {
                let desk = &mut self.desk;
                desk.post(Notice::news("notice-imported", imported.describe(&desk.text)));
                self.home.refresh(desk);
                match imported {
                    Imported::Rules { path, .. } => self.home.focus_on(&stem(&path)),
                    Imported::Scores { .. } => desk.reload_library(),
                    Imported::Record { path, .. } => {
                        desk.reload_library();
                        self.watch_file(path);
                    }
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

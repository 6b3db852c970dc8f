//! Files that the player has handed over together. They are imported one at a time, off the drawing
//! thread, and reported as one.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use fangkuai_engine::{FileError, Key};
use fangkuai_library::files::{Played, file_name, stem};
use fangkuai_library::import::{Answers, Clash, Doubt, Imported, Incoming, Setback};
use fangkuai_library::settings::PadButton;

use crate::app_command::AppCommand;
use crate::choice::Choice;
use crate::destination::Load;
use crate::host::Host;
use crate::job::Job;
use crate::notice::Notice;
use crate::screens::confirm::{ConfirmScreen, agree};
use crate::text::Text;
use crate::wording;

/// Files that are dropped together arrive one by one, all within this time of each other.
const GATHERING: Duration = Duration::from_millis(100);

/// One file to import.
pub struct Task {
    path: PathBuf,
    /// Absent until it has been read.
    incoming: Option<Incoming>,
    answers: Answers,
}

impl Task {
    pub fn at(path: PathBuf) -> Self {
        Self { path, incoming: None, answers: Answers::default() }
    }

    /// A file that a browser has read.
    pub fn of_bytes(name: &str, bytes: Vec<u8>) -> Self {
        Self { incoming: Some(Incoming::from_browser(name.into(), bytes)), ..Self::at(name.into()) }
    }
}

#[derive(Default)]
pub struct ImportQueue {
    waiting: VecDeque<Task>,
    starts_at: Duration,
    running: Job<(Task, Result<Imported, Setback>)>,
    /// The file that the player is being asked about.
    asked: Option<(Task, Doubt)>,
    /// A file that needs another may come before it, so these are tried again as others arrive.
    failed: Vec<(Task, FileError)>,
    report: Report,
}

pub enum Progress {
    /// The answer goes to [`ImportQueue::answer`]. With none, the file is left out.
    Ask(ConfirmScreen),
    Done(Report),
}

impl ImportQueue {
    pub fn add(&mut self, task: Task, now: Duration) {
        self.waiting.push_back(task);
        self.starts_at = now + GATHERING;
    }

    pub fn answer(&mut self, clash: Clash) {
        if let Some((mut task, doubt)) = self.asked.take() {
            task.answers.settle(&doubt, clash);
            self.waiting.push_front(task);
        }
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_pending() || !self.waiting.is_empty()
    }

    /// This must wait while a question is open, since it takes one with no answer as cancelled.
    pub fn update(&mut self, host: &Host, now: Duration, text: &Text) -> Option<Progress> {
        self.asked = None;
        if !self.running.is_pending()
            && self.starts_at <= now
            && let Some(task) = self.waiting.pop_front()
        {
            self.start(task, host);
        }
        if let Some((task, result)) = self.running.poll() {
            match result {
                Ok(imported) => self.note(imported),
                Err(Setback::Doubt(doubt)) => {
                    let question = question(&task, &doubt, text);
                    self.asked = Some((task, doubt));
                    return Some(Progress::Ask(question));
                }
                Err(Setback::Failed(error)) => self.failed.push((task, error)),
                Err(Setback::NotKept(played, error)) => {
                    self.report.unkept = Some(played);
                    self.report.failures.push(error);
                }
            }
        }
        if self.is_busy() {
            return None;
        }
        let mut report = std::mem::take(&mut self.report);
        report.failures.extend(self.failed.drain(..).map(|(_, error)| error));
        let is_empty = report.imported.is_empty() && report.failures.is_empty();
        (!is_empty).then_some(Progress::Done(report))
    }

    fn start(&mut self, mut task: Task, host: &Host) {
        let date = (host.calendar)().timestamp();
        self.running = Job::start(host, move |files| {
            let read = match task.incoming.take() {
                Some(incoming) => Ok(incoming),
                None => Incoming::read(files, &task.path),
            };
            let result = match read {
                Ok(incoming) => task.incoming.insert(incoming).import(files, task.answers, date),
                Err(error) => Err(error.into()),
            };
            (task, result)
        });
    }

    fn note(&mut self, mut imported: Imported) {
        if let Imported::Archive(merged) = &mut imported {
            self.report.failures.append(&mut merged.problems);
        }
        let may_be_needed = !matches!(
            imported,
            Imported::Record { .. } | Imported::Match { .. } | Imported::Scores { .. }
        );
        if may_be_needed {
            let may_work_now = |(task, _): &mut (Task, FileError)| {
                task.incoming.as_ref().is_some_and(Incoming::may_need_others)
            };
            self.waiting.extend(self.failed.extract_if(.., may_work_now).map(|(task, _)| task));
        }
        self.report.imported.push(imported);
    }
}

fn question(task: &Task, doubt: &Doubt, text: &Text) -> ConfirmScreen {
    let words = wording::imports::doubt(doubt, &file_name(&task.path), text);
    let go_ahead = AppCommand::AnswerImport(Clash::Replace);
    let Doubt::Differs(differences) = doubt else {
        return ConfirmScreen::new(text.get("ask-tris"), words, vec![agree(go_ahead, "import")]);
    };
    // There is only one set of settings, so both cannot be kept.
    let label = if differences.files.is_empty() { "keep-mine" } else { "keep-both" };
    let keep = Choice::new(AppCommand::AnswerImport(Clash::KeepBoth), Key::Char('K'), label);
    let answers = vec![keep.on_pad(PadButton::West), agree(go_ahead, "replace")];
    ConfirmScreen::new(text.get("ask-replace"), words, answers)
}

/// What became of all the files that came together.
#[derive(Default)]
pub struct Report {
    imported: Vec<Imported>,
    failures: Vec<FileError>,
    /// The last game that was sound and could not be saved.
    unkept: Option<Played>,
}

impl Report {
    /// One notice, so that no failure hides behind a success.
    pub fn notice(&self, text: &Text) -> Notice {
        let mut lines: Vec<String> = self.failures.iter().map(|error| text.error(error)).collect();
        for imported in &self.imported {
            let line = wording::imports::whereabouts(imported, text);
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        let detail = wording::imports::first_few(lines, text);
        let has_news = self.imported.iter().any(Imported::is_new);
        match (has_news, self.failures.is_empty()) {
            (true, true) => Notice::news("notice-imported", detail),
            (true, false) => Notice::failure("notice-partly-imported", detail),
            (false, true) => Notice::failure("notice-nothing-new", detail),
            (false, false) if self.unkept.is_some() => Notice::failure("notice-not-saved", detail),
            (false, false) => Notice::failure("notice-not-imported", detail),
        }
    }

    /// The name of the last rule file that came.
    pub fn card(&self) -> Option<String> {
        self.imported.iter().rev().find_map(|imported| match imported {
            Imported::Rules { path, .. } => Some(stem(path)),
            _ => None,
        })
    }

    /// The name of the last pack that came.
    pub fn pack(&self) -> Option<String> {
        self.imported.iter().rev().find_map(|imported| match imported {
            Imported::Pack { path, .. } => Some(stem(path)),
            _ => None,
        })
    }

    /// The record to watch, if one came alone.
    pub fn into_replay(self) -> Option<Load> {
        match (&self.imported[..], self.unkept) {
            ([Imported::Record { path, .. } | Imported::Match { path, .. }], None) => {
                Some(Load::WatchFile(path.clone()))
            }
            ([], Some(played)) => Some(Load::Watch(played)),
            _ => None,
        }
    }
}

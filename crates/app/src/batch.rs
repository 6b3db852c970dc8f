//! Files that the player has handed over together. They are imported one at a time, off the drawing
//! thread, and reported as one.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Duration;

use fangkuai_engine::{FileError, Record};

use crate::host::Host;
use crate::job::Job;
use crate::notice::Notice;
use crate::text::Text;
use fangkuai_library::files::file_name;
use fangkuai_library::import::{Answers, Doubt, Imported, Incoming, Setback};

/// Files that are dropped together arrive one by one, all within this time of each other.
const GATHERING: Duration = Duration::from_millis(100);
/// A notice has room for so many of its files.
const MOST_TOLD: usize = 3;

/// One file to import.
pub(crate) struct Task {
    path: PathBuf,
    /// Absent until it has been read.
    incoming: Option<Incoming>,
    pub answers: Answers,
}

impl Task {
    pub fn at(path: PathBuf) -> Self {
        Self { path, incoming: None, answers: Answers::default() }
    }

    /// A file that a browser has read.
    pub fn of_bytes(name: &str, bytes: Vec<u8>) -> Self {
        Self { incoming: Some(Incoming::from_browser(name.into(), bytes)), ..Self::at(name.into()) }
    }

    pub fn name(&self) -> String {
        file_name(&self.path)
    }
}

#[derive(Default)]
pub(crate) struct Batch {
    waiting: VecDeque<Task>,
    starts_at: Duration,
    running: Job<(Task, Result<Imported, Setback>)>,
    /// A file that needs another may come before it, so these are tried again as others arrive.
    failed: Vec<(Task, FileError)>,
    report: Report,
}

/// What became of a whole batch.
#[derive(Default)]
pub(crate) struct Report {
    pub imported: Vec<Imported>,
    pub failures: Vec<FileError>,
    /// The last record that was sound and could not be saved.
    pub unkept: Option<Box<Record>>,
}

pub(crate) enum Progress {
    /// The task goes back to [`Batch::resume`] with its answer, or is dropped.
    Ask(Task, Doubt),
    Done(Report),
}

impl Batch {
    pub fn add(&mut self, task: Task, now: Duration) {
        self.waiting.push_back(task);
        self.starts_at = now + GATHERING;
    }

    pub fn resume(&mut self, task: Task) {
        self.waiting.push_front(task);
    }

    pub fn is_busy(&self) -> bool {
        self.running.is_pending() || !self.waiting.is_empty()
    }

    pub fn update(&mut self, host: &Host, now: Duration) -> Option<Progress> {
        if !self.running.is_pending()
            && self.starts_at <= now
            && let Some(task) = self.waiting.pop_front()
        {
            self.start(task, host);
        }
        if let Some((task, result)) = self.running.poll() {
            match result {
                Ok(imported) => self.note(imported),
                Err(Setback::Doubt(doubt)) => return Some(Progress::Ask(task, doubt)),
                Err(Setback::Failed(error)) => self.failed.push((task, error)),
                Err(Setback::NotKept(record, error)) => {
                    self.report.unkept = Some(record);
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
            let read = task.incoming.take().map_or_else(|| Incoming::read(files, &task.path), Ok);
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
        if !matches!(imported, Imported::Record { .. } | Imported::Scores { .. }) {
            let may_work_now = |(task, _): &mut (Task, FileError)| {
                task.incoming.as_ref().is_some_and(Incoming::may_need_others)
            };
            self.waiting.extend(self.failed.extract_if(.., may_work_now).map(|(task, _)| task));
        }
        self.report.imported.push(imported);
    }
}

impl Report {
    /// One notice, so that no failure hides behind a success.
    pub fn notice(&self, text: &Text) -> Notice {
        let mut lines = Vec::from_iter(self.failures.iter().map(FileError::to_string));
        for imported in &self.imported {
            let line = crate::wording::imports::whereabouts(imported, text);
            if !lines.contains(&line) {
                lines.push(line);
            }
        }
        let untold = lines.len().saturating_sub(MOST_TOLD);
        if untold > 0 {
            lines.truncate(MOST_TOLD);
            lines.push(text.count("and-more", untold as u64));
        }
        let detail = lines.join("\n");
        let has_news = self.imported.iter().any(Imported::is_new);
        match (has_news, self.failures.is_empty()) {
            (true, true) => Notice::news("notice-imported", detail),
            (true, false) => Notice::failure("notice-partly-imported", detail),
            (false, true) => Notice::failure("notice-nothing-new", detail),
            (false, false) if self.unkept.is_some() => Notice::failure("notice-not-saved", detail),
            (false, false) => Notice::failure("notice-not-imported", detail),
        }
    }
}

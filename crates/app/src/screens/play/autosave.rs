//! The copy on disk of a game that is not over.
//!
//! The whole record is written every few seconds, off the drawing thread, and each write replaces the
//! last atomically. So a crash leaves an ordinary record that can be continued, and no journal to repair.

use std::path::{Path, PathBuf};
use std::time::Duration;

use fangkuai_engine::{FileError, Record};
use fangkuai_library::files::Files;
use fangkuai_library::storage::Claim;

use crate::host::Host;
use crate::job::Job;
use crate::outbox::Outbox;

/// With the time that a write takes, a crash loses five seconds of play at most.
const SAVE_EVERY: Duration = Duration::from_secs(4);

#[derive(Default)]
pub struct Autosave {
    file: Option<PathBuf>,
    /// Keeps another running copy from taking the game up meanwhile.
    claim: Option<Box<dyn Claim>>,
    /// The game's time when the last write began.
    played: Duration,
    writing: Job<Result<Written, FileError>>,
    /// A full disk is worth one message, and not one every few seconds.
    has_failed: bool,
}

struct Written {
    file: PathBuf,
    /// Present if the file is new.
    claim: Option<Box<dyn Claim>>,
}

impl Autosave {
    /// For a game that has been taken up from a file, after `played` of it.
    pub fn of_file(file: PathBuf, claim: Box<dyn Claim>, played: Duration) -> Self {
        Self { file: Some(file), claim: Some(claim), played, ..Self::default() }
    }

    pub fn file(&self) -> Option<&Path> {
        self.file.as_deref()
    }

    /// Whether another tab has taken the game up.
    pub fn is_taken_over(&self) -> bool {
        self.claim.as_ref().is_some_and(|claim| claim.is_lost())
    }

    /// Dropping the claim leaves the game for another copy to take up.
    pub fn take_claim(&mut self) -> Option<Box<dyn Claim>> {
        self.claim.take()
    }

    /// Takes the result of a write that has ended.
    pub fn poll(&mut self, outbox: &mut Outbox) {
        if let Some(written) = self.writing.poll() {
            self.note(written, outbox);
        }
    }

    /// Waits for any write, so that no other can overtake it.
    pub fn settle(&mut self, outbox: &mut Outbox) {
        if let Some(written) = self.writing.wait() {
            self.note(written, outbox);
        }
    }

    pub fn is_due(&self, played: Duration) -> bool {
        !self.writing.is_pending() && played >= self.played + SAVE_EVERY
    }

    pub fn start_writing(&mut self, record: Record, played: Duration, host: &Host) {
        let file = self.file.clone();
        self.played = played;
        self.writing = Job::start(host, move |files| write(files, &record, file));
    }

    /// This may be the last chance, so a failure is told even if one has been before. Says
    /// whether it was written.
    pub fn write_now(&mut self, record: &Record, files: &Files, outbox: &mut Outbox) -> bool {
        self.settle(outbox);
        self.has_failed = false;
        self.note(write(files, record, self.file.clone()), outbox);
        !self.has_failed
    }

    fn note(&mut self, written: Result<Written, FileError>, outbox: &mut Outbox) {
        let was_told = self.has_failed;
        self.has_failed = written.is_err();
        let written =
            if was_told { written.ok() } else { outbox.attempt("notice-not-saved", written) };
        if let Some(Written { file, claim }) = written {
            self.file = Some(file);
            self.claim = self.claim.take().or(claim);
        }
    }
}

fn write(files: &Files, record: &Record, file: Option<PathBuf>) -> Result<Written, FileError> {
    if let Some(file) = file {
        files.replace(&file, record.to_text())?;
        return Ok(Written { file, claim: None });
    }
    let (file, _) = files.add_record(&files.suspended_folder(), record)?;
    Ok(Written { claim: files.claim(&file), file })
}

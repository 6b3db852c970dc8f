//! Keeping a match: saving its record, and playing that again for the replay and the coach.

use std::path::PathBuf;

use fangkuai_engine::{FileError, Source};
use fangkuai_library::files::{Files, Played, room_record_name};
use fangkuai_library::records::{GameId, rooms};
use fangkuai_room::client::LiveMatch;
use fangkuai_room::record::RoomRecord;
use jiff::Unit;

use crate::host::Host;
use crate::job::Job;
use crate::outbox::Outbox;
use crate::stores::scores::Scores;
use crate::stores::shared::Shared;

/// A match that is ready to be watched and reviewed.
pub struct SavedMatch {
    pub played: Result<Played, FileError>,
    /// Absent for a match that the player only watched.
    pub file: Option<Result<PathBuf, FileError>>,
}

pub struct MatchSaver {
    /// The file that holds the match so far, from when the page might have been closed.
    part: Option<(u64, PathBuf)>,
    scores: Shared<Scores>,
    host: Host,
}

impl MatchSaver {
    pub fn new(scores: Shared<Scores>, host: Host) -> Self {
        Self { part: None, scores, host }
    }

    pub fn record_of(&self, live: &LiveMatch) -> RoomRecord {
        let now = (self.host.calendar)().timestamp();
        live.record(now.round(Unit::Second).unwrap_or(now).to_string())
    }

    /// The file of a match that was kept whole before, as when its results are seen again after a reload.
    pub fn file_of(&self, record: &RoomRecord, outbox: &mut Outbox) -> Option<PathBuf> {
        let mut scores = self.scores.borrow_mut();
        scores.catch_up(outbox);
        let id = Some(GameId::of_room(record));
        let mut entries = scores.library.games();
        entries
            .find(|entry| entry.id == id && entry.is_own() && entry.is_whole_room_match())?
            .record
            .clone()
    }

    /// Keeps a match that is over, off the drawing thread. One that has a `file` is only played again.
    pub fn keep(&mut self, record: RoomRecord, file: Option<PathBuf>) -> Job<SavedMatch> {
        let parts = self.take_parts(&record);
        Job::start_and_see_through(&self.host, move |files| {
            let file = file.map(Ok).or_else(|| save(files, &record, &parts));
            let played = Played::replay(Source::new(room_record_name(&record), record.to_text()));
            SavedMatch { played, file }
        })
    }

    /// Saves a match as far as it has got, before this returns.
    pub fn keep_so_far(&mut self, live: &LiveMatch, outbox: &mut Outbox) {
        let record = self.record_of(live);
        let parts = self.take_parts(&record);
        let Some(saved) = save(&self.host.files, &record, &parts) else { return };
        if let Some(path) = outbox.attempt("notice-not-saved", saved) {
            self.part = Some((record.table.id, path));
        }
    }

    pub fn try_again_later(&self, record: &RoomRecord) {
        self.scores.borrow_mut().note_unsaved_match(record.clone());
    }

    /// Has the tables take in what was saved.
    pub fn note_saved(&self) {
        let mut scores = self.scores.borrow_mut();
        scores.reload();
        scores.note_new_files();
    }

    fn take_parts(&mut self, record: &RoomRecord) -> Vec<PathBuf> {
        let mut parts = rooms::earlier_parts(&self.scores.borrow().library, record);
        parts.extend(
            self.part.take().filter(|(id, _)| *id == record.table.id).map(|(_, path)| path),
        );
        parts
    }
}

/// A match in which nobody placed a piece was not played, and is not kept.
fn save(
    files: &Files,
    record: &RoomRecord,
    parts: &[PathBuf],
) -> Option<Result<PathBuf, FileError>> {
    let was_played = record.results.iter().any(|result| result.figures.pieces > 0);
    (was_played && record.seat.is_some()).then(|| rooms::save(files, record, parts))
}

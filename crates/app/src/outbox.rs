//! What the screens have to tell the player and the front end, other than their views.

use fangkuai_engine::{FileError, Record};
use fangkuai_library::files::record_name;

use crate::cue::Sound;
use crate::front::Request;
use crate::notice::{Notice, Notices};

#[derive(Default)]
pub struct Outbox {
    pub(crate) sounds: Vec<Sound>,
    pub(crate) notices: Notices,
    pub(crate) requests: Vec<Request>,
}

impl Outbox {
    pub(crate) fn play(&mut self, sound: impl Into<Sound>) {
        self.sounds.push(sound.into());
    }

    /// Plays a sound unless the same is already waiting. An instant slide to the wall is many moves,
    /// but one sound.
    pub(crate) fn play_once(&mut self, sound: Sound) {
        if self.sounds.iter().all(|waiting| waiting.cue != sound.cue) {
            self.sounds.push(sound);
        }
    }

    pub(crate) fn post(&mut self, notice: Notice) {
        self.notices.post(notice);
    }

    /// Takes back the notices with any of these headings, once they no longer hold.
    pub(crate) fn withdraw(&mut self, headings: &[&str]) {
        self.notices.withdraw(headings);
    }

    /// Tells the player of a failure, under a heading, and carries on.
    pub(crate) fn attempt<T>(
        &mut self,
        heading: &'static str,
        result: Result<T, FileError>,
    ) -> Option<T> {
        result.inspect_err(|error| self.post(Notice::trouble(heading, error))).ok()
    }

    pub(crate) fn report_unreadable(&mut self, error: &FileError) {
        self.post(Notice::trouble("notice-unreadable", error));
    }

    /// Says how a deletion went, and gives whether the thing has gone.
    pub(crate) fn report_deletion(&mut self, result: Result<(), FileError>) -> bool {
        let has_gone = self.attempt("notice-not-deleted", result).is_some();
        if has_gone {
            self.post(Notice::brief("notice-deleted"));
        }
        has_gone
    }

    pub(crate) fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub(crate) fn download(&mut self, record: &Record) {
        let bytes = record.to_text().into_bytes();
        self.request(Request::Download { name: record_name(record), bytes });
    }
}

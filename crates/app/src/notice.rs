//! Messages that appear over any screen without stopping it.

use std::collections::VecDeque;
use std::time::Duration;

use fangkuai_engine::FileError;

use crate::text::Text;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    /// Confirms a key.
    Brief,
    News,
    Trouble,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Notice {
    pub tone: Tone,
    /// The id of its heading.
    pub heading: &'static str,
    /// Its words, which for an `error` are in English. A screen shows [`Notice::detail_in`].
    pub detail: String,
    /// The faulty file that it is about. Whoever posts that need not know the language.
    error: Option<FileError>,
}

impl Notice {
    pub(crate) fn news(heading: &'static str, detail: String) -> Self {
        Self { tone: Tone::News, heading, detail, error: None }
    }

    pub(crate) fn brief(heading: &'static str) -> Self {
        Self { tone: Tone::Brief, heading, detail: String::new(), error: None }
    }

    pub(crate) fn trouble(heading: &'static str, error: &FileError) -> Self {
        Self { error: Some(error.clone()), ..Self::failure(heading, error.to_string()) }
    }

    pub(crate) fn failure(heading: &'static str, detail: String) -> Self {
        Self { tone: Tone::Trouble, heading, detail, error: None }
    }

    /// Its words, in the player's language.
    pub fn detail_in(&self, text: &Text) -> String {
        match &self.error {
            Some(error) => text.error(error),
            None => self.detail.clone(),
        }
    }

    fn stays(&self) -> Duration {
        Duration::from_secs(match self.tone {
            Tone::Trouble => 12,
            Tone::Brief => 1,
            Tone::News => 8,
        })
    }
}

/// What is said of an import or an export. It would be taken for the next one, or cover a list of
/// files, so it is withdrawn before either.
pub(crate) const ABOUT_TRANSFERS: &[&str] = &[
    "notice-imported",
    "notice-partly-imported",
    "notice-not-imported",
    "notice-nothing-new",
    "notice-exported",
];

/// What is said of a paste or a copy that failed. It is out of date at the next.
pub(crate) const ABOUT_FUMENS: &[&str] =
    &["notice-bad-fumen", "notice-bad-pieces", "notice-not-copied", "notice-partly-copied"];

/// What is said of a room that could not be joined, or was left. It is out of date at the next.
pub(crate) const ABOUT_ROOMS: &[&str] =
    &["notice-not-joined", "notice-left-room", "notice-not-hosted"];

/// What is said of a server that could not be reached or has refused something. It is out of date at the next.
pub(crate) const ABOUT_SERVERS: &[&str] =
    &["notice-no-server", "notice-left-server", "notice-refused", "notice-code-refused"];

/// Notices waiting their turn. The newest shows first, as it answers what the player just did.
#[derive(Debug, Default)]
pub(crate) struct Notices {
    waiting: VecDeque<Notice>,
    shown_since: Duration,
    /// The app's time, kept here so that posting a notice needs no clock.
    now: Duration,
}

impl Notices {
    /// A folder full of damaged files must not bury the game in messages.
    const MOST: usize = 5;

    pub fn set_time(&mut self, now: Duration) {
        self.now = now;
    }

    /// Only troubles wait behind a newer notice. Any other has been overtaken.
    pub fn post(&mut self, notice: Notice) {
        self.waiting.retain(|old| old.tone == Tone::Trouble && *old != notice);
        self.waiting.push_front(notice);
        self.waiting.truncate(Self::MOST);
        self.shown_since = self.now;
    }

    pub fn withdraw(&mut self, headings: &[&str]) {
        self.waiting.retain(|notice| !headings.contains(&notice.heading));
    }

    pub fn clear(&mut self) {
        self.waiting.clear();
    }

    pub fn shown(&self) -> Option<&Notice> {
        self.waiting.front()
    }

    pub fn dismiss(&mut self) {
        self.waiting.pop_front();
        self.shown_since = self.now;
    }

    pub fn dismiss_if_expired(&mut self) {
        if self.expires().is_some_and(|end| end <= self.now) {
            self.dismiss();
        }
    }

    pub fn expires(&self) -> Option<Duration> {
        self.shown().map(|notice| self.shown_since + notice.stays())
    }
}

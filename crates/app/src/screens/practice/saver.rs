//! When a room's positions are saved, and in place of which.

use std::time::Duration;

use fangkuai_library::files::Files;
use fangkuai_library::practice::{self, SavedPosition};

use super::history::History;
use super::saved;
use crate::outbox::Outbox;

/// A set-up is saved once it has been left alone for so long, so that a crash loses little.
const QUIET_BEFORE_SAVING: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Visit {
    /// The room opens as it was left, and is left as it is.
    FromItsCard,
    /// The review has the position again, so only what the player sets up is saved.
    FromAReview,
}

pub struct Saver {
    /// The name that the positions are kept under.
    room: String,
    visit: Visit,
    /// What an earlier visit left. It is finished work, which no draft takes the place of.
    loaded: Vec<SavedPosition>,
    /// The history's positions when it was last loaded or saved.
    latest: Vec<SavedPosition>,
    due: Option<Duration>,
    files: Files,
}

impl Saver {
    pub fn new(room: String, visit: Visit, files: Files) -> Self {
        Self { room, visit, loaded: Vec::new(), latest: Vec::new(), due: None, files }
    }

    /// Adds the room's kept positions to a history. Says whether there were any.
    pub fn restore(&mut self, history: &mut History, outbox: &mut Outbox) -> bool {
        let loaded = practice::load(&self.files, &self.room);
        self.loaded = outbox.attempt("notice-unreadable", loaded).unwrap_or_default();
        saved::restore(&self.loaded, history);
        self.latest = saved::positions(&self.room, history);
        !self.loaded.is_empty()
    }

    pub fn save_soon(&mut self, now: Duration) {
        self.due = Some(now + QUIET_BEFORE_SAVING);
    }

    pub fn is_waiting(&self) -> bool {
        self.due.is_some()
    }

    pub fn is_due(&self, now: Duration) -> bool {
        self.due.is_some_and(|due| due <= now)
    }

    pub fn save(&mut self, history: &History, outbox: &mut Outbox) {
        self.due = None;
        let mut positions = saved::positions(&self.room, history);
        if self.visit == Visit::FromAReview {
            positions.retain(SavedPosition::is_set_up);
        }
        if positions == self.latest {
            return;
        }
        let mut drafts = self.latest.clone();
        drafts.retain(|draft| !self.loaded.contains(draft));
        let written = match self.visit {
            Visit::FromItsCard => practice::save(&self.files, &drafts, &positions),
            Visit::FromAReview => practice::save_behind(&self.files, &drafts, &positions),
        };
        if outbox.attempt("notice-not-saved", written).is_some() {
            self.latest = positions;
        }
    }
}

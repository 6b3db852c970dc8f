//! How much of a room the database is known to have, and so what is still to be written.

use std::sync::Arc;
use std::time::{Duration, Instant};

use fangkuai_room::referee::{FinishedMatch, Room, SavedRoom};

use crate::database::journal::{Changes, Fate, LogPart, Tenure};

/// Someone who reloads their page leaves the room, and expects to find it again.
const KEPT_EMPTY_FOR: Duration = Duration::from_secs(30);
/// In a long outage, a room keeps only its latest matches. A rated room has but one.
const MOST_RESULTS_WAITING: usize = 20;

pub struct Stored {
    saved: SavedRoom,
    rules_edition: u64,
    log_length: usize,
    /// Finished matches that are not stored yet, the oldest first.
    pub results: Vec<Arc<FinishedMatch>>,
    pub written_at: Instant,
    /// By the room's clock.
    empty_since: Option<Duration>,
}

/// How much will have been stored, once some changes are committed.
pub struct Progress {
    rules_edition: u64,
    log_length: usize,
}

impl Stored {
    /// For a room that has just been restored from `saved` and a log of this length.
    pub fn new(room: &Room, saved: SavedRoom, log_length: usize) -> Self {
        let (_, rules_edition) = room.rules();
        Self {
            saved,
            rules_edition,
            log_length,
            results: Vec::new(),
            written_at: Instant::now(),
            empty_since: None,
        }
    }

    pub fn note_result(&mut self, room: &Room) {
        let Some(id) = room.unannounced_match() else { return };
        if self.results.last().is_none_or(|last| last.id != id) {
            self.results.extend(room.finished_match().map(Arc::new));
        }
        if self.results.len() > MOST_RESULTS_WAITING {
            self.results.remove(0);
        }
    }

    pub fn changes(
        &mut self,
        tenure: Tenure,
        room: &mut Room,
        now: Duration,
    ) -> (Changes, Progress) {
        // The end of a log is never written without its result.
        self.note_result(room);
        let is_over = self.is_over(room, now);
        // Nobody may come into a room that is about to be deleted.
        if is_over && !room.is_closed() {
            room.hand_over();
        }
        let fate = if is_over {
            Fate::IsDeleted
        } else if room.is_handed_over() {
            Fate::IsLetGo
        } else {
            Fate::GoesOn
        };
        let saved = room.saved();
        let (rules, rules_edition) = room.rules();
        let log = room.log();
        let position =
            if saved.match_number == self.saved.match_number { self.log_length } else { 0 };
        let new_bytes = log.get(position..).filter(|bytes| !bytes.is_empty());
        let changes = Changes {
            tenure,
            saved: (saved != self.saved).then_some(saved),
            rules: (rules_edition != self.rules_edition).then(|| rules.text.clone()),
            log: new_bytes.map(|bytes| LogPart { position, bytes: bytes.to_vec() }),
            results: self.results.clone(),
            fate,
        };
        (changes, Progress { rules_edition, log_length: log.len() })
    }

    pub fn note_commit(&mut self, changes: Changes, progress: Progress) {
        if let Some(saved) = changes.saved {
            self.saved = saved;
        }
        self.rules_edition = progress.rules_edition;
        self.log_length = progress.log_length;
        self.results.clear();
        self.written_at = Instant::now();
    }

    fn is_over(&mut self, room: &Room, now: Duration) -> bool {
        if !room.is_deserted() {
            self.empty_since = None;
            return room.is_closed();
        }
        room.is_closed() || *self.empty_since.get_or_insert(now) + KEPT_EMPTY_FOR <= now
    }
}

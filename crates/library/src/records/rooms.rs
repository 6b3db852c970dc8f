//! Keeping matches from rooms, and the player's history against each opponent in them.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;
use std::path::PathBuf;

use fangkuai_engine::FileError;
use fangkuai_room::record::RoomRecord;
use jiff::Timestamp;

use super::entry::Entry;
use super::identity::GameId;
use super::library::Library;
use super::notebook::Notebook;
use super::room_entry::Participant;
use super::table::Table;
use crate::files::access::Files;
use crate::files::names::room_record_name;

/// The files that hold only the start of a match, from before a reload or a restart.
pub fn earlier_parts(library: &Library, record: &RoomRecord) -> Vec<PathBuf> {
    let id = Some(GameId::of_room(record));
    let parts = library
        .games()
        .filter(|entry| entry.id == id && entry.is_own() && !entry.is_whole_room_match());
    parts.filter_map(|entry| entry.record.clone()).collect()
}

/// Saves one of the player's own matches, in the place of its `earlier_parts`.
pub fn save(
    files: &Files,
    record: &RoomRecord,
    earlier_parts: &[PathBuf],
) -> Result<PathBuf, FileError> {
    let wanted = files.records_folder().join(room_record_name(record));
    let (path, _) = files.add(&wanted, record.to_text())?;
    for part in earlier_parts.iter().filter(|part| **part != path) {
        // One that stays is only listed as unfinished.
        _ = files.remove(part).and_then(|()| Notebook::delete(files, part));
    }
    Ok(path)
}

/// How the player has done against one opponent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HeadToHead {
    pub opponent: Participant,
    /// The matches in which the player came ahead of them, and those in which they came behind.
    pub wins: usize,
    pub losses: usize,
    last_met: Timestamp,
}

impl HeadToHead {
    /// Everyone whom the player has met in a table's matches. People come before computers, and then
    /// those met most often and most lately.
    pub fn all(table: &Table) -> Vec<Self> {
        let mut by_identity: BTreeMap<(u32, String), Self> = BTreeMap::new();
        for entry in table.own_games().filter(|entry| entry.is_complete) {
            let Some(room) = &entry.room else { continue };
            let mut best_of_each = BTreeMap::new();
            for opponent in room.opponents() {
                let best = best_of_each.entry(opponent.identity()).or_insert(opponent);
                if opponent.place < best.place {
                    *best = opponent;
                }
            }
            for (identity, opponent) in best_of_each {
                let fresh = || Self {
                    opponent: opponent.clone(),
                    wins: 0,
                    losses: 0,
                    last_met: entry.date,
                };
                let history = by_identity.entry(identity).or_insert_with(fresh);
                history.count(opponent.place.cmp(&room.own().place), entry.date);
            }
        }
        let mut all = Vec::from_iter(by_identity.into_values());
        all.sort_by_key(|one| {
            (one.opponent.level > 0, Reverse(one.wins + one.losses), Reverse(one.last_met))
        });
        all
    }

    /// Whether a game is one of the player's own against this opponent.
    pub fn has(&self, entry: &Entry) -> bool {
        entry.is_own() && entry.room.as_ref().is_some_and(|room| room.has_opponent(&self.opponent))
    }

    fn count(&mut self, their_place_to_own: Ordering, date: Timestamp) {
        self.wins += usize::from(their_place_to_own.is_gt());
        self.losses += usize::from(their_place_to_own.is_lt());
        self.last_met = self.last_met.max(date);
    }
}

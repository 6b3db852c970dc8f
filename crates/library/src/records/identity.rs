//! What makes two files the same game.
//!
//! One game can be in many files: a record and its copies, each time that it was put aside, and
//! every ending that was played from those. Most games draw a seed that no other has, so their name
//! and seed identify them, in the records of every release. Everyone's daily games share a seed, so
//! each of those is given an `id` as it starts.

use std::hash::Hasher;

use fangkuai_engine::{Ranking, Record, Seeding};
use fangkuai_room::record::RoomRecord;
use fangkuai_tetrio::Replay;
use fnv::FnvHasher;
use serde::{Deserialize, Serialize};

use crate::files::match_files::Played;
use crate::seat::first_player_is_bot;

/// The identity of a game, which all of its files share.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct GameId(pub u64);

impl GameId {
    pub fn of(record: &Record) -> Self {
        if let Some(id) = record.label().id {
            return Self(id);
        }
        let mut hasher = FnvHasher::default();
        hasher.write(record.rule_set().name().as_bytes());
        hasher.write(&record.seed().to_le_bytes());
        if !has_seed_of_its_own(record) {
            // With nothing else to go by, only a plain copy can be known as the same game.
            hasher.write(record.label().date.as_bytes());
            hasher.write(&record.outcome().ticks.0.to_le_bytes());
        }
        Self(hasher.finish())
    }

    pub(super) fn of_match(replay: &Replay) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(&replay.date.as_second().to_le_bytes());
        hasher.write(&replay.seed().to_le_bytes());
        Self(hasher.finish())
    }

    /// Two people who share a folder each have their own record of a match.
    pub fn of_room(record: &RoomRecord) -> Self {
        let mut hasher = FnvHasher::default();
        hasher.write(&record.table.id.to_le_bytes());
        hasher.write(&record.seat.map_or(0, |seat| seat as u64 + 1).to_le_bytes());
        Self(hasher.finish())
    }

    pub fn of_played(game: &Played) -> Self {
        match game {
            Played::Record(record) => Self::of(record),
            Played::Room(room) => Self::of_room(&room.replay.record),
            Played::Tetrio(replay) => Self::of_match(replay),
        }
    }
}

/// Whether a game drew its seed at random. A bot that plays alone did not, since the command line
/// chooses its seeds.
fn has_seed_of_its_own(record: &Record) -> bool {
    record.rule_set().presentation().flow.seed != Seeding::Daily
        && record.label().ranking != Ranking::ChosenSeed
        && !first_player_is_bot(record)
}

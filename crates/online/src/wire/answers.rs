//! What a server's answers hold. Dates are milliseconds since 1970, in UTC.

use fangkuai_room::words::{clean_chat, clean_name};
use prost::Message;

#[derive(Clone, PartialEq, Eq, Message)]
pub struct PlayerCard {
    #[prost(fixed64, tag = "1")]
    pub id: u64,
    /// No two players have the same. It is empty only for a computer that a room's owner has added.
    #[prost(string, tag = "2")]
    pub name: String,
    /// A computer's level, or 0 for a person.
    #[prost(uint32, tag = "3")]
    pub level: u32,
    #[prost(sint32, tag = "4")]
    pub rating: i32,
    /// How far off that rating may be.
    #[prost(uint32, tag = "5")]
    pub deviation: u32,
    /// In rated matches.
    #[prost(uint32, tag = "6")]
    pub wins: u32,
    #[prost(uint32, tag = "7")]
    pub losses: u32,
}

impl PlayerCard {
    pub fn has_rating(&self) -> bool {
        self.wins > 0 || self.losses > 0
    }

    pub(crate) fn clean(&mut self) {
        self.name = clean_name(&self.name);
    }
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct RoomList {
    #[prost(message, repeated, tag = "1")]
    pub rooms: Vec<ListedRoom>,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct ListedRoom {
    #[prost(string, tag = "1")]
    pub code: String,
    /// The name of the rule set.
    #[prost(string, tag = "2")]
    pub rules: String,
    /// The owner, or the two players of a rated match.
    #[prost(message, repeated, tag = "3")]
    pub named: Vec<PlayerCard>,
    #[prost(uint32, tag = "4")]
    pub players: u32,
    #[prost(bool, tag = "5")]
    pub is_in_match: bool,
    #[prost(bool, tag = "6")]
    pub is_rated: bool,
}

/// The top of the ladder, and then the player's own rung if it is not among those.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Ladder {
    #[prost(message, repeated, tag = "1")]
    pub rungs: Vec<Rung>,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Rung {
    /// From 1.
    #[prost(uint32, tag = "1")]
    pub place: u32,
    #[prost(message, required, tag = "2")]
    pub player: PlayerCard,
}

/// The top of a leaderboard, and then the player's own entry if it is not among those.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Standings {
    #[prost(message, repeated, tag = "1")]
    pub entries: Vec<BoardEntry>,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct BoardEntry {
    #[prost(fixed64, tag = "1")]
    pub id: u64,
    #[prost(string, tag = "2")]
    pub board: String,
    /// From 1.
    #[prost(uint32, tag = "3")]
    pub place: u32,
    #[prost(message, required, tag = "4")]
    pub player: PlayerCard,
    #[prost(int64, tag = "5")]
    pub date_ms: i64,
    #[prost(uint64, tag = "6")]
    pub score: u64,
    #[prost(uint32, tag = "7")]
    pub lines: u32,
    #[prost(uint32, tag = "8")]
    pub pieces: u32,
    #[prost(uint64, tag = "9")]
    pub time_ms: u64,
    /// Empty under rules that have no grades.
    #[prost(string, tag = "10")]
    pub grade: String,
}

impl BoardEntry {
    pub(crate) fn clean(&mut self) {
        self.player.clean();
        self.board = clean_name(&self.board);
        self.grade = clean_name(&self.grade);
    }
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct PlayerPage {
    #[prost(message, required, tag = "1")]
    pub player: PlayerCard,
    /// On the ladder.
    #[prost(uint32, optional, tag = "2")]
    pub place: Option<u32>,
    /// The rating after each of the latest rated matches, the oldest first.
    #[prost(sint32, repeated, tag = "3")]
    pub ratings: Vec<i32>,
    /// The newest first. Those of private rooms are listed only to the player themselves.
    #[prost(message, repeated, tag = "4")]
    pub matches: Vec<PastMatch>,
    /// Their best of all time, on each leaderboard that they are on.
    #[prost(message, repeated, tag = "5")]
    pub bests: Vec<BoardEntry>,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct PastMatch {
    #[prost(fixed64, tag = "1")]
    pub id: u64,
    #[prost(int64, tag = "2")]
    pub date_ms: i64,
    #[prost(string, tag = "3")]
    pub rules: String,
    #[prost(uint32, tag = "4")]
    pub players: u32,
    /// From 1. Absent if nobody won.
    #[prost(uint32, optional, tag = "5")]
    pub place: Option<u32>,
    #[prost(uint32, tag = "6")]
    pub rounds: u32,
    /// These two are for a match of two.
    #[prost(message, optional, tag = "7")]
    pub opponent: Option<PlayerCard>,
    #[prost(uint32, tag = "8")]
    pub opponent_rounds: u32,
    /// Absent for a match that was not rated.
    #[prost(sint32, optional, tag = "9")]
    pub rating_change: Option<i32>,
}

impl PastMatch {
    pub(crate) fn clean(&mut self) {
        self.rules = clean_chat(&self.rules);
        if let Some(opponent) = &mut self.opponent {
            opponent.clean();
        }
    }
}

/// Some bytes of a match's log, or of a game's.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct ReplayPart {
    #[prost(bool, tag = "1")]
    pub is_match: bool,
    #[prost(int64, tag = "2")]
    pub date_ms: i64,
    /// By seat, as they are now. A log has no names in it.
    #[prost(string, repeated, tag = "3")]
    pub names: Vec<String>,
    #[prost(bytes = "vec", tag = "4")]
    pub bytes: Vec<u8>,
    #[prost(bool, tag = "5")]
    pub has_more: bool,
}

/// What has become of a game that the server has accepted.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Entered {
    /// Absent if the game is not kept, as it is the player's best in no period.
    #[prost(fixed64, optional, tag = "1")]
    pub entry: Option<u64>,
    /// One for each period, in the order of their numbers. There are none while the database is
    /// away, and the game is then entered when it is back.
    #[prost(message, repeated, tag = "2")]
    pub places: Vec<OwnPlace>,
}

#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct OwnPlace {
    /// That of the player's best game, from 1.
    #[prost(uint32, tag = "1")]
    pub place: u32,
    /// Whether that best is this game.
    #[prost(bool, tag = "2")]
    pub is_new: bool,
}

//! What a player says to a server.

use fangkuai_room::wire::lobby::{Empty, Handling, RulesText};
use prost::{Enumeration, Message, Oneof};

use super::game::{Finish, Game, Progress};

#[derive(Clone, PartialEq, Eq, Message)]
pub struct ToServer {
    #[prost(oneof = "Request", tags = "1, 2, 3, 4")]
    pub request: Option<Request>,
}

#[derive(Clone, PartialEq, Eq, Oneof)]
pub enum Request {
    /// The first message on every connection.
    #[prost(message, tag = "1")]
    Hello(Hello),
    #[prost(message, tag = "2")]
    Ask(Ask),
    /// Joins the queue for a rated match, or leaves it.
    #[prost(bool, tag = "3")]
    Queue(bool),
    #[prost(message, tag = "4")]
    Progress(Progress),
}

impl Request {
    pub fn to_bytes(self) -> Vec<u8> {
        ToServer { request: Some(self) }.encode_to_vec()
    }
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Hello {
    #[prost(uint32, tag = "1")]
    pub oldest_version: u32,
    #[prost(uint32, tag = "2")]
    pub newest_version: u32,
    #[prost(string, tag = "3")]
    pub secret: String,
    /// The name for a player who has not chosen one there yet.
    #[prost(string, tag = "4")]
    pub name: String,
    /// A computer's level, or 0 for a person.
    #[prost(uint32, tag = "5")]
    pub level: u32,
    /// Whether a secret that the server does not know is refused. Otherwise it makes a new player.
    #[prost(bool, tag = "6")]
    pub must_be_known: bool,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Ask {
    /// The reply has the same number. Replies may come in any order.
    #[prost(uint32, tag = "1")]
    pub number: u32,
    #[prost(oneof = "Question", tags = "2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12")]
    pub question: Option<Question>,
}

#[derive(Clone, PartialEq, Eq, Oneof)]
pub enum Question {
    /// The public rooms, and the rated matches in play.
    #[prost(message, tag = "2")]
    Rooms(Empty),
    #[prost(message, tag = "3")]
    NewRoom(NewRoom),
    #[prost(message, tag = "4")]
    Ladder(Empty),
    #[prost(message, tag = "5")]
    Leaderboard(WhichBoard),
    #[prost(fixed64, tag = "6")]
    Player(u64),
    #[prost(message, tag = "7")]
    Replay(WhichPart),
    /// Asks for the seed of a game, which is to start at once. Any earlier game is given up.
    #[prost(message, tag = "8")]
    Deal(WhichGame),
    #[prost(message, tag = "9")]
    Finish(Finish),
    #[prost(string, tag = "10")]
    Rename(String),
    /// Deletes the player, with all that the server has of them.
    #[prost(message, tag = "11")]
    Delete(Empty),
    #[prost(message, tag = "12")]
    OwnCard(Empty),
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct NewRoom {
    #[prost(message, required, tag = "1")]
    pub rules: RulesText,
    #[prost(bool, tag = "2")]
    pub is_private: bool,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct WhichBoard {
    #[prost(string, tag = "1")]
    pub board: String,
    #[prost(enumeration = "Period", tag = "2")]
    pub period: i32,
}

/// Days and weeks go by UTC, and a week begins on Monday.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enumeration)]
pub enum Period {
    AllTime = 0,
    ThisWeek = 1,
    Today = 2,
}

impl Period {
    pub const ALL: [Self; 3] = [Self::AllTime, Self::ThisWeek, Self::Today];
}

#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct WhichPart {
    /// That of a match, or of an entry.
    #[prost(fixed64, tag = "1")]
    pub id: u64,
    /// In bytes.
    #[prost(uint32, tag = "2")]
    pub from: u32,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct WhichGame {
    #[prost(message, required, tag = "1")]
    pub game: Game,
    #[prost(message, required, tag = "2")]
    pub handling: Handling,
}

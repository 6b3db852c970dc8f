//! What a server says to a player.

use fangkuai_room::wire::lobby::Empty;
use fangkuai_room::wire::reason::Reason;
use fangkuai_room::wire::to_guest::Elsewhere;
use prost::{Enumeration, Message, Oneof};

use super::answers::{Entered, Ladder, PlayerCard, PlayerPage, ReplayPart, RoomList, Standings};

#[derive(Clone, PartialEq, Eq, Message)]
pub struct FromServer {
    #[prost(oneof = "News", tags = "1, 2, 3, 4, 5, 6, 7, 8")]
    pub news: Option<News>,
}

#[derive(Clone, PartialEq, Eq, Oneof)]
pub enum News {
    #[prost(message, tag = "1")]
    Welcome(Welcome),
    /// The last message on a connection.
    #[prost(enumeration = "Reason", tag = "2")]
    Goodbye(i32),
    /// Shows that the connection is alive. It needs no answer.
    #[prost(message, tag = "3")]
    Ping(Empty),
    #[prost(message, tag = "4")]
    Reply(Reply),
    /// How the search for an opponent is going.
    #[prost(message, tag = "5")]
    Waiting(Waiting),
    /// An opponent has been found, and this is the code of their room.
    #[prost(string, tag = "6")]
    Paired(String),
    /// The player has joined the queue on another connection, and so has left it on this one.
    #[prost(message, tag = "7")]
    QueuedElsewhere(Empty),
    /// The last message on a connection to a node that cannot serve the player just now.
    #[prost(message, tag = "8")]
    Elsewhere(Elsewhere),
}

impl News {
    pub fn to_bytes(self) -> Vec<u8> {
        FromServer { news: Some(self) }.encode_to_vec()
    }
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Welcome {
    #[prost(uint32, tag = "1")]
    pub version: u32,
    #[prost(message, required, tag = "2")]
    pub player: PlayerCard,
    #[prost(string, repeated, tag = "3")]
    pub other_nodes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct Waiting {
    /// How many others are in the queue.
    #[prost(uint32, tag = "1")]
    pub others: u32,
    /// How far an opponent's rating may be from the player's, by now.
    #[prost(uint32, tag = "2")]
    pub range: u32,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Reply {
    #[prost(uint32, tag = "1")]
    pub number: u32,
    #[prost(oneof = "Answer", tags = "2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12")]
    pub answer: Option<Answer>,
}

#[derive(Clone, PartialEq, Eq, Oneof)]
pub enum Answer {
    #[prost(message, tag = "2")]
    Rooms(RoomList),
    /// The new room's code.
    #[prost(string, tag = "3")]
    NewRoom(String),
    #[prost(message, tag = "4")]
    Ladder(Ladder),
    #[prost(message, tag = "5")]
    Leaderboard(Standings),
    #[prost(message, tag = "6")]
    Player(PlayerPage),
    #[prost(message, tag = "7")]
    Replay(ReplayPart),
    #[prost(fixed64, tag = "8")]
    Seed(u64),
    #[prost(message, tag = "9")]
    Entered(Entered),
    /// The answer to a change of name too.
    #[prost(message, tag = "10")]
    OwnCard(PlayerCard),
    #[prost(message, tag = "11")]
    Deleted(Empty),
    #[prost(enumeration = "Refusal", tag = "12")]
    Refused(i32),
}

/// Why a question has no other answer. The connection goes on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enumeration)]
pub enum Refusal {
    /// The server does not understand the question. A refusal from a later release reads as this one.
    NotUnderstood = 0,
    /// The connection ended before the answer came. Only a client makes this one.
    ConnectionLost = 1,
    DatabaseAway = 2,
    TooFrequent = 3,
    NotFound = 4,
    /// The server has no space for more.
    Full = 5,
    NameTaken = 6,
    /// Whoever runs the server has set the player's name.
    NameLocked = 7,
    BadRules = 8,
    /// A game's inputs do not give the board that was claimed, or are not a player's to give.
    Forged = 9,
    /// A game's seed was not dealt or is used up, or the same game has been entered before.
    Replayed = 10,
    /// A game took longer than its own clock says.
    SlowedDown = 11,
    /// A game ran ahead of real time.
    SpedUp = 12,
    /// A game ended with no result, as a race does that stops short.
    Unfinished = 13,
    TooLong = 14,
}

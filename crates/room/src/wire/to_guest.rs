//! What a host says to a guest.

use prost::{Message, Oneof};

use super::lobby::{Member, MemberId, RulesText, Saying, Terms};
use super::reason::Reason;

#[derive(Clone, PartialEq, Eq, Message)]
pub struct ToGuest {
    #[prost(oneof = "News", tags = "1, 2, 3, 4, 5, 6, 7, 8")]
    pub news: Option<News>,
}

#[derive(Clone, PartialEq, Eq, Oneof)]
pub enum News {
    /// The first message on a connection that is let in.
    #[prost(message, tag = "1")]
    Welcome(Welcome),
    /// The last message on a connection. Every version has it at this tag.
    #[prost(enumeration = "Reason", tag = "2")]
    Goodbye(i32),
    #[prost(message, tag = "3")]
    Ping(Ping),
    #[prost(message, tag = "4")]
    Rules(RulesText),
    #[prost(message, tag = "5")]
    Lobby(Lobby),
    #[prost(message, tag = "6")]
    Log(LogPart),
    #[prost(message, tag = "7")]
    Chat(ChatLine),
    /// The last message on a connection to a node of a server that does not run the room.
    #[prost(message, tag = "8")]
    Elsewhere(Elsewhere),
}

impl News {
    pub fn to_bytes(self) -> Vec<u8> {
        ToGuest { news: Some(self) }.encode_to_vec()
    }
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Welcome {
    /// The newest version that both speak.
    #[prost(uint32, tag = "1")]
    pub version: u32,
    #[prost(uint32, tag = "2")]
    pub member: MemberId,
    /// Where others can reach the room.
    #[prost(string, tag = "3")]
    pub address: String,
    /// Whether a browser that opens the room's link is served the game.
    #[prost(bool, tag = "4")]
    pub has_site: bool,
    /// The earlier token that the seat was held by, if any. From now on it is the hello's own.
    #[prost(fixed64, optional, tag = "5")]
    pub earlier_token: Option<u64>,
    /// On a server it counts from 1, and goes up whenever a node takes the room over. Otherwise it is 0.
    #[prost(uint32, tag = "6")]
    pub epoch: u32,
    /// Some of the server's other nodes, to try if this one fails.
    #[prost(string, repeated, tag = "7")]
    pub other_nodes: Vec<String>,
}

/// A browser's WebSocket follows no redirect, so a guest is sent on by a message.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Elsewhere {
    /// The node that runs the room. With none, the guest is to try again in a moment.
    #[prost(string, optional, tag = "1")]
    pub node: Option<String>,
    #[prost(string, repeated, tag = "2")]
    pub other_nodes: Vec<String>,
}

#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct Ping {
    /// The room's clock.
    #[prost(uint64, tag = "1")]
    pub now_ms: u64,
    /// How long the last ping took, there and back.
    #[prost(uint32, optional, tag = "2")]
    pub round_trip_ms: Option<u32>,
}

/// The whole room, whenever any of it has changed.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Lobby {
    /// In the order that they joined.
    #[prost(message, repeated, tag = "1")]
    pub members: Vec<Member>,
    #[prost(uint32, tag = "2")]
    pub owner: MemberId,
    #[prost(message, required, tag = "3")]
    pub terms: Terms,
    #[prost(bool, tag = "4")]
    pub is_in_match: bool,
    /// Whether a server has made the room for one rated match. Nobody owns such a room.
    #[prost(bool, tag = "5")]
    pub is_rated: bool,
    /// The time on the room's clock by which both players must have accepted that match.
    #[prost(uint64, optional, tag = "6")]
    pub accept_by_ms: Option<u64>,
    /// Whether the host will run no more computers.
    #[prost(bool, tag = "7")]
    pub has_enough_computers: bool,
}

/// Some bytes of a match's log, which may end in the middle of an entry.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct LogPart {
    #[prost(uint32, tag = "1")]
    pub match_number: u32,
    /// The position of the first byte.
    #[prost(uint64, tag = "2")]
    pub from: u64,
    #[prost(bytes = "vec", tag = "3")]
    pub bytes: Vec<u8>,
    /// Whether the host has more of it already.
    #[prost(bool, tag = "4")]
    pub has_more: bool,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct ChatLine {
    /// How many lines the room had before this one.
    #[prost(uint64, tag = "1")]
    pub position: u64,
    #[prost(uint32, tag = "2")]
    pub member: MemberId,
    /// The member's name and level at the time, since they may have left.
    #[prost(string, tag = "3")]
    pub name: String,
    #[prost(uint32, tag = "4")]
    pub level: u32,
    #[prost(message, required, tag = "5")]
    pub saying: Saying,
}

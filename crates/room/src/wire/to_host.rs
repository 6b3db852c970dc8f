//! What a guest says to its host.

use prost::{Message, Oneof};

use super::lobby::{Device, Empty, Handling, MemberId, RulesText, Saying, Targeting, Terms};
use super::log::Play;

#[derive(Clone, PartialEq, Eq, Message)]
pub struct ToHost {
    #[prost(oneof = "Request", tags = "1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16, 17")]
    pub request: Option<Request>,
}

#[derive(Clone, PartialEq, Eq, Oneof)]
pub enum Request {
    /// The first message on every connection.
    #[prost(message, tag = "1")]
    Hello(Hello),
    #[prost(message, tag = "2")]
    Report(Report),
    /// Answers a ping with its time.
    #[prost(uint64, tag = "3")]
    Pong(u64),
    /// Asks for a board that the host has taken over.
    #[prost(message, tag = "4")]
    Resume(RoundId),
    #[prost(message, tag = "5")]
    Profile(Profile),
    #[prost(bool, tag = "6")]
    Ready(bool),
    #[prost(message, tag = "7")]
    Say(Saying),
    #[prost(enumeration = "Targeting", tag = "8")]
    Targeting(i32),
    /// Leaves the match with this number, and stays in the room.
    #[prost(uint32, tag = "9")]
    GiveUp(u32),
    #[prost(message, tag = "10")]
    Leave(Empty),
    /// Anyone may change their own team and handicap, and the owner anybody's.
    #[prost(message, tag = "11")]
    Seating(Seating),

    // The rest are for the owner alone.
    /// Starts a match now, between those who are ready.
    #[prost(message, tag = "12")]
    Start(Empty),
    #[prost(message, tag = "13")]
    Rules(RulesText),
    #[prost(message, tag = "14")]
    Terms(Terms),
    /// Adds a computer of this level.
    #[prost(uint32, tag = "15")]
    AddComputer(u32),
    #[prost(message, tag = "16")]
    Remove(Removal),
    /// Stops the match with this number.
    #[prost(uint32, tag = "17")]
    Stop(u32),
}

impl Request {
    pub fn to_bytes(self) -> Vec<u8> {
        ToHost { request: Some(self) }.encode_to_vec()
    }
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Hello {
    /// The range of versions that the guest speaks. Every version begins with these two fields.
    #[prost(uint32, tag = "1")]
    pub oldest_version: u32,
    #[prost(uint32, tag = "2")]
    pub newest_version: u32,
    #[prost(string, tag = "3")]
    pub code: String,
    /// A secret that the guest has drawn. A member who has it is this guest, connected or not.
    #[prost(fixed64, tag = "4")]
    pub token: u64,
    /// Tokens from before a restart. Another running copy may still be using one, so these take
    /// only a seat that is being held.
    #[prost(fixed64, repeated, tag = "5")]
    pub earlier_tokens: Vec<u64>,
    #[prost(message, required, tag = "6")]
    pub profile: Profile,
    /// The guest has the log of this match, up to this position in bytes.
    #[prost(uint32, tag = "7")]
    pub match_number: u32,
    #[prost(uint64, tag = "8")]
    pub log_position: u64,
    /// How many lines of the room's chat are behind the guest.
    #[prost(uint64, tag = "9")]
    pub chat_position: u64,
    /// Who the guest is on a server. Any other host takes no notice of it.
    #[prost(string, tag = "10")]
    pub secret: String,
    /// The epoch of the last welcome. The guest's log counts only in that one.
    #[prost(uint32, tag = "11")]
    pub epoch: u32,
}

/// What members say of themselves. A match keeps what they were when it began.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Profile {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(enumeration = "Device", tag = "2")]
    pub device: i32,
    /// A computer's level, or 0 for a person.
    #[prost(uint32, tag = "3")]
    pub level: u32,
    #[prost(bool, tag = "4")]
    pub is_watcher: bool,
    #[prost(message, required, tag = "5")]
    pub handling: Handling,
}

#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct RoundId {
    /// The room's matches are numbered from 1, and so are each one's rounds.
    #[prost(uint32, tag = "1")]
    pub match_number: u32,
    #[prost(uint32, tag = "2")]
    pub round: u32,
}

/// What a player has done on their board.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Report {
    #[prost(message, required, tag = "1")]
    pub round: RoundId,
    /// The tick at which the report before this one ended.
    #[prost(uint64, tag = "2")]
    pub from: u64,
    #[prost(message, required, tag = "3")]
    pub play: Play,
}

#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct Seating {
    #[prost(uint32, tag = "1")]
    pub member: MemberId,
    #[prost(uint32, tag = "2")]
    pub team: u32,
    #[prost(uint32, tag = "3")]
    pub handicap: u32,
    /// A new level for a computer that the owner has added. For anyone else it is not looked at.
    #[prost(uint32, tag = "4")]
    pub level: u32,
}

#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct Removal {
    #[prost(uint32, tag = "1")]
    pub member: MemberId,
    /// Whether nobody new may join from their address.
    #[prost(bool, tag = "2")]
    pub is_ban: bool,
}

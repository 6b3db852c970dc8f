//! The log of a match: a [`Setup`] and then any number of [`Entry`]s, each after its length.

use prost::{Message, Oneof};

use super::lobby::{Empty, Handling, MemberId, RulesText};

/// The most bytes that the length before an item can take.
pub const LONGEST_LENGTH: usize = 10;

/// The setup of a whole log, and the bytes of its entries.
pub fn split_log(mut log: &[u8]) -> Option<(Setup, &[u8])> {
    let setup = Setup::decode_length_delimited(&mut log).ok()?;
    Some((setup, log))
}

/// The entries in some bytes. One that cannot be read is absent, and the caller must stop there.
pub fn read_entries(mut bytes: &[u8]) -> impl Iterator<Item = Option<Entry>> {
    std::iter::from_fn(move || {
        (!bytes.is_empty()).then(|| Entry::decode_length_delimited(&mut bytes).ok())
    })
}

/// All that is fixed when a match starts.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Setup {
    /// A random number, which tells the match from every other.
    #[prost(fixed64, tag = "1")]
    pub id: u64,
    #[prost(message, required, tag = "2")]
    pub rules: RulesText,
    /// How many rounds win it.
    #[prost(uint32, tag = "3")]
    pub rounds: u32,
    #[prost(bool, tag = "4")]
    pub is_race: bool,
    /// A player's place in this list is their seat.
    #[prost(message, repeated, tag = "5")]
    pub players: Vec<Player>,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Player {
    #[prost(uint32, tag = "1")]
    pub member: MemberId,
    #[prost(string, tag = "2")]
    pub name: String,
    /// A computer's level, or 0 for a person.
    #[prost(uint32, tag = "3")]
    pub level: u32,
    /// From 1, or 0 for a player who is on their own.
    #[prost(uint32, tag = "4")]
    pub team: u32,
    #[prost(uint32, tag = "5")]
    pub handicap: u32,
    #[prost(message, required, tag = "6")]
    pub handling: Handling,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Entry {
    /// Whose board it is about, unless it is about the whole match.
    #[prost(uint32, tag = "1")]
    pub seat: u32,
    #[prost(oneof = "Change", tags = "2, 3, 4, 5, 6, 7, 8, 9, 10")]
    pub change: Option<Change>,
}

impl Entry {
    pub fn new(seat: usize, change: Change) -> Self {
        Self { seat: seat as u32, change: Some(change) }
    }

    pub fn of_the_match(change: Change) -> Self {
        Self::new(0, change)
    }
}

#[derive(Clone, PartialEq, Eq, Oneof)]
pub enum Change {
    #[prost(message, tag = "2")]
    Play(Play),
    /// The next round is dealt.
    #[prost(message, tag = "3")]
    Round(Deal),
    /// The board is given the seat that it is to attack.
    #[prost(uint32, tag = "4")]
    Aim(u32),
    /// The board's keys are released, and the host plays it from here.
    #[prost(message, tag = "5")]
    TakeOver(Empty),
    /// The board is its player's again.
    #[prost(message, tag = "6")]
    HandBack(Empty),
    /// The player is out of this round and all later ones.
    #[prost(message, tag = "7")]
    Leave(Empty),
    /// The match ends where it stands.
    #[prost(message, tag = "8")]
    Stop(Empty),
    /// Every board stands still, until the players have found the node that took the room over.
    #[prost(message, tag = "9")]
    Pause(Empty),
    #[prost(message, tag = "10")]
    GoOn(GoOn),
}

/// A stretch of one board's game, from where its last one ended.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Play {
    /// Each is a packed [`Step`](super::step::Step).
    #[prost(uint32, repeated, tag = "1")]
    pub steps: Vec<u32>,
    /// The ticks that pass after the last step.
    #[prost(uint32, tag = "2")]
    pub rest: u32,
    /// The board's checksum at the end of it, about once a second.
    #[prost(fixed32, optional, tag = "3")]
    pub checksum: Option<u32>,
}

#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct Deal {
    #[prost(fixed64, tag = "1")]
    pub seed: u64,
    /// When tick 0 is, by the room's clock.
    #[prost(uint64, tag = "2")]
    pub starts_at_ms: u64,
}

/// The end of a pause. Both times are by the room's clock.
#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct GoOn {
    /// When tick 0 would have been, had there been no pause.
    #[prost(uint64, tag = "1")]
    pub starts_at_ms: u64,
    /// When the boards move again.
    #[prost(uint64, tag = "2")]
    pub moves_at_ms: u64,
}

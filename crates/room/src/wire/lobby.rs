//! What a room is made of between matches, as messages in both directions hold it.

use fangkuai_engine::SoftDropSpeed;
use prost::{Enumeration, Message};

use crate::limits::{MOST_PLAYERS, MOST_ROUNDS};

/// A member's number, which nobody else in that room ever has.
pub type MemberId = u32;

#[derive(Clone, PartialEq, Eq, Message)]
pub struct RulesText {
    #[prost(string, tag = "1")]
    pub name: String,
    #[prost(string, tag = "2")]
    pub toml: String,
}

/// What the owner has set, other than the rules.
#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct Terms {
    /// How many rounds win a match.
    #[prost(uint32, tag = "1")]
    pub rounds: u32,
    /// The most players.
    #[prost(uint32, tag = "2")]
    pub seats: u32,
    /// Whether nobody attacks. Rules with no attack are raced in any case.
    #[prost(bool, tag = "3")]
    pub is_race: bool,
    #[prost(bool, tag = "4")]
    pub has_teams: bool,
    /// Whether only the set phrases can be said.
    #[prost(bool, tag = "5")]
    pub is_phrases_only: bool,
    /// Whether the room is left out of the list on its network.
    #[prost(bool, tag = "6")]
    pub is_unlisted: bool,
}

impl Terms {
    pub fn is_valid(&self) -> bool {
        (1..=MOST_ROUNDS).contains(&self.rounds) && (2..=MOST_PLAYERS as u32).contains(&self.seats)
    }
}

/// What a member plays on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enumeration)]
pub enum Device {
    Window = 0,
    Terminal = 1,
    Browser = 2,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub struct Member {
    #[prost(uint32, tag = "1")]
    pub id: MemberId,
    /// Empty for someone who has given none.
    #[prost(string, tag = "2")]
    pub name: String,
    #[prost(enumeration = "Device", tag = "3")]
    pub device: i32,
    /// A computer's level, or 0 for a person.
    #[prost(uint32, tag = "4")]
    pub level: u32,
    #[prost(bool, tag = "5")]
    pub is_watcher: bool,
    #[prost(bool, tag = "6")]
    pub is_ready: bool,
    /// Whether their connection has dropped, and their seat is being held.
    #[prost(bool, tag = "7")]
    pub is_away: bool,
    /// From 1. It counts only where the terms have teams.
    #[prost(uint32, tag = "8")]
    pub team: u32,
    /// The rows of garbage that they start each round on.
    #[prost(uint32, tag = "9")]
    pub handicap: u32,
    /// The matches that they have won in this room.
    #[prost(uint32, tag = "10")]
    pub wins: u32,
    /// The time there and back. Absent until it has been measured.
    #[prost(uint32, optional, tag = "11")]
    pub ping_ms: Option<u32>,
    /// Whether they are a computer that the owner has added, which runs on the host.
    #[prost(bool, tag = "12")]
    pub is_added: bool,
    /// Who they are on a server.
    #[prost(fixed64, optional, tag = "13")]
    pub player: Option<u64>,
    /// Absent until they have played a rated match.
    #[prost(sint32, optional, tag = "14")]
    pub rating: Option<i32>,
    /// What this room's match has done to that rating.
    #[prost(sint32, optional, tag = "15")]
    pub rating_change: Option<i32>,
}

impl Member {
    pub fn is_computer(&self) -> bool {
        self.level > 0
    }
}

/// The engine's [`Handling`](fangkuai_engine::Handling).
#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct Handling {
    #[prost(uint32, tag = "1")]
    pub das_ms: u32,
    #[prost(uint32, tag = "2")]
    pub arr_ms: u32,
    /// So many times gravity, or 0 for instant.
    #[prost(uint32, tag = "3")]
    pub soft_drop: u32,
    #[prost(uint32, tag = "4")]
    pub das_cut_ms: u32,
    #[prost(bool, tag = "5")]
    pub das_cancel: bool,
    #[prost(uint32, tag = "6")]
    pub drop_guard_ms: u32,
    #[prost(bool, tag = "7")]
    pub turn_at_spawn: bool,
    #[prost(bool, tag = "8")]
    pub hold_at_spawn: bool,
    #[prost(uint32, tag = "9")]
    pub soft_drop_delay_ms: u32,
}

impl From<fangkuai_engine::Handling> for Handling {
    fn from(handling: fangkuai_engine::Handling) -> Self {
        Self {
            das_ms: handling.das_ms.into(),
            arr_ms: handling.arr_ms.into(),
            soft_drop: match handling.soft_drop {
                SoftDropSpeed::Times(times) => times.max(1).into(),
                _ => 0,
            },
            das_cut_ms: handling.das_cut_ms.into(),
            das_cancel: handling.das_cancel,
            drop_guard_ms: handling.drop_guard_ms.into(),
            turn_at_spawn: handling.turn_at_spawn,
            hold_at_spawn: handling.hold_at_spawn,
            soft_drop_delay_ms: handling.soft_drop_delay_ms.into(),
        }
    }
}

impl From<Handling> for fangkuai_engine::Handling {
    fn from(sent: Handling) -> Self {
        let small = |number: u32| u16::try_from(number).unwrap_or(u16::MAX);
        let mut handling = Self::default();
        handling.das_ms = small(sent.das_ms);
        handling.arr_ms = small(sent.arr_ms);
        handling.soft_drop = match sent.soft_drop {
            0 => SoftDropSpeed::Instant,
            times => SoftDropSpeed::Times(small(times)),
        };
        handling.das_cut_ms = small(sent.das_cut_ms);
        handling.das_cancel = sent.das_cancel;
        handling.drop_guard_ms = small(sent.drop_guard_ms);
        handling.turn_at_spawn = sent.turn_at_spawn;
        handling.hold_at_spawn = sent.hold_at_spawn;
        handling.soft_drop_delay_ms = small(sent.soft_drop_delay_ms);
        handling
    }
}

/// How a player's attacks choose among several opponents.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enumeration)]
pub enum Targeting {
    /// Whoever has been attacked least.
    Even = 0,
    Random = 1,
    /// Whoever is nearest the top.
    FinishOff = 2,
    /// Whoever attacked last.
    PayBack = 3,
}

impl Targeting {
    pub const ALL: [Self; 4] = [Self::Even, Self::Random, Self::FinishOff, Self::PayBack];
}

/// Something to say without typing, which each member reads in their own language.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Enumeration)]
pub enum Phrase {
    Hello = 0,
    GoodLuck = 1,
    GoodGame = 2,
    OneMore = 3,
    OneMoment = 4,
    Thanks = 5,
    Goodbye = 6,
}

impl Phrase {
    pub const ALL: [Self; 7] = [
        Self::Hello,
        Self::GoodLuck,
        Self::GoodGame,
        Self::OneMore,
        Self::OneMoment,
        Self::Thanks,
        Self::Goodbye,
    ];
}

/// A line of chat: a set phrase, or else words.
#[derive(Clone, PartialEq, Eq, Message)]
pub struct Saying {
    #[prost(string, tag = "1")]
    pub words: String,
    #[prost(enumeration = "Phrase", optional, tag = "2")]
    pub phrase: Option<i32>,
}

/// A message that has nothing to say but its kind.
#[derive(Clone, Copy, PartialEq, Eq, Message)]
pub struct Empty {}

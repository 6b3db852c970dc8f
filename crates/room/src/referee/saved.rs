//! A room apart from its rules and its log, as a server stores it.
//!
//! A node of a later release takes rooms over from one of this, so a tag is never changed or used again.

use std::net::Ipv4Addr;
use std::time::Duration;

use prost::Message;

use super::members::{Guest, Membership};
use crate::wire::lobby::{Handling, Member, MemberId, Terms};
use crate::wire::to_host::Hello;

#[derive(Clone, PartialEq, Eq, Message)]
pub struct SavedRoom {
    #[prost(message, required, tag = "1")]
    pub terms: Terms,
    #[prost(message, repeated, tag = "2")]
    pub(super) members: Vec<SavedMember>,
    #[prost(uint32, tag = "3")]
    pub owner: MemberId,
    #[prost(uint32, tag = "4")]
    pub(super) last_member: MemberId,
    /// The addresses that the owner has banned.
    #[prost(string, repeated, tag = "5")]
    pub(super) banned: Vec<String>,
    /// The two players of a rated match. Any other room has none.
    #[prost(fixed64, repeated, tag = "6")]
    pub pairing: Vec<u64>,
    /// The number of the match in play, or else of the last one. It is 0 before the first.
    #[prost(uint32, tag = "7")]
    pub match_number: u32,
    /// Who each seat of that match is on the server, or 0 for an added computer.
    #[prost(fixed64, repeated, tag = "8")]
    pub(super) match_players: Vec<u64>,
    #[prost(bool, tag = "9")]
    pub is_in_match: bool,
}

#[derive(Clone, PartialEq, Eq, Message)]
pub(super) struct SavedMember {
    #[prost(message, required, tag = "1")]
    shown: Member,
    /// Absent for a computer that the owner has added.
    #[prost(fixed64, optional, tag = "2")]
    token: Option<u64>,
    #[prost(message, required, tag = "3")]
    handling: Handling,
}

impl SavedRoom {
    /// A room that nobody has come into yet. With a `pairing`, it is for their rated match.
    pub fn new(terms: Terms, pairing: Vec<u64>) -> Self {
        Self { terms, pairing, ..Self::default() }
    }

    /// Whether a hello has the token of one of its members.
    pub fn has_token_in(&self, hello: &Hello) -> bool {
        let mut tokens = self.members.iter().filter_map(|member| member.token);
        tokens.any(|token| token == hello.token || hello.earlier_tokens.contains(&token))
    }

    pub fn members(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().map(|member| &member.shown)
    }
}

impl SavedMember {
    /// What changes from second to second is left out, or an idle room would be written all the time.
    pub fn of(member: &Membership) -> Self {
        let shown =
            Member { ping_ms: None, is_away: false, is_ready: false, ..member.shown.clone() };
        Self { shown, token: member.guest.map(|guest| guest.token), handling: member.handling }
    }

    /// The member is away until they find the room again, and only then is their address known.
    pub fn restore(self, now: Duration) -> Membership {
        let guest = self.token.map(|token| Guest { token, address: Ipv4Addr::UNSPECIFIED.into() });
        let mut member = Membership::new(self.shown, guest, self.handling);
        member.go_away(now);
        member
    }
}

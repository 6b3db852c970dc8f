//! What a server needs of a room: saving it, taking it over from what was saved, and its results.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use prost::Message;

use super::chat::Chat;
use super::hosted_match::HostedMatch;
use super::members::{Account, Members};
use super::pairing::Pairing;
use super::room::{Room, RoomSetup};
use super::saved::{SavedMember, SavedRoom};
use crate::record::room_record::PlayerResult;
use crate::rules::RoomRules;
use crate::wire::lobby::MemberId;
use crate::wire::log::split_log;
use crate::wire::reason::Reason;

/// Guests may have seen matches that were never stored, and no two matches may have one number.
const MATCH_NUMBERS_AN_EPOCH: u32 = 10_000;

/// What was stored of a room.
pub struct Restoring {
    pub saved: SavedRoom,
    /// The log of its last match, which is empty before the first.
    pub log: Vec<u8>,
    /// From 1.
    pub epoch: u32,
    /// A number that nobody can guess, for the ids of its matches.
    pub id_mask: u64,
}

/// A match that is over, as a server keeps it.
pub struct FinishedMatch {
    pub id: u64,
    pub is_rated: bool,
    /// Whether it was played in a room that anyone could find.
    pub is_public: bool,
    /// The name of the rule set.
    pub rules: String,
    /// By seat.
    pub seats: Vec<FinishedSeat>,
    /// It has no names in it, since those can be changed or taken away later.
    pub log: Vec<u8>,
}

pub struct FinishedSeat {
    /// Absent for a computer that the owner has added.
    pub player: Option<u64>,
    pub level: u32,
    pub result: PlayerResult,
}

impl Room {
    /// Gives the room and the time on its clock. Every member is away, and a match in play is paused.
    /// A log that cannot be played is left out, and the room goes on without its match.
    pub fn restore(setup: RoomSetup, stored: Restoring) -> (Self, Duration) {
        let Restoring { saved, log, epoch, id_mask } = stored;
        let mut room = Self::new(setup);
        let state = &mut room.state;
        let mut now = Duration::ZERO;
        let restored =
            HostedMatch::restore(saved.match_number, log, &state.rules, state.dice.fork());
        if let Some((mut hosted, stopped_at)) = restored {
            now = stopped_at;
            for (player, &saved) in hosted.players.iter_mut().zip(&saved.match_players) {
                *player = (saved != 0).then_some(saved);
            }
            // A result is stored together with the end of its log, so such an end need not wait.
            hosted.withholds_end = !hosted.state().is_over();
            state.is_scored = !saved.is_in_match;
            state.last_match = Some(hosted);
        }

        let members = saved.members.into_iter().map(|member| member.restore(now)).collect();
        state.members = Members::restored(members, saved.owner, saved.last_member);
        if !saved.pairing.is_empty() {
            state.members = std::mem::take(&mut state.members).without_owner();
            state.pairing = Some(Pairing::new(saved.pairing, now));
        }
        state.chat = Chat::of_epoch(epoch);
        state.withholds_ends = true;
        state.id_mask = id_mask;
        let skipped = if epoch > 1 { MATCH_NUMBERS_AN_EPOCH } else { 0 };
        state.next_match_number = saved.match_number + skipped + 1;

        let computers = state.members.all().iter().filter(|member| member.is_added_computer());
        room.new_computers = computers.map(|member| member.shown.id).collect();
        for address in saved.banned.iter().filter_map(|address| address.parse().ok()) {
            room.door.ban(address);
        }
        room.whereabouts.epoch = epoch;
        room.publish_lobby(now);
        (room, now)
    }

    pub fn saved(&self) -> SavedRoom {
        let state = &self.state;
        let last_match = state.last_match.as_ref();
        let match_players = last_match.iter().flat_map(|hosted| &hosted.players);
        SavedRoom {
            terms: state.terms,
            members: state.members.all().iter().map(SavedMember::of).collect(),
            owner: state.members.owner(),
            last_member: state.members.last_id(),
            banned: self.door.banned().map(|address| address.to_string()).collect(),
            pairing: state.pairing.as_ref().map_or(Vec::new(), |pairing| pairing.players.clone()),
            match_number: last_match.map_or(0, |hosted| hosted.number),
            match_players: match_players.map(|player| player.unwrap_or(0)).collect(),
            is_in_match: state.is_in_match(),
        }
    }

    /// The rules of the next match, with a number that goes up whenever they change.
    pub fn rules(&self) -> (&Arc<RoomRules>, u64) {
        (&self.state.rules, self.state.rules_edition)
    }

    /// The whole log of the match in play, or else of the last one.
    pub fn log(&self) -> &[u8] {
        self.state.last_match.as_ref().map_or(&[], HostedMatch::log)
    }

    /// The id of a match that is over, though its guests do not know that until [`Room::announce_result`].
    pub fn unannounced_match(&self) -> Option<u64> {
        let hosted = self.state.last_match.as_ref()?;
        (hosted.state().is_over() && !hosted.is_announced_as_over())
            .then(|| hosted.state().table().id)
    }

    /// The last match, if it is over.
    pub fn finished_match(&self) -> Option<FinishedMatch> {
        let hosted = self.state.last_match.as_ref().filter(|hosted| hosted.state().is_over())?;
        let table = hosted.state().table();
        let mut seats = Vec::new();
        for (seat, result) in PlayerResult::of_each(hosted.state()).into_iter().enumerate() {
            seats.push(FinishedSeat {
                player: hosted.players[seat],
                level: table.players[seat].level,
                result,
            });
        }
        Some(FinishedMatch {
            id: table.id,
            is_rated: self.state.pairing.is_some(),
            is_public: !self.state.terms.is_unlisted,
            rules: table.rules.text.name.clone(),
            seats,
            log: without_names(hosted.log())?,
        })
    }

    pub fn announce_result(&mut self, match_id: u64) {
        let is_it = |hosted: &&mut HostedMatch| hosted.state().table().id == match_id;
        if let Some(hosted) = self.state.last_match.as_mut().filter(is_it) {
            hosted.withholds_end = false;
        }
    }

    /// Shows what a rated match has done to a player's rating.
    pub fn show_rating(&mut self, player: u64, rating: i32, change: i32) {
        for id in self.members_who_are(player) {
            if let Some(member) = self.state.members.get_mut(id) {
                member.shown.rating = Some(rating);
                member.shown.rating_change = Some(change);
            }
        }
    }

    pub fn rename(&mut self, account: &Account) {
        for id in self.members_who_are(account.player) {
            self.state.members.identify(id, account);
        }
    }

    pub fn expel_player(&mut self, player: u64, reason: Reason) {
        for id in self.members_who_are(player) {
            self.expel(id, reason);
        }
    }

    pub fn expel_addresses(&mut self, is_banned: impl Fn(IpAddr) -> bool) {
        let members = self.state.members.all().iter();
        let banned =
            members.filter(|member| member.guest.is_some_and(|guest| is_banned(guest.address)));
        for id in Vec::from_iter(banned.map(|member| member.shown.id)) {
            self.expel(id, Reason::BannedFromServer);
        }
    }

    /// The nodes that guests who come from now on are told of.
    pub fn set_other_nodes(&mut self, other_nodes: Vec<String>) {
        self.whereabouts.other_nodes = other_nodes;
    }

    pub fn set_has_enough_computers(&mut self, has_enough: bool) {
        self.state.has_enough_computers = has_enough;
    }

    fn members_who_are(&self, player: u64) -> Vec<MemberId> {
        self.state.members.of_player(player).map(|member| member.shown.id).collect()
    }
}

fn without_names(log: &[u8]) -> Option<Vec<u8>> {
    let (mut setup, entries) = split_log(log)?;
    for player in &mut setup.players {
        player.name.clear();
    }
    Some([&setup.encode_length_delimited_to_vec(), entries].concat())
}

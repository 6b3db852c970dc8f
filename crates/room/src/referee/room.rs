//! A room with its connections: letting guests in and out, and routing what they send.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use super::connection::{Broadcast, Caller, Connection, ConnectionId, Outgoing};
use super::door::{Door, agree_on_version};
use super::hosted_match::HostedMatch;
use super::members::{Account, Guest};
use super::requests;
use super::room_state::RoomState;
use crate::code::Code;
use crate::limits::message_cost;
use crate::play::state::MatchState;
use crate::rules::RoomRules;
use crate::wire::lobby::{MemberId, Targeting, Terms};
use crate::wire::reason::Reason;
use crate::wire::to_guest::{Elsewhere, Lobby, News, Welcome};
use crate::wire::to_host::{Hello, Profile, Removal, Request};

/// How often [`Room::tick`] is to be called. All but attacks and the reports of a duel waits for it, and
/// so goes out in batches.
pub const TICK: Duration = Duration::from_millis(50);
const HELLO_WITHIN: Duration = Duration::from_secs(10);
/// A guest who is there answers a ping every two seconds.
const SILENT_IF_GONE: Duration = Duration::from_secs(4);
/// The lobby grows with its members, so a large one is sent less often: after this long for each.
const LOBBY_WAIT_A_MEMBER: Duration = Duration::from_millis(5);

pub struct RoomSetup {
    pub code: Code,
    pub rules: Arc<RoomRules>,
    pub terms: Terms,
    /// Where others can reach the room, as a link begins.
    pub address: String,
    pub has_site: bool,
    /// Decides the pieces and the targets of every match.
    pub seed: u64,
}

/// What a list of rooms says of one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    pub code: Code,
    pub owner: String,
    /// The name of the rule set.
    pub rules: String,
    pub players: usize,
}

/// What a room on a server tells its guests of that server.
#[derive(Default)]
pub(super) struct Whereabouts {
    pub epoch: u32,
    pub other_nodes: Vec<String>,
}

/// Every method that takes `now` takes the time since the room opened.
pub struct Room {
    pub(super) state: RoomState,
    pub(super) door: Door,
    pub(super) whereabouts: Whereabouts,
    address: String,
    has_site: bool,
    connections: BTreeMap<ConnectionId, Connection>,
    connections_made: u64,
    /// The lobby as guests are told it, which may be a moment behind `state`.
    lobby: Lobby,
    lobby_edition: u64,
    next_lobby_at: Duration,
    woken: Vec<ConnectionId>,
    pub(super) new_computers: Vec<MemberId>,
    /// Why the room is no more, once that is so.
    closed: Option<Reason>,
    /// Whether another node of a server has the room, or is to have it. It stands still here then.
    is_handed_over: bool,
}

impl Room {
    pub fn new(setup: RoomSetup) -> Self {
        let state = RoomState::new(setup.rules, setup.terms, setup.seed);
        Self {
            lobby: state.lobby(),
            state,
            door: Door::new(setup.code),
            whereabouts: Whereabouts::default(),
            address: setup.address,
            has_site: setup.has_site,
            connections: BTreeMap::new(),
            connections_made: 0,
            lobby_edition: 1,
            next_lobby_at: Duration::ZERO,
            woken: Vec::new(),
            new_computers: Vec::new(),
            closed: None,
            is_handed_over: false,
        }
    }

    /// The match in play, or else the last one.
    pub fn last_match(&self) -> Option<&MatchState> {
        self.state.last_match.as_ref().map(HostedMatch::state)
    }

    /// Absent if the owner keeps the room off the list.
    pub fn listing(&self) -> Option<Listing> {
        let members = &self.state.members;
        let owner = members.get(members.owner()).map(|owner| owner.shown.name.clone());
        (!self.state.terms.is_unlisted).then(|| Listing {
            code: self.door.code().clone(),
            owner: owner.unwrap_or_default(),
            rules: self.state.rules.text.name.clone(),
            players: members.players().count(),
        })
    }

    /// Whether everyone has left but the owner's computers.
    pub fn is_deserted(&self) -> bool {
        self.state.members.all().iter().all(|member| member.is_added_computer())
    }

    pub fn connect(&mut self, address: IpAddr, now: Duration) -> ConnectionId {
        self.connect_as(address, None, now)
    }

    /// A guest of a server needs an account, unless they come back with a member's token.
    pub fn connect_as(
        &mut self,
        address: IpAddr,
        account: Option<Account>,
        now: Duration,
    ) -> ConnectionId {
        self.open(Caller::Guest(address.to_canonical(), account), now)
    }

    /// Takes a member out of the room, and of any match.
    pub fn expel(&mut self, member: MemberId, reason: Reason) {
        if let Some(id) = self.connection_of(member) {
            self.say_goodbye(id, reason);
        }
        self.state.remove(member);
    }

    /// The computers that the owner has added since the last call. Each needs a client, on a
    /// connection from [`Room::connect_computer`].
    pub fn take_new_computers(&mut self) -> Vec<MemberId> {
        std::mem::take(&mut self.new_computers)
    }

    pub fn connect_computer(&mut self, member: MemberId, now: Duration) -> ConnectionId {
        self.open(Caller::Computer(member), now)
    }

    /// A connection has gone. Unless it was told goodbye, its member's seat is held.
    pub fn disconnect(&mut self, id: ConnectionId, now: Duration) {
        self.woken.retain(|&woken| woken != id);
        if let Some(connection) = self.connections.remove(&id)
            && connection.goodbye.is_none()
            && let Some(member) = connection.member.and_then(|id| self.state.members.get_mut(id))
        {
            member.go_away(now);
        }
    }

    pub fn receive(&mut self, id: ConnectionId, bytes: &[u8], now: Duration) {
        if let Err(reason) = self.obey(id, bytes, now) {
            self.refuse(id, reason);
        }
    }

    /// Counts something that is no message, such as a WebSocket's own ping, against a connection's limit.
    pub fn receive_nothing(&mut self, id: ConnectionId, now: Duration) {
        if let Some(connection) = self.connections.get_mut(&id)
            && !connection.messages.take(1, now)
        {
            self.refuse(id, Reason::TooFrequent);
        }
    }

    /// Closes a connection with a reason. Its member is out of the room, and of any match.
    pub fn refuse(&mut self, id: ConnectionId, reason: Reason) {
        if let Some(member) = self.say_goodbye(id, reason) {
            self.state.remove(member);
        }
    }

    /// Stops any match, and tells every guest that the room is no more.
    pub fn close(&mut self) {
        self.close_for(Reason::Closed);
    }

    fn close_for(&mut self, reason: Reason) {
        self.closed = Some(reason);
        if let Some(hosted) = &mut self.state.last_match {
            hosted.stop();
        }
        for id in Vec::from_iter(self.connections.keys().copied()) {
            self.say_goodbye(id, reason);
        }
    }

    /// Stops the room as it stands, and sends every guest to look for it elsewhere.
    pub fn hand_over(&mut self) {
        self.is_handed_over = true;
        self.woken.extend(self.connections.keys());
    }

    /// Whether all that goes on is a duel that nobody watches. Its reports drive it, and a tick then
    /// only looks for a board that has fallen behind.
    pub fn is_a_quiet_duel(&self, now: Duration) -> bool {
        let is_duel = |hosted: &HostedMatch| {
            hosted.only_opponent(0).is_some()
                && hosted.is_reporting(0, now)
                && hosted.is_reporting(1, now)
        };
        self.connections.len() == 2 && self.state.last_match.as_ref().is_some_and(is_duel)
    }

    pub fn is_closed(&self) -> bool {
        self.closed.is_some()
    }

    pub fn is_handed_over(&self) -> bool {
        self.is_handed_over
    }

    pub fn tick(&mut self, now: Duration) {
        if self.is_handed_over {
            return;
        }
        let is_silent =
            |open: &Connection| open.member.is_none() && open.opened_at + HELLO_WITHIN <= now;
        let silent = self.connections.iter().filter(|(_, connection)| is_silent(connection));
        for id in Vec::from_iter(silent.map(|(&id, _)| id)) {
            self.refuse(id, Reason::Silent);
        }
        if !self.is_closed() {
            self.state.tick(now);
            if self.state.open_pairing().is_some_and(|pairing| pairing.has_failed(now)) {
                self.close_for(Reason::NotAccepted);
            }
        }
        if self.next_lobby_at <= now {
            self.publish_lobby(now);
        }
        let broadcast = broadcast(&self.state, &self.lobby, self.lobby_edition, now);
        for (&id, connection) in &self.connections {
            if connection.has_news(&broadcast) {
                self.woken.push(id);
            }
        }
    }

    /// The connections that should be asked for [`Room::next_message`] now. One may come twice.
    pub fn take_woken(&mut self) -> impl Iterator<Item = ConnectionId> {
        self.woken.drain(..)
    }

    pub fn next_message(&mut self, id: ConnectionId, now: Duration) -> Option<Outgoing> {
        let broadcast = broadcast(&self.state, &self.lobby, self.lobby_edition, now);
        let connection = self.connections.get_mut(&id)?;
        let news = if self.is_handed_over {
            News::Elsewhere(Elsewhere {
                node: None,
                other_nodes: self.whereabouts.other_nodes.clone(),
            })
        } else {
            connection.next_news(&broadcast)?
        };
        let is_last = matches!(news, News::Goodbye(_) | News::Elsewhere(_));
        if is_last {
            self.disconnect(id, now);
        }
        Some(Outgoing { bytes: news.to_bytes(), is_last })
    }

    fn open(&mut self, caller: Caller, now: Duration) -> ConnectionId {
        self.connections_made += 1;
        let id = ConnectionId(self.connections_made);
        self.connections.insert(id, Connection::new(caller, now));
        if let Some(reason) = self.closed {
            self.say_goodbye(id, reason);
        }
        id
    }

    /// Gives the connection's member, unless it was being closed already.
    fn say_goodbye(&mut self, id: ConnectionId, reason: Reason) -> Option<MemberId> {
        let connection = self.connections.get_mut(&id).filter(|open| open.goodbye.is_none())?;
        connection.goodbye = Some(reason);
        self.woken.push(id);
        connection.member
    }

    fn connection_of(&self, member: MemberId) -> Option<ConnectionId> {
        let is_theirs = |open: &Connection| open.member == Some(member) && open.goodbye.is_none();
        let (&id, _) = self.connections.iter().find(|(_, connection)| is_theirs(connection))?;
        Some(id)
    }

    pub(super) fn publish_lobby(&mut self, now: Duration) {
        let lobby = self.state.lobby();
        if lobby != self.lobby {
            self.next_lobby_at = now + LOBBY_WAIT_A_MEMBER * lobby.members.len() as u32;
            self.lobby = lobby;
            self.lobby_edition += 1;
        }
    }

    fn obey(&mut self, id: ConnectionId, bytes: &[u8], now: Duration) -> Result<(), Reason> {
        let Some(connection) = self.connections.get_mut(&id) else { return Ok(()) };
        if connection.goodbye.is_some() || self.is_handed_over {
            return Ok(());
        }
        connection.heard_at = now;
        let member = connection.member;
        let request = requests::read(bytes, member == Some(self.state.members.owner()))?;
        if !connection.messages.take(message_cost(bytes), now) {
            return Err(Reason::TooFrequent);
        }
        match (member, request) {
            (None, Request::Hello(hello)) => self.greet(id, &hello, now),
            (None, _) => Err(Reason::OutOfOrder),
            (Some(member), request) => self.obey_member(id, member, request, now),
        }
    }

    fn obey_member(
        &mut self,
        id: ConnectionId,
        member: MemberId,
        request: Request,
        now: Duration,
    ) -> Result<(), Reason> {
        let state = &mut self.state;
        match request {
            Request::Hello(_) => return Err(Reason::OutOfOrder),
            Request::Leave(_) => return Err(Reason::Left),
            Request::Report(report) => {
                if let Some((hosted, seat)) = state.seat_in(report.round.match_number, member)? {
                    let targets = hosted.report(seat, report, now)?;
                    for target in hosted.only_opponent(seat).into_iter().chain(targets) {
                        self.woken.extend(self.connection_of(target));
                    }
                }
            }
            Request::Resume(round) => {
                if let Some((hosted, seat)) = state.seat_in(round.match_number, member)? {
                    hosted.resume(seat, round)?;
                    self.woken.push(id);
                }
            }
            Request::GiveUp(number) => {
                if let Some((hosted, seat)) = state.seat_in(number, member)? {
                    hosted.leave(seat);
                }
            }
            Request::Stop(number) => {
                if let Some(hosted) =
                    state.last_match.as_mut().filter(|hosted| hosted.number == number)
                {
                    hosted.stop();
                }
            }
            Request::Pong(sent_ms) => self.note_round_trip(id, member, sent_ms, now),
            Request::Profile(profile) => state.set_profile(member, &profile),
            Request::Ready(is_ready) => state.set_ready(member, is_ready),
            Request::Say(saying) => state.say(member, &saying, now),
            Request::Targeting(number) => {
                state.set_targeting(member, Targeting::try_from(number).unwrap_or_default());
            }
            Request::Seating(seating) => state.set_seating(member, seating)?,
            Request::Start(_) => state.start(now),
            Request::Rules(text) => state.set_rules(text)?,
            Request::Terms(terms) => state.set_terms(terms),
            Request::AddComputer(level) => {
                let has_place = state.members.check_free_place(false, state.terms).is_ok();
                if has_place && !state.has_enough_computers {
                    self.new_computers.push(state.members.add_computer(level));
                }
            }
            Request::Remove(removal) => self.kick(removal),
        }
        Ok(())
    }

    fn greet(&mut self, id: ConnectionId, hello: &Hello, now: Duration) -> Result<(), Reason> {
        let version = agree_on_version(hello.oldest_version, hello.newest_version)?;
        requests::check_hello(&hello.profile, &hello.earlier_tokens)?;
        // The node that had the room before may have sent more of the log than it had stored.
        let hosted = self.state.last_match.as_ref().filter(|hosted| {
            hosted.number == hello.match_number && hello.epoch == self.whereabouts.epoch
        });
        // A guest who knows of another match, as from an earlier room at this address, starts afresh.
        let log_position =
            hosted.filter(|hosted| hello.log_position <= hosted.published_log().len() as u64);
        let log_position = log_position.map(|_| hello.log_position as usize);

        let (member, earlier_token) = match self.connections[&id].caller.clone() {
            Caller::Guest(address, account) => self.seat_guest(address, account, hello, now)?,
            Caller::Computer(member) => {
                self.state.members.get_mut(member).ok_or(Reason::Kicked)?.come_back();
                (member, None)
            }
        };
        if let Some(earlier) = self.connection_of(member) {
            self.say_goodbye(earlier, Reason::Replaced);
        }
        let welcome = Welcome {
            version,
            member,
            address: self.address.clone(),
            has_site: self.has_site,
            earlier_token,
            epoch: self.whereabouts.epoch,
            other_nodes: self.whereabouts.other_nodes.clone(),
        };
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.member = Some(member);
            connection.welcome = Some(welcome);
            connection.chat_position = hello.chat_position.min(self.state.chat.end());
            if let Some(position) = log_position {
                connection.match_number = hello.match_number;
                connection.log_position = position;
            }
        }
        self.woken.push(id);
        Ok(())
    }

    /// Finds a guest's membership, or makes one. Gives it with the earlier token that it was found by.
    fn seat_guest(
        &mut self,
        address: IpAddr,
        account: Option<Account>,
        hello: &Hello,
        now: Duration,
    ) -> Result<(MemberId, Option<u64>), Reason> {
        let guest = Guest { token: hello.token, address };
        let mut found = self.member_by_token(hello, now);
        let player = account.as_ref().map(|account| account.player);
        let is_paired = self.state.pairing.as_ref().map(|pairing| {
            player.is_some_and(|player| pairing.players.contains(&player))
                && !hello.profile.is_watcher
        });
        // A player has one seat in a rated match, whichever device they come from.
        if let Some(player) = player.filter(|_| is_paired == Some(true)) {
            let seated =
                self.state.members.of_player(player).find(|member| !member.shown.is_watcher);
            found = found.or(seated.map(|member| (member.shown.id, None)));
        }
        let members = &mut self.state.members;
        if let Some((id, earlier_token)) = found
            && let Some(member) = members.get_mut(id)
        {
            member.guest = Some(guest);
            member.come_back();
            member.shown.device = hello.profile.device;
            member.handling = hello.profile.handling;
            return Ok((id, earlier_token));
        }
        self.door.admit(address, &hello.code, now)?;
        if self.whereabouts.epoch > 0 && account.is_none() {
            return Err(Reason::NeedsSecret);
        }
        let is_watcher = hello.profile.is_watcher || is_paired == Some(false);
        members.check_free_place(is_watcher, self.state.terms)?;
        let id = members.add(&Profile { is_watcher, ..hello.profile.clone() }, Some(guest));
        if let Some(account) = &account {
            members.identify(id, account);
        }
        self.state.note_a_join(now);
        Ok((id, None))
    }

    /// The member whom a hello's tokens make its guest, with the earlier token if it was one of those.
    pub fn member_by_token(&self, hello: &Hello, now: Duration) -> Option<(MemberId, Option<u64>)> {
        let holder_of = |token| self.state.members.with_token(token).map(|member| member.shown.id);
        if let Some(member) = holder_of(hello.token) {
            return Some((member, None));
        }
        hello.earlier_tokens.iter().find_map(|&token| {
            let member = holder_of(token).filter(|&member| self.seems_gone(member, now))?;
            Some((member, Some(token)))
        })
    }

    /// When Wi-Fi drops, a connection falls silent long before it is closed.
    fn seems_gone(&self, member: MemberId, now: Duration) -> bool {
        let connection = self.connection_of(member).map(|id| &self.connections[&id]);
        connection.is_none_or(|connection| connection.heard_at + SILENT_IF_GONE <= now)
    }

    fn kick(&mut self, removal: Removal) {
        let guest = self.state.members.get(removal.member).and_then(|member| member.guest);
        if let Some(guest) = guest.filter(|_| removal.is_ban) {
            self.door.ban(guest.address);
        }
        self.expel(removal.member, if removal.is_ban { Reason::Banned } else { Reason::Kicked });
    }

    fn note_round_trip(&mut self, id: ConnectionId, member: MemberId, sent_ms: u64, now: Duration) {
        const LONGEST_SHOWN_MS: u64 = 9999;
        let round_trip = (now.as_millis() as u64).saturating_sub(sent_ms).min(LONGEST_SHOWN_MS);
        let round_trip = Some(round_trip as u32);
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.round_trip_ms = round_trip;
        }
        // In a match, each change would send the whole lobby to everyone, who cannot see it.
        let is_in_match = self.state.is_in_match();
        if let Some(member) = self.state.members.get_mut(member)
            && !member.is_added_computer()
            && (!is_in_match || member.shown.ping_ms.is_none())
        {
            member.shown.ping_ms = round_trip;
        }
    }
}

fn broadcast<'a>(
    state: &'a RoomState,
    lobby: &'a Lobby,
    lobby_edition: u64,
    now: Duration,
) -> Broadcast<'a> {
    Broadcast {
        rules: &state.rules.text,
        rules_edition: state.rules_edition,
        lobby,
        lobby_edition,
        chat: &state.chat,
        last_match: state.last_match.as_ref(),
        now,
    }
}

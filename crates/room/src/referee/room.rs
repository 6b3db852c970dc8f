//! A room with its connections: letting guests in and out, and routing what they send.

use std::collections::{BTreeMap, BTreeSet};
use std::net::IpAddr;
use std::time::Duration;

use super::connection::{Broadcast, Caller, Connection, ConnectionId, Outgoing};
use super::door::{Door, agree_on_version};
use super::hosted_match::HostedMatch;
use super::members::Guest;
use super::requests;
use super::room_state::RoomState;
use crate::code::Code;
use crate::limits::message_cost;
use crate::play::state::MatchState;
use crate::rules::RoomRules;
use crate::wire::lobby::{MemberId, Targeting, Terms};
use crate::wire::reason::Reason;
use crate::wire::to_guest::{Lobby, News, Welcome};
use crate::wire::to_host::{Hello, Removal, Request};

/// How often [`Room::tick`] is to be called. All but attacks waits for it, and so goes out in batches.
pub const TICK: Duration = Duration::from_millis(50);
const HELLO_WITHIN: Duration = Duration::from_secs(10);
/// A guest who is there answers a ping every two seconds.
const SILENT_IF_GONE: Duration = Duration::from_secs(4);
/// The lobby grows with its members, so a large one is sent less often: after this long for each.
const LOBBY_WAIT_A_MEMBER: Duration = Duration::from_millis(5);

pub struct RoomSetup {
    pub code: Code,
    pub rules: RoomRules,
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

/// Every method that takes `now` takes the time since the room opened.
pub struct Room {
    state: RoomState,
    door: Door,
    address: String,
    has_site: bool,
    connections: BTreeMap<ConnectionId, Connection>,
    connections_made: u64,
    /// The lobby as guests are told it, which may be a moment behind `state`.
    lobby: Lobby,
    lobby_edition: u64,
    next_lobby_at: Duration,
    woken: BTreeSet<ConnectionId>,
    new_computers: Vec<MemberId>,
    is_closed: bool,
}

impl Room {
    pub fn new(setup: RoomSetup) -> Self {
        let state = RoomState::new(setup.rules, setup.terms, setup.seed);
        Self {
            lobby: state.lobby(),
            state,
            door: Door::new(setup.code),
            address: setup.address,
            has_site: setup.has_site,
            connections: BTreeMap::new(),
            connections_made: 0,
            lobby_edition: 1,
            next_lobby_at: Duration::ZERO,
            woken: BTreeSet::new(),
            new_computers: Vec::new(),
            is_closed: false,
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
        self.state.members.owner() == 0
    }

    pub fn connect(&mut self, address: IpAddr, now: Duration) -> ConnectionId {
        self.open(Caller::Guest(address.to_canonical()), now)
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
        self.woken.remove(&id);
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
        self.is_closed = true;
        if let Some(hosted) = &mut self.state.last_match {
            hosted.stop();
        }
        for id in Vec::from_iter(self.connections.keys().copied()) {
            self.say_goodbye(id, Reason::Closed);
        }
    }

    pub fn tick(&mut self, now: Duration) {
        for member in self.state.members.overdue(now) {
            self.state.remove(member);
        }
        for id in Vec::from_iter(self.connections.keys().copied()) {
            let connection = &self.connections[&id];
            if connection.member.is_none() && connection.opened_at + HELLO_WITHIN <= now {
                self.refuse(id, Reason::Silent);
            }
        }
        if !self.is_closed {
            self.state.tick(now);
        }
        if self.next_lobby_at <= now {
            self.publish_lobby(now);
        }
        let broadcast = broadcast(&self.state, &self.lobby, self.lobby_edition, now);
        for (&id, connection) in &self.connections {
            if connection.has_news(&broadcast) {
                self.woken.insert(id);
            }
        }
    }

    /// The connections that should be asked for [`Room::next_message`] now.
    pub fn take_woken(&mut self) -> BTreeSet<ConnectionId> {
        std::mem::take(&mut self.woken)
    }

    pub fn next_message(&mut self, id: ConnectionId, now: Duration) -> Option<Outgoing> {
        let broadcast = broadcast(&self.state, &self.lobby, self.lobby_edition, now);
        let news = self.connections.get_mut(&id)?.next_news(&broadcast)?;
        let is_last = matches!(news, News::Goodbye(_));
        if is_last {
            self.disconnect(id, now);
        }
        Some(Outgoing { bytes: news.to_bytes(), is_last })
    }

    fn open(&mut self, caller: Caller, now: Duration) -> ConnectionId {
        self.connections_made += 1;
        let id = ConnectionId(self.connections_made);
        self.connections.insert(id, Connection::new(caller, now));
        if self.is_closed {
            self.say_goodbye(id, Reason::Closed);
        }
        id
    }

    /// Gives the connection's member, unless it was being closed already.
    fn say_goodbye(&mut self, id: ConnectionId, reason: Reason) -> Option<MemberId> {
        let connection = self.connections.get_mut(&id).filter(|open| open.goodbye.is_none())?;
        connection.goodbye = Some(reason);
        self.woken.insert(id);
        connection.member
    }

    fn connection_of(&self, member: MemberId) -> Option<ConnectionId> {
        let is_theirs = |open: &Connection| open.member == Some(member) && open.goodbye.is_none();
        let (&id, _) = self.connections.iter().find(|(_, connection)| is_theirs(connection))?;
        Some(id)
    }

    fn publish_lobby(&mut self, now: Duration) {
        let lobby = self.state.lobby();
        if lobby != self.lobby {
            self.next_lobby_at = now + LOBBY_WAIT_A_MEMBER * lobby.members.len() as u32;
            self.lobby = lobby;
            self.lobby_edition += 1;
        }
    }

    fn obey(&mut self, id: ConnectionId, bytes: &[u8], now: Duration) -> Result<(), Reason> {
        let Some(connection) = self.connections.get_mut(&id) else { return Ok(()) };
        if connection.goodbye.is_some() {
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
                    for target in hosted.report(seat, report, now)? {
                        self.woken.extend(self.connection_of(target));
                    }
                }
            }
            Request::Resume(round) => {
                if let Some((hosted, seat)) = state.seat_in(round.match_number, member)? {
                    hosted.resume(seat, round)?;
                    self.woken.insert(id);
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
                if state.members.check_free_place(false, state.terms).is_ok() {
                    self.new_computers.push(state.members.add_computer(level));
                }
            }
            Request::Remove(removal) => self.kick(removal),
        }
        Ok(())
    }

    fn greet(&mut self, id: ConnectionId, hello: &Hello, now: Duration) -> Result<(), Reason> {
        let version = agree_on_version(hello)?;
        requests::check_hello(&hello.profile, &hello.earlier_tokens)?;
        let hosted =
            self.state.last_match.as_ref().filter(|hosted| hosted.number == hello.match_number);
        // A guest who knows of another match, as from an earlier room at this address, starts afresh.
        let log_position = hosted.filter(|hosted| hello.log_position <= hosted.log().len() as u64);
        let log_position = log_position.map(|_| hello.log_position as usize);

        let (member, earlier_token) = match self.connections[&id].caller {
            Caller::Guest(address) => self.seat_guest(address, hello, now)?,
            Caller::Computer(member) => {
                self.state.members.get_mut(member).ok_or(Reason::Kicked)?.come_back();
                (member, None)
            }
        };
        if let Some(earlier) = self.connection_of(member) {
            self.say_goodbye(earlier, Reason::Replaced);
        }
        let address = self.address.clone();
        let welcome = Welcome { version, member, address, has_site: self.has_site, earlier_token };
        if let Some(connection) = self.connections.get_mut(&id) {
            connection.member = Some(member);
            connection.welcome = Some(welcome);
            connection.chat_position = hello.chat_position.min(self.state.chat.end());
            if let Some(position) = log_position {
                connection.match_number = hello.match_number;
                connection.log_position = position;
            }
        }
        self.woken.insert(id);
        Ok(())
    }

    /// Finds a guest's membership, or makes one. Gives it with the earlier token that it was found by.
    fn seat_guest(
        &mut self,
        address: IpAddr,
        hello: &Hello,
        now: Duration,
    ) -> Result<(MemberId, Option<u64>), Reason> {
        let guest = Guest { token: hello.token, address };
        let holder_of = |token| self.state.members.with_token(token).map(|member| member.shown.id);
        let mut found = holder_of(hello.token).map(|member| (member, None));
        for &token in &hello.earlier_tokens {
            if let Some(member) = holder_of(token).filter(|&member| self.seems_gone(member, now)) {
                found = found.or(Some((member, Some(token))));
            }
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
        members.check_free_place(hello.profile.is_watcher, self.state.terms)?;
        let id = members.add(&hello.profile, Some(guest));
        self.state.note_a_join(now);
        Ok((id, None))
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
        if let Some(id) = self.connection_of(removal.member) {
            self.say_goodbye(id, if removal.is_ban { Reason::Banned } else { Reason::Kicked });
        }
        self.state.remove(removal.member);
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

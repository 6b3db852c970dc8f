//! The [`Client`]: what a guest knows of its room, and what it can ask for.

use std::collections::VecDeque;
use std::time::Duration;

use fangkuai_datafile::error_words;
use fangkuai_engine::Input;
use prost::Message;

use super::clock::RoomClock;
use super::follower::Follower;
use super::line::{Line, Parting, Transport};
use super::live::LiveMatch;
use crate::limits::{
    LARGEST_MESSAGE_WITH_RULES, MOST_EARLIER_TOKENS, MOST_PLAYERS, MOST_WATCHERS, SEAT_HELD_FOR,
};
use crate::link::{Link, ROOM_PATH};
use crate::play::table::is_seating;
use crate::rules::RoomRules;
use crate::wire::lobby::{Empty, Member, MemberId, RulesText, Saying, Targeting};
use crate::wire::reason::Reason;
use crate::wire::to_guest::{ChatLine, Elsewhere, Lobby, News, Ping, ToGuest, Welcome};
use crate::wire::to_host::{Hello, Profile, Request};
use crate::wire::{NEWEST_VERSION, OLDEST_VERSION};
use crate::words::{clean_address, clean_chat, clean_name};

const CHAT_LINES_KEPT: usize = 200;
/// One update takes only so many bytes, so that a host that floods cannot stop the screen.
const BYTES_AN_UPDATE: usize = 2 << 20;
/// What each message counts as, besides its own bytes.
const BYTES_A_MESSAGE: usize = 1024;

/// Who a guest is, and where it wants to go.
pub struct Joining {
    pub link: Link,
    pub profile: Profile,
    /// A fresh secret, by which the guest can take its seat back.
    pub token: u64,
    /// The tokens that the guest had in this room before a restart, the newest first.
    pub earlier_tokens: Vec<u64>,
    /// Who the guest is, if the room is on a server. Otherwise it is empty.
    pub secret: String,
    /// The nodes of that server that the guest knows of, the likeliest to be up first.
    pub nodes: Vec<String>,
}

impl Joining {
    /// For a guest who has not been in the room before, and has no secret for its address.
    pub fn new(link: Link, profile: Profile, token: u64) -> Self {
        Self {
            link,
            profile,
            token,
            earlier_tokens: Vec::new(),
            secret: String::new(),
            nodes: Vec::new(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    Connecting,
    Joined,
    /// The connection has dropped, and another is being made.
    Reconnecting,
    Parted(Parting),
}

/// Every method that takes `now` takes the time on any clock that never goes back.
pub struct Client {
    joining: Joining,
    line: Line,
    parting: Option<Parting>,
    welcome: Welcome,
    /// Whether the guest has come back too late, and is a new member.
    has_lost_seat: bool,
    lobby: Lobby,
    rules: Option<RoomRules>,
    /// Rules that have come and are still to be read. Of several in a row, only the last is.
    unread_rules: Option<RulesText>,
    chat: VecDeque<ChatLine>,
    chat_position: u64,
    targeting: Targeting,
    clock: RoomClock,
    round_trip_ms: Option<u32>,
    follower: Follower,
    /// How many times the guest has said that it is ready.
    times_ready: u64,
    has_work_left: bool,
    now: Duration,
}

impl Client {
    /// Nothing is opened until the first [`Client::update`].
    pub fn new(transport: Box<dyn Transport>, mut joining: Joining) -> Self {
        joining.profile.name = clean_name(&joining.profile.name);
        joining.earlier_tokens.truncate(MOST_EARLIER_TOKENS);
        // Someone who has restarted may have a seat waiting, and a network that is not back yet.
        let patience =
            if joining.earlier_tokens.is_empty() { Duration::ZERO } else { SEAT_HELD_FOR };
        let mut line = Line::new(transport, joining.link.address.clone(), ROOM_PATH, patience);
        line.begin_with(&joining.nodes);
        Self {
            line,
            joining,
            parting: None,
            welcome: Welcome::default(),
            has_lost_seat: false,
            lobby: Lobby::default(),
            rules: None,
            unread_rules: None,
            chat: VecDeque::new(),
            chat_position: 0,
            targeting: Targeting::Even,
            clock: RoomClock::default(),
            round_trip_ms: None,
            follower: Follower::default(),
            times_ready: 0,
            has_work_left: false,
            now: Duration::ZERO,
        }
    }

    /// A guest counts as joined once it has the rules, and has found itself in the lobby.
    pub fn status(&self) -> Status {
        if let Some(parting) = &self.parting {
            Status::Parted(parting.clone())
        } else if self.rules.is_none() || self.lobby.members.is_empty() {
            Status::Connecting
        } else if self.line.is_up() && self.me().is_some() {
            Status::Joined
        } else {
            Status::Reconnecting
        }
    }

    pub fn welcome(&self) -> &Welcome {
        &self.welcome
    }

    pub fn is_on_a_server(&self) -> bool {
        self.welcome.epoch > 0
    }

    /// How long the players of a rated match still have to accept it.
    pub fn time_to_accept(&self) -> Option<Duration> {
        let accept_by = Duration::from_millis(self.lobby.accept_by_ms?);
        Some(accept_by.saturating_sub(self.clock.room_time(self.now)))
    }

    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.lobby.members.iter().find(|member| member.id == id)
    }

    pub fn me(&self) -> Option<&Member> {
        self.member(self.welcome.member)
    }

    pub fn is_owner(&self) -> bool {
        self.me().is_some_and(|me| me.id == self.lobby.owner)
    }

    pub fn profile(&self) -> &Profile {
        &self.joining.profile
    }

    /// The rules of the next match.
    pub fn rules(&self) -> Option<&RoomRules> {
        self.rules.as_ref()
    }

    /// The oldest line first.
    pub fn chat(&self) -> &VecDeque<ChatLine> {
        &self.chat
    }

    pub fn targeting(&self) -> Targeting {
        self.targeting
    }

    pub fn round_trip_ms(&self) -> Option<u32> {
        self.round_trip_ms
    }

    /// The match in play, or else the last one that the guest saw.
    pub fn live(&self) -> Option<&LiveMatch> {
        self.follower.live()
    }

    pub fn live_mut(&mut self) -> Option<&mut LiveMatch> {
        self.follower.live_mut()
    }

    /// The guest's own last match, once a later one has taken its place. It may lack its end.
    pub fn take_replaced_match(&mut self) -> Option<LiveMatch> {
        self.follower.take_replaced()
    }

    /// The time of the last update.
    pub fn now(&self) -> Duration {
        self.now
    }

    /// Whether the guest has all of the match's log that the host had, and has played it.
    pub fn is_up_to_date(&self) -> bool {
        self.follower.is_up_to_date()
    }

    /// Whether it needs another update soon, even if nothing arrives.
    pub fn is_busy(&self) -> bool {
        self.parting.is_none() && (self.has_work_left || !self.line.is_idle())
    }

    /// Says once that the guest was away for too long, and has come back as a new member.
    pub fn take_has_lost_seat(&mut self) -> bool {
        std::mem::take(&mut self.has_lost_seat)
    }

    /// Takes in what has arrived, plays the boards on to `now`, and sends what is due.
    pub fn update(&mut self, now: Duration) {
        self.now = now;
        if self.parting.is_some() {
            return;
        }
        if self.line.is_due_to_open(now) {
            self.follower.disconnected();
            self.line.open(self.hello().to_bytes(), now);
        }
        let heard = self.listen();
        // The log that came before a goodbye still counts, as it may hold the end of a match.
        let read = self.read_what_has_come(heard.is_err());
        if let Err(parting) = heard.and(read) {
            self.line.close(None);
            self.parting = Some(parting);
            return;
        }
        let is_up_to_date = self.follower.is_up_to_date();
        if let Some(live) = self.follower.live_mut() {
            live.update(self.clock.room_time(now), is_up_to_date);
        }
        self.line.flush(now);
        self.report();
    }

    /// Gives an input to the guest's own board, on the tick of the last update.
    pub fn input(&mut self, input: Input) {
        if let Some(live) = self.follower.live_mut() {
            live.input(input);
        }
        self.report();
    }

    /// Asks something of the host. It is dropped if the connection is down.
    pub fn request(&mut self, request: Request) {
        self.times_ready += u64::from(request == Request::Ready(true));
        self.line.send(request.to_bytes(), self.now);
    }

    /// The host would close the connection of anyone else who asked such a thing.
    pub fn request_as_owner(&mut self, request: Request) {
        if self.is_owner() {
            self.request(request);
        }
    }

    pub fn set_profile(&mut self, mut profile: Profile) {
        profile.name = clean_name(&profile.name);
        self.joining.profile = profile.clone();
        self.request(Request::Profile(profile));
    }

    pub fn set_targeting(&mut self, targeting: Targeting) {
        self.targeting = targeting;
        self.request(Request::Targeting(targeting.into()));
    }

    pub fn say(&mut self, saying: Saying) {
        self.request(Request::Say(Saying { words: clean_chat(&saying.words), ..saying }));
    }

    /// Leaves the room for good, and any match with it.
    pub fn leave(&mut self) {
        if self.parting.is_some() {
            return;
        }
        self.line.close(Some(Request::Leave(Empty {}).to_bytes()));
        self.parting = Some(Parting::Told(Reason::Left));
        if let Some(live) = self.follower.live_mut() {
            live.leave();
        }
    }

    fn hello(&self) -> Request {
        let (match_number, log_position) = self.follower.position();
        Request::Hello(Hello {
            oldest_version: OLDEST_VERSION,
            newest_version: NEWEST_VERSION,
            code: self.joining.link.code.to_string(),
            token: self.joining.token,
            earlier_tokens: self.joining.earlier_tokens.clone(),
            profile: self.joining.profile.clone(),
            match_number,
            log_position,
            chat_position: self.chat_position,
            secret: self.joining.secret.clone(),
            epoch: self.welcome.epoch,
        })
    }

    fn report(&mut self) {
        while self.line.is_up()
            && self.follower.is_up_to_date()
            && let Some(request) = self.follower.live_mut().and_then(LiveMatch::next_request)
        {
            self.request(request);
        }
    }

    fn listen(&mut self) -> Result<(), Parting> {
        let mut bytes_taken = 0;
        while bytes_taken < BYTES_AN_UPDATE
            && let Some(bytes) = self.line.receive(self.now)?
        {
            bytes_taken += bytes.len() + BYTES_A_MESSAGE;
            let is_in_bounds = bytes.len() <= LARGEST_MESSAGE_WITH_RULES;
            let message = is_in_bounds.then(|| ToGuest::decode(&bytes[..]).ok()).flatten();
            match message.map(|message| message.news) {
                Some(Some(news)) => self.hear(news)?,
                _ if !self.line.has_been_up() => return Err(Parting::NotARoom),
                // A later release may have kinds of news that this one can do without.
                Some(None) => {}
                None => return Err(Parting::BadHost),
            }
        }
        self.has_work_left = bytes_taken >= BYTES_AN_UPDATE;
        Ok(())
    }

    fn read_what_has_come(&mut self, is_last_time: bool) -> Result<(), Parting> {
        if let Some(text) = self.unread_rules.take().filter(|_| !is_last_time) {
            let rules =
                RoomRules::read(text).map_err(|error| Parting::BadRules(error_words(&error)));
            self.rules = Some(rules?);
        }
        self.has_work_left |= self.follower.read_on(self.welcome.member)?;
        // Each match of a person's is saved, so a host that could seat them at will could fill their
        // disk. The one seat that needs no word of theirs is for coming back after a restart.
        let is_person = self.joining.profile.level == 0;
        if is_person && self.follower.seats_taken() > self.times_ready + 1 {
            self.follower.discard();
            return Err(Parting::BadHost);
        }
        Ok(())
    }

    fn hear(&mut self, news: News) -> Result<(), Parting> {
        match (news, self.line.is_up()) {
            (News::Goodbye(reason), _) => {
                return Err(Parting::Told(Reason::try_from(reason).unwrap_or_default()));
            }
            (News::Elsewhere(elsewhere), _) => self.line.go_elsewhere(&elsewhere, self.now)?,
            // This node has been frozen, and does not know yet that it has lost the room.
            (News::Welcome(welcome), false) if welcome.epoch < self.welcome.epoch => {
                let elsewhere = Elsewhere { node: None, other_nodes: welcome.other_nodes };
                self.line.go_elsewhere(&elsewhere, self.now)?;
            }
            (News::Welcome(welcome), false) => self.be_welcomed(welcome)?,
            (News::Welcome(_), true) | (_, false) => return Err(Parting::BadHost),
            (News::Ping(ping), true) => self.answer(ping),
            (News::Rules(text), true) => self.unread_rules = Some(text),
            (News::Lobby(lobby), true) => self.take_lobby(lobby)?,
            (News::Log(part), true) => self.follower.hear(&part)?,
            (News::Chat(line), true) => self.take_chat(line),
        }
        Ok(())
    }

    fn be_welcomed(&mut self, welcome: Welcome) -> Result<(), Parting> {
        if !(OLDEST_VERSION..=NEWEST_VERSION).contains(&welcome.version) {
            return Err(Parting::BadHost);
        }
        self.has_lost_seat = self.line.has_been_up() && welcome.member != self.welcome.member;
        if self.line.has_been_up() && welcome.epoch != self.welcome.epoch {
            self.follower.start_again();
            self.clock = RoomClock::default();
        }
        if welcome.epoch > 0 {
            self.line.note_server(&welcome.other_nodes);
        }
        self.welcome = Welcome { address: clean_address(&welcome.address), ..welcome };
        self.joining.earlier_tokens.clear();
        self.line.welcome(self.now);
        self.clock.forget_readings();
        self.set_targeting(self.targeting);
        Ok(())
    }

    fn answer(&mut self, ping: Ping) {
        let is_playing = self.live().is_some_and(|live| live.own_board().is_some());
        self.clock.hear(ping.now_ms, self.now, is_playing);
        self.round_trip_ms = ping.round_trip_ms;
        // Pings that come faster than they can be answered must not pile answers up.
        if self.line.is_idle() {
            self.request(Request::Pong(ping.now_ms));
        }
    }

    fn take_lobby(&mut self, mut lobby: Lobby) -> Result<(), Parting> {
        let is_in_range = |member: &Member| is_seating(member.team, member.handicap, member.level);
        if lobby.members.len() > MOST_PLAYERS + MOST_WATCHERS
            || !lobby.members.iter().all(is_in_range)
            || !lobby.terms.is_valid()
        {
            return Err(Parting::BadHost);
        }
        // A large lobby is sent less often, so the first may be from before the guest came.
        if lobby.members.iter().all(|member| member.id != self.welcome.member) {
            return Ok(());
        }
        for member in &mut lobby.members {
            member.name = clean_name(&member.name);
        }
        if self.follower.is_starting_again() && !lobby.is_in_match {
            self.follower.turn_to(0);
        }
        self.lobby = lobby;
        Ok(())
    }

    fn take_chat(&mut self, mut line: ChatLine) {
        self.chat_position = line.position.saturating_add(1);
        line.name = clean_name(&line.name);
        line.saying.words = clean_chat(&line.saying.words);
        if self.chat.len() == CHAT_LINES_KEPT {
            self.chat.pop_front();
        }
        self.chat.push_back(line);
    }
}

//! One connection to a room, and how far it has got with each thing that the room has to tell.

use std::net::IpAddr;
use std::time::Duration;

use super::chat::Chat;
use super::hosted_match::HostedMatch;
use super::members::Account;
use crate::allowance::Allowance;
use crate::limits::MESSAGES_A_SECOND;
use crate::wire::lobby::{MemberId, RulesText};
use crate::wire::reason::Reason;
use crate::wire::to_guest::{Lobby, LogPart, News, Ping, Welcome};

/// The host pings, since a browser slows the timers of a page that is hidden.
const PING_EVERY: Duration = Duration::from_secs(2);
/// In a duel, each report goes to the opponent at once, with whatever else they are owed. A player's own
/// reports can wait this long for that, and so need no message of their own.
const WAIT_FOR_THE_OPPONENT: Duration = Duration::from_millis(150);
/// The most of a log that one message holds.
const LARGEST_PART: usize = 32 << 10;
/// Messages that a stalled network has held up arrive together.
const MESSAGE_BURST: u32 = 10 * MESSAGES_A_SECOND;

/// No two connections to a room ever have the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct ConnectionId(pub(super) u64);

/// A message for a guest.
pub struct Outgoing {
    pub bytes: Vec<u8>,
    /// Whether the connection is to be closed after it.
    pub is_last: bool,
}

#[derive(Clone)]
pub enum Caller {
    /// On a server, a guest who is not a member yet has an account.
    Guest(IpAddr, Option<Account>),
    /// The program that plays a computer which the owner has added.
    Computer(MemberId),
}

pub struct Connection {
    pub caller: Caller,
    pub opened_at: Duration,
    /// When its last message came.
    pub heard_at: Duration,
    /// Absent until its hello has been accepted.
    pub member: Option<MemberId>,
    pub messages: Allowance,
    /// Present once it is being closed. Nothing that it sends is looked at then.
    pub goodbye: Option<Reason>,
    pub welcome: Option<Welcome>,
    pub round_trip_ms: Option<u32>,
    /// The editions that it has been sent. The first of each is 1.
    pub lobby_edition: u64,
    rules_edition: u64,
    pub chat_position: u64,
    pub match_number: u32,
    pub log_position: usize,
    /// Whether it has had any part of a log. Even an empty one tells a guest that it is up to date.
    has_had_log: bool,
    /// Until then, the log alone is not worth a message.
    log_can_wait_until: Duration,
    next_ping_at: Duration,
}

/// All that a room has to tell.
pub struct Broadcast<'a> {
    pub rules: &'a RulesText,
    pub rules_edition: u64,
    pub lobby: &'a Lobby,
    pub lobby_edition: u64,
    pub chat: &'a Chat,
    pub last_match: Option<&'a HostedMatch>,
    pub now: Duration,
}

impl Connection {
    pub fn new(caller: Caller, now: Duration) -> Self {
        Self {
            caller,
            opened_at: now,
            heard_at: now,
            member: None,
            messages: Allowance::a_second(MESSAGES_A_SECOND, MESSAGE_BURST),
            goodbye: None,
            welcome: None,
            round_trip_ms: None,
            lobby_edition: 0,
            rules_edition: 0,
            chat_position: 0,
            match_number: 0,
            log_position: 0,
            has_had_log: false,
            log_can_wait_until: now,
            next_ping_at: now,
        }
    }

    pub fn has_news(&self, broadcast: &Broadcast<'_>) -> bool {
        let is_owed_something = self.welcome.is_some()
            || self.next_ping_at <= broadcast.now
            || self.rules_edition < broadcast.rules_edition
            || self.lobby_edition < broadcast.lobby_edition
            || broadcast.chat.line_from(self.chat_position).is_some()
            || (self.log_can_wait_until <= broadcast.now && self.log_owed(broadcast).is_some());
        self.goodbye.is_some() || (self.member.is_some() && is_owed_something)
    }

    pub fn next_news(&mut self, broadcast: &Broadcast<'_>) -> Option<News> {
        if let Some(reason) = self.goodbye {
            // A room may close just after a match, whose end its players must still get.
            let is_owed_the_end = reason == Reason::Closed && self.welcome.is_none();
            let rest_of_log = if is_owed_the_end { self.next_part(broadcast) } else { None };
            return Some(rest_of_log.unwrap_or(News::Goodbye(reason.into())));
        }
        self.member?;
        if let Some(welcome) = self.welcome.take() {
            return Some(News::Welcome(welcome));
        }
        if self.next_ping_at <= broadcast.now {
            self.next_ping_at = broadcast.now + self.wait_between_pings(broadcast);
            let now_ms = broadcast.now.as_millis() as u64;
            return Some(News::Ping(Ping { now_ms, round_trip_ms: self.round_trip_ms }));
        }
        if self.rules_edition < broadcast.rules_edition {
            self.rules_edition = broadcast.rules_edition;
            return Some(News::Rules(broadcast.rules.clone()));
        }
        if self.lobby_edition < broadcast.lobby_edition {
            self.lobby_edition = broadcast.lobby_edition;
            return Some(News::Lobby(broadcast.lobby.clone()));
        }
        if let Some(part) = self.next_part(broadcast) {
            return Some(part);
        }
        let line = broadcast.chat.line_from(self.chat_position)?;
        self.chat_position = line.position + 1;
        Some(News::Chat(line.clone()))
    }

    /// A player's reports show that they are there, and leave the ping only their clock to check.
    fn wait_between_pings(&self, broadcast: &Broadcast<'_>) -> Duration {
        let hosted = broadcast.last_match.zip(self.member);
        let is_reporting = hosted.is_some_and(|(hosted, member)| {
            hosted.seat_of(member).is_some_and(|seat| hosted.is_reporting(seat, broadcast.now))
        });
        if is_reporting { 2 * PING_EVERY } else { PING_EVERY }
    }

    /// The match whose log it has not had all of. One that is over goes only to its players, and to
    /// those who were watching it.
    fn log_owed<'a>(&self, broadcast: &Broadcast<'a>) -> Option<&'a HostedMatch> {
        let hosted = broadcast.last_match?;
        let member = self.member?;
        if self.match_number == hosted.number {
            return (self.log_position < hosted.published_log().len() || !self.has_had_log)
                .then_some(hosted);
        }
        (!hosted.is_announced_as_over() || hosted.seat_of(member).is_some()).then_some(hosted)
    }

    fn next_part(&mut self, broadcast: &Broadcast<'_>) -> Option<News> {
        let hosted = self.log_owed(broadcast)?;
        let log = hosted.published_log();
        let from = if self.match_number == hosted.number { self.log_position } else { 0 };
        let end = log.len().min(from + LARGEST_PART);
        self.match_number = hosted.number;
        self.log_position = end;
        self.has_had_log = true;
        let seat = self.member.and_then(|member| hosted.seat_of(member));
        if seat.is_some_and(|seat| hosted.only_opponent(seat).is_some()) {
            self.log_can_wait_until = broadcast.now + WAIT_FOR_THE_OPPONENT;
        }
        Some(News::Log(LogPart {
            match_number: hosted.number,
            from: from as u64,
            bytes: log[from..end].to_vec(),
            has_more: end < log.len(),
        }))
    }
}

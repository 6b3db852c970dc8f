//! A guest's line to its host: one connection after another, for as long as the seat is held.

use std::collections::VecDeque;
use std::time::Duration;

use fangkuai_datafile::Words;

use super::route::Route;
use crate::allowance::Allowance;
use crate::limits::{MESSAGES_A_SECOND, SEAT_HELD_FOR, message_cost};
use crate::link::Address;
use crate::wire::reason::Reason;
use crate::wire::to_guest::Elsewhere;

/// A host pings every two seconds, so a line that is silent for this long is dead.
const LONGEST_SILENCE: Duration = Duration::from_secs(8);
const TRY_AGAIN_AFTER: Duration = Duration::from_millis(500);
/// A server that is restarted, or has lost its database, may take longer than a seat is held. The
/// seat's time runs only from when a node has the room again.
const WAIT_FOR_A_SERVER: Duration = Duration::from_secs(120);
/// A guest holds its messages back well short of the host's limit, so that no key can trip that.
const MESSAGE_RATE: u32 = MESSAGES_A_SECOND * 3 / 4;
const MESSAGE_BURST: u32 = 3 * MESSAGES_A_SECOND;

/// Whatever carries a guest's messages: a WebSocket, or a queue in a test. No call may wait.
pub trait Transport {
    /// Starts a new connection, and drops any earlier one with all that it has not delivered.
    fn open(&mut self, url: &str);

    /// A message that is sent before the connection is open waits for that.
    fn send(&mut self, message: Vec<u8>);

    fn receive(&mut self) -> Option<Arrival>;

    /// Ends the connection, after what has been sent.
    fn close(&mut self);
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Arrival {
    Message(Vec<u8>),
    /// The connection has ended, or could not be made.
    Closed,
    /// Something answered, but not as a room does.
    NotARoom,
}

/// Why a guest is no longer in a room, or never got in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Parting {
    /// The host closed the connection, and said why.
    Told(Reason),
    Unreachable,
    NotARoom,
    /// The connection dropped, and could not be made again while the seat was held.
    Lost,
    /// The host has sent what no host may.
    BadHost,
    /// The room's rules cannot be read, for this cause.
    BadRules(Words),
    /// The host's boards come out differently here.
    Disagreement,
}

pub struct Line {
    transport: Box<dyn Transport>,
    route: Route,
    /// The path of the WebSocket, at whichever address.
    path: &'static str,
    /// For how long a line that has been up is tried again.
    tried_again_for: Duration,
    /// Whether the last connection ended in being sent on.
    was_sent_on: bool,
    state: State,
    /// When the line was last up. It is absent until the first welcome.
    up_at: Option<Duration>,
    /// For how long a first connection is tried again, and when it was first tried.
    patience: Duration,
    first_tried_at: Option<Duration>,
    waiting: VecDeque<Vec<u8>>,
    allowance: Allowance,
}

#[derive(Clone, Copy)]
enum State {
    Down { try_at: Duration },
    Greeting { since: Duration },
    Up,
}

impl Line {
    pub fn new(
        transport: Box<dyn Transport>,
        address: Address,
        path: &'static str,
        patience: Duration,
    ) -> Self {
        Self {
            transport,
            route: Route::new(address),
            path,
            tried_again_for: SEAT_HELD_FOR + LONGEST_SILENCE,
            was_sent_on: false,
            state: State::Down { try_at: Duration::ZERO },
            up_at: None,
            patience,
            first_tried_at: None,
            waiting: VecDeque::new(),
            allowance: Allowance::a_second(MESSAGE_RATE, MESSAGE_BURST),
        }
    }

    pub fn is_up(&self) -> bool {
        matches!(self.state, State::Up)
    }

    pub fn has_been_up(&self) -> bool {
        self.up_at.is_some()
    }

    /// Whether every message has gone out.
    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty()
    }

    pub fn is_due_to_open(&self, now: Duration) -> bool {
        matches!(self.state, State::Down { try_at } if try_at <= now)
    }

    pub fn open(&mut self, hello: Vec<u8>, now: Duration) {
        self.state = State::Greeting { since: now };
        self.first_tried_at.get_or_insert(now);
        self.transport.open(&self.route.current().socket_url(self.path));
        self.transport.send(hello);
    }

    pub fn welcome(&mut self, now: Duration) {
        self.state = State::Up;
        self.up_at = Some(now);
        self.was_sent_on = false;
    }

    /// The other end is a server, and these are some of its other nodes.
    pub fn note_server(&mut self, other_nodes: &[String]) {
        self.route.learn(other_nodes);
        self.tried_again_for = WAIT_FOR_A_SERVER;
        self.patience = self.patience.max(SEAT_HELD_FOR);
    }

    /// The node that the line is to, and then the others that it knows of.
    pub fn nodes(&self) -> Vec<String> {
        self.route.nodes()
    }

    /// Has a new line try what another has found, since the address that the player gave may be down.
    pub fn begin_with(&mut self, nodes: &[String]) {
        if let Some(first) = nodes.first() {
            self.note_server(nodes);
            self.route.go_to(first);
        }
    }

    /// Ends the connection, and makes the next as a server's node has said to.
    pub fn go_elsewhere(&mut self, elsewhere: &Elsewhere, now: Duration) -> Result<(), Parting> {
        self.note_server(&elsewhere.other_nodes);
        self.drop_connection(now)?;
        let has_node = elsewhere.node.as_ref().is_some_and(|node| self.route.go_to(node));
        // Two nodes that send the guest to each other must not have it run to and fro at full speed.
        if has_node && !std::mem::replace(&mut self.was_sent_on, true) {
            self.state = State::Down { try_at: now };
        }
        Ok(())
    }

    /// The next message that has come. With none, it notices if the line has died.
    pub fn receive(&mut self, now: Duration) -> Result<Option<Vec<u8>>, Parting> {
        let heard_at = match self.state {
            State::Down { .. } => return Ok(None),
            State::Greeting { since } => since,
            State::Up => self.up_at.unwrap_or(now),
        };
        match self.transport.receive() {
            Some(Arrival::Message(bytes)) => {
                if self.is_up() {
                    self.up_at = Some(now);
                }
                return Ok(Some(bytes));
            }
            Some(Arrival::NotARoom) if !self.has_been_up() => return Err(Parting::NotARoom),
            Some(Arrival::NotARoom | Arrival::Closed) => self.drop_connection(now)?,
            None if heard_at + LONGEST_SILENCE <= now => self.drop_connection(now)?,
            None => {}
        }
        Ok(None)
    }

    /// A message that is sent while the line is down is dropped.
    pub fn send(&mut self, message: Vec<u8>, now: Duration) {
        if self.is_up() {
            self.waiting.push_back(message);
            self.flush(now);
        }
    }

    pub fn flush(&mut self, now: Duration) {
        while let Some(next) = self.waiting.pop_front() {
            if !self.allowance.take(message_cost(&next), now) {
                self.waiting.push_front(next);
                return;
            }
            self.transport.send(next);
        }
    }

    /// Ends the line for good, after a last message if there is one.
    pub fn close(&mut self, last: Option<Vec<u8>>) {
        if let Some(message) = last.filter(|_| self.is_up()) {
            self.transport.send(message);
        }
        self.transport.close();
        self.state = State::Down { try_at: Duration::MAX };
    }

    fn drop_connection(&mut self, now: Duration) -> Result<(), Parting> {
        match self.up_at {
            None if self.first_tried_at.is_some_and(|first| first + self.patience <= now) => {
                return Err(Parting::Unreachable);
            }
            // One more try is always made, since the guest itself may have been asleep.
            Some(up_at) if !self.is_up() && up_at + self.tried_again_for <= now => {
                return Err(Parting::Lost);
            }
            None | Some(_) => {}
        }
        // A connection that is merely closed, as by a proxy or a phone's new network, is made again
        // to the same node. One that is silent or never gets in is tried elsewhere.
        let is_silent = self.up_at.is_some_and(|up_at| up_at + LONGEST_SILENCE <= now);
        if is_silent || !self.is_up() {
            self.route.move_on();
        }
        self.transport.close();
        self.waiting.clear();
        self.state = State::Down { try_at: now + TRY_AGAIN_AFTER };
        Ok(())
    }
}

//! The two players whom a server has chosen for a rated match.

use std::time::Duration;

/// How long they have to accept it.
const ACCEPT_WITHIN: Duration = Duration::from_secs(20);

pub struct Pairing {
    /// Anyone else who comes in can only watch.
    pub players: Vec<u64>,
    pub accept_by: Duration,
    /// Whether one of them has left the room.
    pub is_declined: bool,
}

impl Pairing {
    pub fn new(players: Vec<u64>, now: Duration) -> Self {
        Self { players, accept_by: now + ACCEPT_WITHIN, is_declined: false }
    }

    /// Whether a match that has not begun never will.
    pub fn has_failed(&self, now: Duration) -> bool {
        self.is_declined || self.accept_by <= now
    }
}

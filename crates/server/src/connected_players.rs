//! The players who are connected to this node, and the way to tell them something.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use fangkuai_online::wire::from_server::Waiting;
use fangkuai_room::wire::reason::Reason;
use tokio::sync::mpsc::{UnboundedReceiver, UnboundedSender, unbounded_channel};

/// Devices and tabs.
const MOST_SESSIONS_A_PLAYER: usize = 8;

/// What the rest of a node has to tell a session. None comes more often than a few times a second, and
/// a session that cannot pass them on soon ends, so their queue stays short.
#[derive(Clone, Debug)]
pub enum SessionNotice {
    Goodbye(Reason),
    GoElsewhere,
    Waiting(Waiting),
    /// With the code of the match's room.
    Paired(String),
    QueuedElsewhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SessionId {
    pub player: u64,
    number: u64,
}

pub struct Connected {
    pub id: u64,
    pub address: IpAddr,
    number: u64,
    notices: UnboundedSender<SessionNotice>,
    /// The id of the ticket that they want, while they wait for a rated match.
    ticket: Option<i64>,
}

#[derive(Default)]
pub struct ConnectedPlayers(Mutex<HashMap<u64, Vec<Connected>>>);

impl ConnectedPlayers {
    /// Absent if the player has too many sessions.
    pub fn add(
        &self,
        player: u64,
        address: IpAddr,
    ) -> Option<(SessionId, UnboundedReceiver<SessionNotice>)> {
        let mut all = self.lock();
        let sessions = all.entry(player).or_default();
        if sessions.len() >= MOST_SESSIONS_A_PLAYER {
            return None;
        }
        let number = fangkuai_host::secret();
        let (notices, heard) = unbounded_channel();
        sessions.push(Connected { id: player, address, number, notices, ticket: None });
        Some((SessionId { player, number }, heard))
    }

    pub fn remove(&self, session: SessionId) {
        let mut all = self.lock();
        let sessions = all.entry(session.player).or_default();
        sessions.retain(|connected| connected.number != session.number);
        if sessions.is_empty() {
            all.remove(&session.player);
        }
    }

    pub fn tell_if(&self, is_meant: impl Fn(&Connected) -> bool, notice: SessionNotice) {
        for connected in self.lock().values().flatten().filter(|connected| is_meant(connected)) {
            connected.tell(notice.clone());
        }
    }

    /// A player waits on one session at a time.
    pub fn set_searching(&self, session: SessionId, is_searching: bool) {
        for connected in self.lock().get_mut(&session.player).into_iter().flatten() {
            if connected.number == session.number {
                connected.ticket = is_searching.then(|| fangkuai_host::secret().cast_signed());
            } else if is_searching && connected.ticket.take().is_some() {
                connected.tell(SessionNotice::QueuedElsewhere);
            }
        }
    }

    /// The player of each ticket that is wanted, by its id.
    pub fn wanted_tickets(&self) -> HashMap<i64, u64> {
        let all = self.lock();
        all.values()
            .flatten()
            .filter_map(|connected| Some((connected.ticket?, connected.id)))
            .collect()
    }

    /// Tells whoever wants a ticket how it has fared. Any notice but [`SessionNotice::Waiting`] ends their search.
    pub fn tell_of_ticket(&self, player: u64, ticket: i64, notice: SessionNotice) {
        let mut all = self.lock();
        let mut sessions = all.get_mut(&player).into_iter().flatten();
        if let Some(connected) = sessions.find(|connected| connected.ticket == Some(ticket)) {
            if !matches!(notice, SessionNotice::Waiting(_)) {
                connected.ticket = None;
            }
            connected.tell(notice);
        }
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<u64, Vec<Connected>>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Connected {
    fn tell(&self, notice: SessionNotice) {
        // A session that is ending needs to be told nothing.
        _ = self.notices.send(notice);
    }
}

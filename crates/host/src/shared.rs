//! A room, as the tasks and threads of its host share it.

use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fangkuai_room::referee::{Account, ConnectionId, Room};
use tokio::sync::Notify;

#[derive(Clone)]
pub struct SharedRoom {
    inner: Arc<Mutex<Inner>>,
    opened: Instant,
    /// The room's time then.
    time_at_opening: Duration,
}

struct Inner {
    room: Room,
    /// Rings for a connection when the room has something to send on it. They are in the order of their ids.
    bells: Vec<(ConnectionId, Arc<Notify>)>,
}

impl SharedRoom {
    pub fn new(room: Room, time_at_opening: Duration) -> Self {
        let inner = Inner { room, bells: Vec::new() };
        Self { inner: Arc::new(Mutex::new(inner)), opened: Instant::now(), time_at_opening }
    }

    /// Does something to the room, given its time, and wakes each connection that then has news.
    pub fn with<T>(&self, action: impl FnOnce(&mut Room, Duration) -> T) -> T {
        let Inner { room, bells } = &mut *self.lock();
        // The time is read under the lock, so that the room never sees it go back.
        let result = action(room, self.time_at_opening + self.opened.elapsed());
        for id in room.take_woken() {
            if let Ok(place) = bells.binary_search_by_key(&id, |&(id, _)| id) {
                let (_, bell) = &bells[place];
                bell.notify_one();
            }
        }
        result
    }

    pub fn connect(
        &self,
        address: IpAddr,
        account: Option<Account>,
    ) -> (ConnectionId, Arc<Notify>) {
        let id = self.with(|room, now| room.connect_as(address, account, now));
        let bell = Arc::new(Notify::new());
        let bells = &mut self.lock().bells;
        bells.insert(bells.partition_point(|&(other, _)| other < id), (id, bell.clone()));
        // The room may have had something to say already, as when it is closed.
        bell.notify_one();
        (id, bell)
    }

    pub fn disconnect(&self, id: ConnectionId) {
        self.lock().bells.retain(|&(other, _)| other != id);
        self.with(|room, now| room.disconnect(id, now));
    }

    pub fn has_sockets(&self) -> bool {
        !self.lock().bells.is_empty()
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

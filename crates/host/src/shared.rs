//! A room, as the tasks and threads of its host share it.

use std::collections::BTreeMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use fangkuai_room::referee::{ConnectionId, Room};
use tokio::sync::Notify;

#[derive(Clone)]
pub struct SharedRoom {
    inner: Arc<Mutex<Inner>>,
    opened: Instant,
}

struct Inner {
    room: Room,
    /// Rings for a connection when the room has something to send on it.
    bells: BTreeMap<ConnectionId, Arc<Notify>>,
}

impl SharedRoom {
    pub fn new(room: Room) -> Self {
        let inner = Inner { room, bells: BTreeMap::new() };
        Self { inner: Arc::new(Mutex::new(inner)), opened: Instant::now() }
    }

    /// Does something to the room, given its time, and wakes each connection that then has news.
    pub fn with<T>(&self, action: impl FnOnce(&mut Room, Duration) -> T) -> T {
        let mut inner = self.lock();
        // The time is read under the lock, so that the room never sees it go back.
        let result = action(&mut inner.room, self.opened.elapsed());
        for id in inner.room.take_woken() {
            if let Some(bell) = inner.bells.get(&id) {
                bell.notify_one();
            }
        }
        result
    }

    pub fn connect(&self, address: IpAddr) -> (ConnectionId, Arc<Notify>) {
        let id = self.with(|room, now| room.connect(address, now));
        let bell = Arc::new(Notify::new());
        self.lock().bells.insert(id, bell.clone());
        (id, bell)
    }

    pub fn disconnect(&self, id: ConnectionId) {
        self.lock().bells.remove(&id);
        self.with(|room, now| room.disconnect(id, now));
    }

    pub fn has_sockets(&self) -> bool {
        !self.lock().bells.is_empty()
    }

    fn lock(&self) -> MutexGuard<'_, Inner> {
        self.inner.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

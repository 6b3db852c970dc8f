//! The rooms that a node has in memory.

pub mod stored;

use std::collections::HashMap;
use std::hash::{BuildHasher, RandomState};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fangkuai_host::shared::SharedRoom;
use fangkuai_online::link::write_id;
use fangkuai_room::code::Code;

use self::stored::Stored;
use crate::database::journal::Tenure;

const OPENING_LOCKS: usize = 32;

pub struct OpenRoom {
    pub tenure: Tenure,
    /// A private room's is a secret, so logs know a room by the id of its tenure.
    pub code: Code,
    pub room: SharedRoom,
    stored: Mutex<Stored>,
}

impl OpenRoom {
    pub fn new(tenure: Tenure, code: Code, room: SharedRoom, stored: Stored) -> Self {
        Self { tenure, code, room, stored: Mutex::new(stored) }
    }

    pub fn stored(&self) -> MutexGuard<'_, Stored> {
        self.stored.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn id_in_logs(&self) -> String {
        write_id(self.tenure.room.cast_unsigned())
    }
}

#[derive(Default)]
pub struct OpenRooms {
    by_code: Mutex<HashMap<Code, Arc<OpenRoom>>>,
    /// Two guests who come at once must not both open their room. Each code has one of these to wait at.
    opening_locks: [tokio::sync::Mutex<()>; OPENING_LOCKS],
    hasher: RandomState,
}

impl OpenRooms {
    pub fn get(&self, code: &Code) -> Option<Arc<OpenRoom>> {
        self.lock().get(code).cloned()
    }

    pub fn all(&self) -> Vec<Arc<OpenRoom>> {
        self.lock().values().cloned().collect()
    }

    pub fn opening_lock(&self, code: &Code) -> &tokio::sync::Mutex<()> {
        &self.opening_locks[self.hasher.hash_one(code) as usize % OPENING_LOCKS]
    }

    pub fn add(&self, room: Arc<OpenRoom>) {
        self.lock().insert(room.code.clone(), room);
    }

    pub fn remove(&self, room: &OpenRoom) {
        self.lock().remove(&room.code);
    }

    /// Stops every room, and says whether there are none left.
    pub fn hand_all_over(&self) -> bool {
        let rooms = self.all();
        for open in &rooms {
            open.room.with(|room, _| room.hand_over());
        }
        rooms.is_empty()
    }

    fn lock(&self) -> MutexGuard<'_, HashMap<Code, Arc<OpenRoom>>> {
        self.by_code.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

//! What all the tasks of one running copy share.

use std::collections::HashSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use fangkuai_room::link::Address;
use fangkuai_room::rules::RoomRules;
use tokio::sync::Semaphore;
use tracing::warn;

use crate::connected_players::ConnectedPlayers;
use crate::database::connection::Database;
use crate::database::sweep::Fullness;
use crate::limits::{Limits, Network};
use crate::metrics::Metrics;
use crate::open_rooms::OpenRooms;
use crate::options::Options;

/// How many games may wait for the database, to be entered on leaderboards.
pub const MOST_ENTRIES_WAITING: usize = 2000;

pub struct Node {
    /// It is new at each start, so nothing from before a restart is taken for this node's.
    pub id: i64,
    pub address: Address,
    pub options: Options,
    pub database: Database,
    pub rooms: OpenRooms,
    pub players: ConnectedPlayers,
    pub limits: Limits,
    pub metrics: Metrics,
    /// The rules of a rated match, which most other rooms have too.
    pub league: Arc<RoomRules>,
    pub places_for_computers: Arc<Semaphore>,
    pub places_for_entries: Arc<Semaphore>,
    status: Mutex<NodeStatus>,
}

/// How things stood when the database was last heard from.
#[derive(Default)]
pub struct NodeStatus {
    pub is_database_up: bool,
    pub is_stopping: bool,
    pub other_nodes: Vec<String>,
    pub banned: HashSet<Network>,
    pub fullness: Fullness,
}

impl Node {
    pub fn new(options: Options, address: Address) -> Self {
        Self {
            id: fangkuai_host::secret().cast_signed(),
            address,
            database: options.database.pools(),
            rooms: OpenRooms::default(),
            players: ConnectedPlayers::default(),
            limits: Limits::new(&options),
            metrics: Metrics::new(),
            league: Arc::new(RoomRules::usual()),
            places_for_computers: Arc::new(Semaphore::new(options.most_computers)),
            places_for_entries: Arc::new(Semaphore::new(MOST_ENTRIES_WAITING)),
            status: Mutex::default(),
            options,
        }
    }

    pub fn status(&self) -> MutexGuard<'_, NodeStatus> {
        self.status.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_stopping(&self) -> bool {
        self.status().is_stopping
    }

    pub fn other_nodes(&self) -> Vec<String> {
        self.status().other_nodes.clone()
    }

    /// Logs work that the database has failed. In an outage the lease has said so once, for all work.
    pub fn log_failure(&self, work: &str, error: &sqlx::Error) {
        if self.status().is_database_up && self.limits.logged_failures.take(()) {
            warn!(work, %error, "the database has failed some work");
        }
    }
}

//! How much one address, or one player, may ask of a node. Each node counts for itself.

use std::net::IpAddr;
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use fangkuai_host::places::{Places, network_of};
use fangkuai_room::allowance::{Allowance, Allowances};
use fangkuai_room::referee::guesses;

use crate::options::Options;

const MOST_KEYS: usize = 100_000;
/// One for the server, and one for a room.
pub const SOCKETS_A_PLAYER: usize = 2;

pub struct Limit<Key> {
    allowances: Mutex<Allowances<Key>>,
    started: Instant,
}

impl<Key: Ord> Limit<Key> {
    /// So many uses at once, and then one in each such wait.
    fn new(burst: usize, wait: Duration) -> Self {
        let burst = u32::try_from(burst).unwrap_or(u32::MAX);
        Self::of(Allowances::new(Allowance::new(wait, burst), MOST_KEYS))
    }

    fn of(allowances: Allowances<Key>) -> Self {
        Self { allowances: Mutex::new(allowances), started: Instant::now() }
    }

    /// Takes one use if it is allowed now, and says whether it was.
    pub fn take(&self, key: Key) -> bool {
        self.allowances
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .take(key, self.started.elapsed())
    }

    pub fn is_used_up(&self, key: Key) -> bool {
        let mut allowances = self.allowances.lock().unwrap_or_else(PoisonError::into_inner);
        allowances.is_used_up(&key, self.started.elapsed())
    }
}

/// Where a player connects from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Network(pub IpAddr);

impl Network {
    pub fn of(address: IpAddr) -> Self {
        Self(network_of(address))
    }
}

pub struct Limits {
    pub open_sockets: Places,
    pub new_sockets: Limit<Network>,
    pub new_players: Limit<Network>,
    pub new_rooms_by_address: Limit<Network>,
    pub wrong_codes: Limit<IpAddr>,
    pub logged_failures: Limit<()>,
    /// The rest go by player.
    pub questions: Limit<u64>,
    pub new_rooms: Limit<u64>,
    pub renames: Limit<u64>,
    pub searches: Limit<u64>,
}

impl Limits {
    pub fn new(options: &Options) -> Self {
        let crowd = options.most_from_one_address;
        let seconds = Duration::from_secs;
        Self {
            open_sockets: Places::new(
                SOCKETS_A_PLAYER * options.most_players,
                SOCKETS_A_PLAYER * crowd,
            ),
            // While a room is being taken over, each of its guests tries twice a second.
            new_sockets: Limit::new(20 * crowd, seconds(1) / crowd as u32),
            new_players: Limit::new(crowd, seconds(30)),
            new_rooms_by_address: Limit::new(crowd, seconds(1)),
            wrong_codes: Limit::of(guesses(MOST_KEYS)),
            logged_failures: Limit::new(10, seconds(1)),
            questions: Limit::new(100, Duration::from_millis(200)),
            new_rooms: Limit::new(10, seconds(10)),
            renames: Limit::new(10, seconds(60)),
            searches: Limit::new(20, seconds(2)),
        }
    }
}

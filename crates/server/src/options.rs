//! How a node is to run.

use std::net::{IpAddr, SocketAddr};
use std::path::PathBuf;

use fangkuai_room::link::Address;

use crate::database::connection::Location;
use crate::database::sweep::Bounds;

pub const USUAL_QUICK_ROUNDS: u32 = 3;
pub const USUAL_MOST_PLAYERS: usize = 5000;
/// A school shares one address.
pub const USUAL_MOST_FROM_ONE_ADDRESS: usize = 250;
pub const USUAL_MOST_COMPUTERS: usize = 8;
pub const USUAL_BOUNDS: Bounds =
    Bounds { keep_days: 90, most_replay_bytes: 2048 << 20, most_players: 1_000_000 };

#[derive(Clone)]
pub struct Options {
    pub listen: SocketAddr,
    pub database: Location,
    /// Where players reach this very node. With none, it is worked out from `listen`.
    pub advertise: Option<Address>,
    /// The proxies whose word is taken for a player's address.
    pub trusted_proxies: Vec<IpAddr>,
    /// The folder of the browser version.
    pub site: Option<PathBuf>,
    /// How many rounds win a rated match.
    pub quick_rounds: u32,
    /// These three are for this node, at one time.
    pub most_players: usize,
    pub most_from_one_address: usize,
    pub most_computers: usize,
    pub bounds: Bounds,
    /// Draws the seed that decides a room's pieces. The benchmark, which replays games, gives its own.
    pub room_seed: fn() -> u64,
}

impl Options {
    pub fn new(listen: SocketAddr, database: Location) -> Self {
        Self {
            listen,
            database,
            advertise: None,
            trusted_proxies: Vec::new(),
            site: None,
            quick_rounds: USUAL_QUICK_ROUNDS,
            most_players: USUAL_MOST_PLAYERS,
            most_from_one_address: USUAL_MOST_FROM_ONE_ADDRESS,
            most_computers: USUAL_MOST_COMPUTERS,
            bounds: USUAL_BOUNDS,
            room_seed: fangkuai_host::secret,
        }
    }
}

//! The command line.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, value_parser};
use fangkuai_room::limits::MOST_ROUNDS;
use fangkuai_room::link::{Address, USUAL_PORT};
use fangkuai_server::options::{
    USUAL_BOUNDS, USUAL_MOST_COMPUTERS, USUAL_MOST_FROM_ONE_ADDRESS, USUAL_MOST_PLAYERS,
    USUAL_QUICK_ROUNDS,
};

const MORE_HELP: &str = "\
Its first line of output is {\"url\": …}, the address to give players. Its log is on standard error, \
as lines of JSON. SIGTERM or Ctrl+C hands its rooms over, and then ends it.

Environment: FANGKUAI_DATABASE stands for --database, and keeps a password out of the list of processes. \
FANGKUAI_HOME is the folder of server.sqlite. FANGKUAI_SITE is the folder of the browser version.";

/// Rooms, rated matches and leaderboards for Fangkuai
///
/// With no command it runs the server. The commands work on its database, also while it runs.
#[derive(Parser)]
#[command(name = "fangkuai-server", version, after_long_help = MORE_HELP)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// postgres://USER@HOST/NAME, which any number of nodes can share, or sqlite:PATH [default: server.sqlite in the data folder]
    #[arg(long, global = true, value_name = "URL")]
    pub database: Option<String>,
    #[command(flatten)]
    pub serve: Serve,
}

#[derive(Args)]
pub struct Serve {
    /// Where to listen; port 0 takes a free one
    #[arg(long, value_name = "ADDRESS:PORT", default_value_t = (Ipv4Addr::UNSPECIFIED, USUAL_PORT).into())]
    pub listen: SocketAddr,
    /// Where players reach this very node, for other nodes to send them on [default: from --listen]
    #[arg(long, value_name = "URL", value_parser = address)]
    pub advertise: Option<Address>,
    /// Take the word of a proxy at this address, in X-Forwarded-For, for where a player is; can be repeated
    #[arg(long, value_name = "ADDRESS")]
    pub trust_proxy: Vec<IpAddr>,
    /// How many rounds win a quick match
    #[arg(long, value_name = "N", default_value_t = USUAL_QUICK_ROUNDS, value_parser = value_parser!(u32).range(1..=i64::from(MOST_ROUNDS)))]
    pub quick_rounds: u32,
    /// The most players on this node at once
    #[arg(long, value_name = "N", default_value_t = USUAL_MOST_PLAYERS as u32, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub most_players: u32,
    /// The most of those who share one address
    #[arg(long, value_name = "N", default_value_t = USUAL_MOST_FROM_ONE_ADDRESS as u32, value_parser = value_parser!(u32).range(1..=1_000_000))]
    pub most_from_one_address: u32,
    /// The most computers that this node plays in its rooms at once
    #[arg(long, value_name = "N", default_value_t = USUAL_MOST_COMPUTERS as u16)]
    pub most_computers: u16,
    /// For how long a match, or a leaderboard entry that has been bettered, is kept
    #[arg(long, value_name = "DAYS", default_value_t = USUAL_BOUNDS.keep_days)]
    pub keep_days: u32,
    /// The most that matches and entries may take up; past it, old unrated matches go first
    #[arg(long, value_name = "MIB", default_value_t = (USUAL_BOUNDS.most_replay_bytes >> 20) as u32)]
    pub most_storage: u32,
    /// The most identities that are kept
    #[arg(long, value_name = "N", default_value_t = USUAL_BOUNDS.most_players as u32)]
    pub most_identities: u32,
}

#[derive(Subcommand)]
pub enum Command {
    /// Keep a player or an address out, and take the player off the ladder and the leaderboards
    Ban {
        /// A player's name, id or link, or an IP address
        who: String,
    },
    /// Undo a ban
    Unban {
        /// A player's name, id or link, or an IP address
        who: String,
    },
    /// List the players and addresses that are banned
    Bans,
    /// Give a player another name, which they cannot change
    Rename {
        /// Their name, id or link
        player: String,
        name: String,
        /// Let them change it
        #[arg(long)]
        unlocked: bool,
    },
    /// Take an entry off its leaderboard, and delete it
    Strike {
        /// Its id or link
        entry: String,
    },
    /// Write all players, matches and entries to a file
    Backup { file: PathBuf },
    /// Take a backup into a new database, of either kind
    Restore { file: PathBuf },
}

fn address(text: &str) -> Result<Address, String> {
    Address::read(text)
        .map_err(|fault| format!("{fault}; an address looks like https://HOST or http://HOST:PORT"))
}

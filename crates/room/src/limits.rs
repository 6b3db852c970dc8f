//! The limits and the waits that a host and its guests both go by.

use std::time::Duration;

pub const MOST_PLAYERS: usize = 100;
pub const MOST_WATCHERS: usize = 200;
pub const MOST_TEAMS: u32 = 4;
/// The most rounds that a match can ask to be won.
pub const MOST_ROUNDS: u32 = 99;
/// The most rows of garbage that a player can start on.
pub const LARGEST_HANDICAP: u32 = 10;

/// In characters.
pub const LONGEST_NAME: usize = 24;
pub const LONGEST_CHAT: usize = 200;

/// In bytes, for any message but the one that holds rules.
pub const LARGEST_MESSAGE: usize = 64 << 10;
pub const LARGEST_RULES: usize = 1 << 20;
/// What a socket must let through.
pub const LARGEST_MESSAGE_WITH_RULES: usize = LARGEST_RULES + 1024;
/// A byte of the log can take four as text, and a record must stay within 64 MiB.
pub const LARGEST_LOG: usize = 15 << 20;

/// People average 10, and peak near 30.
pub const INPUTS_A_SECOND: u32 = 200;
pub const MESSAGES_A_SECOND: u32 = 100;
pub const MOST_EARLIER_TOKENS: usize = 8;

/// How many messages one counts as, against [`MESSAGES_A_SECOND`].
pub fn message_cost(bytes: &[u8]) -> usize {
    1 + bytes.len() / 4096
}

/// The most play that one entry of the log can hold. It ties the work of playing a log to its size.
/// Stored records depend on it.
pub const LONGEST_PLAY: Duration = Duration::from_secs(2);
/// A checksum goes into the log this often for each board.
pub const CHECKSUM_EVERY: Duration = Duration::from_secs(1);
/// A board may be this far behind, or leave an attack untaken for this long, before the host plays it.
pub const LONGEST_LAG: Duration = Duration::from_secs(3);
/// How long the seat of someone whose connection has dropped is held.
pub const SEAT_HELD_FOR: Duration = Duration::from_secs(30);
/// A match is stopped after this long.
pub const LONGEST_MATCH: Duration = Duration::from_secs(4 * 3600);
/// How long a round lasts under rules by which nobody can lose. Stored records depend on it.
pub const ENDLESS_ROUND: Duration = Duration::from_secs(180);

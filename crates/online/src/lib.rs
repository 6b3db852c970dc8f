//! Internal to Fangkuai: all that a player and a server do outside a room, with no I/O and no clock.
//!
//! A [`client`] asks questions and waits in the queue for a rated match. A game for a leaderboard is
//! sent and followed by the two halves of [`solo`]. `docs/protocol.md` describes the messages.

pub mod boards;
pub mod client;
pub mod download;
pub mod link;
pub mod numbered_name;
pub mod secret;
pub mod solo;
pub mod wire;

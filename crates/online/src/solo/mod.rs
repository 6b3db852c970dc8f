//! A game for a leaderboard. The server deals its seed and follows it as it is played, so its pieces
//! were not chosen and its time is real.
//!
//! That proves a legal game, and not that a person played it.

mod follower;
mod replay;
mod reporter;
#[cfg(test)]
mod tests;

pub use follower::{FollowedGame, GameFollower};
pub use replay::record_of;
pub use reporter::Reporter;

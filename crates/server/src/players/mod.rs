//! All that a player does outside a room, over one WebSocket: the [`session`].

mod leaderboard_game;
pub mod matchmaker;
mod pairing;
mod questions;
pub mod session;

//! The player's stay on a server, which outlasts any one screen.

pub mod connection;
pub mod identity;
pub mod inquiry;
pub mod lines;
pub mod server_visit;
pub mod verdict;

//! The messages, as Protocol Buffers. They have the versions and the reasons of a room's.
//!
//! Later releases must keep speaking these, and a server stores a [`game::GameLog`]. So a tag is never
//! changed or used again.

pub mod answers;
pub mod from_server;
pub mod game;
#[cfg(test)]
mod released;
pub mod to_server;

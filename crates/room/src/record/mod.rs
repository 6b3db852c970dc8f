//! A room's match as a player keeps it: its setup, its log and its results, in one file.
//!
//! `docs/records.md` gives the format.

pub(crate) mod condenser;
mod file;
mod lines;
mod playback;
mod replay;
pub(crate) mod room_record;
#[cfg(test)]
mod tests;

pub use file::is_room_record;
pub use playback::RoomPlayback;
pub use replay::{RoomReplay, RoundReplay};
pub use room_record::{PlayerResult, RoomRecord};

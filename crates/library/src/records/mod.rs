//! The player's games: those that are over, in their tables, and those that were put aside.

pub(crate) mod entry;
mod feats;
pub(crate) mod identity;
mod index;
pub(crate) mod library;
mod merit;
pub(crate) mod notebook;
pub(crate) mod notes;
pub(crate) mod old_scores;
mod room_entry;
pub mod rooms;
mod scan;
pub mod suspended;
mod table;

pub use entry::{Entry, Standing};
pub use feats::Feats;
pub use identity::GameId;
pub use library::Library;
pub use merit::Merit;
pub use notebook::{Habit, Notebook};
pub use notes::{Notes, Puzzle};
pub use room_entry::{Participant, RoomEntry};
pub use table::Table;

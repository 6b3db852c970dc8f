//! The player's games: those that are over, in their tables, and those that were put aside.

mod identity;
mod index;
mod library;
mod notes;
pub(crate) mod old_scores;
pub mod suspended;
mod table;

pub use identity::GameId;
pub use library::Library;
pub use notes::{Notebook, Notes, Puzzle};
pub use table::{Entry, Merit, Standing, Table};

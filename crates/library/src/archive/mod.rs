//! All that the player has, as one zip file whose folders are named as their own are.
//!
//! This module makes and reads such a file. Merging one into the player's folders is an import.

mod export;
pub(crate) mod format;
pub(crate) mod part;
pub(crate) mod reader;

pub use export::Export;

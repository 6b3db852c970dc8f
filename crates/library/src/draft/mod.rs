//! A game that is being made or changed in the editor.
//!
//! The editor thinks in keys: all of them, with those that the file inherits. A [`Draft`] turns each
//! change of those into the least change of the file's text.

pub mod controls;
mod editing;
pub mod field;
pub mod gravity;
mod layers;
pub mod pieces;
mod puzzle;

pub use editing::{Draft, Saved, Undo};

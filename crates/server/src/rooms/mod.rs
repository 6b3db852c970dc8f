//! The rooms that a node owns.
//!
//! The [`door`] finds a guest's room. If no other node has it, [`opening`] takes it over and starts its
//! clock. The [`keeper`] writes what happens in it to the journal, and lets it go.

pub mod door;
pub mod keeper;
pub mod new_room;
pub mod opening;

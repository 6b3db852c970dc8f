//! Rooms with no socket and no sleep.

pub mod network;

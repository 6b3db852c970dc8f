//! Rooms with no socket and no sleep.

pub mod fake_host;
pub mod frames;
pub mod guest;
pub mod narrow;
pub mod neighbourhood;
pub mod network;
pub mod party;
pub mod raw_guest;
pub mod records;
pub mod referee;
#[cfg(test)]
mod tests;

//! The book of openers, which the coach recognises and the bot plays.
//!
//! The book is `openers.toml`. It knows a position by its cells alone, so it does not matter in
//! which order the pieces came.

pub mod diagram;
pub mod entries;
pub mod moves;
pub mod opener;
pub mod shape;
#[cfg(test)]
mod tests;

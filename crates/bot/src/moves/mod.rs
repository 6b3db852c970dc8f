//! Move generation.
//!
//! [`plan`] turns the rules into tables, [`flood`] follows those over many boards at once, and
//! [`field`] locks pieces into the boards. [`listing`] and [`perft`] are the public ways to use them.

pub mod field;
pub mod flood;
pub mod listing;
mod packing;
pub mod perft;
pub mod plan;
mod reach;
pub mod slot;
mod solid;
mod spins;
mod table;
mod turns;

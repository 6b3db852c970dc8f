//! Move generation.
//!
//! [`plan`] turns the rules into tables, [`flood`] follows those over sixteen boards at once, and
//! [`field`] locks pieces into the boards. [`listing`] and [`perft`] are the public ways to use them.

pub mod field;
pub mod flood;
pub mod listing;
pub mod perft;
pub mod plan;
pub mod slot;
mod turns;

//! Proving a puzzle that is a game: a rule file with a starting field, a queue that stops, and a goal.
//!
//! Both kinds of proof leave the clock out. They show that keys can bring each piece to its place,
//! given all the time that it takes.

mod solution;
mod solver;

pub use solution::{Solution, well_after};
pub use solver::{Solver, Verdict};

//! Internal to Fangkuai: lessons, puzzles and openers. It has no files, clock or wording.
//!
//! | Module | Job |
//! |---|---|
//! | [`task`] | One board to play: its goal, the solver, and why an answer is wrong |
//! | [`opener`] | Which openers a bag can build, and following a player through one |
//! | [`attempt`] | What a screen needs of a try at either |
//! | [`pack`] | The files that hold those, and the built-in ones |
//! | [`proof`] | Playing a solution with real keys |
//! | [`game_puzzle`] | Proving a puzzle that a player has made as a rule file |
//! | [`progress`] | What a player has done, and what follows from it |
//!
//! `docs/packs.md` describes the files.

pub mod attempt;
pub mod game_puzzle;
mod history;
pub mod opener;
pub mod pack;
pub mod progress;
pub mod proof;
pub mod rules;
pub mod task;

/// The format that packs are written in, which is the newest that can be read.
pub const PACK_FORMAT: i64 = 1;

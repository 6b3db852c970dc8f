//! A bot for any rules that [`fangkuai_engine`] can load. It sees only what a player sees.
//!
//! | To | Use |
//! |---|---|
//! | List where a piece can go | [`placements`], or [`paths`] for the keys too |
//! | Choose among them | [`Bot`], on a [`Position`] |
//! | Press the buttons in a running game | [`Route`] |
//! | Play like a person | [`Level`] |
//! | Judge a game that was played | [`review`] |
//! | Empty the field | [`perfect_clear`] |
//! | Talk to other bots, or be one | [`tbp`] and [`arena`] |
//!
//! ```
//! use fangkuai_bot::{Bot, Position};
//! use fangkuai_engine::{RuleSet, Well};
//!
//! let rules = RuleSet::built_in("tris").unwrap().rules().clone();
//! let bot = Bot::new(&rules);
//! let mut well = Well::new(rules, 7);
//! for _ in 0..100 {
//!     let position = Position::of(&well).unwrap();
//!     let advice = bot.think(&position, 10_000);
//!     position.play(&mut well, advice.placements[0]);
//! }
//! assert!(well.tally().lines >= 24);
//! ```
//!
//! As in the engine, a piece or a board of other rules, or a player who is not there, may panic.
#![warn(missing_docs)]

pub mod arena;
mod book;
mod lanes;
mod level;
mod moves;
mod paths;
mod perfect;
mod piece_limit;
mod position;
mod processor_time;
pub mod review;
mod route;
mod search;
pub mod tbp;
#[cfg(feature = "unstable-teaching")]
pub mod teaching;

pub use level::Level;
pub use moves::listing::placements;
pub use moves::perft::perft;
pub use paths::{Move, fewest_presses, paths};
pub use perfect::{PerfectClear, perfect_clear};
pub use position::{Placement, Position};
pub use route::Route;
pub use search::advice::Advice;
pub use search::aim::Aim;
pub use search::bot::{Bot, Search};
#[cfg(feature = "unstable-tuning")]
pub use search::training;

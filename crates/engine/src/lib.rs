//! A deterministic falling-block engine whose rules are data files.
//!
//! It has no clock, files, threads or floating point: a game is a pure function of its rules,
//! handling, seed and timed inputs. Each layer adds one thing to the one before.
//!
//! | Type | Adds |
//! |---|---|
//! | [`Stack`] | Placing a piece: clearing, spins, score, attack and garbage |
//! | [`Well`] | The falling piece, its moves, the queue and hold |
//! | [`Game`] | Time: gravity, lock delay and auto-shift, driven by buttons |
//! | [`Match`] | One or two games in step, with garbage passed between them, over rounds |
//! | [`Recording`] | The log of inputs that becomes a [`Record`] |
//! | [`Playback`] | Watching a record, and seeking in it |
//!
//! ```
//! use fangkuai_engine::{Button, Game, Handling, Input, RuleSet, Ticks};
//!
//! let marathon = RuleSet::built_in("marathon").unwrap();
//! let mut game = Game::new(marathon.rules().clone(), Handling::default(), 7);
//! let mut events = Vec::new();
//! game.advance(Ticks(2500), &mut events);
//! game.input(Input::Press(Button::HardDrop), &mut events);
//!
//! // Gravity took it two rows, and the hard drop earns two points for each of the other 17.
//! assert_eq!(game.well().tally().score, 34);
//! ```
//!
//! A [`Piece`] or a [`Board`] belongs to the rules that made it, and players are numbered from 0.
//! Giving a method a piece of other rules, or a player who is not there, may panic.
#![warn(missing_docs)]

mod board;
mod cascade;
mod contest;
mod fading;
mod finesse;
mod game;
mod handling;
mod incoming;
mod input;
#[cfg(feature = "unstable-staging")]
pub mod keys;
#[cfg(not(feature = "unstable-staging"))]
mod keys;
#[cfg(feature = "unstable-staging")]
pub mod online;
mod piece;
mod placed;
mod player_outcome;
mod practice;
mod queue;
mod random;
mod record;
mod rising;
mod rubble;
mod rule_file;
mod rules;
mod spin;
mod stack;
#[cfg(feature = "unstable-staging")]
pub mod staging;
mod tally;
mod time;
mod together;
mod well;
mod written;

pub use board::{Board, BoardError};
pub use contest::{Interval, Match};
pub use fangkuai_datafile::{FileError, Source};
pub use finesse::Technique;
pub use game::Game;
pub use game::event::Event;
pub use game::grade::Grade;
pub use game::lock_timer::LockProgress;
pub use game::statistics::{Statistics, TimedSection};
pub use handling::{Handling, SoftDropSpeed};
pub use input::{Button, Input};
pub use piece::{Cell, GARBAGE, Piece, Shape, Side, Turn};
pub use placed::{Placed, Spin};
pub use player_outcome::PlayerOutcome;
pub use record::Record;
pub use record::label::{Label, Ranking};
pub use record::outcome::Outcome;
pub use record::playback::Playback;
pub use record::recording::Recording;
pub use rising::NextRise;
pub use rule_file::caption::Caption;
pub use rule_file::flow::{EndScreen, EscapeKey, Flow, PauseScreen, RetryKey, Seeding, Start};
pub use rule_file::key::Key;
pub use rule_file::options::RuleOption;
pub use rule_file::presentation::{Binding, Presentation, Section};
pub use rule_file::rule_set::RuleSet;
pub use rules::Rules;
pub use rules::mechanics::{Clear, Kicks, Mechanics, Reward};
pub use rules::pieces::Guard;
pub use rules::progress::{Goal, Measure, Objective, Progress};
pub use stack::Stack;
pub use tally::Tally;
pub use time::{TickRate, Ticks};
pub use well::{Ending, Well};

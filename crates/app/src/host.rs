//! The world outside the game.

use std::hash::{BuildHasher, RandomState};
use std::time::Duration;

use jiff::Zoned;

use crate::Files;

/// All that the game takes from the world outside, apart from keys and the passing of time.
pub struct Host {
    pub files: Files,
    /// The date and time of day, which label records and seed the daily game.
    pub calendar: fn() -> Zoned,
    /// A fresh seed for each game.
    pub seed: fn() -> u64,
    /// Does some work on another thread, or at once where there is none.
    pub spawn: fn(Box<dyn FnOnce() + Send>),
    /// A game pauses rather than play through a longer gap between frames, as when it was
    /// stopped or the machine has stalled.
    pub longest_gap: Duration,
}

impl Host {
    /// The system's own calendar, randomness and threads.
    pub fn real(files: Files) -> Self {
        Self {
            files,
            calendar: Zoned::now,
            // The standard library keys each of these hashers differently.
            seed: || RandomState::new().hash_one(()),
            spawn: |work| drop(std::thread::spawn(work)),
            longest_gap: Duration::from_secs(5),
        }
    }

    /// The same game every time, with all work done at once, on a clock that may leap.
    pub fn scripted(files: Files) -> Self {
        Self { seed: || 7, spawn: |work| work(), longest_gap: Duration::MAX, ..Self::real(files) }
    }
}

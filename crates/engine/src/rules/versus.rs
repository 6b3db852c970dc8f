//! How two players meet: the terms of a match, and what becomes of the garbage that they send.

use serde::Deserialize;

use crate::time::Ticks;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct MatchTerms {
    /// How many rounds a player must win.
    pub rounds: u8,
    pub same_pieces: bool,
    /// Whether the score decides a round, so that a loss leaves the other player to catch up.
    pub play_out: bool,
    /// Whether the players share one field and one score, and so have no rounds to win.
    pub together: bool,
    /// The rows of garbage that the first player starts every round on.
    pub handicap1: u8,
    /// The rows of garbage that the second player starts every round on.
    pub handicap2: u8,
}

impl Default for MatchTerms {
    fn default() -> Self {
        Self {
            rounds: 1,
            same_pieces: false,
            play_out: false,
            together: false,
            handicap1: 0,
            handicap2: 0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Garbage {
    /// Whether an attack first removes the attacker's own waiting rows.
    pub cancel: bool,
    pub enters: GarbageEntry,
    /// The most rows that enter at one lock.
    pub most: Option<u8>,
    /// The chance, in percent, that each further row of an attack draws a new hole.
    pub messiness: u8,
    /// How long an attack is on its way before it can enter.
    pub travel: Ticks,
    /// For so many pieces, a player who is behind cancels double.
    pub opening: u16,
}

/// Which locks let waiting garbage in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GarbageEntry {
    #[default]
    AnyLock,
    LockWithoutClear,
}

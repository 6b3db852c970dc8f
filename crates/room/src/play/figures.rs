//! What a player has done, over one round or several.

use std::ops::AddAssign;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Figures {
    /// How long their boards were in play.
    pub time_ms: u64,
    pub score: u64,
    pub lines: u64,
    pub pieces: u64,
    /// Rows of attack, before cancelling.
    pub attack: u64,
    /// Rows that were left after cancelling, and went to an opponent.
    pub sent: u64,
    /// Rows of garbage that entered their field.
    pub received: u64,
    /// Rows of garbage that they cleared.
    pub dug: u64,
    /// Opponents who lost with this player's garbage the last to reach them.
    pub knockouts: u64,
    /// Their longest combo, under rules that rank by it. Under any others it is 0.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub combo: u64,
}

fn is_zero(count: &u64) -> bool {
    *count == 0
}

impl AddAssign for Figures {
    fn add_assign(&mut self, other: Self) {
        self.time_ms += other.time_ms;
        // A record's numbers stop at 2⁶³.
        self.score = self.score.saturating_add(other.score).min(i64::MAX as u64);
        self.lines += other.lines;
        self.pieces += other.pieces;
        self.attack += other.attack;
        self.sent += other.sent;
        self.received += other.received;
        self.dug += other.dug;
        self.knockouts += other.knockouts;
        self.combo = self.combo.max(other.combo);
    }
}

/// What became of the rows that were sent to one board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RowsTaken {
    /// Cancelled on the way, by the board's own attacks that crossed them.
    pub crossed: u64,
    /// Given to the board's game, where they waited, and were cancelled or entered.
    pub queued: u64,
}

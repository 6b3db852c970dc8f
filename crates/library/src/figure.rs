//! The numbers that can stand beside a well. A theme places them, and the player may swap some.

use serde::{Deserialize, Serialize};

/// One number about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Figure {
    /// The player has left a place empty.
    Nothing,
    Score,
    Level,
    Lines,
    Time,
    Pieces,
    /// Pieces a second.
    Speed,
    /// Rows waiting to enter.
    Garbage,
    /// The best result before this game.
    Best,
    /// The gap to the best game, at the same point in it.
    Pace,
    Finesse,
    KeysAPiece,
    Grade,
    /// The score that earns the next grade.
    NextGrade,
    /// Rows of attack.
    Sent,
    AttackAMinute,
    AttackAPiece,
    /// The share of the lines that were cleared by quads.
    QuadRate,
    /// Pieces since the last I.
    Drought,
    /// Lines since the last quad.
    Burn,
    /// The name of one of two players.
    Name,
    /// Rounds won.
    Rounds,
    /// How many are still in, among many in a room.
    PlayersLeft,
    Knockouts,
}

//! The one figure by which games are compared.

use std::time::Duration;

/// A game's result, in the measure of its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Score(u64),
    Lines(u32),
    /// The time that a race took.
    Time(Duration),
    /// The time that the player lasted.
    Survival(Duration),
    Combo(u32),
}

impl Merit {
    /// The result as a number of points, rows, clears or milliseconds.
    pub fn amount(self) -> u64 {
        match self {
            Self::Score(points) => points,
            Self::Lines(count) | Self::Combo(count) => count.into(),
            Self::Time(time) | Self::Survival(time) => time.as_millis() as u64,
        }
    }

    pub fn is_a_time(self) -> bool {
        matches!(self, Self::Time(_) | Self::Survival(_))
    }

    /// Whether this is better than an earlier result. A tie is not. Where there is no earlier
    /// result, any race's time is better, and so is any other result above 0.
    pub fn beats(self, other: Option<Self>) -> bool {
        match (self, other) {
            (Self::Time(_), Some(other)) => self.amount() < other.amount(),
            (Self::Time(_), None) => true,
            (_, Some(other)) => self.amount() > other.amount(),
            (_, None) => self.amount() > 0,
        }
    }
}

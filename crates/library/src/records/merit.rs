//! The one figure by which games are compared.

use std::time::Duration;

/// A game's result, in the measure of its rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Merit {
    Score(u64),
    Lines(u32),
    Time(Duration),
}

impl Merit {
    /// The result as a number of points, rows or milliseconds.
    pub fn amount(self) -> u64 {
        match self {
            Self::Score(points) => points,
            Self::Lines(rows) => rows.into(),
            Self::Time(time) => time.as_millis() as u64,
        }
    }

    /// Whether this is better than an earlier result. A tie is not. Where there is no earlier
    /// result, any time is better, and so is any score or count of rows above 0.
    pub fn beats(self, other: Option<Self>) -> bool {
        match (self, other) {
            (Self::Time(_), Some(other)) => self.amount() < other.amount(),
            (Self::Time(_), None) => true,
            (Self::Score(_) | Self::Lines(_), Some(other)) => self.amount() > other.amount(),
            (Self::Score(_) | Self::Lines(_), None) => self.amount() > 0,
        }
    }
}

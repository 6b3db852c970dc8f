//! What the host adds to a record.

use serde::{Deserialize, Serialize};

/// What the host knows about a game, and the engine does not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Label {
    /// When the game ended or was put aside, in the form of RFC 3339. The engine does not check it.
    pub date: String,
    /// Whether the game may enter a score table.
    pub ranking: Ranking,
    /// The players' names, as far as they gave any.
    pub names: Vec<String>,
    /// Who played each side, in the host's words. Empty if they were all people.
    pub seats: Vec<String>,
    /// A number that tells the game from others with its seed. A record with one is of format 2.
    pub id: Option<u64>,
}

impl Label {
    /// A label with no names.
    pub fn new(date: impl Into<String>, ranking: Ranking) -> Self {
        Self { date: date.into(), ranking, names: Vec::new(), seats: Vec::new(), id: None }
    }
}

/// Whether a game may enter a score table, or why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Ranking {
    /// The game may enter its table.
    Ranked,
    /// The player chose the seed, and so could know the pieces.
    ChosenSeed,
    /// The game was put aside, and another running copy of the program took it up as well.
    Duplicate,
    /// A bot played the game, or one side of it.
    Bot,
}

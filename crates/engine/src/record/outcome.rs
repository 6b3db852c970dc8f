//! The result that a record states.

use serde::{Deserialize, Serialize};

use crate::contest::Match;
use crate::player_outcome::PlayerOutcome;
use crate::time::Ticks;
use crate::well::Ending;

/// Where a match stood when it was recorded.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Outcome {
    /// How the match ended. It is absent for one that was put aside unfinished.
    pub ending: Option<Ending>,
    /// The tick that the match reached.
    pub ticks: Ticks,
    /// How many of those ticks went on intervals.
    #[serde(default, skip_serializing_if = "Ticks::is_zero")]
    pub(super) between_rounds: Ticks,
    /// Which of two players won, from 0.
    pub winner: Option<usize>,
    /// The first player's grade, under rules that have them.
    pub grade: Option<String>,
    /// Each player's totals.
    pub players: Vec<PlayerOutcome>,
}

impl Outcome {
    pub(super) fn of(state: &Match) -> Self {
        let games = state.games();
        Self {
            ending: state.ending(),
            ticks: state.now(),
            between_rounds: state.between_rounds(),
            winner: state.winner(),
            grade: games[0].grade().map(|grade| grade.name.to_owned()),
            players: (0..games.len()).map(|player| state.totals(player)).collect(),
        }
    }

    /// The totals of the winner, or else of the first player.
    pub fn leader(&self) -> PlayerOutcome {
        self.players.get(self.winner.unwrap_or(0)).copied().unwrap_or_default()
    }
}

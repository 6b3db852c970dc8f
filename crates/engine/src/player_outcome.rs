//! One player's totals, over the rounds of a match.

use serde::{Deserialize, Serialize};

use crate::game::Game;
use crate::rules::progress::Measure;
use crate::tally::LARGEST_SCORE;

/// One player's totals, over all rounds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct PlayerOutcome {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Rows of attack that were left after cancelling.
    pub sent: u64,
    /// Presses, as in [`Technique::keys`](crate::Technique::keys).
    pub keys: u32,
    /// Pieces judged for finesse, as in [`Technique::judged`](crate::Technique::judged).
    pub judged: u32,
    /// Pieces with no fault, as in [`Technique::clean`](crate::Technique::clean).
    pub clean: u32,
    /// Rounds won against the other player.
    pub rounds: u8,
    /// The longest combo, under rules that rank by it. Under any others it is 0.
    // It is then left out of a record, so that release 1.0.0 can read that.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub combo: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

impl PlayerOutcome {
    /// These totals with one more game added. Who won its round is for the match to say.
    pub(crate) fn plus(self, game: &Game) -> Self {
        let tally = game.well().tally();
        let technique = game.technique();
        let ranks_by_combo = game.well().rules().measure() == Measure::Combo;
        Self {
            score: self.score.saturating_add(tally.score).min(LARGEST_SCORE),
            lines: self.lines.saturating_add(tally.lines),
            pieces: self.pieces.saturating_add(tally.pieces),
            sent: self.sent + tally.sent,
            keys: self.keys.saturating_add(technique.keys),
            judged: self.judged.saturating_add(technique.judged),
            clean: self.clean.saturating_add(technique.clean),
            rounds: self.rounds,
            combo: if ranks_by_combo { self.combo.max(tally.longest_combo) } else { 0 },
        }
    }
}

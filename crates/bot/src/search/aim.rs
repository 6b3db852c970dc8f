//! What the bot plays for.

use fangkuai_engine::{Measure, Rules};

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Aim {
    /// To last, and to clear rows with few pieces, as a race needs.
    Survive,
    /// Points.
    Score,
    /// Rows of garbage.
    Attack,
    /// A clear with every piece, for as long as that can be kept up.
    Combo,
    /// Spins that clear rows, however few.
    Spins,
    /// An empty field.
    PerfectClears,
}

impl Aim {
    /// What some rules are played for. The modern game with no goal is played for score.
    pub fn of(rules: &Rules) -> Self {
        let goal = rules.goal();
        if rules.measure() == Measure::Combo || goal.combo.is_some() {
            Self::Combo
        } else if goal.spins.is_some() {
            Self::Spins
        } else if goal.perfect_clears.is_some() {
            Self::PerfectClears
        } else if goal.attack.is_some() || (rules.has_opponent() && rules.has_attack()) {
            Self::Attack
        } else if rules.measure() == Measure::Score || goal.score.is_some() {
            Self::Score
        } else {
            Self::Survive
        }
    }
}

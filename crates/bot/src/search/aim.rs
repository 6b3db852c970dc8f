//! What the bot plays for.

use fangkuai_engine::Rules;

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
}

impl Aim {
    /// What some rules are played for. The modern game with no goal is played for score.
    pub fn of(rules: &Rules) -> Self {
        match rules.players() {
            2 if rules.has_attack() => Self::Attack,
            _ if rules.has_score() => Self::Score,
            _ => Self::Survive,
        }
    }
}

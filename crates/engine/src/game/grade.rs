//! The grade that a game has earned.

use crate::rules::progress::Grades;

/// A game's standing, under rules with grades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade<'a> {
    /// The grade's name in the rules.
    pub name: &'a str,
    /// The score that earns the next grade, if a score can.
    pub next_at: Option<u64>,
}

impl<'a> Grade<'a> {
    /// Passing every trial earns the top grade. Short of that, the score decides.
    pub(super) fn earned(grades: &'a Grades, score: u64, trials_passed: usize) -> Option<Self> {
        if let Some(name) = &grades.top
            && trials_passed == grades.trials.len()
        {
            return Some(Self { name, next_at: None });
        }
        let count = grades.by_score.partition_point(|&(_, least)| least <= score);
        let (reached, ahead) = grades.by_score.split_at(count);
        let (name, _) = reached.last()?;
        let next_at = ahead.first().map(|&(_, least)| least);
        Some(Self { name, next_at })
    }
}

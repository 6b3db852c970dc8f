//! The grade that a game has earned.

use super::Game;

/// A game's standing, under rules with grades.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Grade<'a> {
    /// As the rules name it.
    pub name: &'a str,
    /// The score that earns the next, if a score can.
    pub next_at: Option<u64>,
}

impl Game {
    /// Absent under rules without grades, and below the first.
    pub fn grade(&self) -> Option<Grade<'_>> {
        let grades = self.well.rules().grades.as_ref()?;
        let score = self.well.tally().score;
        let reached = grades.by_score.partition_point(|&(_, least)| least <= score);
        let next_at = grades.by_score.get(reached).map(|&(_, least)| least);
        match grades.top.as_ref().filter(|_| self.trials_passed == grades.trials.len()) {
            Some(name) => Some(Grade { name, next_at: None }),
            None => Some(Grade { name: &grades.by_score[..reached].last()?.0, next_at }),
        }
    }

    /// Holds the trials of the levels that have been reached since level `before`.
    pub(super) fn hold_trials(&mut self, before: u32) {
        let Some(grades) = &self.well.rules().grades else { return };
        let (level, score) = (self.well.level(), self.well.tally().score);
        let held =
            grades.trials.iter().filter(|trial| before < trial.level && trial.level <= level);
        self.trials_passed +=
            held.filter(|trial| score >= trial.score && self.now <= trial.within).count();
    }
}

//! The day's challenge: to come near one's own best, in a game that changes each day.

use std::time::Duration;

use fangkuai_library::daily::daily_seed;
use fangkuai_library::records::{Merit, Table};
use jiff::Timestamp;

use crate::text::Text;
use crate::wording::results::merit;

#[derive(Clone, Copy)]
pub struct Challenge {
    /// Absent if the player had no result before today, and any will do.
    target: Option<Merit>,
    pub is_met: bool,
}

/// Which of so many games has the challenge. Days are in UTC, as the daily game's are.
pub fn game_of_the_day(now: Timestamp, games: usize) -> usize {
    const SECONDS_A_DAY: i64 = 24 * 3600;
    now.as_second().div_euclid(SECONDS_A_DAY).rem_euclid(games as i64) as usize
}

impl Challenge {
    /// The target comes from earlier days alone, so that it stays the same all day.
    pub fn in_table(table: &Table, now: Timestamp) -> Self {
        let today = daily_seed(now);
        let earlier = best_on_days(table, |day| day < today);
        let target = earlier.map(within_a_tenth);
        let is_met = match (best_on_days(table, |day| day == today), target) {
            (None, _) => false,
            (Some(_), None) => true,
            (Some(todays), Some(target)) => todays == target || todays.beats(Some(target)),
        };
        Self { target, is_met }
    }

    pub fn words(self, text: &Text) -> String {
        match self.target {
            None => text.get("challenge-first"),
            Some(target @ Merit::Time(_)) => {
                text.fill("challenge-time", &[("target", &merit(target, text))])
            }
            Some(target) => text.fill("challenge-reach", &[("target", &merit(target, text))]),
        }
    }
}

/// A day is named by the seed of its daily game.
fn best_on_days(table: &Table, is_wanted: impl Fn(u64) -> bool) -> Option<Merit> {
    let entry = table.entries().iter().find(|entry| is_wanted(daily_seed(entry.date)))?;
    let best = entry.merit(table.measure());
    (best.amount() > 0).then_some(best)
}

/// A round figure that is about a tenth short of a result.
fn within_a_tenth(best: Merit) -> Merit {
    match best {
        Merit::Score(points) => Merit::Score(to_two_figures(points - points / 10)),
        Merit::Lines(rows) => Merit::Lines(rows - rows / 10),
        Merit::Combo(length) => Merit::Combo(length - length / 10),
        Merit::Survival(time) => Merit::Survival(Duration::from_secs((time - time / 10).as_secs())),
        Merit::Time(time) => Merit::Time(Duration::from_secs((time + time / 10).as_secs() + 1)),
    }
}

/// Rounds down, so that 1,799 becomes 1,700.
fn to_two_figures(number: u64) -> u64 {
    let step = 10_u64.pow(number.max(10).ilog10() - 1);
    number / step * step
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_near_the_best_whatever_its_digits() {
        let targets =
            [1, 999, 1999, 184_000].map(|best| within_a_tenth(Merit::Score(best)).amount());
        assert_eq!(targets, [1, 900, 1800, 160_000]);
    }
}

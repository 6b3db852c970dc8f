//! The points that a placement earns.
//!
//! A list here goes by the rows cleared, from 0, and its last entry stands for any more. A rule
//! file may give the largest numbers that fit, so sums stop at their limit and never overflow.

use serde::Deserialize;

use crate::placed::{Placed, Spin};
use crate::tally::Tally;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct BackToBack {
    /// The fewest rows that make a clear difficult. Any spin that clears is difficult too.
    pub rows: u8,
    /// Whether any perfect clear is difficult.
    #[serde(default)]
    pub perfect: bool,
    /// The fewest back-to-backs in a row that are sent as rows when a plain clear breaks them.
    pub surge: Option<u8>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Score {
    per_row: u32,
    clear: Vec<u32>,
    mini: Vec<u32>,
    spin: Vec<u32>,
    perfect: Vec<u32>,
    perfect_back_to_back: Vec<u32>,
    back_to_back_percent: Option<u16>,
    pub combo: u32,
    /// The bonus for each further clear of a cascade. This list goes by its place in the chain.
    chain: Vec<u32>,
    times_level: bool,
    pub soft_drop: u32,
    pub hard_drop: u32,
    level_after_clear: bool,
    level_plus: u8,
    last_push: u32,
    arcade: bool,
    pub most: Option<u64>,
}

impl Score {
    /// The points for a lock, which `tally` has already counted. They are the sum of three ways of
    /// scoring, of which most rules use only the first: the lists, the last push of Down, and the
    /// arcade formula. `chain` has the rows of each clear that a cascade added.
    pub fn points(
        &self,
        placed: &Placed,
        chain: &[u32],
        tally: &Tally,
        level_before: u32,
        level_after: u32,
    ) -> u64 {
        let level = u64::from(if self.level_after_clear { level_after } else { level_before });
        let listed = self.listed_points(placed, chain, level);
        let push = u64::from(self.last_push) * u64::from(tally.pushed.saturating_sub(1));
        let arcade = if self.arcade { arcade_points(placed, tally, level) } else { 0 };
        listed.saturating_add(push).saturating_add(arcade)
    }

    /// Back-to-back scales only the clear itself. The level scales the bonuses too.
    fn listed_points(&self, placed: &Placed, chain: &[u32], level: u64) -> u64 {
        let lines = placed.lines();
        let list = list_for(placed.spin, &self.clear, &self.mini, &self.spin);
        let mut points = u64::from(entry(list, lines)) + u64::from(self.per_row) * u64::from(lines);
        if placed.back_to_back
            && let Some(percent) = self.back_to_back_percent
        {
            points = points * u64::from(percent) / 100;
        }
        points += u64::from(self.perfect_bonus(placed));
        for (step, &rows) in (0..).zip(chain) {
            points += u64::from(entry(&self.clear, rows)) + u64::from(entry(&self.chain, step));
            points += u64::from(self.per_row) * u64::from(rows);
        }
        points = points.saturating_add(u64::from(self.combo) * u64::from(placed.combo));
        if self.times_level {
            points = points.saturating_mul(level + u64::from(self.level_plus));
        }
        points
    }

    fn perfect_bonus(&self, placed: &Placed) -> u32 {
        if !placed.perfect {
            0
        } else if placed.back_to_back && !self.perfect_back_to_back.is_empty() {
            entry(&self.perfect_back_to_back, placed.lines())
        } else {
            entry(&self.perfect, placed.lines())
        }
    }
}

/// The formula of the 1998 arcade game that Master follows.
fn arcade_points(placed: &Placed, tally: &Tally, level: u64) -> u64 {
    let lines = u64::from(placed.lines());
    let base = (level + lines).div_ceil(4) + u64::from(tally.pushed);
    let perfect = if placed.perfect { 4 } else { 1 };
    // The combo starts at 1, and each clear of the run has added 2 × rows − 2 to it.
    let combo = 1 + 2 * u64::from(tally.streak_lines.saturating_sub(tally.streak));
    (base * lines * perfect).saturating_mul(combo)
}

/// A spin with no list of its own counts as a plain clear.
pub(super) fn list_for<'a, T>(spin: Spin, clear: &'a [T], mini: &'a [T], full: &'a [T]) -> &'a [T] {
    match spin {
        Spin::Mini if !mini.is_empty() => mini,
        Spin::Full if !full.is_empty() => full,
        _ => clear,
    }
}

/// The last entry stands for all that would follow it, and an empty list gives 0.
pub(super) fn entry<T: Copy + Default>(list: &[T], index: u32) -> T {
    list.get(index as usize).or(list.last()).copied().unwrap_or_default()
}

//! The points and the attack that a placement earns.

use serde::Deserialize;

use crate::{Placed, Spin, Tally};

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
    /// `levels` are those before and after the clear.
    pub fn points(&self, placed: &Placed, tally: &Tally, levels: [u32; 2]) -> u64 {
        let level = u64::from(levels[usize::from(self.level_after_clear)]);
        let push = u64::from(self.last_push) * u64::from(tally.pushed.saturating_sub(1));
        let arcade = if self.arcade { arcade(placed, tally, level) } else { 0 };
        let listed = self.listed(placed, level + u64::from(self.level_plus));
        listed.saturating_add(push).saturating_add(arcade)
    }

    fn listed(&self, placed: &Placed, level: u64) -> u64 {
        let lines = placed.lines();
        let table = table_for(placed.spin, [&self.clear, &self.mini, &self.spin]);
        let base = u64::from(entry(table, lines)) + u64::from(self.per_row) * u64::from(lines);
        let percent = self.back_to_back_percent.filter(|_| placed.back_to_back).unwrap_or(100);
        let perfect = if !placed.perfect {
            0
        } else if placed.back_to_back && !self.perfect_back_to_back.is_empty() {
            entry(&self.perfect_back_to_back, lines)
        } else {
            entry(&self.perfect, lines)
        };
        (base * u64::from(percent) / 100 + u64::from(perfect))
            .saturating_add(u64::from(self.combo) * u64::from(placed.combo))
            .saturating_mul(if self.times_level { level } else { 1 })
    }
}

/// The formula of the 1998 arcade game.
fn arcade(placed: &Placed, tally: &Tally, level: u64) -> u64 {
    let lines = u64::from(placed.lines());
    let combo = 1 + 2 * u64::from(tally.streak_lines.saturating_sub(tally.streak));
    let base = (level + lines).div_ceil(4) + u64::from(tally.pushed);
    (base * lines * if placed.perfect { 4 } else { 1 }).saturating_mul(combo)
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Attack {
    per_row: u8,
    clear: Vec<u8>,
    mini: Vec<u8>,
    spin: Vec<u8>,
    pub combo: Vec<u8>,
    back_to_back: u8,
    perfect: Option<u8>,
}

impl Attack {
    pub fn rows(&self, placed: &Placed) -> u8 {
        let lines = placed.lines();
        match self.perfect {
            _ if lines == 0 => 0,
            Some(rows) if placed.perfect => rows,
            _ => entry(table_for(placed.spin, [&self.clear, &self.mini, &self.spin]), lines)
                .saturating_add(self.per_row.saturating_mul(lines as u8))
                .saturating_add(entry(&self.combo, placed.combo))
                .saturating_add(if placed.back_to_back { self.back_to_back } else { 0 }),
        }
    }
}

/// A spin with no table of its own counts as a plain clear.
fn table_for<T>(spin: Spin, [clear, mini, full]: [&[T]; 3]) -> &[T] {
    match spin {
        Spin::Mini if !mini.is_empty() => mini,
        Spin::Full if !full.is_empty() => full,
        _ => clear,
    }
}

/// The last entry stands for all that would follow it.
fn entry<T: Copy + Default>(table: &[T], index: u32) -> T {
    table.get(index as usize).or(table.last()).copied().unwrap_or_default()
}

//! A game's running totals, and the combo and back-to-back that they carry from lock to lock.

use crate::placed::{Placed, Spin};

/// The largest number that a record's TOML can hold.
pub(crate) const LARGEST_SCORE: u64 = i64::MAX as u64;

/// A game's running totals.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Tally {
    /// Points.
    pub score: u64,
    /// Rows cleared.
    pub lines: u32,
    /// Pieces locked.
    pub pieces: u32,
    /// Rows of attack that were left after cancelling.
    pub sent: u64,
    /// How many locks in a row have cleared something, up to and including the last.
    pub streak: u32,
    /// Whether the last clear was a difficult one.
    pub difficult: bool,
    /// How many clears in a row have been back-to-back, up to and including the last.
    pub back_to_backs: u32,
    /// The points that the score would have, if the rules had no cap on it.
    pub uncapped_score: u64,
    /// Spins that cleared rows.
    pub spins: u32,
    /// Rows of attack, before cancelling.
    pub attack: u32,
    /// The largest [combo](Placed::combo) so far.
    pub longest_combo: u32,
    /// Clears that left the field empty.
    pub perfect_clears: u32,
    /// The rows that the streak has cleared.
    pub(crate) streak_lines: u32,
    /// Spawns that raised the level.
    pub(crate) counted_spawns: u32,
    /// How long Down has pushed the falling piece, as frame-by-frame rules count that.
    pub(crate) pushed: u32,
}

impl Tally {
    /// Enters the rows that a lock cleared, and writes its combo and back-to-back
    /// into `placed`. A lock that clears nothing ends the combo, but back-to-back outlives it.
    pub(crate) fn count_clear(&mut self, placed: &mut Placed, is_difficult: bool) {
        let lines = placed.lines();
        if lines == 0 {
            self.streak = 0;
            self.streak_lines = 0;
            return;
        }
        placed.combo = self.streak;
        placed.back_to_back = is_difficult && self.difficult;
        self.back_to_backs =
            if placed.back_to_back { self.back_to_backs.saturating_add(1) } else { 0 };
        self.streak = self.streak.saturating_add(1);
        self.streak_lines = self.streak_lines.saturating_add(lines);
        self.difficult = is_difficult;
        self.lines = self.lines.saturating_add(lines + u32::from(placed.chain_lines));
        self.spins = self.spins.saturating_add((placed.spin != Spin::None).into());
        self.longest_combo = self.longest_combo.max(placed.combo);
        self.perfect_clears = self.perfect_clears.saturating_add(placed.perfect.into());
    }

    pub(crate) fn add_points(&mut self, points: u64, cap: u64) {
        self.score = self.score.saturating_add(points).min(cap);
        self.uncapped_score = self.uncapped_score.saturating_add(points);
    }
}

//! What the bot values. The tuner, `examples/tune.rs`, writes `weights.json`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// Each is multiplied by a count, and the products are added. Good things are positive.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// Of the tallest column, with the garbage that has risen and is waiting.
    pub height: i32,
    /// The square of what is over half the field.
    pub high: i32,
    /// The same for the middle columns over three quarters, where pieces spawn.
    pub danger: i32,
    /// Covered cells that cannot be reached from the side, and those that can.
    pub holes: i32,
    pub overhangs: i32,
    pub rows_with_holes: i32,
    /// Cells over the highest hole of each column, up to six.
    pub cover: i32,
    pub row_changes: i32,
    pub column_changes: i32,
    /// Steps between columns, leaving out the deepest well.
    pub bumps: i32,
    pub steep_bumps: i32,
    /// Depths of wells: the squares of all but the deepest, and the deepest.
    pub other_wells: i32,
    pub well: i32,
    /// Rows that lack only the lowest column's cell: up to four, and whether there are four.
    pub ready_rows: i32,
    pub ready_for_four: i32,
    /// A notch for a T: with its two rows otherwise full, with a roof, and with both.
    pub notch_ready: i32,
    pub slot: i32,
    pub slot_single: i32,
    pub slot_double: i32,
    /// A cave that a T can kick into, and each of its three rows that would clear.
    pub cave: i32,
    pub cave_rows: i32,
    pub back_to_back: i32,
    pub streak: i32,
    pub holds_spinner: i32,

    /// From here on they are earned by moves. This is for each row of attack, or a quarter of the
    /// points of a clear of four.
    pub reward: i32,
    /// Clears that are not difficult: each, and each of their rows.
    pub burn: i32,
    pub burnt_rows: i32,
    pub mini: i32,
    pub spin_rows: i32,
    pub perfect: i32,
    pub wasted_spinner: i32,
    /// The row that a piece lands in.
    pub landing: i32,
    /// Thousandths that a move's earnings lose for each move before it.
    pub haste: i32,
}

impl Weights {
    /// What one covered cell costs in a clean stack, which lets styles be compared.
    pub fn of_a_hole(&self) -> i64 {
        i64::from(-(self.holes + self.rows_with_holes + self.column_changes + 2 * self.row_changes))
            .max(1)
    }
}

/// A way of playing, each with its own weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Keeps low and clean.
    Careful,
    /// Builds for big clears, seeing little ahead.
    Thrifty,
    /// Builds for spins, combos and back-to-back.
    Bold,
}

impl Style {
    pub fn weights(self) -> Weights {
        static TUNED: LazyLock<[Weights; 3]> = LazyLock::new(|| {
            serde_json::from_str(include_str!("weights.json"))
                .expect("the tuner writes valid weights")
        });
        TUNED[self as usize]
    }
}

//! What the bot values. The tuner, `examples/tune.rs`, writes `weights.json`.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// Each weight is multiplied by the count that its comment names, and the products are added. Good
/// things are positive. The first group is for what a line ends with, and the second for each move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Weights {
    /// The height of the tallest column, with the garbage that has risen and is waiting.
    pub height: i32,
    /// The square of how far that height is over half the field.
    pub high: i32,
    /// The square of how far the middle columns, where pieces spawn, are over three quarters of it.
    pub danger: i32,
    /// Covered cells that cannot be reached from the side.
    pub holes: i32,
    /// Covered cells that can be reached from the side.
    pub overhangs: i32,
    /// Rows that have a covered cell of either kind.
    pub rows_with_holes: i32,
    /// Cells over the highest covered cell of each column, up to six.
    pub cover: i32,
    /// Changes between filled and empty along each row, beyond the two of an empty row.
    pub row_changes: i32,
    /// Empty cells that have a filled one right above them.
    pub column_changes: i32,
    /// The steps between columns, leaving out the deepest well.
    pub bumps: i32,
    /// What those steps have over two rows.
    pub steep_bumps: i32,
    /// The squares of the depths of all wells but the deepest.
    pub other_wells: i32,
    /// The depth of the deepest well.
    pub well: i32,
    /// Rows that lack only the lowest column's cell, up to four.
    pub ready_rows: i32,
    /// Whether there are four such rows.
    pub ready_for_four: i32,
    /// Whether there is a notch in which a T would clear two rows, and which lacks only a roof.
    pub notch_ready: i32,
    /// Whether there is a slot, which is a notch with a roof.
    pub slot: i32,
    /// Slots in which a T would clear at least one row, up to two of them.
    pub slot_single: i32,
    /// Slots in which a T would clear two rows, up to two of them.
    pub slot_double: i32,
    /// Whether there is a cave that a T can kick into.
    pub cave: i32,
    /// The rows that a T would clear in the highest cave.
    pub cave_rows: i32,
    /// Whether the last clear was a difficult one.
    pub back_to_back: i32,
    /// The back-to-backs in a row, under rules with a surge.
    pub chain: i32,
    /// The rows that a surge would send now.
    pub charge: i32,
    /// The locks in a row that have cleared something.
    pub streak: i32,
    /// Whether hold has a piece that can spin.
    pub holds_spinner: i32,

    /// The rows of attack, or the points in quarters of those for a clear of four.
    pub reward: i32,
    /// Whether the move is a burn: a clear of under four rows, with no spin, that is not difficult.
    pub burn: i32,
    /// The rows of a burn.
    pub burnt_rows: i32,
    /// Whether the move clears with a mini spin.
    pub mini: i32,
    /// The rows that a full spin clears.
    pub spin_rows: i32,
    /// Whether the move empties the field.
    pub perfect: i32,
    /// Whether a piece that can spin is placed without a spin that clears.
    pub wasted_spinner: i32,
    /// The row that the piece's middle lands in.
    pub landing: i32,
    /// The square of how far the move leaves the stack over two fifths of the field. A search sees
    /// no garbage that has yet to be sent, so without this a line could be as high as it liked on its way.
    pub exposure: i32,
    /// This one weighs no count. A move's earnings lose so many thousandths for each move before it.
    pub haste: i32,
}

impl Weights {
    /// The weights to use under a network. It is trained on what the rules pay and nothing else, so
    /// only those for the board are kept.
    pub fn under_network(self, expects_garbage: bool) -> Self {
        Self {
            back_to_back: 0,
            chain: 0,
            charge: 0,
            streak: 0,
            holds_spinner: 0,
            reward: 256,
            burn: 0,
            burnt_rows: 0,
            mini: 0,
            spin_rows: 0,
            perfect: 0,
            wasted_spinner: 0,
            landing: 0,
            exposure: if expects_garbage { -4 } else { -2 },
            haste: 25,
            ..self
        }
    }

    /// The thousandths of its value that anything keeps, if it comes after so many moves.
    pub fn kept_after(&self, moves: i32) -> i32 {
        1000 - self.haste * moves
    }

    /// What one covered cell costs in a clean stack, which lets styles be compared.
    pub fn cost_of_a_hole(&self) -> i64 {
        let value = self.holes + self.rows_with_holes + self.column_changes + 2 * self.row_changes;
        i64::from(-value).max(1)
    }
}

/// A way of playing, each with its own weights. The tuned ones are in this order in `weights.json`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    /// Keeps low and clean.
    Careful,
    /// Builds for big clears, seeing little ahead.
    Thrifty,
    /// Builds for spins, combos and back-to-back.
    Bold,
    /// Is bold under rules where any piece spins, and a chain of back-to-backs charges a surge.
    Surging,
    /// Is careful, but gives up a clean stack for what the aim rewards, and for that soon.
    Eager,
}

impl Style {
    pub fn weights(self) -> Weights {
        static TUNED: LazyLock<[Weights; 4]> = LazyLock::new(|| {
            serde_json::from_str(include_str!("weights.json"))
                .expect("the tuner writes valid weights")
        });
        match self {
            Self::Eager => Weights { reward: 600, haste: 20, ..TUNED[Self::Careful as usize] },
            tuned => TUNED[tuned as usize],
        }
    }
}

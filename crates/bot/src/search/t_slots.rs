//! The places on a board that are made for a T-spin.
//!
//! A spin pays only when its T arrives, which may be beyond the search. Without a value of its own,
//! the overhang that it needs would look like any other fault. Three shapes are known, each in three
//! columns and also mirrored. `T` shows where the piece would go, and `?` a cell that may be either.
//!
//! ```text
//!  notch    slot    cave
//!                   #..
//!                   ...
//!           #..     T#?
//!   TTT     TTT     TT?
//!   #T#     #T#     T#?
//! ```
//!
//! Each is marked in the row of the T's lowest cell. So `column.down(n)` tells what a column has `n`
//! rows above that mark.

use super::row_gaps::RowGaps;
use super::weights::Weights;
use crate::lanes::Lanes;

/// Each field is the count that the weight of the same name is for.
pub struct TSlots<L> {
    pub notch_ready: L,
    pub slot: L,
    pub slot_single: L,
    pub slot_double: L,
    pub cave: L,
    pub cave_rows: L,
}

impl<L: Lanes> TSlots<L> {
    #[inline(always)]
    pub fn none() -> Self {
        Self {
            notch_ready: L::NONE,
            slot: L::NONE,
            slot_single: L::NONE,
            slot_double: L::NONE,
            cave: L::NONE,
            cave_rows: L::NONE,
        }
    }

    #[inline(always)]
    pub fn of(columns: &[L], gaps: RowGaps<L>) -> Self {
        let mut notches = L::NONE;
        let mut slots = L::NONE;
        let mut caves = L::NONE;
        for three in columns.windows(3) {
            let [left, centre, right] = [three[0], three[1], three[2]];
            let notch = notch(left, centre, right);
            notches = notches | notch;
            slots = slots | (notch & (left | right).down(2));
            caves = caves | cave(left, centre, right);
        }
        // A T that points down fills one cell of its lower row, and three of its upper one.
        let clears_a_row = gaps.one | gaps.three.down(1);
        let clears_two_rows = gaps.one & gaps.three.down(1);
        // An upright T fills one cell, two cells and one cell of its three rows.
        let cave = caves.top();
        let cave_rows = (cave & gaps.one).count()
            + (cave & gaps.two.down(1)).count()
            + (cave & gaps.one.down(2)).count();
        Self {
            notch_ready: (notches & !slots & clears_two_rows).count().at_most(1),
            slot: slots.count().at_most(1),
            slot_single: (slots & clears_a_row).count().at_most(2),
            slot_double: (slots & clears_two_rows).count().at_most(2),
            cave: cave.count(),
            cave_rows,
        }
    }

    #[inline(always)]
    pub fn value(&self, weights: &Weights) -> L {
        self.notch_ready.times(weights.notch_ready)
            + self.slot.times(weights.slot)
            + self.slot_single.times(weights.slot_single)
            + self.slot_double.times(weights.slot_double)
            + self.cave.times(weights.cave)
            + self.cave_rows.times(weights.cave_rows)
    }
}

/// The rows with a gap in the centre for a T's point, room above for its arms, and a way in from
/// the sky on at least one side.
#[inline(always)]
fn notch<L: Lanes>(left: L, centre: L, right: L) -> L {
    let gap_for_point = left & right & open_sky(centre);
    let room_for_arms = !(left | right).down(1);
    let way_in = (open_sky(left) | open_sky(right)).down(1);
    gap_for_point & room_for_arms & way_in
}

/// The rows with a cave, where a T slides in over the centre, under the roof, and is kicked down
/// two rows.
#[inline(always)]
fn cave<L: Lanes>(left: L, centre: L, right: L) -> L {
    let gap_for_point = centre & !centre.down(1) & centre.down(2) & open_sky(centre).down(3);
    let on_the_left = under_roof(left) & open_sky(right).down(3);
    let on_the_right = under_roof(right) & open_sky(left).down(3);
    gap_for_point & (on_the_left | on_the_right)
}

/// The rows above a column's top.
#[inline(always)]
fn open_sky<L: Lanes>(column: L) -> L {
    !column.shadow()
}

/// The rows from which a column has four empty cells and then a full one.
#[inline(always)]
fn under_roof<L: Lanes>(column: L) -> L {
    !(column | column.down(1) | column.down(2) | column.down(3)) & column.down(4)
}

//! How good a board is, for sixteen at once.

use super::weights::Weights;
use crate::lanes::{Lanes, Word};
use crate::moves::field::WIDEST;

/// Worse than any board that can be played on.
pub const DEATH: i32 = -10_000_000;

pub struct Judge<L: Lanes> {
    pub weights: Weights,
    pub height: i32,
    /// For each column, the cells that lose.
    pub deadly: [L::Word; WIDEST],
    /// Whether a T that spins is among the pieces.
    pub has_t: bool,
}

/// Rows by how many cells they lack, from none to three.
type Gaps<L> = [L; 4];

impl<L: Lanes> Judge<L> {
    /// `risen` is the garbage that has come in under the board, and `waiting` that yet to come.
    #[inline(always)]
    pub fn value(&self, columns: &[L], risen: L, waiting: L) -> L {
        let (w, zero, wall) = (&self.weights, L::NONE, !L::NONE);
        let (mut holes, mut overhangs, mut cover, mut row_changes, mut column_changes) =
            (zero, zero, zero, zero, zero);
        let (mut bumps, mut steep, mut wells, mut deepest, mut middle) =
            (zero, zero, zero, zero, zero);
        let (mut holed, mut lowest, mut highest, mut dead) = (L::NONE, wall, L::NONE, L::NONE);
        let mut gaps = [wall, L::NONE, L::NONE, L::NONE];
        let (mut left, mut left_shadow, mut left_height) = (wall, wall, wall.count());
        let (width, mut shadow) = (columns.len(), columns[0].shadow());
        let mut height = shadow.count();
        for (x, &column) in columns.iter().enumerate() {
            let right_shadow = if x + 1 < width { columns[x + 1].shadow() } else { wall };
            let (right_height, hollow) = (right_shadow.count(), shadow & !column);
            let enclosed = hollow & left_shadow & right_shadow;
            (holes, overhangs) =
                (holes + enclosed.count(), overhangs + (hollow ^ enclosed).count());
            let over = (shadow & !hollow.shadow()).count().at_most(6);
            cover = cover + hollow.gives(over);
            row_changes = row_changes + (column ^ left).count();
            column_changes = column_changes + (hollow & column.down(1)).count();
            if x > 0 {
                let step = height.max(left_height) - height.min(left_height);
                (bumps, steep) = (bumps + step, steep + step.over(2));
            }
            let depth = (left_height.min(right_height) - height).over(0);
            (wells, deepest) = (wells + depth * depth, deepest.max(depth));
            if (2 * x + 1).abs_diff(width) <= 3 {
                middle = middle.max(height);
            }
            (holed, lowest, highest) = (holed | hollow, lowest & shadow, highest | shadow);
            dead = dead | (column & L::all(self.deadly[x % WIDEST]));
            let [none, one, two, three] = gaps;
            gaps = [
                none & column,
                one & column | none & !column,
                two & column | one & !column,
                three & column | two & !column,
            ];
            (left, left_shadow, left_height, shadow, height) =
                (column, shadow, height, right_shadow, right_height);
        }
        // The walls meet the empty rows too, which would make a taller stack seem smoother.
        row_changes = row_changes + (!left).count() - L::of(2 * L::Word::ROWS);
        let (top, middle) = (highest.count() + risen + waiting, middle + risen);
        let (high, danger) =
            (top.over(self.height / 2), (middle + waiting).over(self.height * 3 / 4));
        let ready = (gaps[1] & !lowest).count();
        let lost = (dead | middle.over(self.height)).gives(L::of(DEATH / 16));
        let value = top.times(w.height)
            + (high * high).times(w.high)
            + (danger * danger).times(w.danger)
            + holes.times(w.holes)
            + overhangs.times(w.overhangs)
            + holed.count().times(w.rows_with_holes)
            + cover.times(w.cover)
            + row_changes.times(w.row_changes)
            + column_changes.times(w.column_changes)
            + (bumps - deepest - deepest).times(w.bumps)
            + (steep - deepest.over(2).times(2)).times(w.steep_bumps)
            + (wells - deepest * deepest).times(w.other_wells)
            + deepest.times(w.well)
            + ready.at_most(4).times(w.ready_rows)
            + ready.over(3).at_most(1).times(w.ready_for_four)
            + lost;
        if self.has_t { value + self.slots(columns, gaps) } else { value }
    }

    /// Places made for a T. Each is marked in the row of its lowest cell.
    #[inline(always)]
    fn slots(&self, columns: &[L], [_, one, two, three]: Gaps<L>) -> L {
        let (mut notches, mut slots, mut caves) = (L::NONE, L::NONE, L::NONE);
        for trio in columns.windows(3) {
            let (left, centre, right) = (trio[0], trio[1], trio[2]);
            let (open_left, open, open_right) = (!left.shadow(), !centre.shadow(), !right.shadow());
            let notch =
                left & right & open & !(left | right).down(1) & (open_left | open_right).down(1);
            (notches, slots) = (notches | notch, slots | (notch & (left | right).down(2)));
            // The T slides in over the nub, under the roof, and is kicked down two rows.
            let nub = centre & !centre.down(1) & centre.down(2) & open.down(3);

            caves = caves
                | (nub
                    & (under_roof(left) & open_right.down(3)
                        | under_roof(right) & open_left.down(3)));
        }
        let (w, double, cave) = (&self.weights, one & three.down(1), caves.top());
        let cave_rows =
            (cave & one).count() + (cave & two.down(1)).count() + (cave & one.down(2)).count();
        (notches & !slots & double).count().at_most(1).times(w.notch_ready)
            + slots.count().at_most(1).times(w.slot)
            + (slots & (one | three.down(1))).count().at_most(2).times(w.slot_single)
            + (slots & double).count().at_most(2).times(w.slot_double)
            + cave.count().times(w.cave)
            + cave_rows.times(w.cave_rows)
    }
}

/// Rows with four empty cells and then a full one.
#[inline(always)]
fn under_roof<L: Lanes>(column: L) -> L {
    !(column | column.down(1) | column.down(2) | column.down(3)) & column.down(4)
}

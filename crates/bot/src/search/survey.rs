//! The features of a board, counted for sixteen boards at once.
//!
//! They fall into groups, each of which is a type:
//!
//! | Group | Asks |
//! |---|---|
//! | [`Heights`] | How near the stack is to losing |
//! | [`Hollows`] | How many cells are covered, and how hard they are to dig out |
//! | [`Changes`] | How broken up the rows and columns are |
//! | [`Surface`] | How well the top takes pieces, apart from one well that is kept for clearing |
//! | [`RowGaps`] | How many rows are ready for that well |
//! | [`TSlots`] | Which places are made for a T-spin |
//!
//! Surveying is most of a search's time. So the groups are gathered in one pass from left to right,
//! with no branch on what a board holds, and the compiler merges the work that features share.

use super::row_gaps::RowGaps;
use super::t_slots::TSlots;
use super::weights::Weights;
use crate::lanes::{Lanes, Word};
use crate::moves::field::WIDEST;

pub struct Survey<L> {
    pub heights: Heights<L>,
    pub hollows: Hollows<L>,
    pub changes: Changes<L>,
    pub surface: Surface<L>,
    pub gaps: RowGaps<L>,
    pub t_slots: TSlots<L>,
}

impl<L: Lanes> Survey<L> {
    /// `deadly` has, for each column, the cells that must not be filled.
    #[inline(always)]
    pub fn of(columns: &[L], deadly: &[L::Word; WIDEST], has_spinning_t: bool) -> Self {
        let width = columns.len();
        let mut heights = Heights::new();
        let mut hollows = Hollows::new();
        let mut changes = Changes::new();
        let mut surface = Surface::new();
        let mut gaps = RowGaps::new();

        let mut left = Column::wall();
        let mut column = Column::new(columns[0]);
        for x in 0..width {
            let right = Column::new(if x + 1 < width { columns[x + 1] } else { !L::NONE });
            heights.add(column, is_in_the_middle(x, width), deadly[x % WIDEST]);
            hollows.add(left, column, right);
            changes.add(left, column);
            if x > 0 {
                surface.add_step(left, column);
            }
            surface.add_well(left, column, right);
            gaps.add(column.cells);
            left = column;
            column = right;
        }
        changes.add_right_wall(left);

        let t_slots = if has_spinning_t { TSlots::of(columns, gaps) } else { TSlots::none() };
        Self { heights, hollows, changes, surface, gaps, t_slots }
    }

    /// The number of rows that lack only a cell of the lowest column, which upright Is would clear.
    #[inline(always)]
    pub fn ready_rows(&self) -> L {
        (self.gaps.one & !self.heights.under_lowest).count()
    }
}

/// One column of each board.
#[derive(Clone, Copy)]
pub struct Column<L> {
    pub cells: L,
    /// Every row from the column's top down, whether it is filled or not.
    pub shadow: L,
    pub height: L,
}

impl<L: Lanes> Column<L> {
    #[inline(always)]
    pub fn new(cells: L) -> Self {
        let shadow = cells.shadow();
        Self { cells, shadow, height: shadow.count() }
    }

    #[inline(always)]
    pub fn wall() -> Self {
        Self::new(!L::NONE)
    }

    /// The empty cells under the column's top.
    #[inline(always)]
    pub fn hollow(self) -> L {
        self.shadow & !self.cells
    }
}

/// Whether a column is one of the three or four in the middle, where pieces spawn.
#[inline(always)]
fn is_in_the_middle(x: usize, width: usize) -> bool {
    (2 * x + 1).abs_diff(width) <= 3
}

/// How high the stack is, and whether it has lost.
pub struct Heights<L> {
    /// The rows that are under the top of some column.
    pub under_highest: L,
    /// The rows that are under the top of every column.
    pub under_lowest: L,
    /// The height of the tallest column in the middle.
    pub middle: L,
    /// The rows in which a deadly cell is filled.
    pub deadly_rows: L,
}

impl<L: Lanes> Heights<L> {
    #[inline(always)]
    fn new() -> Self {
        Self {
            under_highest: L::NONE,
            under_lowest: !L::NONE,
            middle: L::NONE,
            deadly_rows: L::NONE,
        }
    }

    #[inline(always)]
    fn add(&mut self, column: Column<L>, is_in_the_middle: bool, deadly: L::Word) {
        self.under_highest = self.under_highest | column.shadow;
        self.under_lowest = self.under_lowest & column.shadow;
        if is_in_the_middle {
            self.middle = self.middle.max(column.height);
        }
        self.deadly_rows = self.deadly_rows | (column.cells & L::all(deadly));
    }
}

/// The empty cells that are covered.
pub struct Hollows<L> {
    pub holes: L,
    pub overhangs: L,
    pub cover: L,
    /// The rows that have any covered cell.
    pub rows: L,
}

impl<L: Lanes> Hollows<L> {
    #[inline(always)]
    fn new() -> Self {
        Self { holes: L::NONE, overhangs: L::NONE, cover: L::NONE, rows: L::NONE }
    }

    #[inline(always)]
    fn add(&mut self, left: Column<L>, column: Column<L>, right: Column<L>) {
        self.holes = self.holes + holes(left, column, right).count();
        self.overhangs = self.overhangs + overhangs(left, column, right).count();
        self.cover = self.cover + cover(column);
        self.rows = self.rows | column.hollow();
    }

    #[inline(always)]
    pub fn value(&self, weights: &Weights) -> L {
        self.holes.times(weights.holes)
            + self.overhangs.times(weights.overhangs)
            + self.rows.count().times(weights.rows_with_holes)
            + self.cover.times(weights.cover)
    }
}

/// A column's covered cells that are also under the tops of both its neighbours.
#[inline(always)]
fn holes<L: Lanes>(left: Column<L>, column: Column<L>, right: Column<L>) -> L {
    column.hollow() & left.shadow & right.shadow
}

/// A column's covered cells that a piece could be slid into from the side.
#[inline(always)]
pub fn overhangs<L: Lanes>(left: Column<L>, column: Column<L>, right: Column<L>) -> L {
    column.hollow() ^ holes(left, column, right)
}

/// How many cells lie over a column's highest covered cell, up to six.
#[inline(always)]
pub fn cover<L: Lanes>(column: Column<L>) -> L {
    let hollow = column.hollow();
    let over_it = column.shadow & !hollow.shadow();
    hollow.gives(over_it.count().at_most(6))
}

/// How often a filled cell meets an empty one.
pub struct Changes<L> {
    pub along_rows: L,
    down_columns: L,
}

impl<L: Lanes> Changes<L> {
    #[inline(always)]
    fn new() -> Self {
        Self { along_rows: L::NONE, down_columns: L::NONE }
    }

    #[inline(always)]
    fn add(&mut self, left: Column<L>, column: Column<L>) {
        self.along_rows = self.along_rows + row_changes(left, column);
        self.down_columns = self.down_columns + column_changes(column);
    }

    /// Even an empty row has a change at each wall. Those two are taken off for every row of the
    /// word, so that the count does not depend on how many rows a word has.
    #[inline(always)]
    fn add_right_wall(&mut self, last: Column<L>) {
        let at_the_wall = row_changes(last, Column::wall());
        self.along_rows = self.along_rows + at_the_wall - L::of(2 * L::Word::ROWS);
    }

    #[inline(always)]
    pub fn value(&self, weights: &Weights) -> L {
        self.along_rows.times(weights.row_changes) + self.down_columns.times(weights.column_changes)
    }
}

/// The number of rows in which only one of two neighbours is filled.
#[inline(always)]
fn row_changes<L: Lanes>(left: Column<L>, right: Column<L>) -> L {
    (left.cells ^ right.cells).count()
}

/// The number of a column's empty cells that have a filled one right above them.
#[inline(always)]
fn column_changes<L: Lanes>(column: Column<L>) -> L {
    (column.hollow() & column.cells.down(1)).count()
}

/// The shape of the stack's top.
pub struct Surface<L> {
    /// The sum of the steps between neighbours.
    pub bumps: L,
    /// The sum of what those steps have over two rows.
    steep_bumps: L,
    /// The sum of the squares of the wells' depths.
    squared_wells: L,
    deepest_well: L,
}

impl<L: Lanes> Surface<L> {
    #[inline(always)]
    fn new() -> Self {
        Self { bumps: L::NONE, steep_bumps: L::NONE, squared_wells: L::NONE, deepest_well: L::NONE }
    }

    #[inline(always)]
    fn add_step(&mut self, left: Column<L>, right: Column<L>) {
        let step = step(left, right);
        self.bumps = self.bumps + step;
        self.steep_bumps = self.steep_bumps + step.over(2);
    }

    #[inline(always)]
    fn add_well(&mut self, left: Column<L>, column: Column<L>, right: Column<L>) {
        let depth = well_depth(left, column, right);
        self.squared_wells = self.squared_wells + depth * depth;
        self.deepest_well = self.deepest_well.max(depth);
    }

    /// The deepest well may be meant, so it has its own weight. It is taken out of the other
    /// features, with the step on each side of it.
    #[inline(always)]
    pub fn value(&self, weights: &Weights) -> L {
        let well = self.deepest_well;
        (self.bumps - well - well).times(weights.bumps)
            + (self.steep_bumps - well.over(2).times(2)).times(weights.steep_bumps)
            + (self.squared_wells - well * well).times(weights.other_wells)
            + well.times(weights.well)
    }
}

/// The difference between the heights of two neighbours.
#[inline(always)]
fn step<L: Lanes>(left: Column<L>, right: Column<L>) -> L {
    left.height.max(right.height) - left.height.min(right.height)
}

/// How far a column is below both its neighbours, or 0.
#[inline(always)]
fn well_depth<L: Lanes>(left: Column<L>, column: Column<L>, right: Column<L>) -> L {
    (left.height.min(right.height) - column.height).over(0)
}

//! How good a board is, for sixteen at once.
//!
//! A board's value is a sum of features, each a count times its tuned weight in [`Weights`]. They
//! fall into groups, each of which is a type here:
//!
//! | Group | Asks |
//! |---|---|
//! | [`Heights`] | How near the stack is to losing |
//! | [`Hollows`] | How many cells are covered, and how hard they are to dig out |
//! | [`Changes`] | How broken up the rows and columns are |
//! | [`Surface`] | How well the top takes pieces, apart from one well that is kept for clearing |
//! | [`RowGaps`] | How many rows are ready for that well |
//!
//! [`t_slots`](super::t_slots) adds the places that are made for a T-spin. The features overlap, as
//! one hole counts in several, so no weight means much alone. What a move clears is not judged here,
//! but earned by its line.
//!
//! Judging is most of a search's time. So every group is gathered in one pass from left to right,
//! with no branch on what a board holds, and the compiler merges the work that features share.

use fangkuai_engine::{Cell, Mechanics, Rules};

use super::row_gaps::RowGaps;
use super::t_slots::t_slots_value;
use super::weights::Weights;
use crate::lanes::{Lanes, Word};
use crate::moves::field::WIDEST;

/// A value worse than that of any board that can be played on.
pub const DEATH: i32 = -10_000_000;
/// What a board loses if it seems to end the game. It stays above [`DEATH`], so that the search
/// can still choose among such boards when it has no others.
const SEEMS_LOST: i32 = DEATH / 16;
/// How far the sides of the stack may go above the field, under rules where that does not lose.
const HEADROOM: i32 = 4;

pub struct Judge<W> {
    pub weights: Weights,
    field_height: i32,
    /// For each column, the cells that lose the game if they are filled, or are as bad to fill.
    deadly: [W; WIDEST],
    has_spinning_t: bool,
}

impl<W: Word> Judge<W> {
    pub fn new(
        rules: &Rules,
        mechanics: &Mechanics,
        avoided: &[Cell],
        weights: Weights,
        has_spinning_t: bool,
    ) -> Self {
        let field_height = i32::from(rules.height());
        let headroom = if mechanics.may_stack_above { HEADROOM } else { 0 };
        let mut deadly = [W::from_row(field_height + headroom); WIDEST];
        for cell in avoided {
            let column = &mut deadly[cell.x as usize];
            *column = *column | W::row(cell.y);
        }
        Self { weights, field_height, deadly, has_spinning_t }
    }

    /// `risen` is the garbage that has come in under the board, and `waiting` that yet to come.
    #[inline(always)]
    pub fn value<L: Lanes<Word = W>>(&self, columns: &[L], risen: L, waiting: L) -> L {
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
            heights.add(column, is_in_the_middle(x, width), self.deadly[x % WIDEST]);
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

        let weights = &self.weights;
        let value = heights.value(risen, waiting, self.field_height, weights)
            + hollows.value(weights)
            + changes.value(weights)
            + surface.value(weights)
            + ready_rows_value(gaps, heights.under_lowest, weights);
        if self.has_spinning_t { value + t_slots_value(columns, gaps, weights) } else { value }
    }
}

/// One column of each board.
#[derive(Clone, Copy)]
struct Column<L> {
    cells: L,
    /// Every row from the column's top down, whether it is filled or not.
    shadow: L,
    height: L,
}

impl<L: Lanes> Column<L> {
    #[inline(always)]
    fn new(cells: L) -> Self {
        let shadow = cells.shadow();
        Self { cells, shadow, height: shadow.count() }
    }

    #[inline(always)]
    fn wall() -> Self {
        Self::new(!L::NONE)
    }

    /// The empty cells under the column's top.
    #[inline(always)]
    fn hollow(self) -> L {
        self.shadow & !self.cells
    }
}

/// Whether a column is one of the three or four in the middle, where pieces spawn.
#[inline(always)]
fn is_in_the_middle(x: usize, width: usize) -> bool {
    (2 * x + 1).abs_diff(width) <= 3
}

/// How high the stack is, and whether it has lost.
struct Heights<L> {
    /// The rows that are under the top of some column.
    under_highest: L,
    /// The rows that are under the top of every column.
    under_lowest: L,
    /// The height of the tallest column in the middle.
    middle: L,
    /// The rows in which a deadly cell is filled.
    deadly_rows: L,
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

    /// Garbage that waits counts as height, but only garbage that has risen can lose the game.
    #[inline(always)]
    fn value(&self, risen: L, waiting: L, field_height: i32, weights: &Weights) -> L {
        let top = self.under_highest.count() + risen + waiting;
        let middle = self.middle + risen;
        let high = top.over(field_height / 2);
        let danger = (middle + waiting).over(field_height * 3 / 4);
        let lost = self.deadly_rows | middle.over(field_height);
        top.times(weights.height)
            + (high * high).times(weights.high)
            + (danger * danger).times(weights.danger)
            + lost.gives(L::of(SEEMS_LOST))
    }
}

/// The empty cells that are covered.
struct Hollows<L> {
    holes: L,
    overhangs: L,
    cover: L,
    /// The rows that have any covered cell.
    rows: L,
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
    fn value(&self, weights: &Weights) -> L {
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
fn overhangs<L: Lanes>(left: Column<L>, column: Column<L>, right: Column<L>) -> L {
    column.hollow() ^ holes(left, column, right)
}

/// How many cells lie over a column's highest covered cell, up to six.
#[inline(always)]
fn cover<L: Lanes>(column: Column<L>) -> L {
    let hollow = column.hollow();
    let over_it = column.shadow & !hollow.shadow();
    hollow.gives(over_it.count().at_most(6))
}

/// How often a filled cell meets an empty one.
struct Changes<L> {
    along_rows: L,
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
    fn value(&self, weights: &Weights) -> L {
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
struct Surface<L> {
    /// The sum of the steps between neighbours.
    bumps: L,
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
    fn value(&self, weights: &Weights) -> L {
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

/// The value of the rows that lack only a cell of the lowest column, which an upright I would clear.
#[inline(always)]
fn ready_rows_value<L: Lanes>(gaps: RowGaps<L>, under_lowest: L, weights: &Weights) -> L {
    let ready = (gaps.one & !under_lowest).count();
    let has_four = ready.over(3).at_most(1);
    ready.at_most(4).times(weights.ready_rows) + has_four.times(weights.ready_for_four)
}

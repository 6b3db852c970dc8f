//! What the network is shown of a position.
//!
//! Each input is one feature, which has one of a few values: the height of the third column, say,
//! or the piece in hold. The network has a row of weights for every value of every input, so an
//! input is given to it as the number of that row.

use crate::lanes::Lanes;
use crate::search::node::Node;
use crate::search::survey::{Column, Survey, cover, overhangs};
use crate::search::upcoming::Upcoming;

/// The network knows only fields of this width, and sets of so many pieces.
pub const WIDTH: usize = 10;
pub const PIECES: usize = 7;
/// The most pieces of the queue that the network is told of.
pub const MOST_KNOWN: usize = 5;

pub const BOARD_INPUTS: usize = 41;
pub const LINE_INPUTS: usize = 3;
pub const UPCOMING_INPUTS: usize = PIECES + 1;

/// The sum of the values of the features in [`of_boards`], which checks it.
const BOARD_ROWS: usize = 1485;
/// Hold has one of the pieces, or none.
const HOLD_ROWS: usize = PIECES + 1;
const LONGEST_STREAK: u8 = 11;
/// Each streak comes with a back-to-back, and without.
const STREAK_ROWS: usize = 2 * (LONGEST_STREAK as usize + 1);
const MOST_WAITING: u8 = 15;
const LINE_ROWS: usize = HOLD_ROWS + STREAK_ROWS + MOST_WAITING as usize + 1;
/// The number of places at which the bag can end, counted from the next piece.
const BAG_ENDS: usize = MOST_KNOWN + PIECES;
const ROWS_A_PIECE: usize = MOST_KNOWN + 2 * BAG_ENDS;
/// The last of these rows are for the length of the queue.
const UPCOMING_ROWS: usize = PIECES * ROWS_A_PIECE + MOST_KNOWN + 1;
/// The number of values that all the inputs have between them.
pub const ROWS: usize = BOARD_ROWS + LINE_ROWS + UPCOMING_ROWS;

/// A greater step between two columns is shown as this.
const STEEPEST: i32 = 3;

/// A feature as a number from 0, and how many values it can have.
#[derive(Clone, Copy)]
struct Feature<L> {
    value: L,
    values: i32,
}

impl<L: Lanes> Feature<L> {
    /// A count, of which anything over `most` is shown as that.
    #[inline(always)]
    fn up_to(count: L, most: i32) -> Self {
        Self { value: count.at_most(most), values: most + 1 }
    }

    /// A feature with a value for each pair of values of two.
    #[inline(always)]
    fn and(self, other: Self) -> Self {
        let value = self.value.times(other.values) + other.value;
        Self { value, values: self.values * other.values }
    }
}

/// A list of inputs, each of which takes the rows after those of the one before.
struct BoardInputs<'a, L> {
    inputs: &'a mut [L; BOARD_INPUTS],
    count: usize,
    rows: i32,
}

impl<L: Lanes> BoardInputs<'_, L> {
    #[inline(always)]
    fn push(&mut self, feature: Feature<L>) {
        self.inputs[self.count] = feature.value + L::of(self.rows);
        self.count += 1;
        self.rows += feature.values;
    }
}

/// Writes the inputs of sixteen boards, under which `risen` rows of garbage have come in.
#[inline(always)]
pub fn of_boards<L: Lanes>(
    boards: &[L],
    survey: &Survey<L>,
    risen: L,
    waiting: L,
    inputs: &mut [L; BOARD_INPUTS],
) {
    let mut list = BoardInputs { inputs, count: 0, rows: 0 };
    let mut columns = [Column::wall(); WIDTH + 2];
    let mut cells = L::NONE;
    for (column, &board) in columns[1..].iter_mut().zip(&boards[..WIDTH]) {
        *column = Column::new(board);
        cells = cells + board.count();
    }
    let lowest = survey.heights.under_lowest.count();
    let highest = survey.heights.under_highest.count();

    for x in 1..=WIDTH {
        let [left, column, right] = [columns[x - 1], columns[x], columns[x + 1]];
        list.push(Feature::up_to(column.height - lowest, 15));
        list.push(hollow_of(left, column, right));
        if x > 1 && x < WIDTH {
            list.push(step(left, column).and(step(column, right)));
        }
    }

    list.push(Feature::up_to(lowest + risen, 15));
    list.push(Feature::up_to(highest + risen + waiting, 23));
    list.push(Feature::up_to(survey.heights.middle + risen + waiting, 23));
    // Whether a low stack can be cleared away depends on the exact number of cells that it lacks. A
    // stack over garbage counts as high.
    let lacking = highest.times(WIDTH as i32) - cells;
    list.push(Feature::up_to(highest + risen.times(7), 7).and(Feature::up_to(lacking, 39)));
    list.push(Feature::up_to(survey.hollows.holes, 15));
    list.push(Feature::up_to(survey.hollows.overhangs, 7));
    list.push(Feature::up_to(survey.hollows.rows.count(), 15));
    // Changes along rows come in pairs, and a shift halves their number.
    list.push(Feature::up_to(survey.changes.along_rows.over(0).up(1), 19));
    list.push(Feature::up_to(survey.ready_rows(), 11));
    let uncovered = !survey.heights.under_lowest;
    list.push(Feature::up_to((survey.gaps.two & uncovered).count(), 7));
    list.push(Feature::up_to((survey.gaps.three & uncovered).count(), 7));
    let slots = &survey.t_slots;
    let slot_rows = Feature::up_to(slots.slot_single, 2).and(Feature::up_to(slots.slot_double, 2));
    list.push(
        Feature::up_to(slots.notch_ready, 1).and(Feature::up_to(slots.slot, 1)).and(slot_rows),
    );
    list.push(Feature::up_to(slots.cave + slots.cave_rows, 4));
    assert!(list.count == BOARD_INPUTS && list.rows == BOARD_ROWS as i32);
}

/// How far the right column is above the left one, or below it.
#[inline(always)]
fn step<L: Lanes>(left: Column<L>, right: Column<L>) -> Feature<L> {
    Feature::up_to((right.height - left.height).over(-STEEPEST), 2 * STEEPEST)
}

/// How deep a column's highest covered cell lies, how many it has, and whether one is open from the side.
#[inline(always)]
fn hollow_of<L: Lanes>(left: Column<L>, column: Column<L>, right: Column<L>) -> Feature<L> {
    let more_cells = column.hollow().count().over(1);
    let is_open = overhangs(left, column, right).count();
    Feature::up_to(cover(column), 6)
        .and(Feature::up_to(more_cells, 2))
        .and(Feature::up_to(is_open, 1))
}

/// The inputs for what a line has in hand.
#[inline(always)]
pub fn of_line(node: Node) -> [usize; LINE_INPUTS] {
    let held = node.held.map_or(PIECES, usize::from);
    let chain = usize::from(node.streak.min(LONGEST_STREAK)) * 2 + usize::from(node.difficult);
    let waiting = usize::from(node.waiting.min(MOST_WAITING));
    [
        BOARD_ROWS + held,
        BOARD_ROWS + HOLD_ROWS + chain,
        BOARD_ROWS + HOLD_ROWS + STREAK_ROWS + waiting,
    ]
}

/// The inputs that say how soon each piece comes: at a known place, in this bag, or in the next.
pub fn of_upcoming(upcoming: &Upcoming) -> [usize; UPCOMING_INPUTS] {
    let first_row = BOARD_ROWS + LINE_ROWS;
    let Upcoming { queue, bag, .. } = upcoming.clone().showing(MOST_KNOWN);
    let bag_ends = (queue.len() + bag.len()).clamp(1, BAG_ENDS) - 1;
    let mut inputs = [first_row + PIECES * ROWS_A_PIECE + queue.len(); UPCOMING_INPUTS];
    for (piece, input) in inputs[..PIECES].iter_mut().enumerate() {
        let when = match queue.iter().position(|&known| usize::from(known) == piece) {
            Some(place) => place,
            None if bag.contains(&(piece as u8)) => MOST_KNOWN + bag_ends,
            None => MOST_KNOWN + BAG_ENDS + bag_ends,
        };
        *input = first_row + piece * ROWS_A_PIECE + when;
    }
    inputs
}

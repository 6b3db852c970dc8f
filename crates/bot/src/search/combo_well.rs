//! Building for a combo on a wide field.
//!
//! A long combo takes far more pieces to prepare than a search can see. So the bot keeps a well open at
//! the right, as people do, until the stack beside it is tall enough, and only then starts to clear.

use fangkuai_engine::{Cell, Rules};

use crate::position::Position;

/// A piece has about four cells, so in a well of this width each can clear a row and leave as many.
const WELL_WIDTH: usize = 4;
/// The rows to build beyond those that the goal needs, for the pieces that get a combo started.
const SPARE_ROWS: u32 = 3;
/// The stack is built no nearer to the top than this, as it is never quite level.
const HEADROOM: u32 = 7;

/// The cells to keep empty for now. There are none once it is time to clear, or on a field that is
/// hardly wider than the well.
pub fn cells_to_keep_open(rules: &Rules, position: &Position) -> Vec<Cell> {
    let heights = position.board.heights();
    if position.streak > 0 || heights.len() < 2 * WELL_WIDTH {
        return Vec::new();
    }
    let (stack, well) = heights.split_at(heights.len() - WELL_WIDTH);
    let tallest = u32::from(rules.height()).saturating_sub(HEADROOM);
    let wanted = rules.goal().combo.map_or(tallest, |combo| tallest.min(combo + SPARE_ROWS));
    let is_tall_enough = stack.iter().all(|&height| height >= wanted as i32);
    let is_too_rough = stack.iter().any(|&height| height >= wanted as i32 + 4);
    if is_tall_enough || is_too_rough {
        return Vec::new();
    }
    let mut cells = Vec::new();
    for (x, &height) in (stack.len() as i32..).zip(well) {
        cells.extend((height..rules.height().into()).map(|y| Cell { x, y }));
    }
    cells
}

//! The buttons of a game, and the fewest presses of them that each placement takes.

use std::collections::BTreeMap;

use crate::input::{Button, Buttons};
use crate::piece::Piece;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Controls {
    pub buttons: Buttons,
    pub auto_shift: bool,
    /// The first level with no ghost. It is wider than a level, so that it can lie above them all.
    pub ghost_below: u64,
    /// The buttons whose presses wait for the end of their tick, in the order in which they act.
    pub press_order: Vec<Button>,
}

/// The fewest presses that bring a new piece over each place. [`crate::finesse`] works them out.
pub(crate) type FewestPresses = BTreeMap<Outline, u32>;

/// A placement as finesse sees it. Height makes no difference, as a drop costs nothing, and two
/// states that cover the same cells are the same placement.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Outline {
    kind: u8,
    /// The column of the piece's leftmost cell.
    left: i32,
    /// The piece's cells, a byte a row, counted from its lowest row and its leftmost column.
    cells: u64,
}

impl Outline {
    pub fn of(piece: Piece) -> Self {
        let left = piece.cells().map(|cell| cell.x).min().unwrap_or(0);
        let bottom = piece.lowest_y();
        let mut cells = 0;
        for cell in piece.cells() {
            cells |= 1 << ((cell.y - bottom) * 8 + (cell.x - left));
        }
        Self { kind: piece.kind, left, cells }
    }
}

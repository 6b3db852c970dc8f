//! The grid on which a piece is drawn.
//!
//! A rule file has a piece in the smallest square that holds it, so its cells shift there with each
//! one that is added. On this grid they stay where they were painted.

use fangkuai_engine::Cell;
use fangkuai_library::draft::pieces;
use fangkuai_library::rule_keys::RuleKeys;

use crate::view::field::Dab;

const USUAL_SIDE: i32 = 5;
/// The engine takes no larger piece.
const LONGEST_SIDE: i32 = 8;

pub struct PieceGrid {
    pub letter: char,
    pub side: u8,
    /// Where the bottom left of the box round the piece lies.
    corner: Cell,
}

impl PieceGrid {
    /// The piece is in the middle. A large one has a cell to spare, so that it can grow.
    pub fn of(keys: &RuleKeys, letter: char) -> Self {
        let (columns, rows) = pieces::size(&pieces::shape(keys, letter));
        let side = (columns.max(rows) + 1).clamp(USUAL_SIDE, LONGEST_SIDE);
        let corner = Cell { x: (side - columns) / 2, y: (side - rows + 1) / 2 };
        Self { letter, side: side as u8, corner }
    }

    pub fn middle(&self) -> Cell {
        Cell { x: i32::from(self.side) / 2, y: i32::from(self.side) / 2 }
    }

    pub fn cells(&self, keys: &RuleKeys) -> Vec<Cell> {
        let on_the_grid = |Cell { x, y }| Cell { x: x + self.corner.x, y: y + self.corner.y };
        pieces::shape(keys, self.letter).into_iter().map(on_the_grid).collect()
    }

    pub fn paint(&mut self, keys: &mut RuleKeys, dab: Dab) {
        let mut cells = self.cells(keys);
        if cells.contains(&dab.cell) == dab.fills {
            return;
        }
        cells.retain(|&cell| cell != dab.cell);
        if dab.fills {
            cells.push(dab.cell);
        }
        self.corner = pieces::corner(&cells);
        pieces::draw(keys, self.letter, &cells);
    }
}

//! The places that a piece can be in, apart from its height.
//!
//! A *slot* is one state of the piece in one column. Its place is given by its leftmost column and
//! lowest row, so that states with the same cells have the same places.

use fangkuai_engine::{Cell, Piece};

/// No piece's grid is wider or taller than this.
pub const LARGEST_PIECE: usize = 8;

/// A cell to look at, which may be in a wall or below the piece.
#[derive(Clone, Copy)]
pub struct Probe {
    /// How far the cell is from the piece's leftmost column.
    pub right: isize,
    /// The cell's height over the piece's lowest row.
    pub rise: i32,
}

/// One of a piece's own cells.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct SlotCell {
    pub x: u8,
    /// The cell's height over the piece's lowest row.
    pub rise: u8,
}

pub struct Slot {
    /// The piece in this state and column, with its lowest cell on the floor.
    pub piece: Piece,
    /// The piece's cells, the highest first.
    pub cells: Vec<SlotCell>,
}

impl Slot {
    pub fn new(piece: Piece) -> Self {
        let slot_cell = |cell: Cell| SlotCell { x: cell.x as u8, rise: cell.y as u8 };
        Self { piece, cells: piece.cells().map(slot_cell).collect() }
    }

    /// How far the piece's highest cell is above its lowest.
    #[inline(always)]
    pub fn top_rise(&self) -> u8 {
        self.cells[0].rise
    }
}

/// The corners of a piece's grid, which decide whether a turn is a spin.
#[derive(Clone, Copy)]
pub struct Corners {
    /// The two corners beside the piece's point.
    pub front: [Probe; 2],
    pub back: [Probe; 2],
}

impl Corners {
    /// `piece` stands in the corner of the floor and the left wall.
    pub fn of(piece: Piece) -> Self {
        let left = piece.corner().x as isize;
        let top = piece.corner().y;
        let right = left + isize::from(piece.shape().width()) - 1;
        let bottom = top + 1 - i32::from(piece.shape().height());
        let mut clockwise = [
            Probe { right: left, rise: top },
            Probe { right, rise: top },
            Probe { right, rise: bottom },
            Probe { right: left, rise: bottom },
        ];
        // The piece points up in its first state, and a quarter turn further in each after it.
        clockwise.rotate_left(piece.state() % 4);
        Self { front: [clockwise[0], clockwise[1]], back: [clockwise[2], clockwise[3]] }
    }
}

/// A piece's leftmost column and lowest row.
pub fn origin(piece: Piece) -> Cell {
    let x = piece.cells().map(|cell| cell.x).min().unwrap_or(0);
    let y = piece.cells().map(|cell| cell.y).min().unwrap_or(0);
    Cell { x, y }
}

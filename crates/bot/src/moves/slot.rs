//! The places that a piece can be in, apart from its height.
//!
//! A *slot* is one state of the piece in one column. Its place is given by its leftmost column and
//! lowest row, so that states with the same cells have the same places.

use std::ops::Range;

use fangkuai_engine::{Cell, Piece, Rules};

/// No piece is taller than this, so a cell's column and rise fit in one byte.
pub const RISES: usize = 8;

/// A cell to look at, which may be in a wall or below the piece.
#[derive(Clone, Copy)]
pub struct Probe {
    pub x: i32,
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

/// The corners of a piece's grid, which decide whether a turn is a spin.
#[derive(Clone, Copy)]
pub struct Corners {
    /// The two corners beside the piece's point.
    pub front: [Probe; 2],
    pub back: [Probe; 2],
}

pub struct Slot {
    /// The piece in this state and column, with its lowest cell on the floor.
    pub piece: Piece,
    /// The piece's cells, the highest first.
    pub cells: Vec<SlotCell>,
    /// The same cells, each as `RISES * x + rise`. They come in fours, so that a tetromino takes
    /// one turn of a loop, and the last cell is repeated to fill its four.
    pub cell_indices: Vec<[u8; 4]>,
    /// The index of the first slot that has the same cells, which may be this one.
    pub twin: u8,
    /// The corners, if the piece can spin.
    pub corners: Option<Corners>,
}

impl Slot {
    fn new(piece: Piece, spins: bool, earlier: &[Slot]) -> Self {
        let cells: Vec<SlotCell> =
            piece.cells().map(|cell| SlotCell { x: cell.x as u8, rise: cell.y as u8 }).collect();
        let twin = earlier.iter().position(|slot| slot.cells == cells).unwrap_or(earlier.len());
        Self {
            piece,
            cell_indices: cells.chunks(4).map(four_indices).collect(),
            cells,
            twin: twin as u8,
            corners: spins.then(|| corners(piece)),
        }
    }

    /// How far the piece's highest cell is above its lowest.
    #[inline(always)]
    pub fn top_rise(&self) -> u8 {
        self.cells[0].rise
    }
}

/// Every slot of one piece: state by state, and within a state from left to right.
pub struct Slots {
    pub all: Vec<Slot>,
    /// The indices of each state's slots.
    pub by_state: Vec<Range<usize>>,
}

impl Slots {
    pub fn new(rules: &Rules, piece: Piece, spins: bool) -> Self {
        let width = i32::from(rules.width());
        let mut all = Vec::new();
        let mut by_state = Vec::new();
        for &state in rules.states(piece) {
            let first = all.len();
            let Cell { x, y } = origin(state);
            let mut piece = state.moved(-x, -y);
            while piece.cells().all(|cell| cell.x < width) {
                all.push(Slot::new(piece, spins, &all));
                piece = piece.moved(1, 0);
            }
            by_state.push(first..all.len());
        }
        Self { all, by_state }
    }

    /// The index of a piece's slot, unless the piece reaches into a wall.
    pub fn index_of(&self, piece: Piece) -> Option<usize> {
        let column = usize::try_from(origin(piece).x).ok()?;
        self.by_state[piece.state()].clone().nth(column)
    }
}

/// A piece's leftmost column and lowest row.
pub fn origin(piece: Piece) -> Cell {
    let x = piece.cells().map(|cell| cell.x).min().unwrap_or(0);
    let y = piece.cells().map(|cell| cell.y).min().unwrap_or(0);
    Cell { x, y }
}

fn four_indices(cells: &[SlotCell]) -> [u8; 4] {
    std::array::from_fn(|place| {
        let cell = cells[place.min(cells.len() - 1)];
        RISES as u8 * cell.x + cell.rise
    })
}

fn corners(piece: Piece) -> Corners {
    let Cell { x: left, y: top } = piece.corner();
    let right = left + i32::from(piece.shape().width()) - 1;
    let bottom = top + 1 - i32::from(piece.shape().height());
    let mut clockwise = [
        Probe { x: left, rise: top },
        Probe { x: right, rise: top },
        Probe { x: right, rise: bottom },
        Probe { x: left, rise: bottom },
    ];
    // The piece points up in its first state, and a quarter turn further in each after it.
    clockwise.rotate_left(piece.state() % 4);
    Corners { front: [clockwise[0], clockwise[1]], back: [clockwise[2], clockwise[3]] }
}

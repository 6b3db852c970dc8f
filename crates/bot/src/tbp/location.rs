//! The protocol's way of naming a placement: by a piece's letter, the way that it faces, and the
//! cell at its centre.
//!
//! The engine's states and boxes depend on the rules, so the two are matched only by their cells.

use fangkuai_engine::{Cell, Piece, Rules, Spin};
use serde::{Deserialize, Serialize};

use crate::moves::slot::origin;
use crate::position::Placement;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Move {
    pub location: Location,
    pub spin: Spin,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Location {
    r#type: char,
    orientation: Orientation,
    x: i16,
    y: i16,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Orientation {
    North,
    East,
    South,
    West,
}

/// Each piece's cells when it faces north, besides its centre.
const NORTH: [(char, [(i32, i32); 3]); 7] = [
    ('I', [(-1, 0), (1, 0), (2, 0)]),
    ('O', [(0, 1), (1, 0), (1, 1)]),
    ('T', [(-1, 0), (0, 1), (1, 0)]),
    ('L', [(-1, 0), (1, 0), (1, 1)]),
    ('J', [(-1, 0), (-1, 1), (1, 0)]),
    ('S', [(-1, 0), (0, 1), (1, 1)]),
    ('Z', [(-1, 1), (0, 1), (1, 0)]),
];

impl Location {
    /// The location of a piece, unless the protocol does not know its letter or its shape. Of the
    /// orientations that have its cells, the one with its own state's number is preferred.
    pub fn of(piece: Piece) -> Option<Self> {
        const CLOCKWISE: [Orientation; 4] =
            [Orientation::North, Orientation::East, Orientation::South, Orientation::West];
        (0..4).find_map(|turns| Self::facing(piece, CLOCKWISE[(piece.state() + turns) % 4]))
    }

    /// The location with this orientation that has a piece's cells, if there is one.
    fn facing(piece: Piece, orientation: Orientation) -> Option<Self> {
        let first_cell = piece.cells().next()?;
        let centred = Self { r#type: piece.letter(), orientation, x: 0, y: 0 };
        let from_centre = centred.cells()?[0];
        let x = (first_cell.x - from_centre.x) as i16;
        let y = (first_cell.y - from_centre.y) as i16;
        let location = Self { x, y, ..centred };
        piece.cells().eq(location.cells()?).then_some(location)
    }

    /// The cells in reading order, which is the order of [`Piece::cells`].
    fn cells(self) -> Option<Vec<Cell>> {
        let (_, north) = NORTH.iter().find(|(letter, _)| *letter == self.r#type)?;
        let mut cells = Vec::new();
        for (x, y) in north.iter().copied().chain([(0, 0)]) {
            let (right, up) = match self.orientation {
                Orientation::North => (x, y),
                Orientation::East => (y, -x),
                Orientation::South => (-x, -y),
                Orientation::West => (-y, x),
            };
            cells.push(Cell { x: i32::from(self.x) + right, y: i32::from(self.y) + up });
        }
        cells.sort_by_key(|cell| (-cell.y, cell.x));
        Some(cells)
    }
}

impl Move {
    pub fn of(placement: Placement) -> Option<Self> {
        Some(Self { location: Location::of(placement.piece)?, spin: placement.spin })
    }

    /// The placement with this move's cells, if the rules have a piece of that letter and shape.
    pub fn placement(self, rules: &Rules) -> Option<Placement> {
        let cells = self.location.cells()?;
        let left = cells.iter().map(|cell| cell.x).min()?;
        let bottom = cells.last()?.y;
        for &state in rules.states(rules.spawn(self.location.r#type, 0)?) {
            let Cell { x, y } = origin(state);
            let piece = state.moved(left - x, bottom - y);
            if piece.cells().eq(cells.iter().copied()) {
                return Some(Placement { piece, spin: self.spin });
            }
        }
        None
    }
}

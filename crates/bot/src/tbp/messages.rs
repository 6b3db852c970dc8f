//! The protocol's messages, and its way of naming a placement.

use std::collections::BTreeMap;

use fangkuai_engine::{Cell, Piece, Rules, Spin};
use serde::{Deserialize, Serialize};

use crate::Placement;
use crate::moves::plan::origin;

pub const ROWS: usize = 40;

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum ToBot {
    Rules {
        #[serde(default)]
        randomizer: Option<String>,
    },
    Start(Start),
    Suggest,
    Play {
        r#move: Move,
    },
    NewPiece {
        piece: char,
    },
    Stop,
    Quit,
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum FromBot {
    Info {
        name: String,
        #[serde(default)]
        version: String,
        #[serde(default)]
        author: String,
        #[serde(default)]
        features: Vec<String>,
    },
    Ready,
    Error {
        reason: String,
    },
    Suggestion {
        moves: Vec<Move>,
        #[serde(default)]
        move_info: serde_json::Value,
    },
    #[serde(other)]
    Unknown,
}

#[derive(Serialize, Deserialize)]
pub struct Start {
    pub hold: Option<char>,
    pub queue: Vec<char>,
    pub combo: u32,
    pub back_to_back: bool,
    /// From the floor up.
    pub board: Vec<Vec<Option<char>>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub randomizer: Option<Randomizer>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Randomizer {
    SevenBag {
        bag_state: Vec<char>,
    },
    GeneralBag {
        current_bag: BTreeMap<char, u8>,
        filled_bag: BTreeMap<char, u8>,
    },
    #[serde(other)]
    Unknown,
}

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
    /// In order, so that the first is the same cell as a piece's first.
    fn cells(self) -> Option<Vec<Cell>> {
        let (_, north) = NORTH.iter().find(|own| own.0 == self.r#type)?;
        let turned = |cell| (0..self.orientation as u8).fold(cell, |(x, y): (i32, i32), _| (y, -x));
        let cells = north.iter().copied().chain([(0, 0)]).map(turned);
        let mut cells: Vec<_> = cells
            .map(|(x, y)| Cell { x: x + i32::from(self.x), y: y + i32::from(self.y) })
            .collect();
        cells.sort_by_key(|cell| (-cell.y, cell.x));
        Some(cells)
    }

    /// Absent for a piece that the protocol does not know.
    pub fn of(piece: Piece) -> Option<Self> {
        use Orientation::{East, North, South, West};
        let first = piece.cells().next()?;
        let spelt = |orientation| {
            let centred = Self { r#type: piece.letter(), orientation, x: 0, y: 0 };
            let own = centred.cells()?[0];
            let location =
                Self { x: (first.x - own.x) as i16, y: (first.y - own.y) as i16, ..centred };
            piece.cells().eq(location.cells()?).then_some(location)
        };
        [North, East, South, West].into_iter().cycle().skip(piece.state()).take(4).find_map(spelt)
    }
}

impl Move {
    pub fn of(placement: Placement) -> Option<Self> {
        Some(Self { location: Location::of(placement.piece)?, spin: placement.spin })
    }

    pub fn placement(self, rules: &Rules) -> Option<Placement> {
        let cells = self.location.cells()?;
        let (x, y) = (cells.iter().map(|cell| cell.x).min()?, cells.last()?.y);
        let states = rules.states(rules.spawn(self.location.r#type, 0)?).iter();
        let mut moved = states.map(|&state| state.moved(x - origin(state).x, y - origin(state).y));
        Some(Placement {
            piece: moved.find(|piece| piece.cells().eq(cells.iter().copied()))?,
            spin: self.spin,
        })
    }
}

//! A page's piece.

use crate::fault::Flaw;
use crate::grid::{HEIGHT, LETTERS, WIDTH};

/// For the pieces numbered from 1, their cells as they spawn, round the cell that they turn on.
const SHAPES: [[(i32, i32); 4]; 7] = [
    [(-1, 0), (0, 0), (1, 0), (2, 0)],
    [(-1, 0), (0, 0), (1, 0), (1, 1)],
    [(0, 0), (1, 0), (0, 1), (1, 1)],
    [(0, 0), (1, 0), (-1, 1), (0, 1)],
    [(-1, 0), (0, 0), (1, 0), (0, 1)],
    [(-1, 0), (0, 0), (1, 0), (-1, 1)],
    [(-1, 0), (0, 0), (0, 1), (1, 1)],
];
/// Clockwise turns from the spawn, for each of fumen's numbers for them.
const TURNS: [u8; 4] = [2, 1, 0, 3];
/// A piece has one of eight numbers, of which 0 means that the page has none.
const NUMBERS: usize = SHAPES.len() + 1;
/// How many different pieces can have one place.
pub const KINDS: usize = NUMBERS * TURNS.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mino {
    /// The index of its letter in [`LETTERS`].
    pub(crate) number: u8,
    /// The clockwise quarter turns from its spawn.
    turns: u8,
    /// The cell that the fumen names.
    at: (i32, i32),
}

impl Mino {
    /// The piece with these cells, if they are those of that tetromino and are within the field.
    pub fn with_cells(letter: char, cells: &[(i32, i32)]) -> Option<Self> {
        let number = (1..NUMBERS).find(|&number| LETTERS[number] == letter)? as u8;
        if cells.len() != 4 {
            return None;
        }
        for turns in 0..4 {
            for &at in cells {
                let piece = Self { number, turns, at };
                if piece.is_within() && piece.cells().iter().all(|cell| cells.contains(cell)) {
                    return Some(piece);
                }
            }
        }
        None
    }

    /// Unpacks the number that holds a piece's letter, its turns and its place in a field of so
    /// many rows. Places count from the top left.
    pub(crate) fn read(packed: usize, height: usize) -> Result<Option<Self>, Flaw> {
        let number = (packed % NUMBERS) as u8;
        if number == 0 {
            return Ok(None);
        }
        let turns = TURNS[packed / NUMBERS % TURNS.len()];
        let place = packed / KINDS;
        let x = (place % WIDTH) as i32;
        let y = height as i32 - 1 - (place / WIDTH) as i32;
        let piece = Self { number, turns, at: (x, y) };
        if piece.is_within() { Ok(Some(piece)) } else { Err(Flaw::PieceOutside) }
    }

    /// The number that [`Mino::read`] unpacks, for version 115.
    pub(crate) fn packed(self) -> usize {
        let (x, y) = self.at;
        let place = (HEIGHT - 1 - y as usize) * WIDTH + x as usize;
        // The table is its own inverse.
        let turns = usize::from(TURNS[usize::from(self.turns)]);
        place * KINDS + turns * NUMBERS + usize::from(self.number)
    }

    pub fn letter(self) -> char {
        LETTERS[usize::from(self.number)]
    }

    /// Its cells as (x, y), from the left wall and the floor.
    pub fn cells(self) -> [(i32, i32); 4] {
        // A fumen names one place for all the turns of a piece that have the same cells.
        let (right, up) = match (self.letter(), self.turns) {
            ('O', 3) => (1, -1),
            ('O' | 'I', 2) | ('Z', 3) => (1, 0),
            ('O' | 'S' | 'Z', 0) | ('I', 3) => (0, -1),
            ('S', 1) => (-1, 0),
            _ => (0, 0),
        };
        SHAPES[usize::from(self.number - 1)].map(|(x, y)| {
            let (x, y) = match self.turns {
                0 => (x, y),
                1 => (y, -x),
                2 => (-x, -y),
                _ => (-y, x),
            };
            (self.at.0 + right + x, self.at.1 + up + y)
        })
    }

    fn is_within(self) -> bool {
        self.cells()
            .iter()
            .all(|(x, y)| (0..WIDTH as i32).contains(x) && (0..HEIGHT as i32).contains(y))
    }
}

//! A page's piece.

use crate::Flaw;
use crate::field::{HEIGHT, LETTERS, WIDTH};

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
pub const KINDS: usize = 8 * TURNS.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mino {
    pub(crate) number: u8,
    turns: u8,
    /// The cell that the fumen names.
    at: (i32, i32),
}

impl Mino {
    /// Absent unless these are the cells of that tetromino, within the field.
    pub fn with_cells(letter: char, cells: &[(i32, i32)]) -> Option<Self> {
        let number = LETTERS[..=SHAPES.len()]
            .iter()
            .position(|&own| own == letter)
            .filter(|&number| number > 0)? as u8;
        let mut all =
            (0..4).flat_map(|turns| cells.iter().map(move |&at| Self { number, turns, at }));
        all.find(|own| {
            cells.len() == 4
                && own.is_within()
                && own.cells().iter().all(|cell| cells.contains(cell))
        })
    }

    /// From the number that holds its letter, its turns and its place.
    pub(crate) fn read(packed: usize, height: usize) -> Result<Option<Self>, Flaw> {
        let (number, place) = ((packed % 8) as u8, packed / KINDS);
        let at = ((place % WIDTH) as i32, height as i32 - 1 - (place / WIDTH) as i32);
        match Some(Self { number, turns: TURNS[packed / 8 % 4], at }).filter(|_| number > 0) {
            Some(piece) if !piece.is_within() => Err(Flaw::PieceOutside),
            piece => Ok(piece),
        }
    }

    pub(crate) fn packed(self) -> usize {
        let place = (HEIGHT - 1 - self.at.1 as usize) * WIDTH + self.at.0 as usize;
        place * KINDS + usize::from(TURNS[usize::from(self.turns)]) * 8 + usize::from(self.number)
    }

    pub fn letter(self) -> char {
        LETTERS[usize::from(self.number)]
    }

    /// As (x, y), from the left wall and the floor.
    pub fn cells(self) -> [(i32, i32); 4] {
        // A fumen names one place for all the turns of a piece that have the same cells.
        let (right, up) = match (self.letter(), self.turns) {
            ('O', 3) => (1, -1),
            ('O' | 'I', 2) | ('Z', 3) => (1, 0),
            ('O' | 'S' | 'Z', 0) | ('I', 3) => (0, -1),
            ('S', 1) => (-1, 0),
            _ => (0, 0),
        };
        let turned = |cell| (0..self.turns).fold(cell, |(x, y): (i32, i32), _| (y, -x));
        SHAPES[usize::from(self.number - 1)]
            .map(turned)
            .map(|(x, y)| (self.at.0 + right + x, self.at.1 + up + y))
    }

    fn is_within(self) -> bool {
        self.cells()
            .iter()
            .all(|(x, y)| (0..WIDTH as i32).contains(x) && (0..HEIGHT as i32).contains(y))
    }
}

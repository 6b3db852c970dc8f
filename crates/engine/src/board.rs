//! The locked cells of a field.

use crate::rules::{Above, Rules};
use crate::{Cell, Piece};

/// The letter of a garbage cell.
pub const GARBAGE: char = 'G';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Row {
    /// Bit x is set where column x is filled.
    filled: u32,
    letters: [u8; 32],
}

impl Row {
    fn set(&mut self, x: usize, letter: u8) {
        self.filled = self.filled & !(1 << x) | u32::from(letter != 0) << x;
        self.letters[x] = letter;
    }
}

/// The locked cells of a field, each with the letter of the piece that left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// From the floor up to the highest filled row, so that a low stack is cheap to copy.
    rows: Vec<Row>,
    width: u8,
    /// Rows that keep their cells, hidden ones included.
    capacity: u8,
    above: Above,
}

/// Why some rows of text are not a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BoardError(String);

impl std::fmt::Display for BoardError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for BoardError {}

impl Board {
    /// An empty field.
    pub fn new(rules: &Rules) -> Self {
        let field = &rules.field;
        let capacity = field.height + field.hidden;
        Self { rows: Vec::new(), width: field.width, capacity, above: field.above }
    }

    /// Reads rows from the top down, resting on the floor: `.`, a piece's letter, or `G`.
    ///
    /// # Errors
    /// Says which row does not suit the rules.
    pub fn from_rows(rules: &Rules, rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let refuse = |cause| Err(BoardError(cause));
        let mut board = Self::new(rules);
        let (width, capacity) = (usize::from(board.width), usize::from(board.capacity));
        if rows.len() > capacity {
            return refuse(format!("the board has {} rows, and the field {capacity}", rows.len()));
        }
        for (index, text) in rows.iter().map(AsRef::as_ref).enumerate().rev() {
            let (number, length) = (index + 1, text.chars().count());
            if length != width {
                return refuse(format!("board row {number} has {length} cells, not {width}"));
            }
            let mut row = Row::default();
            for (x, letter) in text.chars().enumerate().filter(|&(_, letter)| letter != '.') {
                if letter != GARBAGE && !rules.letters().any(|known| known == letter) {
                    let letter = letter.escape_debug();
                    return refuse(format!("board row {number} has `{letter}`, which is no piece"));
                }
                row.set(x, letter as u8);
            }
            board.rows.push(row);
        }
        board.trim();
        Ok(board)
    }

    /// The rows as [`Board::from_rows`] reads them, with no empty row on top.
    pub fn to_rows(&self) -> Vec<String> {
        let row =
            |y| (0..self.width.into()).map(move |x| self.letter(Cell { x, y }).unwrap_or('.'));
        (0..self.height()).rev().map(|y| row(y).collect()).collect()
    }

    /// One more than the row of the highest filled cell, or 0 for an empty field.
    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The same for each column, from the left.
    pub fn heights(&self) -> Vec<i32> {
        let top = |x| self.rows.iter().rposition(|row| row.filled >> x & 1 == 1);
        (0..self.width).map(|x| top(x).map_or(0, |y| y as i32 + 1)).collect()
    }

    /// The letter in a cell, if it is filled.
    pub fn letter(&self, cell: Cell) -> Option<char> {
        let row = self.rows.get(usize::try_from(cell.y).ok()?)?;
        let letter = *row.letters.get(usize::try_from(cell.x).ok()?)?;
        (letter != 0).then_some(letter.into())
    }

    /// Every filled cell with its letter, from the floor up.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        let row = |y| (0..self.width.into()).map(move |x| Cell { x, y });
        (0..self.height()).flat_map(row).filter_map(|cell| Some((cell, self.letter(cell)?)))
    }

    /// Whether a cell is filled, or is part of a wall, the floor or a solid ceiling.
    pub fn is_solid(&self, Cell { x, y }: Cell) -> bool {
        if x < 0 || x >= self.width.into() || y < 0 {
            return true;
        }
        match self.rows.get(y as usize) {
            Some(row) => row.filled >> x & 1 == 1,
            None => y >= self.capacity.into() && self.above == Above::Solid,
        }
    }

    /// Whether none of a piece's cells is solid.
    pub fn fits(&self, piece: Piece) -> bool {
        !piece.cells().any(|cell| self.is_solid(cell))
    }

    /// Where a piece comes to rest if it falls straight down.
    pub fn landing(&self, mut piece: Piece) -> Piece {
        // Kicks can take a piece any distance up an open field.
        if self.fits(piece) {
            piece = piece.moved(0, (self.height() - piece.lowest_y()).min(0));
        }
        while self.fits(piece.moved(0, -1)) {
            piece = piece.moved(0, -1);
        }
        piece
    }

    /// Fills a cell with an ASCII letter, or empties it. Outside the field, nothing changes.
    pub fn set(&mut self, Cell { x, y }: Cell, letter: Option<char>) {
        if (0..self.width.into()).contains(&x) && (0..self.capacity.into()).contains(&y) {
            self.rows.resize(self.rows.len().max(y as usize + 1), Row::default());
            let letter = letter.filter(char::is_ascii_alphabetic);
            self.rows[y as usize].set(x as usize, letter.map_or(0, |letter| letter as u8));
            self.trim();
        }
    }

    pub(crate) fn garbage_rows(&self) -> u32 {
        self.rows.iter().filter(|row| row.letters.contains(&(GARBAGE as u8))).count() as u32
    }

    /// Writes a piece over whatever is there. Cells outside the field are lost.
    pub(crate) fn write(&mut self, piece: Piece) {
        piece.cells().for_each(|cell| self.set(cell, Some(piece.letter())));
    }

    /// Removes the full rows among the lowest `within`, and sets a bit for each.
    pub(crate) fn clear(&mut self, within: u8) -> u64 {
        let full = u32::MAX >> (32 - self.width);
        let (mut cleared, mut y) = (0, 0);
        self.rows.retain(|row| {
            let goes = row.filled == full && y < within;
            cleared |= u64::from(goes) << y;
            y += 1;
            !goes
        });
        self.trim();
        cleared
    }

    /// Lifts everything by a garbage row. Returns false if that pushed a cell out of the top.
    pub(crate) fn raise(&mut self, hole: u8) -> bool {
        let mut row = Row::default();
        (0..self.width).filter(|&x| x != hole).for_each(|x| row.set(x.into(), GARBAGE as u8));
        self.rows.insert(0, row);
        let kept = self.rows.len() <= self.capacity.into();
        self.rows.truncate(self.capacity.into());
        self.trim();
        kept
    }

    fn trim(&mut self) {
        while self.rows.pop_if(|row| row.filled == 0).is_some() {}
    }
}

//! The locked cells of a field.

use crate::piece::{Cell, GARBAGE, Piece, Turn};
use crate::rules::Rules;
use crate::rules::field::Above;
use crate::rules::pieces::PieceKind;

/// What [`Row::letters`] holds for an empty cell.
const EMPTY: u8 = 0;

/// One row, kept twice: as bits for testing whether pieces fit, and as letters for drawing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Row {
    /// Bit x is set where column x is filled.
    filled: u32,
    letters: [u8; 32],
}

impl Row {
    fn is_filled(&self, x: usize) -> bool {
        self.filled & (1 << x) != 0
    }

    fn filled_columns(&self) -> impl Iterator<Item = usize> {
        let end = u32::BITS - self.filled.leading_zeros();
        (0..end as usize).filter(|&x| self.is_filled(x))
    }

    fn has_garbage(&self) -> bool {
        self.letters.contains(&(GARBAGE as u8))
    }

    fn set(&mut self, x: usize, letter: u8) {
        if letter == EMPTY {
            self.filled &= !(1 << x);
        } else {
            self.filled |= 1 << x;
        }
        self.letters[x] = letter;
    }

    /// Reads one row of text. An error says what the row "has" that is wrong.
    fn read(rules: &Rules, text: &str) -> Result<Self, String> {
        let width = usize::from(rules.width());
        let length = text.chars().count();
        if length != width {
            return Err(format!("{length} cells, not {width}"));
        }
        let mut row = Self::default();
        for (x, letter) in text.chars().enumerate() {
            if letter == '.' {
                continue;
            }
            if letter != GARBAGE && !rules.letters().any(|known| known == letter) {
                return Err(format!("`{}`, which is no piece", letter.escape_debug()));
            }
            row.set(x, letter as u8);
        }
        Ok(row)
    }
}

/// The locked cells of a field, each with the letter of the piece that left it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The rows from the floor up to the highest filled row, so that a low stack is cheap to copy.
    rows: Vec<Row>,
    width: u8,
    /// The number of rows that keep their cells, hidden ones included.
    capacity: u8,
    above: Above,
}

/// The rows of a board that are about to clear.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct FullRows {
    /// Bit y is set where row y is full.
    pub rows: u64,
    /// How many of them have garbage in them.
    pub with_garbage: u8,
}

impl FullRows {
    pub fn count(self) -> u32 {
        self.rows.count_ones()
    }

    pub fn contains(self, y: i32) -> bool {
        self.rows & (1 << y) != 0
    }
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
        Self { rows: Vec::new(), width: field.width, capacity: field.rows(), above: field.above }
    }

    /// Reads rows from the top down, resting on the floor: `.`, a piece's letter, or `G`.
    ///
    /// # Errors
    /// Says which row does not suit the rules.
    pub fn from_rows(rules: &Rules, rows: &[impl AsRef<str>]) -> Result<Self, BoardError> {
        let mut board = Self::new(rules);
        let capacity = usize::from(board.capacity);
        if rows.len() > capacity {
            let cause = format!("the board has {} rows, and the field {capacity}", rows.len());
            return Err(BoardError(cause));
        }
        for (index, text) in rows.iter().enumerate().rev() {
            match Row::read(rules, text.as_ref()) {
                Ok(row) => board.rows.push(row),
                Err(fault) => {
                    return Err(BoardError(format!("board row {} has {fault}", index + 1)));
                }
            }
        }
        board.trim();
        Ok(board)
    }

    /// The rows as [`Board::from_rows`] reads them, with no empty row on top.
    pub fn to_rows(&self) -> Vec<String> {
        let mut rows = Vec::new();
        for y in (0..self.height()).rev() {
            let letters = self.cells_in_row(y).map(|cell| self.letter(cell).unwrap_or('.'));
            rows.push(letters.collect());
        }
        rows
    }

    fn cells_in_row(&self, y: i32) -> impl Iterator<Item = Cell> {
        (0..i32::from(self.width)).map(move |x| Cell { x, y })
    }

    /// One more than the row of the highest filled cell, or 0 for an empty field.
    pub fn height(&self) -> i32 {
        self.rows.len() as i32
    }

    /// The [height](Self::height) of each column by itself, from the left.
    pub fn heights(&self) -> Vec<i32> {
        (0..usize::from(self.width)).map(|x| self.column_height(x)).collect()
    }

    fn column_height(&self, x: usize) -> i32 {
        match self.rows.iter().rposition(|row| row.is_filled(x)) {
            Some(y) => y as i32 + 1,
            None => 0,
        }
    }

    /// The letter in a cell, if it is filled.
    pub fn letter(&self, cell: Cell) -> Option<char> {
        let x = usize::try_from(cell.x).ok()?;
        let y = usize::try_from(cell.y).ok()?;
        let letter = *self.rows.get(y)?.letters.get(x)?;
        if letter == EMPTY { None } else { Some(letter.into()) }
    }

    /// Every filled cell with its letter, from the floor up.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, char)> {
        self.rows.iter().zip(0..).flat_map(|(row, y)| {
            row.filled_columns().map(move |x| (Cell { x: x as i32, y }, row.letters[x].into()))
        })
    }

    /// Whether a cell is filled, or is part of a wall, the floor or a solid ceiling.
    pub fn is_solid(&self, Cell { x, y }: Cell) -> bool {
        if x < 0 || x >= self.width.into() || y < 0 {
            return true;
        }
        match self.rows.get(y as usize) {
            Some(row) => row.is_filled(x as usize),
            None => self.is_ceiling(y),
        }
    }

    /// Whether none of a piece's cells is solid.
    pub fn fits(&self, piece: Piece) -> bool {
        // Every move and timer asks this, so it tests a whole row of the piece at once.
        let mut left = piece.corner;
        for cells in piece.shape.rows() {
            if cells & self.solid_of_eight(left) != 0 {
                return false;
            }
            left.y -= 1;
        }
        true
    }

    /// [`Self::is_solid`] for eight cells of a row, as bits, with `left` in the lowest.
    fn solid_of_eight(&self, left: Cell) -> u8 {
        if left.x <= -8 || left.x >= self.width.into() || left.y < 0 {
            return u8::MAX;
        }
        let filled = match self.rows.get(left.y as usize) {
            Some(row) => row.filled,
            None if self.is_ceiling(left.y) => return u8::MAX,
            None => 0,
        };
        let with_right_wall = u64::from(filled) | (u64::MAX << self.width);
        // Eight columns of the left wall come before the field, so the shift is never negative.
        let with_both_walls = (with_right_wall << 8) | 0xff;
        (with_both_walls >> (left.x + 8)) as u8
    }

    fn is_ceiling(&self, y: i32) -> bool {
        y >= self.capacity.into() && self.above == Above::Solid
    }

    /// Where a piece comes to rest if it falls straight down.
    pub fn landing(&self, mut piece: Piece) -> Piece {
        // Kicks can take a piece any distance up an open field, so it skips the empty rows at once.
        let empty_rows = piece.lowest_y() - self.height();
        if empty_rows > 0 && self.fits(piece) {
            piece = piece.moved(0, -empty_rows);
        }
        while self.fits(piece.moved(0, -1)) {
            piece = piece.moved(0, -1);
        }
        piece
    }

    /// The first place in which a turn fits, with the number of its kick, from 1.
    pub(crate) fn turn(&self, kind: &PieceKind, piece: Piece, turn: Turn) -> Option<(Piece, u8)> {
        let first_solid = kind.guards(piece, turn).find(|guard| self.is_solid(guard.cell));
        if first_solid.is_some_and(|guard| guard.refuses) {
            return None;
        }
        kind.kicked(piece, turn).zip(1..).find(|&(kicked, _)| self.fits(kicked))
    }

    /// Fills a cell with an ASCII letter, or empties it. Outside the field, nothing changes.
    pub fn set(&mut self, Cell { x, y }: Cell, letter: Option<char>) {
        if x < 0 || x >= self.width.into() || y < 0 || y >= self.capacity.into() {
            return;
        }
        let letter = match letter {
            Some(letter) if letter.is_ascii_alphabetic() => letter as u8,
            _ => EMPTY,
        };
        if y >= self.height() {
            self.rows.resize(y as usize + 1, Row::default());
        }
        self.rows[y as usize].set(x as usize, letter);
        self.trim();
    }

    /// How many rows have any garbage left in them.
    pub fn garbage_rows(&self) -> u32 {
        self.rows.iter().filter(|row| row.has_garbage()).count() as u32
    }

    /// Writes a piece over whatever is there. Cells outside the field are lost.
    pub(crate) fn write(&mut self, piece: Piece) {
        for cell in piece.cells() {
            self.set(cell, Some(piece.letter()));
        }
    }

    /// The full rows among the lowest `within`.
    pub(crate) fn full_rows(&self, within: u8) -> FullRows {
        let all_columns = u32::MAX >> (32 - self.width);
        let mut full = FullRows::default();
        for (y, row) in self.rows.iter().enumerate().take(within.into()) {
            if row.filled == all_columns {
                full.rows |= 1 << y;
                full.with_garbage += u8::from(row.has_garbage());
            }
        }
        full
    }

    /// Takes rows out, so that all above them comes down.
    pub(crate) fn remove_rows(&mut self, full: FullRows) {
        // From the top down, removing a row leaves the numbers of those still to come as they were.
        for y in (0..self.rows.len()).rev() {
            if full.contains(y as i32) {
                self.rows.remove(y);
            }
        }
        self.trim();
    }

    /// The same field with nothing on it.
    pub(crate) fn emptied(&self) -> Self {
        Self { rows: Vec::new(), ..*self }
    }

    /// Lifts everything by a garbage row. Returns false if that pushed a cell out of the top.
    pub(crate) fn raise(&mut self, hole: u8) -> bool {
        let mut row = Row::default();
        for x in 0..self.width {
            if x != hole {
                row.set(x.into(), GARBAGE as u8);
            }
        }
        self.rows.insert(0, row);
        let fits = self.rows.len() <= self.capacity.into();
        self.rows.truncate(self.capacity.into());
        self.trim();
        fits
    }

    /// Drops the empty rows on top. [`Self::height`] and equality both rely on there being none.
    fn trim(&mut self) {
        while self.rows.last().is_some_and(|row| row.filled == 0) {
            self.rows.pop();
        }
    }
}

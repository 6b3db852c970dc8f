//! Painting with a cursor, on the piece that is chosen or on the starting field.

use fangkuai_engine::{Cell, Key};
use fangkuai_library::draft::{field, pieces};
use fangkuai_library::rule_keys::RuleKeys;

use super::piece_grid::PieceGrid;
use crate::choice::wrapped;
use crate::view::field::Dab;

const BOTTOM_LEFT: Cell = Cell { x: 0, y: 0 };

pub struct Painter {
    /// The piece that is chosen. Absent in a game that has none.
    piece: Option<PieceGrid>,
    is_on_the_field: bool,
    /// The drawing may have shrunk since it was put there.
    cursor: Cell,
}

impl Painter {
    pub fn new(keys: &RuleKeys) -> Self {
        let mut painter = Self { piece: None, is_on_the_field: false, cursor: BOTTOM_LEFT };
        painter.choose_piece(keys, None);
        painter
    }

    pub fn letter(&self) -> Option<char> {
        self.piece.as_ref().map(|piece| piece.letter)
    }

    /// Takes the first piece if the game has no such one.
    pub fn choose_piece(&mut self, keys: &RuleKeys, wanted: Option<char>) {
        let letters = pieces::letters(keys);
        let letter = wanted.filter(|letter| letters.contains(letter)).or(letters.first().copied());
        self.piece = letter.map(|letter| PieceGrid::of(keys, letter));
        if let Some(piece) = self.piece_in_view() {
            self.cursor = piece.middle();
        }
    }

    pub fn turn_to_the_field(&mut self, is_on_the_field: bool) {
        self.is_on_the_field = is_on_the_field;
        self.cursor = self.piece_in_view().map_or(BOTTOM_LEFT, PieceGrid::middle);
    }

    fn piece_in_view(&self) -> Option<&PieceGrid> {
        self.piece.as_ref().filter(|_| !self.is_on_the_field)
    }

    /// The columns and the rows.
    pub fn size(&self, keys: &RuleKeys) -> (u8, u8) {
        self.piece_in_view().map_or(field::size(keys), |piece| (piece.side, piece.side))
    }

    pub fn cells(&self, keys: &RuleKeys) -> Vec<(Cell, char)> {
        match self.piece_in_view() {
            Some(piece) => piece.cells(keys).into_iter().map(|cell| (cell, piece.letter)).collect(),
            None => field::starting_cells(keys),
        }
    }

    pub fn cursor(&self, keys: &RuleKeys) -> Cell {
        let (columns, rows) = self.size(keys);
        let x = self.cursor.x.clamp(0, i32::from(columns) - 1);
        let y = self.cursor.y.clamp(0, i32::from(rows) - 1);
        Cell { x, y }
    }

    pub fn move_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
    }

    /// Where an arrow takes the cursor, unless it would leave by the top or the bottom.
    pub fn cursor_after(&self, key: Key, keys: &RuleKeys) -> Option<Cell> {
        let Cell { x, y } = self.cursor(keys);
        let (columns, rows) = self.size(keys);
        let beside = |step| Cell { x: wrapped(x as usize, step, columns.into()) as i32, y };
        match key {
            Key::Left => Some(beside(-1)),
            Key::Right => Some(beside(1)),
            Key::Up => (y + 1 < rows.into()).then_some(Cell { x, y: y + 1 }),
            Key::Down => (y > 0).then_some(Cell { x, y: y - 1 }),
            _ => None,
        }
    }

    /// Fills the cell at the cursor if it is empty, and empties it if not.
    pub fn dab_at_cursor(&self, keys: &RuleKeys) -> Dab {
        let cursor = self.cursor(keys);
        Dab::new(cursor, self.cells(keys).iter().all(|&(cell, _)| cell != cursor))
    }

    pub fn paint(&mut self, keys: &mut RuleKeys, dab: Dab, opened: &RuleKeys) {
        self.cursor = dab.cell;
        let is_inside = self.cursor(keys) == dab.cell;
        match &mut self.piece {
            _ if !is_inside => {}
            _ if self.is_on_the_field => field::paint(keys, dab.cell, dab.fills),
            Some(piece) => {
                piece.paint(keys, dab);
                pieces::restore_if_unchanged(keys, piece.letter, opened);
            }
            None => {}
        }
    }
}

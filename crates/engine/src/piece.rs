//! Shapes, and pieces that stand somewhere on a field.

/// The letter of a garbage cell, which no piece may have.
pub const GARBAGE: char = 'G';

/// A place on the field.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    /// Columns from the left wall.
    pub x: i32,
    /// Rows from the floor.
    pub y: i32,
}

/// A direction to shift in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Towards column 0.
    Left,
    /// Away from column 0.
    Right,
}

impl Side {
    /// -1 for left and 1 for right.
    pub fn step(self) -> i32 {
        match self {
            Self::Left => -1,
            Self::Right => 1,
        }
    }

    pub(crate) fn opposite(self) -> Self {
        match self {
            Self::Left => Self::Right,
            Self::Right => Self::Left,
        }
    }
}

/// A step through a piece's list of states, which wraps round.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Turn {
    /// To the next state: clockwise under modern rules, and a classic's only turn.
    Forward,
    /// To the state before.
    Back,
    /// Two states on.
    Flip,
}

impl Turn {
    /// Every turn.
    pub const ALL: [Self; 3] = [Self::Forward, Self::Back, Self::Flip];

    pub(crate) fn state_after(self, state: usize, states: usize) -> usize {
        let steps = match self {
            Self::Forward => 1,
            Self::Back => states - 1,
            Self::Flip => 2,
        };
        (state + steps) % states
    }
}

/// One state of a piece: cells within a box of at most 8 x 8.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shape {
    /// The cells, as a byte a row from the top, with the left column in the lowest bit.
    bits: u64,
    width: u8,
    height: u8,
}

impl Shape {
    /// The longest side of a box, which is what lets a shape fit in 64 bits.
    pub(crate) const LARGEST: usize = 8;

    pub(crate) fn new(width: u8, height: u8, cells: impl Iterator<Item = (u8, u8)>) -> Self {
        let mut bits = 0;
        for (column, row) in cells {
            bits |= 1 << (row * 8 + column);
        }
        Self { bits, width, height }
    }

    /// Columns in the box, empty ones included.
    pub fn width(self) -> u8 {
        self.width
    }

    /// Rows in the box, empty ones included.
    pub fn height(self) -> u8 {
        self.height
    }

    /// The cells as (column, row) from the box's top left, in reading order.
    pub fn cells(self) -> impl Iterator<Item = (u8, u8)> + Clone {
        let mut bits = self.bits;
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let index = bits.trailing_zeros() as u8;
            // This clears the lowest bit that is set.
            bits &= bits - 1;
            Some((index % 8, index / 8))
        })
    }

    /// The rows from the top of the box to the lowest cell, with the left column in the lowest bit.
    pub(crate) fn rows(self) -> impl Iterator<Item = u8> {
        let mut bits = self.bits;
        std::iter::from_fn(move || {
            if bits == 0 {
                return None;
            }
            let row = bits as u8;
            bits >>= 8;
            Some(row)
        })
    }

    /// The row of the lowest cell, counted from the top of the box. A shape is never empty.
    pub(crate) fn lowest_row(self) -> i32 {
        (self.bits.ilog2() / 8) as i32
    }

    /// Whether the shape touches both the left and the right edge of its box.
    pub(crate) fn spans_its_grid(self) -> bool {
        let touches = |edge| self.cells().any(|(column, _)| column == edge);
        touches(0) && touches(self.width - 1)
    }

    pub(crate) fn turned_clockwise(self) -> Self {
        let cells = self.cells().map(|(column, row)| (self.height - 1 - row, column));
        Self::new(self.height, self.width, cells)
    }
}

/// A piece in one state and place. [`Rules::spawn`](crate::Rules::spawn) makes one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Piece {
    /// The place of its kind in the rules' list of pieces.
    pub(crate) kind: u8,
    pub(crate) letter: u8,
    pub(crate) state: u8,
    pub(crate) shape: Shape,
    /// The top left cell of the box.
    pub(crate) corner: Cell,
}

impl Piece {
    /// The letter that names it in the rule file.
    pub fn letter(self) -> char {
        self.letter.into()
    }

    /// Its place in the piece's list of states.
    pub fn state(self) -> usize {
        self.state.into()
    }

    /// Its grid in this state.
    pub fn shape(self) -> Shape {
        self.shape
    }

    /// The top left cell of its grid.
    pub fn corner(self) -> Cell {
        self.corner
    }

    /// The cells that it covers, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let Cell { x, y } = self.corner;
        self.shape
            .cells()
            .map(move |(column, row)| Cell { x: x + i32::from(column), y: y - i32::from(row) })
    }

    /// The same piece, `right` columns and `up` rows away, whether or not it fits there.
    #[must_use]
    pub fn moved(self, right: i32, up: i32) -> Self {
        Self { corner: Cell { x: self.corner.x + right, y: self.corner.y + up }, ..self }
    }

    /// The field's row that the lowest cell is in.
    pub(crate) fn lowest_y(self) -> i32 {
        self.corner.y - self.shape.lowest_row()
    }
}

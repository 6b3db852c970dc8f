//! The cells of a low stack on a field ten wide, as one number.

use std::ops::{BitAnd, BitOr, Not};

use fangkuai_engine::Cell;

/// The columns of the field that openers are made for.
pub const WIDTH: i32 = 10;
/// No opener is taller, and no more rows fit in the number.
pub const ROWS: i32 = 12;
const FULL_ROW: u128 = (1 << WIDTH) - 1;

/// Bit `WIDTH * y + x` is set where that cell is filled.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Shape(u128);

impl Shape {
    /// The shape with no cells.
    pub const EMPTY: Self = Self(0);

    /// There is no shape if any cell lies outside those that one can hold.
    pub fn of(cells: impl IntoIterator<Item = Cell>) -> Option<Self> {
        let mut bits = 0;
        for Cell { x, y } in cells {
            if !(0..WIDTH).contains(&x) || !(0..ROWS).contains(&y) {
                return None;
            }
            bits |= 1 << (WIDTH * y + x);
        }
        Some(Self(bits))
    }

    /// Its cells, from the floor up.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        let filled = (0..WIDTH * ROWS).filter(move |bit| self.0 >> bit & 1 == 1);
        filled.map(|bit| Cell { x: bit % WIDTH, y: bit / WIDTH })
    }

    /// Whether it has every cell of another.
    pub fn contains(self, other: Self) -> bool {
        self & other == other
    }

    /// The same with left and right swapped.
    pub fn mirrored(self) -> Self {
        let cells = self.cells().map(|Cell { x, y }| Cell { x: WIDTH - 1 - x, y });
        Self::of(cells).unwrap_or_default()
    }

    fn row(self, y: i32) -> u128 {
        self.0 >> (WIDTH * y) & FULL_ROW
    }

    /// A word whose bit y is set if row y is full.
    pub fn full_rows(self) -> u16 {
        let mut rows = 0;
        for y in 0..ROWS {
            rows |= u16::from(self.row(y) == FULL_ROW) << y;
        }
        rows
    }

    /// A word whose bit y is set if row y has any cell.
    pub fn rows_in_use(self) -> u16 {
        let mut rows = 0;
        for y in 0..ROWS {
            rows |= u16::from(self.row(y) != 0) << y;
        }
        rows
    }

    /// Whether any cell of `stack` lies over one of these, at any height.
    #[cfg(feature = "unstable-teaching")]
    pub fn is_under(self, stack: Self) -> bool {
        (1..ROWS).any(|rows| stack.0 >> (WIDTH * rows) & self.0 != 0)
    }

    /// The shape once these rows have gone, and those above have come down.
    pub fn without_rows(self, rows: u16) -> Self {
        let mut bits = 0;
        for y in (0..ROWS).rev().filter(|y| rows >> y & 1 == 0) {
            bits = bits << WIDTH | self.row(y);
        }
        Self(bits)
    }

    /// The shape as it was before these rows went, if that fits.
    pub fn with_full_rows(self, rows: u16) -> Option<Self> {
        let mut bits = 0;
        let mut rest = self.0;
        for y in 0..ROWS {
            if rows >> y & 1 == 1 {
                bits |= FULL_ROW << (WIDTH * y);
            } else {
                bits |= (rest & FULL_ROW) << (WIDTH * y);
                rest >>= WIDTH;
            }
        }
        (rest == 0).then_some(Self(bits))
    }

    /// Whether some cell is on the floor, or right above one of `stack`.
    pub fn rests_on(self, stack: Self) -> bool {
        self.row(0) != 0 || self.0 >> WIDTH & stack.0 != 0
    }
}

impl BitOr for Shape {
    type Output = Self;
    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitAnd for Shape {
    type Output = Self;
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl Not for Shape {
    type Output = Self;
    fn not(self) -> Self {
        Self(!self.0)
    }
}

//! The sizes at which cells can be painted.

use ratatui::layout::Size;

/// How many columns a cell takes. It takes half as many rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(pub u16);

impl Scale {
    /// Two cells share a character, one over the other.
    pub const HALF: Self = Self(1);
    /// A cell is two characters side by side.
    pub const WHOLE: Self = Self(2);
    pub const DOUBLE: Self = Self(4);
    pub const TRIPLE: Self = Self(6);
    pub const LARGEST_FIRST: [Self; 4] = [Self::TRIPLE, Self::DOUBLE, Self::WHOLE, Self::HALF];

    /// The largest scale that passes a test.
    pub fn largest(fits: impl Fn(Self) -> bool) -> Option<Self> {
        Self::LARGEST_FIRST.into_iter().find(|&scale| fits(scale))
    }

    /// The columns of characters that so many cells take side by side.
    pub fn width(self, cells: u16) -> u16 {
        cells * self.0
    }

    /// The rows of characters that so many cells take one over another.
    pub fn height(self, cells: u16) -> u16 {
        (cells * self.0).div_ceil(2)
    }

    pub fn size(self, columns: u16, rows: u16) -> Size {
        Size::new(self.width(columns), self.height(rows))
    }
}

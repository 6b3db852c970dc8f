//! How many cells each row of a board lacks.

use crate::lanes::Lanes;

/// The rows that lack no cell, one, two and three. A row that lacks more is in none of them.
///
/// A board is stored by columns, so its rows cannot be counted one at a time. They are all counted
/// together: each column moves the rows in which it is empty on to the next of these sets.
#[derive(Clone, Copy)]
pub struct RowGaps<L> {
    none: L,
    pub one: L,
    pub two: L,
    pub three: L,
}

impl<L: Lanes> RowGaps<L> {
    #[inline(always)]
    pub fn new() -> Self {
        Self { none: !L::NONE, one: L::NONE, two: L::NONE, three: L::NONE }
    }

    #[inline(always)]
    pub fn add(&mut self, column: L) {
        *self = Self {
            none: self.none & column,
            one: (self.one & column) | (self.none & !column),
            two: (self.two & column) | (self.one & !column),
            three: (self.three & column) | (self.two & !column),
        };
    }
}

//! A vector for each column of each of a piece's states, with walls on both sides.
//!
//! The flood works on a *strip* of neighbouring columns at a time. That many vectors stay in the
//! processor's registers through all the kicks of a turn, and a kick's numbers are read only once
//! for them all. The walls are so thick that a strip can be moved by any kick with no test of where
//! it lands.

use std::iter::StepBy;
use std::ops::{Index, IndexMut, Range};

use super::slot::LARGEST_PIECE;
use crate::lanes::Lanes;

/// The columns in a strip. The usual field is two strips wide.
pub const STRIP: usize = 5;
/// No piece has more states than this.
pub const MOST_STATES: usize = 8;

pub type Strip<L> = [L; STRIP];

/// Where the tables of one field keep each state's columns.
#[derive(Clone, Copy)]
pub struct Layout {
    pub width: usize,
    /// The columns of wall before each state.
    wall: usize,
}

impl Layout {
    pub fn new(width: usize) -> Self {
        Self { width, wall: width.max(LARGEST_PIECE) + STRIP }
    }

    /// The place of one of a state's columns.
    #[inline(always)]
    pub fn place(self, state: usize, column: usize) -> usize {
        self.wall + state * (self.width + self.wall) + column
    }

    /// The first column of each strip.
    #[inline(always)]
    pub fn strips(self) -> StepBy<Range<usize>> {
        (0..self.width).step_by(STRIP)
    }
}

/// It is indexed by the places of a [`Layout`].
pub struct Table<L>(Box<[L]>);

impl<L: Lanes> Table<L> {
    /// A table with the same vector in every place, walls included.
    pub fn new(layout: Layout, fill: L) -> Self {
        Self(vec![fill; layout.place(MOST_STATES, 0)].into())
    }

    #[inline(always)]
    pub fn strip(&self, place: usize) -> &Strip<L> {
        self.0[place..place + STRIP].try_into().expect("the range is as long as a strip")
    }

    #[inline(always)]
    pub fn strip_mut(&mut self, place: usize) -> &mut Strip<L> {
        (&mut self.0[place..place + STRIP]).try_into().expect("the range is as long as a strip")
    }

    /// So many columns, from a place on.
    #[inline(always)]
    pub fn columns(&self, place: usize, count: usize) -> &[L] {
        &self.0[place..][..count]
    }

    #[inline(always)]
    pub fn columns_mut(&mut self, place: usize, count: usize) -> &mut [L] {
        &mut self.0[place..][..count]
    }
}

impl<L> Index<usize> for Table<L> {
    type Output = L;

    #[inline(always)]
    fn index(&self, place: usize) -> &L {
        &self.0[place]
    }
}

impl<L> IndexMut<usize> for Table<L> {
    #[inline(always)]
    fn index_mut(&mut self, place: usize) -> &mut L {
        &mut self.0[place]
    }
}

//! One board to a word, or two.
//!
//! Over a low stack, all that a piece can do happens in the lowest sixteen rows. A word of 32 then
//! holds two boards, one on top of the other, and a flood does twice the work in the same time. All
//! that it must take care of is that no shift carries rows from one board into the other.

use crate::lanes::{Lanes, Word};

/// The rows that each board of a pair has.
pub const HALF_ROWS: i32 = 16;
/// No shift is as long as this.
pub const LONGEST_SHIFT: usize = 32;

pub struct Packing<W> {
    is_paired: bool,
    /// By distance, the rows that are still in their own board when they have been raised so far.
    can_rise: [W; LONGEST_SHIFT],
    /// By distance, the rows that are still in their own board when they have been lowered so far.
    can_sink: [W; LONGEST_SHIFT],
}

impl<W: Word> Packing<W> {
    pub fn new(is_paired: bool) -> Self {
        let none = [W::NONE; LONGEST_SHIFT];
        let mut packing = Self { is_paired, can_rise: none, can_sink: none };
        for distance in 0..LONGEST_SHIFT {
            let too_high = W::from_row(packing.rows() - distance as i32);
            packing.can_rise[distance] = packing.in_each_board(!too_high);
            packing.can_sink[distance] = packing.in_each_board(W::from_row(distance as i32));
        }
        packing
    }

    /// The rows that each board has.
    #[inline(always)]
    pub fn rows(&self) -> i32 {
        if self.is_paired { HALF_ROWS } else { W::ROWS }
    }

    /// A word in which each board has these of its rows.
    #[inline(always)]
    pub fn in_each_board(&self, rows: W) -> W {
        if !self.is_paired {
            return rows;
        }
        let lower = rows & !W::from_row(HALF_ROWS);
        lower | lower >> HALF_ROWS as u32
    }

    #[inline(always)]
    pub fn can_rise<L: Lanes<Word = W>>(&self, distance: u32) -> L {
        L::all(self.can_rise[distance as usize % LONGEST_SHIFT])
    }

    #[inline(always)]
    pub fn can_sink<L: Lanes<Word = W>>(&self, distance: u32) -> L {
        L::all(self.can_sink[distance as usize % LONGEST_SHIFT])
    }

    /// As [`Lanes::up`], within each board.
    #[inline(always)]
    pub fn up<L: Lanes<Word = W>>(&self, rows: L, distance: u32) -> L {
        rows.up(distance) & self.can_sink(distance)
    }

    /// As [`Lanes::down`], within each board.
    #[inline(always)]
    pub fn down<L: Lanes<Word = W>>(&self, rows: L, distance: u32) -> L {
        rows.down(distance) & self.can_rise(distance)
    }
}

/// Two columns in one word. Neither may have a cell above its half.
#[inline(always)]
pub fn pair<L: Lanes>(first: L, second: L) -> L {
    first | second.up(HALF_ROWS as u32)
}

/// The first or the second of a pair of columns.
#[inline(always)]
pub fn unpair<L: Lanes>(pair: L, which: usize) -> L {
    pair.down(HALF_ROWS as u32 * which as u32) & L::all(!L::Word::from_row(HALF_ROWS))
}

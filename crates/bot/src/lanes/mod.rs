//! Sixteen boards side by side.
//!
//! A board is one word a column, and each lane of a vector belongs to another board. Moving a piece
//! sideways is then only a change of index, and moving it up or down a shift by the same amount in
//! every lane. So no shuffle is ever needed, and any rules work.
//!
//! Vector instructions are switched on only inside [`Lanes::compiled`], and only for code that is
//! inlined there. So a function that works on vectors is `#[inline(always)]`, and is written with
//! loops: a closure that the compiler chose not to inline would lose the instructions.
//!
//! Code that is generic over [`Lanes`] is compiled four times, and code inside `compiled` five. What
//! needs no vector is therefore kept in functions that are not generic.

pub mod dispatch;
mod operators;
mod plain;
#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shr, Sub};

/// How many boards a vector holds.
pub const LANES: usize = 16;

/// One column of a board, with a bit for each row. The floor is the highest bit, so that falling is a carry and one addition drops a
/// piece all the way.
pub trait Word:
    Copy
    + Eq
    + Send
    + 'static
    + Into<u64>
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
    + Shr<u32, Output = Self>
{
    const ROWS: i32;
    const NONE: Self;
    const FLOOR: Self;

    /// A word that holds a number, in place of a column.
    fn of(number: i32) -> Self;
    /// The number that a word holds.
    fn number(self) -> i32;

    /// The bit of row `y`, or no bit if the word does not have that row.
    fn row(y: i32) -> Self {
        if (0..Self::ROWS).contains(&y) { Self::FLOOR >> y as u32 } else { Self::NONE }
    }

    /// The rows from `y` up.
    fn from_row(y: i32) -> Self {
        if y < Self::ROWS { !Self::NONE >> y.max(0) as u32 } else { Self::NONE }
    }
}

/// Sixteen columns, or sixteen numbers. Arithmetic wraps.
pub trait Lanes:
    Copy
    + Send
    + 'static
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + BitXor<Output = Self>
    + Not<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
{
    type Word: Word;
    const NONE: Self;

    /// Runs some work with this vector's instructions. They reach only what is inlined into it.
    fn compiled<R>(work: impl FnOnce() -> R) -> R;
    fn words(&self) -> &[Self::Word; LANES];
    fn words_mut(&mut self) -> &mut [Self::Word; LANES];
    /// The same word in every lane.
    fn all(word: Self::Word) -> Self;
    /// Each column raised by so many rows. Cells that pass its top are lost.
    fn up(self, rows: u32) -> Self;
    /// Each column lowered by so many rows. Cells that pass the floor are lost.
    fn down(self, rows: u32) -> Self;
    /// The number of set rows in each lane.
    fn count(self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// A bit for each lane that is not empty.
    fn filled(self) -> u32;
    /// The words of `other` in the lanes that are not empty here, and nothing in the rest.
    fn gives(self, other: Self) -> Self;

    /// The same number in every lane.
    #[inline(always)]
    fn of(number: i32) -> Self {
        Self::all(Self::Word::of(number))
    }

    /// Whether any lane is not empty.
    #[inline(always)]
    fn any(self) -> bool {
        self.filled() != 0
    }

    /// A mask with every row set if `condition` holds, and with none if it does not.
    #[inline(always)]
    fn mask(condition: bool) -> Self {
        Self::of(-i32::from(condition))
    }

    /// The highest set row of each column, alone.
    #[inline(always)]
    fn top(self) -> Self {
        self & (Self::NONE - self)
    }

    /// The lowest set row of each column, alone. No addition carries upwards, so this is slow.
    #[inline(always)]
    fn bottom(self) -> Self {
        let mut above = self.up(1);
        for power in 0..Self::Word::ROWS.ilog2() {
            above = above | above.up(1 << power);
        }
        self & !above
    }

    /// Every row from the highest set one down to the floor.
    #[inline(always)]
    fn shadow(self) -> Self {
        self | (Self::NONE - self)
    }

    /// These rows, and all below them that can be reached without leaving `free`.
    #[inline(always)]
    fn fall_through(self, free: Self) -> Self {
        let start = self & free;
        (start | ((start + free) ^ free)) & free
    }

    /// How far each number is above `limit`, or 0.
    #[inline(always)]
    fn over(self, limit: i32) -> Self {
        self.max(Self::of(limit)) - Self::of(limit)
    }

    #[inline(always)]
    fn at_most(self, limit: i32) -> Self {
        self.min(Self::of(limit))
    }

    #[inline(always)]
    fn times(self, weight: i32) -> Self {
        self * Self::of(weight)
    }
}

/// The numbers of the bits that are set, the lowest first.
#[inline(always)]
pub fn set_bits(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        if bits == 0 {
            return None;
        }
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits - 1;
        Some(lowest)
    })
}

/// Work that can be done with any kind of vector, and gives the same result with each.
pub trait Task {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

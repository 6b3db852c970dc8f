//! Sixteen boards side by side.
//!
//! A board is one word a column, and each lane of a vector belongs to another board. Moving a piece
//! sideways is then only a change of index, and moving it up or down a shift by the same amount in
//! every lane. So no shuffle is ever needed, and any rules work.

mod plain;
#[cfg(target_arch = "x86_64")]
mod x86;

use std::ops::{Add, BitAnd, BitOr, BitXor, Mul, Not, Shr, Sub};

use plain::Plain;

pub const LANES: usize = 16;

/// A column. The floor is the highest bit, so that falling is a carry and one addition drops a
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

    /// A word can also hold a number.
    fn of(number: i32) -> Self;
    fn number(self) -> i32;

    /// Nothing, for a row that the word does not have.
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
    fn all(word: Self::Word) -> Self;
    fn up(self, rows: u32) -> Self;
    fn down(self, rows: u32) -> Self;
    /// Of set rows.
    fn count(self) -> Self;
    fn min(self, other: Self) -> Self;
    fn max(self, other: Self) -> Self;
    /// A bit for each lane that is not empty.
    fn filled(self) -> u32;
    /// `other` in those lanes, and nothing in the rest.
    fn gives(self, other: Self) -> Self;

    #[inline(always)]
    fn of(number: i32) -> Self {
        Self::all(Self::Word::of(number))
    }

    #[inline(always)]
    fn any(self) -> bool {
        self.filled() != 0
    }

    /// Only the highest set row.
    #[inline(always)]
    fn top(self) -> Self {
        self & (Self::NONE - self)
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

/// The numbers of the set bits.
#[inline(always)]
pub fn each(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = bits.trailing_zeros() as usize;
        bits &= bits.checked_sub(1)?;
        Some(lowest)
    })
}

/// Work that can be done with any kind of vector, and gives the same result with each.
pub trait Task {
    type Output;
    fn run<L: Lanes>(self) -> Self::Output;
}

/// Uses the widest instructions that this processor has, if columns of 32 rows are `enough`.
pub fn with_best<T: Task>(enough: bool, task: T) -> T::Output {
    if !enough {
        return task.run::<Plain<u64>>();
    }
    #[cfg(target_arch = "x86_64")]
    let task = match x86::with_avx512(task).or_else(x86::with_avx2) {
        Ok(output) => return output,
        Err(task) => task,
    };
    task.run::<Plain<u32>>()
}

/// The result with every kind of vector that this processor can use.
#[cfg(test)]
pub fn with_each<T: Task + Copy>(task: T) -> Vec<T::Output> {
    let mut outputs = vec![task.run::<Plain<u64>>(), task.run::<Plain<u32>>()];
    #[cfg(target_arch = "x86_64")]
    outputs.extend([x86::with_avx512(task), x86::with_avx2(task)].into_iter().flatten());
    outputs
}

/// Implements operators from expressions in two vectors.
macro_rules! operators {
    ($vector:ty, |$a:ident, $b:ident| $($operator:ident $method:ident: $result:expr),*) => {
        $(impl std::ops::$operator for $vector {
            type Output = Self;

            #[inline(always)]
            fn $method(self, $b: Self) -> Self {
                let $a = self;
                $result
            }
        })*

        impl std::ops::Not for $vector {
            type Output = Self;

            #[inline(always)]
            fn not(self) -> Self {
                self ^ Self::of(-1)
            }
        }
    };
}
use operators;

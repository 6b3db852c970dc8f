//! Vectors as arrays, for any processor and for tall fields.

use super::operators::operators;
use super::{LANES, Lanes, Word};

#[derive(Clone, Copy)]
#[repr(align(16))]
pub struct Plain<W>([W; LANES]);

impl<W: Copy> Plain<W> {
    #[inline(always)]
    fn zip(mut self, other: Self, combine: impl Fn(W, W) -> W) -> Self {
        for lane in 0..LANES {
            self.0[lane] = combine(self.0[lane], other.0[lane]);
        }
        self
    }
}

/// Implements [`Word`] for an unsigned integer, and [`Lanes`] for an array of them.
macro_rules! plain {
    ($word:ty, $signed:ty) => {
        impl Word for $word {
            const ROWS: i32 = <$word>::BITS as i32;
            const NONE: Self = 0;
            const FLOOR: Self = 1 << (Self::ROWS - 1);

            #[inline(always)]
            fn of(number: i32) -> Self {
                number as Self
            }

            #[inline(always)]
            fn number(self) -> i32 {
                self as i32
            }
        }

        operators!(Plain<$word>, |a, b|
            BitAnd bitand: a.zip(b, |a, b| a & b),
            BitOr bitor: a.zip(b, |a, b| a | b),
            BitXor bitxor: a.zip(b, |a, b| a ^ b),
            Add add: a.zip(b, <$word>::wrapping_add),
            Sub sub: a.zip(b, <$word>::wrapping_sub),
            Mul mul: a.zip(b, <$word>::wrapping_mul)
        );

        impl Lanes for Plain<$word> {
            type Word = $word;
            const NONE: Self = Self([0; LANES]);

            fn compiled<R>(work: impl FnOnce() -> R) -> R {
                // Narrow words come here only on a processor with nothing better.
                #[cfg(target_arch = "x86_64")]
                if <$word>::BITS > 32 {
                    return super::x86::with_wide_instructions(work);
                }
                work()
            }

            #[inline(always)]
            fn words(&self) -> &[$word; LANES] {
                &self.0
            }

            #[inline(always)]
            fn words_mut(&mut self) -> &mut [$word; LANES] {
                &mut self.0
            }

            #[inline(always)]
            fn all(word: $word) -> Self {
                Self([word; LANES])
            }

            #[inline(always)]
            fn up(self, rows: u32) -> Self {
                self.zip(self, |word, _| word.wrapping_shr(rows))
            }

            #[inline(always)]
            fn down(self, rows: u32) -> Self {
                self.zip(self, |word, _| word.wrapping_shl(rows))
            }

            #[inline(always)]
            fn count(self) -> Self {
                self.zip(self, |word, _| word.count_ones().into())
            }

            #[inline(always)]
            fn min(self, other: Self) -> Self {
                self.zip(other, |a, b| (a as $signed).min(b as $signed) as $word)
            }

            #[inline(always)]
            fn max(self, other: Self) -> Self {
                self.zip(other, |a, b| (a as $signed).max(b as $signed) as $word)
            }

            #[inline(always)]
            fn filled(self) -> u32 {
                let mut bits = 0;
                for lane in 0..LANES {
                    bits |= u32::from(self.0[lane] != 0) << lane;
                }
                bits
            }

            #[inline(always)]
            fn any(self) -> bool {
                self.0.iter().fold(0, |all, word| all | word) != 0
            }

            #[inline(always)]
            fn gives(self, other: Self) -> Self {
                self.zip(other, |word, other| if word == 0 { 0 } else { other })
            }
        }
    };
}
plain!(u32, i32);
plain!(u64, i64);

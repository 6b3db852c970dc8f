//! Vectors in WebAssembly's 128-bit instructions. A browser that lacks them refuses the whole
//! program as it loads, so there is nothing to check while it runs.
//!
//! Safety: the vector has the size of sixteen `u32`s, at least their alignment, and no invalid values.
#![allow(unsafe_code)]

use std::arch::wasm32::{
    i8x16_narrow_i16x8, i8x16_popcnt, i16x8_narrow_i32x4, i32x4_add, i32x4_max, i32x4_min,
    i32x4_mul, i32x4_ne, i32x4_sub, u8x16_bitmask, u16x8_extadd_pairwise_u8x16,
    u32x4_extadd_pairwise_u16x8, u32x4_shl, u32x4_shr, u32x4_splat, v128, v128_and, v128_any_true,
    v128_or, v128_xor,
};

use super::operators::operators;
use super::{LANES, Lanes, Task};

pub fn with_simd128<T: Task>(task: T) -> T::Output {
    task.run::<Simd128>()
}

/// A register holds four words, so a vector is four of them.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Simd128([v128; 4]);

/// Applies one instruction to each quarter of some vectors, with any number that follows `;`.
macro_rules! quarters {
    ($instruction:ident, $($vector:expr),* $(; $number:expr)?) => {
        Simd128([
            $instruction($($vector.0[0]),* $(, $number)?),
            $instruction($($vector.0[1]),* $(, $number)?),
            $instruction($($vector.0[2]),* $(, $number)?),
            $instruction($($vector.0[3]),* $(, $number)?),
        ])
    };
}

operators!(Simd128, |a, b|
    BitAnd bitand: quarters!(v128_and, a, b),
    BitOr bitor: quarters!(v128_or, a, b),
    BitXor bitxor: quarters!(v128_xor, a, b),
    Add add: quarters!(i32x4_add, a, b),
    Sub sub: quarters!(i32x4_sub, a, b),
    Mul mul: quarters!(i32x4_mul, a, b)
);

impl Lanes for Simd128 {
    type Word = u32;
    const NONE: Self = unsafe { std::mem::zeroed() };

    #[inline(always)]
    fn compiled<R>(work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "simd128")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        enabled(work)
    }

    #[inline(always)]
    fn words(&self) -> &[u32; LANES] {
        unsafe { &*std::ptr::from_ref(self).cast() }
    }

    #[inline(always)]
    fn words_mut(&mut self) -> &mut [u32; LANES] {
        unsafe { &mut *std::ptr::from_mut(self).cast() }
    }

    #[inline(always)]
    fn all(word: u32) -> Self {
        Self([u32x4_splat(word); 4])
    }

    #[inline(always)]
    fn up(self, rows: u32) -> Self {
        quarters!(u32x4_shr, self; rows)
    }

    #[inline(always)]
    fn down(self, rows: u32) -> Self {
        quarters!(u32x4_shl, self; rows)
    }

    #[inline(always)]
    fn count(self) -> Self {
        let by_byte = quarters!(i8x16_popcnt, self);
        let by_half = quarters!(u16x8_extadd_pairwise_u8x16, by_byte);
        quarters!(u32x4_extadd_pairwise_u16x8, by_half)
    }

    #[inline(always)]
    fn min(self, other: Self) -> Self {
        quarters!(i32x4_min, self, other)
    }

    #[inline(always)]
    fn max(self, other: Self) -> Self {
        quarters!(i32x4_max, self, other)
    }

    #[inline(always)]
    fn filled(self) -> u32 {
        let Self([a, b, c, d]) = quarters!(i32x4_ne, self, Self::NONE);
        u8x16_bitmask(i8x16_narrow_i16x8(i16x8_narrow_i32x4(a, b), i16x8_narrow_i32x4(c, d))).into()
    }

    #[inline(always)]
    fn any(self) -> bool {
        let Self([a, b, c, d]) = self;
        v128_any_true(v128_or(v128_or(a, b), v128_or(c, d)))
    }

    #[inline(always)]
    fn gives(self, other: Self) -> Self {
        other & quarters!(i32x4_ne, self, Self::NONE)
    }
}

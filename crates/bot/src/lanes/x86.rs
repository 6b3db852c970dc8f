//! Vectors in AVX-512 and AVX2. Left to itself, the compiler vectorises across the wrong loops.
//!
//! Safety: these instructions must not run on a processor that lacks them. The two vector types
//! are private, and reach other code only through [`with_avx512`] and [`with_avx2`], after the
//! check. Each has the size of sixteen `u32`s, at least their alignment, and no invalid values.
#![allow(unsafe_code)]

use std::arch::x86_64::{
    __m256i, __m512i, _mm_setr_epi8, _mm256_add_epi32, _mm256_and_si256,
    _mm256_broadcastsi128_si256, _mm256_castsi256_ps, _mm256_cmpeq_epi32, _mm256_madd_epi16,
    _mm256_maddubs_epi16, _mm256_max_epi32, _mm256_min_epi32, _mm256_movemask_ps,
    _mm256_mullo_epi32, _mm256_or_si256, _mm256_set1_epi32, _mm256_shuffle_epi8, _mm256_sllv_epi32,
    _mm256_srlv_epi32, _mm256_sub_epi32, _mm256_testz_si256, _mm256_xor_si256, _mm512_add_epi32,
    _mm512_and_si512, _mm512_maskz_mov_epi32, _mm512_max_epi32, _mm512_min_epi32,
    _mm512_mullo_epi32, _mm512_or_si512, _mm512_popcnt_epi32, _mm512_set1_epi32, _mm512_sllv_epi32,
    _mm512_srlv_epi32, _mm512_sub_epi32, _mm512_test_epi32_mask, _mm512_xor_si512,
};

use super::operators::operators;
use super::{LANES, Lanes, Task};

/// Implements [`Lanes`] for a vector type from the methods that are its own, and defines `$entry`,
/// which runs a task with it if the processor has all the features.
macro_rules! vector {
    ($vector:ident, $entry:ident, [$($feature:tt),*], $($method:item)*) => {
        /// Gives the task back if this processor cannot run it.
        pub fn $entry<T: Task>(task: T) -> Result<T::Output, T> {
            let is_supported = $(is_x86_feature_detected!($feature))&&*;
            if is_supported { Ok(task.run::<$vector>()) } else { Err(task) }
        }

        impl Lanes for $vector {
            type Word = u32;
            const NONE: Self = unsafe { std::mem::zeroed() };

            #[inline(always)]
            fn compiled<R>(work: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])*
                fn enabled<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                unsafe { enabled(work) }
            }

            #[inline(always)]
            fn words(&self) -> &[u32; LANES] {
                unsafe { &*std::ptr::from_ref(self).cast() }
            }

            #[inline(always)]
            fn words_mut(&mut self) -> &mut [u32; LANES] {
                unsafe { &mut *std::ptr::from_mut(self).cast() }
            }

            $(#[inline(always)] $method)*
        }
    };
}

/// Runs plain code with the instructions of AVX2, if this processor has them. Only tall stacks
/// need this, so it is not worth compiling once more for AVX-512.
pub fn with_wide_instructions<R>(work: impl FnOnce() -> R) -> R {
    struct Plainly<F>(F);

    impl<R, F: FnOnce() -> R> Task for Plainly<F> {
        type Output = R;

        fn run<L: Lanes>(self) -> R {
            L::compiled(self.0)
        }
    }

    match with_avx2(Plainly(work)) {
        Ok(output) => output,
        Err(Plainly(work)) => work(),
    }
}

#[derive(Clone, Copy)]
#[repr(transparent)]
struct Avx512(__m512i);

operators!(Avx512, |a, b|
    BitAnd bitand: Self(unsafe { _mm512_and_si512(a.0, b.0) }),
    BitOr bitor: Self(unsafe { _mm512_or_si512(a.0, b.0) }),
    BitXor bitxor: Self(unsafe { _mm512_xor_si512(a.0, b.0) }),
    Add add: Self(unsafe { _mm512_add_epi32(a.0, b.0) }),
    Sub sub: Self(unsafe { _mm512_sub_epi32(a.0, b.0) }),
    Mul mul: Self(unsafe { _mm512_mullo_epi32(a.0, b.0) })
);

vector! {
    Avx512,
    with_avx512,
    ["avx512f", "avx512bw", "avx512vl", "avx512dq", "avx512vpopcntdq", "bmi1", "bmi2", "popcnt"],

    fn all(word: u32) -> Self {
        Self(unsafe { _mm512_set1_epi32(word as i32) })
    }

    fn up(self, rows: u32) -> Self {
        Self(unsafe { _mm512_srlv_epi32(self.0, Self::all(rows).0) })
    }

    fn down(self, rows: u32) -> Self {
        Self(unsafe { _mm512_sllv_epi32(self.0, Self::all(rows).0) })
    }

    fn count(self) -> Self {
        Self(unsafe { _mm512_popcnt_epi32(self.0) })
    }

    fn min(self, other: Self) -> Self {
        Self(unsafe { _mm512_min_epi32(self.0, other.0) })
    }

    fn max(self, other: Self) -> Self {
        Self(unsafe { _mm512_max_epi32(self.0, other.0) })
    }

    fn filled(self) -> u32 {
        unsafe { _mm512_test_epi32_mask(self.0, self.0) }.into()
    }

    fn gives(self, other: Self) -> Self {
        Self(unsafe { _mm512_maskz_mov_epi32(self.filled() as u16, other.0) })
    }
}

/// AVX2's registers hold eight words, so a vector is two of them.
#[derive(Clone, Copy)]
#[repr(C)]
struct Avx2(__m256i, __m256i);

/// Applies one instruction to the low halves of some [`Avx2`] vectors, and to their high halves.
macro_rules! halves {
    ($instruction:ident, $($vector:expr),*) => {
        unsafe { Avx2($instruction($($vector.0),*), $instruction($($vector.1),*)) }
    };
}

operators!(Avx2, |a, b|
    BitAnd bitand: halves!(_mm256_and_si256, a, b),
    BitOr bitor: halves!(_mm256_or_si256, a, b),
    BitXor bitxor: halves!(_mm256_xor_si256, a, b),
    Add add: halves!(_mm256_add_epi32, a, b),
    Sub sub: halves!(_mm256_sub_epi32, a, b),
    Mul mul: halves!(_mm256_mullo_epi32, a, b)
);

vector! {
    Avx2,
    with_avx2,
    ["avx2", "bmi1", "bmi2", "popcnt"],

    fn all(word: u32) -> Self {
        let half = unsafe { _mm256_set1_epi32(word as i32) };
        Self(half, half)
    }

    fn up(self, rows: u32) -> Self {
        halves!(_mm256_srlv_epi32, self, Self::all(rows))
    }

    fn down(self, rows: u32) -> Self {
        halves!(_mm256_sllv_epi32, self, Self::all(rows))
    }

    // AVX2 cannot count bits, so each half of each byte is looked up in a table of counts.
    fn count(self) -> Self {
        let counts = unsafe { _mm_setr_epi8(0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4) };
        let half_table = unsafe { _mm256_broadcastsi128_si256(counts) };
        let table = Self(half_table, half_table);
        let low_nibbles = self & Self::all(0x0f0f_0f0f);
        let high_nibbles = self.up(4) & Self::all(0x0f0f_0f0f);
        let by_byte = halves!(_mm256_shuffle_epi8, table, low_nibbles)
            + halves!(_mm256_shuffle_epi8, table, high_nibbles);
        // Each of these adds neighbours in pairs, after it has multiplied them by 1.
        let by_half = halves!(_mm256_maddubs_epi16, by_byte, Self::all(0x0101_0101));
        halves!(_mm256_madd_epi16, by_half, Self::all(0x0001_0001))
    }

    fn min(self, other: Self) -> Self {
        halves!(_mm256_min_epi32, self, other)
    }

    fn max(self, other: Self) -> Self {
        halves!(_mm256_max_epi32, self, other)
    }

    fn filled(self) -> u32 {
        let empty = halves!(_mm256_cmpeq_epi32, self, Self::NONE);
        let low = unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(empty.0)) };
        let high = unsafe { _mm256_movemask_ps(_mm256_castsi256_ps(empty.1)) };
        (low | high << 8) as u32 ^ 0xffff
    }

    fn any(self) -> bool {
        unsafe { _mm256_testz_si256(_mm256_or_si256(self.0, self.1), Self::of(-1).0) == 0 }
    }

    fn gives(self, other: Self) -> Self {
        other & !halves!(_mm256_cmpeq_epi32, self, Self::NONE)
    }
}

//! The operators that every kind of vector has.

/// Implements operators for a vector type, each from an expression in two vectors, and `!` from `^`.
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
pub(super) use operators;

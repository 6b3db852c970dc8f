//! Random numbers that stay the same for ever, because records depend on them.

/// What a stream is for. Streams are separate, so that garbage never changes the pieces.
#[derive(Clone, Copy)]
pub(crate) enum Stream {
    Pieces = 1,
    Garbage = 2,
    /// The seed of the second player's game.
    Opponent = 3,
    Rubble = 4,
    /// The seeds of the rounds after the first.
    Rounds = 5,
    Rise = 6,
}

/// Steele, Lea and Flood's SplitMix64.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Random(u64);

impl Random {
    /// The seed is scrambled before and after the stream's number goes in, so that no two streams
    /// of nearby seeds are alike.
    pub fn new(seed: u64, stream: Stream) -> Self {
        let scrambled = Self(seed).next();
        let state = Self(scrambled ^ stream as u64).next();
        Self(state)
    }

    pub fn next(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    }

    /// A number in `0..bound`. The bias is below 2⁻³², so no draw is ever thrown away.
    pub fn below(&mut self, bound: u32) -> u32 {
        let scaled = u128::from(self.next()) * u128::from(bound);
        (scaled >> 64) as u32
    }

    /// A place in a list of so many items.
    pub fn index(&mut self, length: usize) -> usize {
        self.below(length as u32) as usize
    }

    /// A column of a field, which is never the one to `avoid`.
    pub fn column_other_than(&mut self, avoid: Option<u8>, width: u8) -> u8 {
        let Some(avoid) = avoid else { return self.below(width.into()) as u8 };
        let drawn = self.below((width - 1).into()) as u8;
        if drawn >= avoid { drawn + 1 } else { drawn }
    }

    /// One item of a list, which must not be empty.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.index(items.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_published_splitmix64_values() {
        let mut random = Random(1_234_567);
        assert_eq!([random.next(), random.next()], [6457827717110365317, 3203168211198807973]);
    }
}

//! Random numbers for the tuner and the trainer.

/// A SplitMix64 stream.
pub struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(seed)
    }

    pub fn roll(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ mixed >> 31
    }

    pub fn below(&mut self, limit: usize) -> usize {
        (self.roll() % limit as u64) as usize
    }

    /// A seed for a game, which no benchmark uses.
    pub fn seed(&mut self) -> u64 {
        1_000_000 + self.roll() % (1 << 40)
    }

    /// A number from -1 to 1.
    pub fn around_zero(&mut self) -> f64 {
        self.below(2001) as f64 / 1000.0 - 1.0
    }
}

//! The random numbers that TETR.IO deals pieces and holes with.

const MODULUS: i64 = (1 << 31) - 1;
const MULTIPLIER: i64 = 16_807;

/// Park and Miller's generator.
#[derive(Clone, Debug)]
pub struct Lehmer(i64);

impl Lehmer {
    pub fn new(seed: u64) -> Self {
        let state = (seed % MODULUS as u64) as i64;
        // From 0 it would give nothing else.
        Self(if state == 0 { MODULUS - 1 } else { state })
    }

    /// A number from 0 up to 1, and never 1 itself.
    pub fn fraction(&mut self) -> f64 {
        self.0 = self.0 * MULTIPLIER % MODULUS;
        (self.0 - 1) as f64 / (MODULUS - 1) as f64
    }

    pub fn below(&mut self, bound: usize) -> usize {
        (self.fraction() * bound as f64) as usize
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gives_the_published_ten_thousandth_value() {
        let mut random = Lehmer::new(1);
        for _ in 0..10_000 {
            random.fraction();
        }
        assert_eq!(random.0, 1_043_618_065);
    }
}

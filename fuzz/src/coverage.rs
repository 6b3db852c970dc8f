//! Counts of what the laws have met, since a law that meets no hard case proves little.

use fangkuai_engine::{Placed, Spin};

/// How many of the locks that were checked were of each kind.
#[derive(Debug, Default)]
pub struct Coverage {
    pub locks: u64,
    pub clears: u64,
    pub mini_spins: u64,
    pub full_spins: u64,
    pub spins_that_cleared: u64,
    pub combos: u64,
    pub back_to_backs: u64,
    pub perfect_clears: u64,
    pub chains: u64,
    pub attacks: u64,
    pub cancelled_garbage: u64,
    pub raised_garbage: u64,
}

impl Coverage {
    pub fn count(&mut self, placed: &Placed, rows_cancelled: usize) {
        let is_clear = placed.lines() > 0;
        self.locks += 1;
        self.clears += u64::from(is_clear);
        self.mini_spins += u64::from(placed.spin == Spin::Mini);
        self.full_spins += u64::from(placed.spin == Spin::Full);
        self.spins_that_cleared += u64::from(is_clear && placed.spin != Spin::None);
        self.combos += u64::from(placed.combo > 0);
        self.back_to_backs += u64::from(placed.back_to_back);
        self.perfect_clears += u64::from(placed.perfect);
        self.chains += u64::from(placed.chain > 0);
        self.attacks += u64::from(placed.sent > 0);
        self.cancelled_garbage += u64::from(rows_cancelled > 0);
        self.raised_garbage += u64::from(placed.received > 0);
    }
}

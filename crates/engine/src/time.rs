//! Game time, in whole ticks.

use std::ops::{Add, AddAssign, Sub};
use std::time::Duration;

use serde::{Deserialize, Serialize};

const NANOS_PER_SECOND: u128 = 1_000_000_000;

/// A moment in a game, or a length of time, in its rule set's ticks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Ticks(pub u64);

impl Ticks {
    pub(crate) fn is_zero(&self) -> bool {
        self.0 == 0
    }
}

impl Add for Ticks {
    type Output = Self;
    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Ticks {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

/// Subtraction stops at zero.
impl Sub for Ticks {
    type Output = Self;
    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Millionths of a tick. Gravity counts in these, so that 617.8 ms a row does not drift.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Microticks(pub u64);

impl Microticks {
    pub const PER_TICK: u64 = 1_000_000;

    pub fn from_ticks(ticks: Ticks) -> Self {
        Self(ticks.0 * Self::PER_TICK)
    }

    pub fn nearest_ticks(self) -> Ticks {
        Ticks((self.0 + Self::PER_TICK / 2) / Self::PER_TICK)
    }
}

/// How fast a rule set's clock runs: exactly so many ticks in so many seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TickRate {
    ticks: u128,
    seconds: u128,
}

impl TickRate {
    /// The fraction is reduced, so that equal rates compare as equal however a file wrote them.
    pub(crate) fn new(ticks: u128, seconds: u128) -> Self {
        let divisor = greatest_common_divisor(ticks, seconds);
        Self { ticks: ticks / divisor, seconds: seconds / divisor }
    }

    /// The tick under way after `elapsed` of play.
    pub fn tick_at(self, elapsed: Duration) -> Ticks {
        let scaled = elapsed.as_nanos().saturating_mul(self.ticks);
        Ticks(saturating_u64(scaled / (self.seconds * NANOS_PER_SECOND)))
    }

    /// The time at which a tick begins.
    pub fn duration(self, ticks: Ticks) -> Duration {
        let scaled = u128::from(ticks.0).saturating_mul(self.seconds * NANOS_PER_SECOND);
        // Rounding up keeps the time within its own tick, so that `tick_at` gives the tick back.
        Duration::from_nanos(saturating_u64(scaled.div_ceil(self.ticks)))
    }

    /// The length of `numerator / denominator` seconds, rounded down.
    pub(crate) fn microticks(self, numerator: u128, denominator: u128) -> Microticks {
        let scaled = numerator * self.ticks * u128::from(Microticks::PER_TICK);
        Microticks(saturating_u64(scaled / (denominator * self.seconds)))
    }

    /// Rounds to the nearest tick, but only zero becomes zero, which means "at once".
    pub(crate) fn millis(self, millis: u16) -> Ticks {
        if millis == 0 {
            return Ticks(0);
        }
        self.microticks(millis.into(), 1000).nearest_ticks().max(Ticks(1))
    }
}

/// Euclid's algorithm.
fn greatest_common_divisor(first: u128, second: u128) -> u128 {
    if second == 0 { first } else { greatest_common_divisor(second, first % second) }
}

fn saturating_u64(wide: u128) -> u64 {
    u64::try_from(wide).unwrap_or(u64::MAX)
}

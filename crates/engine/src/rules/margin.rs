//! What grows as a game goes on, so that an even match still comes to an end.

use crate::rules::timing::Speed;
use crate::time::{Microticks, TickRate, Ticks};

pub(crate) const MILLION: u128 = 1_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Margin {
    /// The growth of the factor on every attack, which starts at 1.
    pub attack: Option<Growth>,
    /// The growth of gravity, in rows a second.
    pub gravity: Option<Growth>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Growth {
    pub after: Ticks,
    /// What is added each second.
    pub thousandths: u16,
}

impl Growth {
    /// All that has been added by the time `now`.
    fn millionths(self, now: Ticks, rate: TickRate) -> u128 {
        u128::from(self.thousandths) * rate.duration(now - self.after).as_millis()
    }
}

impl Margin {
    /// The factor on an attack that is made `now`, in millionths.
    pub fn attack_factor(self, now: Ticks, rate: TickRate) -> u128 {
        MILLION + self.attack.map_or(0, |growth| growth.millionths(now, rate))
    }

    /// A speed of falling, with the rows a second that have been added to it by `now`.
    pub fn hasten(self, speed: Speed, now: Ticks, rate: TickRate) -> Speed {
        let Some(growth) = self.gravity else { return speed };
        let Speed::Every(wait) = speed else { return speed };
        // Speeds add up and waits do not. With a wait of w seconds and g more rows a second, the
        // new wait is w / (1 + g × w).
        let wait = u128::from(wait.0);
        let second = u128::from(rate.microticks(1, 1).0);
        let rows_gained_in_a_wait = growth.millionths(now, rate).saturating_mul(wait) / second;
        let shorter = wait * MILLION / (MILLION + rows_gained_in_a_wait);
        Speed::Every(Microticks(shorter.max(1) as u64))
    }
}

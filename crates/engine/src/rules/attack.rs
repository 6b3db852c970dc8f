//! The rows that a placement attacks with.
//!
//! A lock makes up to five attacks, and each gets a hole of its own: three of a surge, the clear's,
//! and the bonus for a perfect clear. Fractions of a row are kept until the margin has been applied,
//! and are then dropped.

use serde::Deserialize;

use crate::placed::{Attacks, Placed, Spin};
use crate::rules::margin::MILLION;
use crate::rules::rewards::{entry, list_for};

const THOUSAND: u128 = 1000;

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Attack {
    per_row: u8,
    clear: Vec<u8>,
    mini: Vec<u8>,
    spin: Vec<u8>,
    /// The rows that a combo adds. Unlike the lists above, this one goes by the combo's length.
    combo: Vec<u8>,
    /// The share of the attack that each step of a combo adds.
    combo_percent: u8,
    /// The least attack by the combo's length, in thousandths of a row.
    combo_least: Vec<u16>,
    back_to_back: u8,
    /// The rows added for each further clear of a cascade, by its place in the chain.
    chain: Vec<u8>,
    /// The rows added to a quad or a spin that clears garbage.
    digging: u8,
    /// The rows for a perfect clear, in place of the whole sum.
    perfect: Option<u8>,
    /// The rows for a perfect clear, as an attack of their own.
    perfect_bonus: u8,
}

impl Attack {
    pub fn rewards_combos(&self) -> bool {
        !self.combo.is_empty() || self.combo_percent > 0 || !self.combo_least.is_empty()
    }

    /// A lock's attacks, before any rows are cancelled. `surge` is the charge that it has set off,
    /// and `margin` the factor on all of it, in millionths. `chain` has the rows of each clear that a
    /// cascade added.
    pub fn attacks(&self, placed: &Placed, chain: &[u32], surge: u32, margin: u128) -> Attacks {
        if placed.lines() == 0 {
            return Attacks::default();
        }
        let whole_rows = |thousandths: u128| {
            let rows = thousandths.saturating_mul(margin) / (THOUSAND * MILLION);
            u8::try_from(rows).unwrap_or(u8::MAX)
        };
        let surge = whole_rows(u128::from(surge) * THOUSAND);
        let rounded_third = surge / 3 + u8::from(surge % 3 == 2);
        let rest_of_surge = surge - 2 * rounded_third;

        let is_big = placed.lines() >= 4 || placed.spin != Spin::None;
        let digging = if is_big && placed.dug > 0 { self.digging } else { 0 };
        let clear = whole_rows(self.thousandths_for_clear(placed, chain)).saturating_add(digging);

        let bonus = if placed.perfect { self.perfect_bonus } else { 0 };
        let bonus = whole_rows(u128::from(bonus) * THOUSAND);
        [rounded_third, rounded_third, rest_of_surge, clear, bonus]
    }

    fn thousandths_for_clear(&self, placed: &Placed, chain: &[u32]) -> u128 {
        if placed.perfect
            && let Some(rows) = self.perfect
        {
            return u128::from(rows) * THOUSAND;
        }
        let lines = placed.lines();
        let list = list_for(placed.spin, &self.clear, &self.mini, &self.spin);
        let mut rows = u128::from(entry(list, lines));
        rows += u128::from(self.per_row) * u128::from(lines);
        rows += u128::from(entry(&self.combo, placed.combo));
        if placed.back_to_back {
            rows += u128::from(self.back_to_back);
        }
        for (step, &lines) in (0..).zip(chain) {
            rows += u128::from(entry(&self.clear, lines)) + u128::from(entry(&self.chain, step));
            rows += u128::from(self.per_row) * u128::from(lines);
        }
        let percent = 100 + u128::from(self.combo_percent) * u128::from(placed.combo);
        let multiplied = rows * THOUSAND * percent / 100;
        multiplied.max(entry(&self.combo_least, placed.combo).into())
    }
}

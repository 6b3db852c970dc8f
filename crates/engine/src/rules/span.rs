//! Lengths of time as rule files write them: `500 ms`, `21/18.2 s`, `48 ticks`.

use fangkuai_datafile::Problem;
use serde::Deserialize;

use crate::time::Microticks;
use crate::{TickRate, Ticks};

const LONGEST_WAIT_SECONDS: u128 = 3600;

/// Keeps every product of two spans within 128 bits.
const MOST_DIGITS: usize = 7;

/// An exact length of time, as a fraction of its unit.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(super) enum Span {
    Seconds(u128, u128),
    Ticks(u128, u128),
    Instant,
}

impl Span {
    pub fn wait(self, key: &str, rate: TickRate) -> Result<Microticks, Problem> {
        Some(self.microticks(rate))
            .filter(|&wait| wait <= rate.microticks(LONGEST_WAIT_SECONDS, 1))
            .ok_or_else(|| Problem::new(key, "must be an hour at most"))
    }

    /// A wait that cannot be zero.
    pub fn timer(self, key: &str, rate: TickRate) -> Result<Ticks, Problem> {
        Some(self.wait(key, rate)?.nearest_ticks())
            .filter(|&ticks| ticks > Ticks(0))
            .ok_or_else(|| Problem::new(key, "must be at least one tick"))
    }

    fn microticks(self, rate: TickRate) -> Microticks {
        match self {
            Self::Seconds(over, under) => rate.microticks(over, under),
            Self::Ticks(over, under) => TickRate::new(1, 1).microticks(over, under),
            Self::Instant => Microticks(0),
        }
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        if text == "instant" {
            return Some(Self::Instant);
        }
        let (amount, unit) = text.split_at(text.find(char::is_alphabetic)?);
        let (top, bottom) = amount.split_once('/').unwrap_or((amount, "1"));
        let (top, bottom) = (decimal(top)?, decimal(bottom).filter(|&(digits, _)| digits > 0)?);
        let (over, under) = (top.0 * bottom.1, top.1 * bottom.0);
        match unit {
            "ms" => Some(Self::Seconds(over, under * 1000)),
            "s" => Some(Self::Seconds(over, under)),
            "tick" | "ticks" => Some(Self::Ticks(over, under)),
            _ => None,
        }
    }
}

/// A decimal number as its digits and the power of ten under them.
fn decimal(text: &str) -> Option<(u128, u128)> {
    let (whole, fraction) = text.trim().split_once('.').unwrap_or((text.trim(), ""));
    let digits = Some(format!("{whole}{fraction}")).filter(|digits| digits.len() <= MOST_DIGITS)?;
    Some((digits.parse().ok()?, 10u128.pow(fraction.len() as u32)))
}

impl TryFrom<toml::Value> for Span {
    type Error = String;

    fn try_from(value: toml::Value) -> Result<Self, String> {
        value.as_str().and_then(Self::parse).ok_or_else(|| {
            format!(
                "expected a time such as \"500 ms\", \"21/18.2 s\" or \"48 ticks\", \
                 with at most {MOST_DIGITS} digits a number, not {value}"
            )
        })
    }
}

//! Lengths of time as rule files write them: `500 ms`, `21/18.2 s`, `48 ticks`.

use fangkuai_datafile::{Problem, ValueError, words};
use serde::Deserialize;

use crate::keys::kind::{Kind, Shortest};
use crate::rule_file::limits;
use crate::time::{Microticks, TickRate, Ticks};

const LONGEST_WAIT_SECONDS: u128 = 3600;

/// The most digits of a number, which keeps every product of two spans within 128 bits.
const MOST_DIGITS: usize = 7;

/// An exact length of time, as a fraction of its unit.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(try_from = "toml::Value")]
pub(crate) enum Span {
    Seconds { numerator: u128, denominator: u128 },
    Ticks { numerator: u128, denominator: u128 },
    Instant,
}

impl Span {
    /// The length with its fraction of a tick. `key` is where an error points.
    pub fn microticks(self, key: &str, rate: TickRate) -> Result<Microticks, Problem> {
        let length = match self {
            Self::Seconds { numerator, denominator } => rate.microticks(numerator, denominator),
            // At one tick a second, ticks and seconds are the same.
            Self::Ticks { numerator, denominator } => {
                TickRate::new(1, 1).microticks(numerator, denominator)
            }
            Self::Instant => Microticks(0),
        };
        if length > rate.microticks(LONGEST_WAIT_SECONDS, 1) {
            return Err(Problem::new(key, words!("must be an hour at most", "最长一小时")));
        }
        Ok(length)
    }

    /// The length to the nearest tick. The table of keys says whether that may be zero.
    pub fn ticks(self, key: &str, rate: TickRate) -> Result<Ticks, Problem> {
        self.ticks_of_kind(limits::kind(key), key, rate)
    }

    /// The same for the key `name` of an item in a list of tables. An error points at the item.
    pub fn ticks_in_item(self, item: &str, name: &str, rate: TickRate) -> Result<Ticks, Problem> {
        self.ticks_of_kind(limits::kind(&format!("{item}.{name}")), item, rate)
    }

    fn ticks_of_kind(self, kind: Kind, key: &str, rate: TickRate) -> Result<Ticks, Problem> {
        let ticks = self.microticks(key, rate)?.nearest_ticks();
        if ticks.is_zero() && kind == Kind::Time(Shortest::OneTick) {
            return Err(Problem::new(key, words!("must be at least one tick", "至少要有一帧")));
        }
        Ok(ticks)
    }

    #[cfg(feature = "unstable-staging")]
    pub(crate) fn milliseconds_of(text: &str, rate: TickRate) -> Option<i64> {
        let milliseconds = match Self::parse(text)? {
            Self::Seconds { numerator, denominator } => 1000 * numerator / denominator,
            Self::Ticks { numerator, denominator } => {
                rate.duration(Ticks(u64::try_from(numerator / denominator).ok()?)).as_millis()
            }
            Self::Instant => 0,
        };
        milliseconds.try_into().ok()
    }

    fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        if text == "instant" {
            return Some(Self::Instant);
        }
        let (amount, unit) = text.split_at(text.find(char::is_alphabetic)?);
        let (top, bottom) = amount.split_once('/').unwrap_or((amount, "1"));
        let top = Decimal::parse(top)?;
        let bottom = Decimal::parse(bottom)?;
        if bottom.digits == 0 {
            return None;
        }
        let numerator = top.digits * bottom.scale;
        let denominator = bottom.digits * top.scale;
        match unit {
            "ms" => Some(Self::Seconds { numerator, denominator: denominator * 1000 }),
            "s" => Some(Self::Seconds { numerator, denominator }),
            "tick" | "ticks" => Some(Self::Ticks { numerator, denominator }),
            _ => None,
        }
    }
}

/// The exact number `digits / scale`, so that 18.2 is 182 over 10.
struct Decimal {
    digits: u128,
    scale: u128,
}

impl Decimal {
    fn parse(text: &str) -> Option<Self> {
        let text = text.trim();
        let (whole, fraction) = text.split_once('.').unwrap_or((text, ""));
        let digits = format!("{whole}{fraction}");
        if digits.len() > MOST_DIGITS {
            return None;
        }
        Some(Self { digits: digits.parse().ok()?, scale: 10u128.pow(fraction.len() as u32) })
    }
}

impl TryFrom<toml::Value> for Span {
    type Error = ValueError;

    fn try_from(value: toml::Value) -> Result<Self, ValueError> {
        value.as_str().and_then(Self::parse).ok_or_else(|| {
            ValueError(words!(
                "expected a time such as \"500 ms\", \"21/18.2 s\" or \"48 ticks\", \
                 with at most {MOST_DIGITS} digits a number, not {value}",
                "应为时间，如 \"500 ms\"、\"21/18.2 s\" 或 \"48 ticks\"，\
                 每个数最多 {MOST_DIGITS} 位，不能是 {value}"
            ))
        })
    }
}

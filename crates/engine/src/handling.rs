//! The player's own timing for held buttons.

use fangkuai_datafile::{ValueError, words};
use serde::{Deserialize, Serialize};

use crate::written::Written;

/// How held buttons repeat. It belongs to the player, and is stored in every record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Handling {
    /// Delayed auto-shift: the wait before a held direction repeats.
    pub das_ms: u16,
    /// Auto-repeat rate: the time between repeats. 0 goes straight to the wall.
    pub arr_ms: u16,
    /// The speed of a soft drop, under rules that leave it to the player.
    pub soft_drop: SoftDropSpeed,
    /// With a delay, Down moves one row at once, and soft-drops only when it has been held so long.
    // Without one the key is left out, so that release 1.0.0 can read the file.
    #[serde(skip_serializing_if = "is_zero")]
    pub soft_drop_delay_ms: u16,
    /// How long the piece after a hard drop is kept from auto-shifting.
    pub das_cut_ms: u16,
    /// Whether a direction must wait out DAS again after the other one interrupts it.
    pub das_cancel: bool,
    /// How long hard drop is ignored after a piece locks by itself, so that a late press does not
    /// throw the next piece away.
    pub drop_guard_ms: u16,
    /// Whether a turn that is pressed while there is no piece, and still held, turns the next.
    pub turn_at_spawn: bool,
    /// Whether a hold that is pressed while there is no piece, or while hold is spent, and is still
    /// held, swaps the next piece.
    pub hold_at_spawn: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das_ms: 167,
            arr_ms: 33,
            soft_drop: SoftDropSpeed::Times(20),
            soft_drop_delay_ms: 0,
            das_cut_ms: 0,
            das_cancel: false,
            drop_guard_ms: 100,
            turn_at_spawn: false,
            hold_at_spawn: false,
        }
    }
}

impl Handling {
    /// Whether it has a value that release 1.0.0 does not know.
    pub(crate) fn needs_format_2(self) -> bool {
        self.soft_drop_delay_ms > 0
    }
}

fn is_zero(millis: &u16) -> bool {
    *millis == 0
}

/// The speed of a soft drop. Files give it as a number or `"instant"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
#[non_exhaustive]
pub enum SoftDropSpeed {
    /// So many times gravity. 0 counts as 1.
    Times(u16),
    /// Straight to the floor, without locking.
    Instant,
}

impl TryFrom<Written> for SoftDropSpeed {
    type Error = ValueError;

    fn try_from(Written(value): Written) -> Result<Self, ValueError> {
        match value {
            toml::Value::Integer(times @ 0..=65535) => Ok(Self::Times(times as u16)),
            toml::Value::String(word) if word.eq_ignore_ascii_case("instant") => Ok(Self::Instant),
            other => Err(ValueError(words!(
                "expected a whole number or \"instant\", not {other}",
                "应为整数或 \"instant\"，不能是 {other}"
            ))),
        }
    }
}

impl From<SoftDropSpeed> for Written {
    fn from(speed: SoftDropSpeed) -> Self {
        match speed {
            SoftDropSpeed::Times(times) => Self(i64::from(times).into()),
            SoftDropSpeed::Instant => Self("instant".into()),
        }
    }
}

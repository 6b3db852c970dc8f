//! Stepping through the choices of gravity, which are more than one key.

use fangkuai_engine::TickRate;
use fangkuai_engine::staging::milliseconds;
use fangkuai_library::draft::gravity::{self, AN_HOUR, Gravity};
use fangkuai_library::rule_keys::RuleKeys;

use super::values::{next_rung, written_time};

/// The times that a piece can take over a row, in milliseconds. The longest is as good as no gravity.
const GRAVITIES: [i64; 11] = [0, 20, 50, 100, 200, 300, 500, 750, 1000, 2000, 3_600_000];

/// The choices run from "by level", through no gravity, to ever faster ones.
pub fn step_gravity(keys: &mut RuleKeys, opened: &RuleKeys, step: i8, rate: TickRate) {
    let time = match Gravity::of(keys) {
        Gravity::ByLevel if step < 0 => return,
        Gravity::ByLevel => Some(i64::MAX),
        Gravity::None => milliseconds(AN_HOUR, rate),
        Gravity::Steady(time) => milliseconds(time, rate),
    };
    match next_rung(&GRAVITIES, time, -step).map(written_time).as_deref() {
        Some(AN_HOUR) => gravity::set(keys, Gravity::None, opened),
        Some(time) => gravity::set(keys, Gravity::Steady(time), opened),
        None if step < 0 => gravity::set(keys, Gravity::ByLevel, opened),
        None => {}
    }
}

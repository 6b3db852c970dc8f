//! Stepping through the values of a key, and reading one that was typed. Both go by the key's type.

use fangkuai_engine::TickRate;
use fangkuai_engine::keys::{Absent, Kind, RuleKey, Shortest};
use fangkuai_engine::staging::milliseconds;
use toml::Value;

use crate::choice::wrapped;

/// A range with no more numbers than this is stepped through one by one.
const SHORT_RANGE: i64 = 64;
const NUMBERS: [i64; 36] = [
    0, 1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 60, 75, 100, 150, 200, 250, 300, 400, 500,
    750, 1000, 2000, 5000, 10_000, 20_000, 50_000, 100_000, 200_000, 500_000, 1_000_000,
    10_000_000,
];
/// In milliseconds.
const TIMES: [i64; 29] = [
    0, 20, 50, 100, 150, 200, 300, 400, 500, 750, 1000, 1500, 2000, 3000, 4000, 6000, 8000, 10_000,
    15_000, 20_000, 30_000, 45_000, 60_000, 90_000, 120_000, 180_000, 300_000, 600_000, 3_600_000,
];
/// Keys whose lowest values make no game, each with the one that a first step leads to.
const FIRST_STEPS: [(&str, i64); 3] =
    [("goal.time", 10_000), ("goal.score", 1000), ("goal.level", 2)];

/// Whether leaving the key out is one of its choices.
pub fn can_be_left_out(key: &RuleKey) -> bool {
    matches!(key.absent, Absent::Off | Absent::Follows(_))
}

/// The value after `current`, or with a `step` of -1 the one before. No value means that the key is
/// left out. `rate` is the game's, for times in ticks.
pub fn stepped(key: &RuleKey, current: Option<Value>, step: i8, rate: TickRate) -> Option<Value> {
    let first = FIRST_STEPS.iter().find(|(path, _)| *path == key.path).map_or(0, |&(_, at)| at);
    let next = match key.kind {
        Kind::Number { least, most } => {
            let number = current.as_ref().and_then(Value::as_integer);
            next_rung(&numbers(least.max(first), most), number, step).map(Value::from)
        }
        Kind::Time(shortest) => {
            let least = first.max((shortest == Shortest::OneTick).into());
            let times = Vec::from_iter(TIMES.into_iter().filter(|&time| time >= least));
            let written = current.as_ref().and_then(Value::as_str);
            let time = written.and_then(|written| milliseconds(written, rate));
            next_rung(&times, time, step).map(|time| written_time(time).into())
        }
        Kind::Word(words) => {
            let names = Vec::from_iter(words.iter().map(|word| word.name));
            return among(key, &names, current, step);
        }
        _ => return current,
    };
    match next {
        Some(value) => Some(value),
        None if step < 0 && can_be_left_out(key) => None,
        None => current,
    }
}

fn numbers(least: i64, most: i64) -> Vec<i64> {
    if most - least <= SHORT_RANGE {
        return (least..=most).collect();
    }
    NUMBERS.into_iter().filter(|number| (least..=most).contains(number)).collect()
}

/// The nearest rung above a place, or below it. No place counts as below them all.
pub fn next_rung(ladder: &[i64], place: Option<i64>, step: i8) -> Option<i64> {
    if step > 0 {
        ladder.iter().copied().find(|&rung| Some(rung) > place)
    } else {
        ladder.iter().copied().rfind(|&rung| Some(rung) < place)
    }
}

/// The next of some words, round and round.
pub fn among(key: &RuleKey, names: &[&str], current: Option<Value>, step: i8) -> Option<Value> {
    let mut choices = Vec::from_iter(can_be_left_out(key).then_some(None));
    choices.extend(names.iter().map(|&name| Some(Value::from(name))));
    let place = choices.iter().position(|choice| *choice == current).unwrap_or(0);
    choices.swap_remove(wrapped(place, step, choices.len()))
}

pub fn written_time(milliseconds: i64) -> String {
    match milliseconds % 1000 {
        0 => format!("{} s", milliseconds / 1000),
        _ => format!("{milliseconds} ms"),
    }
}

/// A value as it would be typed.
pub fn as_typed(value: &Value) -> String {
    match value {
        Value::String(words) => words.clone(),
        Value::Array(items) => Vec::from_iter(items.iter().map(as_typed)).join(" "),
        other => other.to_string(),
    }
}

/// Words that make no such value are kept as they are, for the checker to say what is wrong with them.
pub fn typed(kind: Kind, words: &str) -> Option<Value> {
    if words.is_empty() {
        return None;
    }
    Some(match kind {
        Kind::Number { .. } => words.parse::<i64>().map_or(words.into(), Value::from),
        Kind::Time(_) if words.parse::<f64>().is_ok() => format!("{words} s").into(),
        Kind::Time(_) => {
            seconds_on_a_clock(words).map_or(words.into(), |time| format!("{time} s")).into()
        }
        Kind::List { item, .. } => {
            let items = words.split([' ', ',', '，', '、']).filter_map(|word| typed(*item, word));
            Value::Array(items.collect())
        }
        _ => words.into(),
    })
}

/// Reads a time such as `1:30`.
fn seconds_on_a_clock(words: &str) -> Option<u32> {
    let (minutes, seconds) = words.split_once([':', '：'])?;
    Some(60 * u32::from(minutes.parse::<u16>().ok()?) + u32::from(seconds.parse::<u8>().ok()?))
}

//! How fast pieces fall, as one choice.

use toml::{Table, Value};

use crate::rule_keys::RuleKeys;

/// The longest time that a rule file can give. As gravity, it is as good as none.
pub const AN_HOUR: &str = "3600 s";
const SPEEDS: &str = "gravity.speeds";
/// The time a row of a soft drop where there is no gravity for it to multiply.
const STEADY_SOFT_DROP: &str = "40 ms";

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gravity<'a> {
    ByLevel,
    None,
    /// The time over a row, as it is written.
    Steady(&'a str),
}

impl<'a> Gravity<'a> {
    pub fn of(keys: &'a RuleKeys) -> Self {
        let speeds = keys.get(SPEEDS).and_then(Value::as_array);
        let Some([only]) = speeds.map(Vec::as_slice) else { return Self::ByLevel };
        match only.get("every").and_then(Value::as_str) {
            Some(AN_HOUR) => Self::None,
            time => Self::Steady(time.unwrap_or_default()),
        }
    }
}

/// What a choice does not say is taken from `opened`, or if that had no such thing from the modern game.
pub fn set(keys: &mut RuleKeys, gravity: Gravity<'_>, opened: &RuleKeys) {
    let modern = RuleKeys::built_in("modern");
    if Gravity::of(keys) == Gravity::None {
        keys.copy("soft_drop", if Gravity::of(opened) == Gravity::None { &modern } else { opened });
    }
    match gravity {
        Gravity::ByLevel if Gravity::of(opened) == Gravity::ByLevel => keys.copy(SPEEDS, opened),
        Gravity::ByLevel => keys.copy(SPEEDS, &modern),
        Gravity::Steady(time) => set_steady(keys, time),
        Gravity::None => {
            set_steady(keys, AN_HOUR);
            if matches!(keys.text("soft_drop.kind"), None | Some("handling" | "times")) {
                keys.remove("soft_drop");
                keys.set("soft_drop.kind", "wait");
                keys.set("soft_drop.every", STEADY_SOFT_DROP);
            }
        }
    }
}

fn set_steady(keys: &mut RuleKeys, time: &str) {
    let mut speed = Table::new();
    speed.insert("level".to_owned(), 0.into());
    speed.insert("every".to_owned(), time.into());
    keys.set(SPEEDS, vec![Value::Table(speed)]);
}

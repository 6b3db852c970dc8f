//! Who plays and with which buttons, with the keyboard's keys that must follow.

use crate::rule_keys::RuleKeys;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Players {
    One,
    Against,
    Together,
}

impl Players {
    pub const ALL: [Self; 3] = [Self::One, Self::Against, Self::Together];

    pub fn of(keys: &RuleKeys) -> Self {
        match (keys.number("players"), keys.is_on("match.together")) {
            (Some(2), true) => Self::Together,
            (Some(2), false) => Self::Against,
            _ => Self::One,
        }
    }
}

/// Two share a keyboard, so the layout changes with the number. It is that of `opened`, if that was
/// for as many.
pub fn set_players(keys: &mut RuleKeys, players: Players, opened: &RuleKeys) {
    let is_one = players == Players::One;
    keys.put("players", (!is_one).then(|| 2.into()));
    keys.put("match.together", (players == Players::Together).then(|| true.into()));
    let usual = usual_layout(keys);
    let layout = if is_one == (Players::of(opened) == Players::One) { opened } else { &usual };
    for key in ["keys.family", "keys.player1", "keys.player2"] {
        keys.copy(key, layout);
    }
    give_hold_a_key(keys);
}

pub fn has_hold(keys: &RuleKeys) -> bool {
    keys.lists("controls.buttons", "hold")
}

pub fn set_hold(keys: &mut RuleKeys, has_hold: bool) {
    keys.set_listed("controls.buttons", "hold", has_hold);
    if has_hold {
        give_hold_a_key(keys);
    } else {
        keys.remove("start.hold");
        keys.set_listed("controls.press_order", "hold", false);
    }
}

/// A game that never had hold has no key for it either.
fn give_hold_a_key(keys: &mut RuleKeys) {
    let usual = usual_layout(keys);
    for key in ["keys.player1.hold", "keys.player2.hold"] {
        if has_hold(keys) && !keys.has(key) {
            keys.copy(key, &usual);
        }
    }
}

fn usual_layout(keys: &RuleKeys) -> RuleKeys {
    RuleKeys::built_in(if Players::of(keys) == Players::One { "modern" } else { "versus" })
}

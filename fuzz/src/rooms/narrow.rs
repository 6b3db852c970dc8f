//! Rules under which attacks are easy to script.
//!
//! The field is four wide and every piece is an I. So a hard drop always clears a row and attacks
//! with two, and a piece that is turned first clears nothing and lets garbage in. Gravity is too slow
//! to lock a piece that is left alone.

use std::sync::LazyLock;

use fangkuai_engine::{RuleSet, Source};
use fangkuai_room::rules::RoomRules;

const BASE: &str = r#"
format = 1
field = { width = 4, height = 16, hidden = 4 }
spawn = { x = 0, y = 17 }
queue = { randomiser = "bag", previews = 1 }
controls.buttons = ["left", "right", "down", "hard_drop", "rotate"]
gravity = { restart_on_spawn = true, speeds = [{ level = 1, every = "10 s" }] }
soft_drop.kind = "handling"
attack.per_row = 2
garbage = { cancel = true, enters = "lock-without-clear", messiness = 0 }
lose.when = ["block-out", "lock-out"]
keys.player1 = { left = ["A"], right = ["D"], down = ["S"], hard_drop = ["W"], rotate = ["V"] }
pieces.I = { turns = "clockwise", grid = "....\n####\n....\n...." }
"#;

pub fn rules() -> RoomRules {
    static RULES: LazyLock<RoomRules> = LazyLock::new(|| rules_with(""));
    RULES.clone()
}

/// The same, with some more lines of TOML.
pub fn rules_with(changes: &str) -> RoomRules {
    let source = Source::new("narrow.toml", format!("extends = 'base'\n{changes}"));
    let rule_set = RuleSet::load("narrow", source, |_| Ok(Source::new("base.toml", BASE)));
    RoomRules::of(&rule_set.unwrap()).unwrap()
}

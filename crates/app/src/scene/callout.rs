//! The names of clears.

use std::time::Duration;

use fangkuai_engine::{Event, Placed, Rules, Spin};

use super::recent::{AFTERGLOW, Recent, is_big};
use crate::text::Text;
use crate::view::field::Callout;

/// Names a player's latest clear or spin, while it is recent.
pub fn latest(
    recent: &Recent,
    player: usize,
    rules: &Rules,
    now: Duration,
    text: &Text,
) -> Option<Callout> {
    for happening in recent.of(player).rev() {
        if let Event::Locked(placed) = happening.event
            && (placed.lines() > 0 || placed.spin != Spin::None)
        {
            let age = now.saturating_sub(happening.at).div_duration_f32(AFTERGLOW).min(1.0);
            return Some(callout(&placed, rules, age, text));
        }
    }
    None
}

fn callout(placed: &Placed, rules: &Rules, age: f32, text: &Text) -> Callout {
    let mut below = Vec::new();
    if placed.combo > 0 && rules.has_combos() {
        below.push(text.count("combo", placed.combo.into()));
    }
    if placed.perfect {
        below.push(text.get("perfect-clear"));
    }
    Callout {
        above: placed.back_to_back.then(|| text.get("back-to-back")),
        name: name(placed, text),
        below,
        letter: is_big(placed).then_some(placed.piece.letter()),
        age,
    }
}

fn name(placed: &Placed, text: &Text) -> String {
    let clear = text.count("clear-name", placed.lines().into());
    let letter = placed.piece.letter().to_string();
    let blanks = [("piece", letter.as_str()), ("clear", &clear.to_lowercase())];
    let name = match placed.spin {
        Spin::None => clear.clone(),
        // Players call only the T's spins minis, and the longer name would be cut beside two fields.
        Spin::Mini if letter == "T" => text.fill("mini-spin", &blanks),
        Spin::Mini | Spin::Full => text.fill("spin", &blanks),
    };
    // A spin that clears nothing has a blank where the clear would be named.
    name.trim_end().to_owned()
}

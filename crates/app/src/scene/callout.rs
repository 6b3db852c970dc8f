//! The names of clears, and the moments of a field.

use std::time::Duration;

use fangkuai_engine::{Ending, Event, Placed, Spin, Well};

use super::recent::{Recent, age_of, is_big};
use crate::text::Text;
use crate::view::reward::{Callout, Combo, Moment, MomentKind};

/// Names a player's latest clear or spin, while it is recent.
pub fn latest(
    recent: &Recent,
    player: usize,
    well: &Well,
    now: Duration,
    text: &Text,
) -> Option<Callout> {
    for happening in recent.of(player).rev() {
        let age = age_of(happening.at, now);
        match happening.event {
            Event::Locked(placed) if placed.lines() > 0 || placed.spin != Spin::None => {
                return Some(callout(&placed, well, age, text));
            }
            Event::Chained(placed) => {
                let clear = text.count("cascade-of", u64::from(placed.chain) + 1);
                let letter = Some(placed.piece.letter());
                let perfect = placed.perfect.then(|| text.get("perfect-clear"));
                return Some(Callout { clear, perfect, letter, age, ..Callout::default() });
            }
            _ => {}
        }
    }
    None
}

fn callout(placed: &Placed, well: &Well, age: f32, text: &Text) -> Callout {
    let chain = well.tally().back_to_backs.max(1);
    let has_combo = placed.combo > 0 && well.rules().has_combos();
    Callout {
        spin: spin_name(placed, text),
        clear: text.count("clear-name", placed.lines().into()),
        chain: placed.back_to_back.then(|| text.count("back-to-back", chain.into())),
        combo: has_combo.then(|| Combo { count: placed.combo, word: text.get("combo") }),
        perfect: placed.perfect.then(|| text.get("perfect-clear")),
        letter: is_big(placed).then_some(placed.piece.letter()),
        age,
    }
}

fn spin_name(placed: &Placed, text: &Text) -> Option<String> {
    let letter = placed.piece.letter().to_string();
    let id = match placed.spin {
        Spin::None => return None,
        // Players call only the T's spins minis, and the longer name would be cut beside two fields.
        Spin::Mini if letter == "T" => "mini-spin",
        Spin::Mini | Spin::Full => "spin",
    };
    Some(text.fill(id, &[("piece", &letter)]))
}

/// A player's latest moment, while it is recent. A level gives way to any other. Only someone
/// `in_a_match` can be knocked out.
pub fn moment(
    recent: &Recent,
    player: usize,
    in_a_match: bool,
    now: Duration,
    text: &Text,
) -> Option<Moment> {
    if let Some(at) = recent.knockout_by(player) {
        let words = text.get("knockout");
        return Some(Moment { kind: MomentKind::Knockout, words, age: age_of(at, now) });
    }
    let mut level = None;
    for happening in recent.of(player).rev() {
        let moment = |kind, words| Some(Moment { kind, words, age: age_of(happening.at, now) });
        match happening.event {
            Event::Ended(Ending::Lost) if in_a_match => {
                return moment(MomentKind::KnockedOut, text.get("knocked-out"));
            }
            Event::Locked(placed) | Event::Chained(placed) if placed.perfect => {
                return moment(MomentKind::PerfectClear, text.get("perfect-clear"));
            }
            Event::LevelUp(reached) if level.is_none() => {
                level = moment(MomentKind::Level, text.count("level-number", reached.into()));
            }
            _ => {}
        }
    }
    level
}

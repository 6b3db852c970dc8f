//! The names of clears.

use fangkuai_engine::{Event, Placed, Spin};

use super::{AFTERGLOW, Scene};
use crate::Text;

/// The name of a clear or a spin.
#[derive(Clone, Debug, PartialEq)]
pub struct Callout {
    /// "Back-to-back".
    pub above: Option<String>,
    pub name: String,
    /// The combo, and "Perfect clear".
    pub below: Vec<String>,
    /// The piece whose colour it takes, for spins and big clears.
    pub letter: Option<char>,
    /// From 0, when it appears, to 1, when it is gone.
    pub age: f32,
}

impl Scene<'_> {
    pub fn callout(self, player: usize, text: &Text) -> Option<Callout> {
        let (at, placed) =
            self.recent(player).rev().find_map(|happening| match happening.event {
                Event::Locked(placed) if is_notable(&placed) => Some((happening.at, placed)),
                _ => None,
            })?;
        let lines = placed.lines();
        let clear = text.count("clear-name", lines.into());
        let letter = placed.piece.letter();
        let blanks = [("piece", &letter.to_string()[..]), ("clear", &clear.to_lowercase())];
        let name = match placed.spin {
            Spin::None => clear.clone(),
            Spin::Mini => text.fill("mini-spin", &blanks),
            Spin::Full => text.fill("spin", &blanks),
        };
        let combo = placed.combo > 0 && self.rules().has_combos();
        let combo = combo.then(|| text.count("combo", placed.combo.into()));
        Some(Callout {
            above: placed.back_to_back.then(|| text.get("back-to-back")),
            name: name.trim_end().to_owned(),
            below: combo
                .into_iter()
                .chain(placed.perfect.then(|| text.get("perfect-clear")))
                .collect(),
            letter: (placed.spin != Spin::None || lines >= 4).then_some(letter),
            age: self.now.saturating_sub(at).div_duration_f32(AFTERGLOW).min(1.0),
        })
    }
}

fn is_notable(placed: &Placed) -> bool {
    placed.lines() > 0 || placed.spin != Spin::None
}

//! The numbers and words that panels show.

use std::time::Duration;

use fangkuai_engine::{Event, Piece, Placed, Spin};

use super::Play;
use crate::{Text, clock_time, grouped};

/// How long the name of a clear stays.
const CALLOUT: Duration = Duration::from_millis(1200);

/// A stack within this many rows of the top is in danger.
const DANGER_ROWS: i32 = 4;

/// One number about a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Figure {
    Score,
    Level,
    Lines,
    Time,
    /// Pieces a second.
    Speed,
    /// Rows waiting to enter.
    Garbage,
    /// The best result before this game.
    Best,
}

impl Figure {
    /// The id of its caption.
    pub fn label(self) -> &'static str {
        match self {
            Self::Score => "score",
            Self::Level => "level",
            Self::Lines => "lines",
            Self::Time => "time",
            Self::Speed => "speed",
            Self::Garbage => "garbage",
            Self::Best => "your-best",
        }
    }
}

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

impl Play {
    /// Unpaused time so far.
    pub fn time(&self) -> Duration {
        self.rules().tick_rate().duration(self.state().now())
    }

    /// Absent where the rules have no such number. `places` asks for plain digits, padded.
    pub fn figure(&self, figure: Figure, player: usize, places: Option<u8>) -> Option<String> {
        let (rules, well) = (self.rules(), self.state().games()[player].well());
        let number =
            |n: u64| places.map_or_else(|| grouped(n), |width| format!("{n:>0$}", width.into()));
        let tally = well.tally();
        match figure {
            Figure::Score => rules.has_score().then(|| number(tally.score)),
            Figure::Level => rules.has_levels().then(|| number(well.level().into())),
            Figure::Lines => Some(match rules.goal_lines() {
                Some(goal) => format!("{} / {goal}", tally.lines),
                None => number(tally.lines.into()),
            }),
            Figure::Time => Some(clock_time(self.time(), 3)),
            Figure::Speed => Some(speed(tally.pieces, self.time())),
            Figure::Garbage => {
                (rules.players() == 2).then(|| number(well.stack().incoming() as u64))
            }
            Figure::Best => {
                self.table.best().filter(|&best| best > 0 && rules.players() == 1).map(number)
            }
        }
    }

    /// From 0 to 1 as the stack nears the top, in themes that show it.
    pub fn danger(&self, player: usize) -> f32 {
        let height = self.state().games()[player].well().board().height();
        let over = height - (i32::from(self.rules().height()) - DANGER_ROWS - 1);
        self.game.theme.well.rails.map_or(0.0, |_| (over as f32 / 3.0).clamp(0.0, 1.0))
    }

    /// Where the next piece will spawn, while the stack is in danger.
    pub fn spawn_warning(&self, player: usize) -> Option<Piece> {
        let well = self.state().games()[player].well();
        well.previews().next().filter(|_| self.danger(player) > 0.0 && well.ending().is_none())
    }

    /// A theme may list the keys only until the player has cleared lines in a few games.
    pub fn wants_key_hints(&self) -> bool {
        let played = self.table.entries().iter().filter(|entry| entry.lines > 0).count();
        let enough = self.game.theme.panels.keys.as_ref().and_then(|panel| panel.games);
        enough.is_none_or(|games| played < games.into())
    }

    pub fn callout(&self, player: usize, now: Duration, text: &Text) -> Option<Callout> {
        let (at, placed) = self.recent().rev().find_map(|happening| match happening.event {
            Event::Locked(placed) if happening.player == player && is_notable(&placed) => {
                Some((happening.at, placed))
            }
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
            age: now.saturating_sub(at).div_duration_f32(CALLOUT).min(1.0),
        })
    }
}

fn is_notable(placed: &Placed) -> bool {
    placed.lines() > 0 || placed.spin != Spin::None
}

pub(super) fn speed(pieces: u32, time: Duration) -> String {
    // The first moments would otherwise show absurd rates.
    format!("{:.2}", f64::from(pieces) / time.as_secs_f64().max(1.0))
}

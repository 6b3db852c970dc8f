//! What stands round the well.

use fangkuai_engine::Caption;
use serde::Deserialize;

use super::{Colour, Px};
use crate::settings::Language;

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
    /// The gap to that game, at the same place.
    Pace,
    Finesse,
    Grade,
    /// The score that earns it.
    NextGrade,
    /// Rows of attack.
    Sent,
    /// Of one of two players.
    Name,
    Rounds,
}

/// A panel is left out where the rules have nothing for it to show.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Panels {
    pub title: Option<Panel>,
    pub next: Option<Panel>,
    pub hold: Option<Panel>,
    score: Option<Panel>,
    level: Option<Panel>,
    lines: Option<Panel>,
    time: Option<Panel>,
    speed: Option<Panel>,
    garbage: Option<Panel>,
    best: Option<Panel>,
    pace: Option<Panel>,
    finesse: Option<Panel>,
    grade: Option<Panel>,
    next_grade: Option<Panel>,
    sent: Option<Panel>,
    name: Option<Panel>,
    rounds: Option<Panel>,
    pub best_three: Option<Panel>,
    pub clears: Option<Panel>,
    pub lock: Option<Panel>,
    pub keys: Option<Panel>,
    pub commands: Option<Panel>,
}

impl Panels {
    /// The panels that show one number.
    pub fn figures(&self) -> impl Iterator<Item = (Figure, &Panel)> {
        [
            (Figure::Score, &self.score),
            (Figure::Level, &self.level),
            (Figure::Lines, &self.lines),
            (Figure::Time, &self.time),
            (Figure::Speed, &self.speed),
            (Figure::Garbage, &self.garbage),
            (Figure::Best, &self.best),
            (Figure::Pace, &self.pace),
            (Figure::Finesse, &self.finesse),
            (Figure::Grade, &self.grade),
            (Figure::NextGrade, &self.next_grade),
            (Figure::Sent, &self.sent),
            (Figure::Name, &self.name),
            (Figure::Rounds, &self.rounds),
        ]
        .into_iter()
        .filter_map(|(figure, panel)| Some((figure, panel.as_ref()?)))
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Panel {
    /// The top left of its box.
    pub at: [Px; 2],
    /// Measures x from the window's left edge, not the canvas's.
    pub pinned: bool,
    /// Text shrinks to keep within this width.
    pub size: [Px; 2],
    pub fill: Option<Colour>,
    pub edge: Option<Colour>,
    pub radius: Px,
    pub padding: Px,
    pub align: Align,
    pub colour: Option<Colour>,
    pub text_size: Px,
    pub bold: bool,
    /// From one line to the next.
    pub spacing: Px,
    /// In place of the usual words; empty for none.
    caption: Option<Caption>,
    /// Gives the caption small, spaced capitals in this colour.
    pub small_caption: Option<Colour>,
    /// Puts the number straight after the caption, not under it.
    pub inline: bool,
    /// Pads a plain number to so many places. When absent, thousands are grouped.
    pub places: Option<u8>,
    /// The size of a previewed cell; that of the well's when absent.
    pub cell: Option<Px>,
    /// Shows a piece where it lies in its grid, not centred.
    pub whole_grid: bool,
    /// Lists the keys in so many lines, not one a line.
    pub lines: Option<u8>,
    /// Shows the keys only until the player has so many games in this table.
    pub games: Option<u16>,
    /// Draws keys as caps.
    pub caps: bool,
}

impl Panel {
    /// The theme's own caption, if it has one in place of the usual words.
    pub fn caption(&self, language: Language) -> Option<&str> {
        self.caption.as_ref()?.get(language.tag())
    }
}

impl Default for Panel {
    fn default() -> Self {
        Self {
            at: Default::default(),
            pinned: false,
            size: [Px(160.0), Px(80.0)],
            fill: None,
            edge: None,
            radius: Px(0.0),
            padding: Px(0.0),
            align: Align::Left,
            colour: None,
            text_size: Px(16.0),
            bold: false,
            spacing: Px(20.0),
            caption: None,
            small_caption: None,
            inline: false,
            places: None,
            cell: None,
            whole_grid: false,
            lines: None,
            games: None,
            caps: false,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Align {
    Left,
    Centre,
    Right,
}

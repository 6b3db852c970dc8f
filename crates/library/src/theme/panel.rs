//! What stands round the well.

use fangkuai_engine::Caption;
use serde::Deserialize;

use super::colour::Colour;
use super::length::Px;
use crate::figure::Figure;
use crate::settings::language::Language;

/// All the panels of a theme. A panel is left out where the rules have nothing for it to show.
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
    pieces: Option<Panel>,
    keys_a_piece: Option<Panel>,
    attack_a_minute: Option<Panel>,
    attack_a_piece: Option<Panel>,
    quad_rate: Option<Panel>,
    drought: Option<Panel>,
    burn: Option<Panel>,
    name: Option<Panel>,
    rounds: Option<Panel>,
    pub players_left: Option<Panel>,
    pub knockouts: Option<Panel>,
    pub best_three: Option<Panel>,
    pub piece_counts: Option<Panel>,
    pub sections: Option<Panel>,
    pub clears: Option<Panel>,
    pub lock: Option<Panel>,
    pub keys: Option<Panel>,
    pub commands: Option<Panel>,
    /// The figure that the player has chosen for each slot.
    #[serde(skip)]
    pub(super) chosen: Vec<Figure>,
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
            (Figure::Pieces, &self.pieces),
            (Figure::KeysAPiece, &self.keys_a_piece),
            (Figure::AttackAMinute, &self.attack_a_minute),
            (Figure::AttackAPiece, &self.attack_a_piece),
            (Figure::QuadRate, &self.quad_rate),
            (Figure::Drought, &self.drought),
            (Figure::Burn, &self.burn),
            (Figure::Name, &self.name),
            (Figure::Rounds, &self.rounds),
            (Figure::PlayersLeft, &self.players_left),
            (Figure::Knockouts, &self.knockouts),
        ]
        .into_iter()
        .filter_map(|(figure, panel)| {
            let panel = panel.as_ref()?;
            Some((self.chosen_for(panel).unwrap_or(figure), panel))
        })
    }

    pub(super) fn all_mut(&mut self) -> impl Iterator<Item = &mut Panel> {
        [
            &mut self.title,
            &mut self.next,
            &mut self.hold,
            &mut self.score,
            &mut self.level,
            &mut self.lines,
            &mut self.time,
            &mut self.speed,
            &mut self.garbage,
            &mut self.best,
            &mut self.pace,
            &mut self.finesse,
            &mut self.grade,
            &mut self.next_grade,
            &mut self.sent,
            &mut self.pieces,
            &mut self.keys_a_piece,
            &mut self.attack_a_minute,
            &mut self.attack_a_piece,
            &mut self.quad_rate,
            &mut self.drought,
            &mut self.burn,
            &mut self.name,
            &mut self.rounds,
            &mut self.players_left,
            &mut self.knockouts,
            &mut self.best_three,
            &mut self.piece_counts,
            &mut self.sections,
            &mut self.clears,
            &mut self.lock,
            &mut self.keys,
            &mut self.commands,
        ]
        .into_iter()
        .flatten()
    }

    /// A panel with a caption of its own keeps its figure, or the caption would be false.
    fn chosen_for(&self, panel: &Panel) -> Option<Figure> {
        let slot = panel.slot.filter(|_| panel.caption.is_none())?;
        self.chosen.get(usize::from(slot).checked_sub(1)?).copied()
    }
}

/// One box of words, numbers or pieces.
#[derive(Clone, Debug, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Panel {
    /// The top left of the box.
    pub at: [Px; 2],
    /// Whether x is measured from the window's left edge, not the canvas's.
    pub pinned: bool,
    /// The size of the box. Text shrinks to keep within its width.
    pub size: [Px; 2],
    pub fill: Option<Colour>,
    pub edge: Option<Colour>,
    pub radius: Px,
    pub padding: Px,
    pub align: Align,
    pub colour: Option<Colour>,
    pub text_size: Px,
    pub bold: bool,
    /// The distance from one line to the next.
    pub spacing: Px,
    /// The words in place of the usual caption. Empty words give no caption.
    caption: Option<Caption>,
    /// With a colour here, the caption is in small, spaced capitals of that colour.
    pub small_caption: Option<Colour>,
    /// Whether the number comes straight after the caption, not under it.
    pub inline: bool,
    /// A plain number is padded to so many places. When absent, thousands are grouped.
    pub places: Option<u8>,
    /// The size of a previewed cell, which is the well's when absent.
    pub cell: Option<Px>,
    /// Whether a piece is shown where it lies in its grid, not centred.
    pub whole_grid: bool,
    /// The keys are listed in so many lines, not one a line.
    pub lines: Option<u8>,
    /// The keys are shown only until the player has so many games in this table.
    pub games: Option<u16>,
    /// Whether keys are drawn as key caps.
    pub caps: bool,
    /// Which of the player's chosen figures it shows in place of its own, from 1.
    pub slot: Option<u8>,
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
            at: [Px(0.0); 2],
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
            slot: None,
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

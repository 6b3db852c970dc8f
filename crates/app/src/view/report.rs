//! What matters in a reviewed game: a few positions with words, and its figures round by round.

use fangkuai_library::theme::Colour;

use super::chrome;
use super::game::GameView;
use super::results::Detail;
use super::widgets::{Mood, Pills};
use crate::command::Command;

pub struct ReportView<'a> {
    /// Whose game it is.
    pub caption: String,
    /// The accuracy, or how far the coach has got.
    pub heading: String,
    /// A line under the heading, which may be empty.
    pub note: String,
    pub note_mood: Mood,
    pub pages: Pills,
    pub body: ReportBody<'a>,
}

pub enum ReportBody<'a> {
    /// Why there is nothing to show.
    Empty(String),
    /// One to four cards.
    Cards {
        cards: Vec<PositionCard<'a>>,
        focus: usize,
    },
    Round(Box<RoundView<'a>>),
}

/// A position, with what the coach has to say about it.
pub struct PositionCard<'a> {
    pub caption: String,
    pub heading: String,
    pub mood: Mood,
    /// The first matters most.
    pub lines: Vec<String>,
    /// It has one field.
    pub game: GameView<'a>,
    /// Opens the review at the position.
    pub open: Command,
}

/// A round, or a whole match.
pub struct RoundView<'a> {
    /// The whole match, and then its rounds. A game of one round has none.
    pub chips: Vec<RoundChip>,
    pub title: String,
    pub mood: Mood,
    /// Each has a value for each of the chart's lines.
    pub figures: Vec<Detail>,
    pub chart: StackChart,
    /// The moment that lost it.
    pub card: Option<PositionCard<'a>>,
}

/// A small button that chooses a round. Its mood says how that came out.
pub struct RoundChip {
    pub label: String,
    pub mood: Mood,
    pub is_current: bool,
    pub choose: Command,
}

/// The heights of the players' stacks over time, with their attacks. Times and heights run from 0 to 1.
pub struct StackChart {
    pub caption: String,
    /// One for each player.
    pub lines: Vec<StackLine>,
    /// The time at the chart's right end.
    pub length: String,
    /// When the card's position came.
    pub mark: Option<f32>,
}

pub struct StackLine {
    pub name: String,
    /// Whether it is the player who is under review.
    pub is_own: bool,
    pub points: Vec<StackPoint>,
}

impl StackLine {
    pub fn colour(&self) -> Colour {
        if self.is_own { chrome::GOOD } else { chrome::WARNING }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct StackPoint {
    pub time: f32,
    /// The top of the field is 1.
    pub height: f32,
    /// The rows that the lock attacked with.
    pub attack: u8,
}

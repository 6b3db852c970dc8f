//! Cards of games, on shelves.

use std::cell::LazyCell;
use std::ops::Range;

use fangkuai_engine::Cell;
use fangkuai_library::theme::Theme;

use super::field::{PieceView, Preview};
use super::widgets::Offer;
use crate::command::Command;

pub struct ShelvesView<'a> {
    pub shelves: Vec<Shelf>,
    pub cards: Vec<CardView<'a>>,
    pub focus: usize,
    pub set_focus: fn(usize) -> Command,
    /// These two act on the card that has the focus.
    pub play: Command,
    pub options: Command,
    /// A game that was put aside, and the one that was just left.
    pub reminders: Vec<Reminder>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Shelf {
    pub heading: String,
    /// Its places among all the cards.
    pub cards: Range<usize>,
}

/// Cuts a shelf's cards into rows of so many.
pub fn rows_of(cards: Range<usize>, columns: usize) -> impl Iterator<Item = Range<usize>> {
    let end = cards.end;
    cards.step_by(columns).map(move |start| start..end.min(start + columns))
}

pub struct Reminder {
    pub words: String,
    pub offers: Vec<Offer>,
}

pub struct CardView<'a> {
    pub title: String,
    pub summary: String,
    /// More than the summary says, or nothing.
    pub about: String,
    pub status: CardStatus,

    /// Absent for a game that is broken.
    pub picture: Option<CardPicture<'a>>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum CardStatus {
    /// A game of it was put aside, and playing the card takes that up.
    Unfinished,
    Best(String),
    /// What stands in for a best result.
    NoBest(String),
    /// What is wrong with its file.
    Broken(String),
}

pub struct CardPicture<'a> {
    pub theme: &'a Theme,
    /// The piece that stands for the game, where there is no room for stills.
    pub emblem: Option<Preview>,
    pub stills: &'a Stills,
}

/// One for each player. They take time to stack, so those of a card that is never painted never are.
pub type Stills = LazyCell<Vec<Still>, Box<dyn FnOnce() -> Vec<Still>>>;

/// A few pieces stacked under a game's own rules, with one above them.
#[derive(Clone, Debug)]
pub struct Still {
    pub columns: u8,
    pub rows: u8,
    /// The locked cells with their letters, from the bottom row up.
    pub stack: Vec<(Cell, char)>,
    pub piece: Option<PieceView>,
}

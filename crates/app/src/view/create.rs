//! A game that is being made, and one that is being handed on.

use fangkuai_engine::Cell;
use fangkuai_library::theme::{Colour, Theme};

use super::field::{Dab, Preview};
use super::form::Form;
use super::qr_code::QrCode;
use super::shelves::Still;
use super::widgets::{MenuView, Mood, Offer, Pills};
use crate::command::Command;

/// Of the parts that can have the focus, the order is: pages, pieces, a piece's drawing, its colours,
/// the form, and the field's drawing.
pub struct EditorView<'a> {
    /// The look of the game, for all that is drawn here.
    pub theme: &'a Theme,
    pub pages: Pills,
    pub pieces: Option<PiecesView>,
    /// The piece that is chosen, or with no `pieces` the field that the game starts with.
    pub drawing: Option<Drawing>,
    pub form: Form,
    /// Explains what has the focus.
    pub note: String,
    pub trial: TrialView,
    /// The chief commands. The footer has them too, for a front end with no room for buttons.
    pub buttons: Vec<Offer>,
    pub saved: String,
}

/// The game's pieces in a row, and more of the one that is chosen.
pub struct PiecesView {
    pub all: Vec<Preview>,
    pub current: usize,
    pub is_focused: bool,
    pub choose: fn(usize) -> Command,
    /// Absent once every letter is in use.
    pub add: Option<Offer>,
    /// The chosen piece in each of its states.
    pub turns: Vec<Preview>,
    pub colours: Swatches,
}

pub struct Swatches {
    /// Each with its name.
    pub all: Vec<(Colour, String)>,
    /// Absent if the piece has some other colour.
    pub current: Option<usize>,
    pub is_focused: bool,
    pub choose: fn(usize) -> Command,
}

/// A grid to paint on.
pub struct Drawing {
    pub columns: u8,
    pub rows: u8,
    pub cells: Vec<(Cell, char)>,
    /// Present while it has the focus.
    pub cursor: Option<Cell>,
    pub paint: fn(Dab) -> Command,
    /// How to paint, or what is wrong with the drawing.
    pub caption: (String, Mood),
}

impl Drawing {
    pub fn letter_at(&self, cell: Cell) -> Option<char> {
        self.cells.iter().find(|(filled, _)| *filled == cell).map(|&(_, letter)| letter)
    }

    pub fn contains(&self, Cell { x, y }: Cell) -> bool {
        (0..self.columns.into()).contains(&x) && (0..self.rows.into()).contains(&y)
    }
}

/// The bot or the solver at work on a game.
pub struct TrialView {
    pub caption: String,
    /// Absent for a game that cannot be played.
    pub field: Option<Still>,
    pub verdict: (String, Mood),
}

/// What a shared game is, for whoever sends it or has been sent it.
pub struct SharingView<'a> {
    pub theme: &'a Theme,
    pub caption: String,
    pub title: String,
    pub lines: Vec<(String, Mood)>,
    pub pieces: Vec<Preview>,
    /// The sender sees the code.
    pub code: Option<String>,
    pub qr_code: Option<&'a QrCode>,
    /// Whoever receives it sees the game tried.
    pub trial: Option<TrialView>,
    pub menu: MenuView,
}

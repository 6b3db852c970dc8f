//! One player's field, and all that stands beside it. A cell's `y` counts up from the floor.

use std::rc::Rc;

use fangkuai_engine::Cell;
use fangkuai_library::theme::{Colour, Figure, Theme};

use super::chrome;
use super::reward::{Callout, Moment};
use super::widgets::{KeyLine, Mood};
use crate::command::Command;

pub struct FieldView {
    pub name: String,
    /// Whether it is a rival's, which may be drawn as a miniature where room is short.
    pub is_minor: bool,
    /// What it is to the main field's player: their target, their attacker or their ally.
    pub badge: Option<Badge>,
    /// Present once its player is out among many, with their place if they have one.
    pub out: Option<String>,
    /// What a click on it does.
    pub click: Option<Command>,
    /// Whether it is an earlier game that is being raced.
    pub is_ghost: bool,
    /// Whether its player has lost, while others play on or the round is shown.
    pub is_beaten: bool,
    /// The game's theme in the colours of this field's level, if those change.
    pub level_theme: Option<Rc<Theme>>,
    pub columns: u8,
    /// The visible rows. A theme may show a few more above them.
    pub rows: u8,
    /// Whether each cell is to be two by two, where a layout does not fit cells to its room anyway.
    pub is_big: bool,
    /// The locked cells that show in full, with their letters, from the bottom row up.
    pub stack: Vec<(Cell, char)>,
    /// The locked cells that show only in part.
    pub fading: Vec<FadingCell>,
    /// Where two share the field, the left one and the right one. The field then has no piece, ghost,
    /// previews, hold or keys of its own.
    pub sharers: Vec<Sharer>,
    /// The falling piece, or the one that ended the game.
    pub piece: Option<PieceView>,
    pub ghost: Option<PieceView>,
    /// Full rows that are still in the stack, while a clear pauses play.
    pub clearing: Vec<i32>,
    /// How many rows of garbage are waiting to enter.
    pub garbage: usize,
    /// How many of those are still on their way. They are the last to have been sent.
    pub garbage_travelling: usize,
    /// From 0 to 1 as the wait for garbage that rises on a timer runs out.
    pub rise: Option<f32>,
    /// From 0 to 1 as the stack and its waiting garbage near the top, in themes that show it.
    pub danger: f32,
    /// Where the next piece will spawn, while the stack is in danger.
    pub spawn_warning: Vec<Cell>,
    /// How many rows lie under the finish line, once it is within the field.
    pub finish_line: Option<i32>,
    /// What is still to do in a race, or the combo where that is the aim, to be written large behind
    /// the stack.
    pub rows_left: Option<u32>,
    /// What the coach or a tool draws on the field, the uppermost last.
    pub marks: Vec<(Cell, Mark)>,
    /// Present where the player may paint the field.
    pub paint: Option<fn(Dab) -> Command>,
    /// What happened in about the last second, the oldest first.
    pub effects: Vec<Effect>,

    /// Absent unless both the theme and the rules have previews.
    pub next: Option<QueueView>,
    /// Absent unless both the theme and the rules have hold.
    pub hold: Option<QueueView>,
    /// The theme's figures, as far as the rules have them.
    pub readings: Vec<Reading>,
    pub piece_counts: Option<PieceCounts>,
    pub sections: Option<SectionTimes>,
    /// The gap to a ghost, which is shown on the field's own frame.
    pub gap: Option<Gap>,
    pub callout: Option<Callout>,
    pub moment: Option<Moment>,
    /// Present while there is a chain of back-to-backs, under rules with a surge and in TETR.IO matches.
    pub charge: Option<Charge>,
    pub lock: Option<LockView>,
    /// The keys that steer it. Under a computer's field, a line with no keys says who is playing.
    pub keys: Vec<KeyLine>,
    /// Whether no piece has been placed yet, so that the player may still be looking for the keys.
    pub is_untouched: bool,
}

impl FieldView {
    /// For a game whose seed may yet change.
    pub(crate) fn hide_pieces(&mut self) {
        self.stack.clear();
        self.piece = None;
        self.ghost = None;
        if let Some(next) = &mut self.next {
            next.pieces.clear();
        }
    }

    /// The colour of each row of the garbage bar, from the floor up. `arrived` is the theme's own.
    pub fn garbage_colours(&self, arrived: Colour) -> impl Iterator<Item = Colour> {
        let rows_arrived = self.garbage - self.garbage_travelling;
        let rows = 0..self.garbage.min(self.rows.into());
        rows.map(move |row| if row < rows_arrived { arrived } else { chrome::WARNING })
    }

    /// How many rows show above the field. Big cells get the same room as others, and so half the rows.
    pub fn rows_above(&self, theme: &Theme) -> u8 {
        if self.is_big { theme.well.rows_above.div_ceil(2) } else { theme.well.rows_above }
    }

    pub fn is_filled(&self, cell: Cell) -> bool {
        self.stack.iter().any(|&(filled, _)| filled == cell)
    }

    pub fn reading(&self, figure: Figure) -> Option<&Reading> {
        self.readings.iter().find(|reading| reading.figure == figure)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FadingCell {
    pub cell: Cell,
    pub letter: char,
    /// From 0 to 1.
    pub opacity: f32,
}

/// One of two players on the same field.
pub struct Sharer {
    pub name: String,
    /// The digit on their piece, and before their name.
    pub mark: char,
    pub piece: Option<PieceView>,
    pub ghost: Option<PieceView>,
    pub next: Option<QueueView>,
    pub hold: Option<QueueView>,
    pub keys: Vec<KeyLine>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Badge {
    pub words: String,
    pub mood: Mood,
}

/// A brush on one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dab {
    pub cell: Cell,
    /// Whether it fills the cell, or else empties it.
    pub fills: bool,
    /// Whether it is a later cell of a drag, which is undone together with the first.
    pub goes_on: bool,
}

impl Dab {
    /// One that is a stroke by itself, or begins one.
    pub fn new(cell: Cell, fills: bool) -> Self {
        Self { cell, fills, goes_on: false }
    }
}

/// A piece on a field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PieceView {
    pub letter: char,
    pub cells: Vec<Cell>,
}

impl PieceView {
    /// The cell that is nearest to all its others.
    pub fn middle_cell(&self) -> Option<Cell> {
        let spread = |from: &Cell| -> u32 {
            self.cells.iter().map(|to| from.x.abs_diff(to.x) + from.y.abs_diff(to.y)).sum()
        };
        self.cells.iter().copied().min_by_key(spread)
    }
}

/// A piece away from any field.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub letter: char,
    /// Each as (column, row), from the top left of the piece's own grid.
    pub cells: Vec<(u8, u8)>,
}

/// The previews, or the piece in hold.
pub struct QueueView {
    pub caption: Caption,
    /// How many pieces it has room for.
    pub slots: usize,
    pub pieces: Vec<Preview>,
    /// Whether hold cannot be used again until the next piece.
    pub is_spent: bool,
}

/// The words over a panel.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Caption {
    /// As the theme has it. It is empty where the theme's picture says what the panel is.
    pub themed: String,
    /// For a front end that cannot show that picture.
    pub usual: String,
}

/// One number about a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub figure: Figure,
    pub caption: Caption,
    pub words: String,
    /// In place of the panel's own colour.
    pub tint: Option<Tint>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tint {
    Good,
    Bad,
}

impl Tint {
    pub fn colour(self) -> Colour {
        match self {
            Self::Good => chrome::GOOD,
            Self::Bad => chrome::WARNING,
        }
    }
}

/// How far ahead or behind the player is.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Gap {
    pub words: String,
    /// Absent while they are level.
    pub tint: Option<Tint>,
}

/// How many of each piece have been placed.
pub struct PieceCounts {
    pub caption: Caption,
    pub counts: Vec<(Preview, u32)>,
}

pub struct SectionTimes {
    pub caption: Caption,
    /// The last is of the section under way.
    pub times: Vec<SectionTime>,
}

pub struct SectionTime {
    /// The level that ends the section.
    pub level: u32,
    pub time: String,
    /// To the same section of the best game.
    pub gap: Option<Gap>,
}

/// A chain of back-to-backs, which stays in view where a callout's first line would be.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Charge {
    pub words: String,
    /// Whether a plain clear would now send it as a surge.
    pub is_ready: bool,
}

impl Charge {
    pub fn colour(&self) -> Colour {
        if self.is_ready { chrome::FOCUS } else { chrome::WARNING }
    }
}

/// How near the falling piece is to locking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LockView {
    /// The share of the lock delay that is left, from 0 to 1.
    pub share_left: f32,
    /// How many times the rules let a move start the delay again.
    pub resets: u8,
    pub resets_left: u8,
    /// Whether the piece rests on something, so that the delay is running.
    pub is_grounded: bool,
}

/// Something drawn over one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    /// Part of the piece that was placed, with its letter.
    Played(char, Mood),
    /// Part of the placement to make.
    Better,
    /// Part of where a later piece goes, with its letter.
    Planned(char),
    Hole,
    Cursor,
}

/// Something that has just happened. A front end animates it from its age alone.
#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    /// In seconds.
    pub age: f32,
    pub kind: EffectKind,
}

#[derive(Clone, Debug, PartialEq)]
pub enum EffectKind {
    /// A piece fell so many rows at once, to where it is.
    HardDrop {
        piece: PieceView,
        rows: u32,
    },
    /// A piece was pushed against a wall: -1 is the left one, and 1 the right.
    Bump {
        direction: i32,
    },
    /// So many rows of garbage came in.
    Rise {
        rows: u8,
    },
    /// A piece locked and cleared nothing. It is left out where it would flash too often.
    Lock(PieceView),
    Clear(Clear),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Clear {
    pub rows: Vec<i32>,
    /// The letter of the piece that made it.
    pub letter: char,
    /// Whether it is a spin, or has four rows or more.
    pub is_big: bool,
    pub is_perfect: bool,
    /// How much it deserves, from 0 for a single to 1 for the best that a player can do.
    pub force: f32,
    /// Whether it may light up, without anything flashing more than three times a second.
    pub may_flash: bool,
}

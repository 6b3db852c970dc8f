//! Rows of things to set.

use super::game::GameView;
use super::widgets::{Offer, Pills};
use crate::command::Command;

/// A form that fills a page, under the tabs.
pub struct FormView<'a> {
    pub pages: Option<Pills>,
    pub form: Form,
    /// Explains what has the focus.
    pub note: String,
    pub test_board: Option<TestBoardView<'a>>,
    pub spotlight: Option<Spotlight>,
}

/// One figure in large type, beside a form. The rows have it too, so it is shown only where there is room.
pub struct Spotlight {
    pub caption: String,
    pub headline: String,
    pub about: String,
}

/// A field beside a form, to try its settings on.
pub struct TestBoardView<'a> {
    pub game: GameView<'a>,
    /// Whether the keys go to it, and not to the form.
    pub has_keys: bool,
    /// What a click on it does.
    pub click: Command,
    /// The key that starts or stops it, if any does now.
    pub offer: Option<Offer>,
}

pub struct Form {
    pub rows: Vec<Row>,
    /// Absent while the pages over it have the focus.
    pub focus: Option<usize>,
    pub set_focus: fn(usize) -> Command,
    /// Changes the row that has the focus.
    pub edit: fn(Edit) -> Command,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub value: Value,
    /// What is wrong with it.
    pub warning: Option<String>,
    /// Whether it is a slider or a choice whose value can be typed too.
    pub can_be_typed: bool,
}

impl Row {
    pub fn new(label: String, value: Value) -> Self {
        Self { label, value, warning: None, can_be_typed: false }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    Choice(String),
    /// The value in words, and how far along it is, from 0 to 1.
    Slider(String, f32),
    Switch(bool),
    /// Key caps.
    Keys(Vec<String>),
    /// Words, and whether they are being typed.
    Text(String, bool),
    /// What the row is waiting for the player to do.
    Prompt(String),
    /// The label is all there is, and Enter does what it says.
    Button,
    /// The label is all there is.
    Remark,
}

/// What a player can do to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// To the next value, or with -1 to the one before.
    Step(i8),
    /// To a place on a slider, in thousandths.
    Slide(u16),
    Enter,
    /// Takes away the last key or letter.
    Remove,
}

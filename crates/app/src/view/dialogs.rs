//! The boxes that are drawn over a page.

use super::form::Form;
use super::widgets::{KeyLine, MenuView, Offer};
use crate::command::Command;

pub struct HelpView {
    pub title: String,
    pub about: String,
    pub columns: Vec<KeyColumn>,
    pub footnote: String,
    pub close: Offer,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyColumn {
    pub heading: String,
    pub lines: Vec<KeyLine>,
}

/// A short form, with buttons under it.
pub struct OptionsView {
    pub title: String,
    /// What the player has done with these very choices.
    pub note: String,
    /// Whether that note is a result to be proud of.
    pub has_best: bool,
    pub about: String,
    pub form: Form,
    /// The first is the one that Enter takes.
    pub buttons: Vec<Offer>,
    /// What a click outside the box does.
    pub close: Command,
}

pub struct QuestionView {
    pub heading: String,
    pub words: String,
    pub menu: MenuView,
}

/// A long list, of things to choose from or of lines to read.
pub struct ListView<'a> {
    pub title: String,
    pub note: String,
    /// A row that ends in a slash is a folder.
    pub rows: &'a [String],
    /// The row that must be in view.
    pub focus: usize,
    pub set_focus: fn(usize) -> Command,
    /// What a click on a row does, once it has the focus. With none, the rows are lines of text, which
    /// start at `focus`.
    pub click: Option<Command>,
    pub offers: Vec<Offer>,
}

//! A long list over any screen, as the file picker and the licences are both shown.

use fangkuai_engine::Key;

use crate::menu::{Choice, Command};

/// How far Page Up and Page Down go. The smallest terminal shows so many rows.
const PAGE: usize = 12;

pub struct List<'a> {
    pub title: String,
    pub note: String,
    pub rows: &'a [String],
    /// The row that must be in view. [`Command::Focus`] moves it.
    pub focus: usize,
    /// What a click on a row does. With none, the rows are lines of text, which start at `focus`.
    pub click: Option<Command>,
    pub choices: Vec<Choice>,
}

impl List<'_> {
    pub(crate) fn moved_by(&self, key: Key) -> Option<Command> {
        Some(Command::Focus(match key {
            Key::Up => self.focus.saturating_sub(1),
            Key::Down => self.focus + 1,
            Key::PageUp => self.focus.saturating_sub(PAGE),
            Key::PageDown => self.focus + PAGE,
            Key::Home => 0,
            Key::End => usize::MAX,
            _ => return None,
        }))
    }
}

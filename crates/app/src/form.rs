//! Lists of things to set, as the settings and a game's options show them.

use fangkuai_engine::Key;

use crate::Command;
use crate::menu::wrapped;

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

impl Edit {
    /// Where it moves a slider that has places from 0 to `last`, if it is a slider's.
    pub(crate) fn slide(self, at: usize, last: usize) -> Option<usize> {
        match self {
            Self::Step(step) => Some(at.saturating_add_signed(step.into()).min(last)),
            Self::Slide(thousandths) => {
                Some(((usize::from(thousandths) * last + 500) / 1000).min(last))
            }
            _ => None,
        }
    }

    /// Which of `count` choices it leads to.
    pub(crate) fn choose(self, chosen: usize, count: usize) -> usize {
        match self {
            Self::Step(step) => wrapped(chosen, step, count),
            Self::Enter => wrapped(chosen, 1, count),

            Self::Slide(_) | Self::Remove => chosen,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    /// Their names, and which is in view. [`Command::View`] shows another.
    Pages(Vec<String>, usize),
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

#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    pub label: String,
    pub field: Field,
    /// Explains it, while it has the focus.
    pub note: String,
    /// What is wrong with it.
    pub warning: Option<String>,
}

impl Row {
    pub(crate) fn new(label: String, field: Field) -> Self {
        Self { label, field, note: String::new(), warning: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Form {
    pub rows: Vec<Row>,
    pub focus: usize,
}

/// What a key does in a form of so many rows.
pub(crate) fn command_for(key: Key, focus: usize, rows: usize) -> Option<Command> {
    Some(match key {
        Key::Up => Command::Focus(wrapped(focus, -1, rows)),
        Key::Down => Command::Focus(wrapped(focus, 1, rows)),
        Key::Home | Key::PageUp => Command::Focus(0),
        Key::End | Key::PageDown => Command::Focus(rows - 1),
        Key::Left => Command::Edit(Edit::Step(-1)),
        Key::Right => Command::Edit(Edit::Step(1)),
        Key::Enter | Key::Space => Command::Edit(Edit::Enter),
        Key::Backspace | Key::Delete => Command::Edit(Edit::Remove),
        _ => return None,
    })
}

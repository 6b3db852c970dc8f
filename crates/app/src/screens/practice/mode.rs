//! What has the keys in the practice room, and how they move a focus or a cursor.

use fangkuai_engine::{Cell, GARBAGE, Key, Well};

use super::command::{PracticeCommand, Tool};
use super::prompt::Prompt;
use crate::choice::{Choice, wrapped};
use crate::command::Command;
use crate::fumen::named;
use crate::view::study::BUTTONS_A_ROW;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Mode {
    Playing,
    /// The buttons have the keys, and this one has the focus.
    Choosing(usize),
    /// A cursor on this cell has them.
    Painting(Cell),
    Typing(Prompt),
}

impl Mode {
    /// What has the keys once a tool has been used. Most tools hand them back to the game, but the
    /// buttons keep them for a tool that is often used twice in a row.
    pub fn after(&self, tool: Tool) -> Self {
        match (self, tool) {
            (Self::Painting(_), Tool::Paint) | (Self::Choosing(_), Tool::Choose) => Self::Playing,
            (_, Tool::Paint) => Self::Painting(Cell { x: 0, y: 0 }),
            (_, Tool::Choose) => Self::Choosing(0),
            (Self::Painting(_), _)
            | (Self::Choosing(_), Tool::Undo | Tool::Redo | Tool::Page(_) | Tool::Gravity) => {
                self.clone()
            }
            _ => Self::Playing,
        }
    }
}

pub fn among_buttons(key: Key, focus: usize, buttons: &[Choice]) -> Option<Command> {
    let step = match key {
        Key::Enter | Key::Space => return Some(buttons.get(focus)?.command.clone()),
        Key::Left => -1,
        Key::Right => 1,
        Key::Up => -(BUTTONS_A_ROW as i8),
        Key::Down => BUTTONS_A_ROW as i8,
        _ => return None,
    };
    Some(PracticeCommand::Focus(wrapped(focus, step, buttons.len().max(1))).into())
}

/// The cursor wraps round at the walls. A piece's letter paints in its colour.
pub fn with_cursor(key: Key, cursor: Cell, well: &Well) -> Option<PracticeCommand> {
    let rules = well.rules();
    let moved = |right: i32, up: i32| {
        let x = (cursor.x + right).rem_euclid(rules.width().into());
        let y = (cursor.y + up).clamp(0, i32::from(rules.height()) - 1);
        Some(PracticeCommand::MoveCursor(Cell { x, y }))
    };
    match key {
        Key::Left => moved(-1, 0),
        Key::Right => moved(1, 0),
        Key::Up => moved(0, 1),
        Key::Down => moved(0, -1),
        Key::Char(letter) if letter == GARBAGE || named(rules, letter).is_some() => {
            Some(PracticeCommand::PaintWith(letter, cursor))
        }
        _ => None,
    }
}

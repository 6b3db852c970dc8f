//! From keys and pad buttons to the practice's game and tools.

use fangkuai_engine::{Cell, GARBAGE, Input, Key};

use super::{Entry, Mode, Practice, Tool};
use crate::controls::Control;
use crate::controls::keymap::Action;
use crate::desk::Desk;
use crate::menu::{chosen, wrapped};
use crate::{Command, PadButton, fumen};

/// The buttons stand in rows of this many.
pub const BUTTONS_A_ROW: usize = 2;

impl Practice {
    /// Whether the game's keys move the piece.
    pub fn is_steered(&self) -> bool {
        self.mode == Mode::Playing && self.course.is_open()
    }

    /// What Ctrl and a key do.
    pub(crate) fn shortcut(&self, key: Key) -> Option<Command> {
        let tool = [('Z', Tool::Undo), ('Y', Tool::Redo), ('V', Tool::Paste)]
            .into_iter()
            .find(|&(letter, _)| key == Key::Char(letter));
        tool.map(|(_, tool)| Command::Tool(tool))
    }

    /// Whether a key is one for playing with, which then is no part of a shortcut.
    pub(crate) fn plays_with(&self, key: Key, desk: &Desk) -> bool {
        matches!(self.keymap.action(Control::Key(key), &desk.pads), Some(Action::Button { .. }))
    }

    /// Takes a key that has no release, and says whether the game had a use for it.
    pub(crate) fn tap(&mut self, key: Key, desk: &mut Desk) -> bool {
        let action =
            self.keymap.action(Control::Key(key), &desk.pads).filter(|_| self.is_steered());
        let Some(Action::Button { button, .. }) = action else { return false };
        self.input(Input::Tap(button), desk);
        true
    }

    pub(crate) fn release(&mut self, control: Control, desk: &mut Desk) {
        let released: Vec<_> = self.down.extract_if(.., |own| own.0 == control).collect();
        for (_, button) in released {
            if self.down.iter().all(|own| own.1 != button) {
                self.input(Input::Release(button), desk);
            }
        }
    }

    /// `anywhere` is the command that the control gives on every screen.
    pub(crate) fn press(
        &mut self,
        control: Control,
        anywhere: Option<Command>,
        desk: &mut Desk,
    ) -> Option<Command> {
        let (key, action) = (control.key(), self.keymap.action(control, &desk.pads));
        let listed = chosen([self.choices(), self.buttons()].concat(), key);
        let tool = match (self.mode.clone(), action, control.pad_button()) {
            (Mode::Typing(entry, _), ..) => {
                return self
                    .edit_entry(entry, key)
                    .or(listed.filter(|_| matches!(key, Key::Enter | Key::Escape)));
            }
            (Mode::Painting(cursor), ..) => return self.work_cursor(cursor, key).or(listed),
            (_, Some(Action::Button { button, .. }), _) if self.is_steered() => {
                self.down.push((control, button));
                self.input(Input::Release(button), desk);
                self.input(Input::Press(button), desk);
                return None;
            }
            (_, Some(Action::Pause), _) => Tool::Choose,
            (_, Some(Action::Retry), _) => Tool::Restart,
            (_, _, Some(PadButton::LeftTrigger)) => Tool::Undo,
            (_, _, Some(PadButton::RightTrigger)) => Tool::Redo,
            (Mode::Choosing(focus), ..) => return self.choose(focus, key).or(listed).or(anywhere),
            _ if key == Key::Enter && !self.course.is_open() => Tool::Deal,
            _ => return listed.or(anywhere),
        };
        Some(Command::Tool(tool))
    }

    /// Hands the keys back to the game, and says whether something else had them.
    pub(crate) fn stop(&mut self) -> bool {
        std::mem::replace(&mut self.mode, Mode::Playing) != Mode::Playing
    }

    pub(crate) fn set_focus(&mut self, focus: usize) {
        if let Mode::Choosing(own) = &mut self.mode {
            *own = focus;
        }
    }

    fn choose(&self, focus: usize, key: Key) -> Option<Command> {
        let (buttons, row) = (self.buttons(), BUTTONS_A_ROW as i8);
        let step = match key {
            Key::Enter | Key::Space => return Some(buttons.get(focus)?.command),
            Key::Left => -1,
            Key::Right => 1,
            Key::Up => -row,
            Key::Down => row,
            _ => return None,
        };
        Some(Command::Focus(wrapped(focus, step, buttons.len().max(1))))
    }

    /// A piece's letter takes its colour.
    fn work_cursor(&mut self, Cell { x, y }: Cell, key: Key) -> Option<Command> {
        let (rules, cursor) = (self.well().rules().clone(), Cell { x, y });
        let (right, up) = match key {
            Key::Left => (-1, 0),
            Key::Right => (1, 0),
            Key::Up => (0, 1),
            Key::Down => (0, -1),
            Key::Enter => {
                return Some(Command::Tool(Tool::Set(
                    cursor,
                    !self.well().board().is_solid(cursor),
                )));
            }
            Key::Char(letter) if letter == GARBAGE || fumen::named(&rules, letter).is_some() => {
                self.brush = letter;
                return Some(Command::Tool(Tool::Set(cursor, true)));
            }
            _ => return None,
        };
        let (x, y) = (
            (x + right).rem_euclid(rules.width().into()),
            (y + up).clamp(0, i32::from(rules.height()) - 1),
        );
        self.mode = Mode::Painting(Cell { x, y });
        None
    }

    /// With a pad, Right adds a piece, Up and Down change it, and Left takes it away.
    fn edit_entry(&mut self, entry: Entry, key: Key) -> Option<Command> {
        let letters: Vec<char> = self.well().rules().letters().collect();
        let Mode::Typing(_, typed) = &mut self.mode else { return None };
        match (key, entry) {
            (Key::Backspace | Key::Left, _) => _ = typed.pop(),
            (Key::Delete, _) => typed.clear(),
            (Key::Right, Entry::Pieces) => typed.push(letters[0]),
            (Key::Up | Key::Down, Entry::Pieces) => {
                let last = letters.iter().position(|&letter| typed.ends_with(letter))?;
                typed.pop();
                typed.push(
                    letters[wrapped(last, if key == Key::Up { 1 } else { -1 }, letters.len())],
                );
            }
            _ => {}
        }
        None
    }
}

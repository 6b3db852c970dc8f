//! Keys. A terminal says which character was typed, and not where its key is.

use fangkuai_engine::Key;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventState, ModifierKeyCode};

pub fn translate(event: KeyEvent) -> Option<Key> {
    Some(match event.code {
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(digit @ '0'..='9') if event.state.contains(KeyEventState::KEYPAD) => {
            Key::Numpad(digit as u8 - b'0')
        }
        // Only what a rule file can name, so that whatever is bound can be saved and read back.
        KeyCode::Char(typed) => return typed.to_string().parse().ok(),
        KeyCode::F(number @ 1..=12) => Key::Function(number),
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Escape,
        KeyCode::Tab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Insert => Key::Insert,
        KeyCode::Delete => Key::Delete,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        KeyCode::Modifier(ModifierKeyCode::LeftShift) => Key::LeftShift,
        KeyCode::Modifier(ModifierKeyCode::RightShift) => Key::RightShift,
        KeyCode::Modifier(ModifierKeyCode::LeftControl) => Key::LeftCtrl,
        KeyCode::Modifier(ModifierKeyCode::RightControl) => Key::RightCtrl,
        _ => return None,
    })
}

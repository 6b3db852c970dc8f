//! Keys. A terminal says which character was typed, and not where its key is.

use fangkuai_engine::Key;
use ratatui::crossterm::event::{KeyCode, KeyEvent, KeyEventState, KeyModifiers, ModifierKeyCode};

use crate::layouts;

/// The game's name for the key of an event, if it has one.
pub fn translate(event: KeyEvent) -> Option<Key> {
    let key = match event.code {
        KeyCode::Char(' ') => Key::Space,
        KeyCode::Char(digit @ '0'..='9') if event.state.contains(KeyEventState::KEYPAD) => {
            Key::Numpad(digit as u8 - b'0')
        }
        // A character is a key only if a rule file can name it, so that any binding can be saved.
        KeyCode::Char(typed) => layouts::latin(typed).to_string().parse().ok()?,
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
    };
    Some(key)
}

/// The key of an event that is a press with Ctrl held.
pub fn pressed_with_ctrl(event: KeyEvent) -> Option<Key> {
    if event.is_press() && has_ctrl(event) { translate(event) } else { None }
}

/// Whether Ctrl is held. Windows reports AltGr as Ctrl and Alt together, which is not that.
pub fn has_ctrl(event: KeyEvent) -> bool {
    event.modifiers.contains(KeyModifiers::CONTROL) && !event.modifiers.contains(KeyModifiers::ALT)
}

/// The character that a key writes in a text field. A chord such as Ctrl+V writes none.
pub fn text(event: KeyEvent) -> Option<char> {
    let KeyCode::Char(typed) = event.code else { return None };
    let held = event.modifiers - KeyModifiers::SHIFT;
    let is_alt_gr = cfg!(windows) && held == KeyModifiers::CONTROL | KeyModifiers::ALT;
    let is_chord = !held.is_empty() && !is_alt_gr;
    if typed.is_control() || is_chord {
        return None;
    }
    // Until a kitty terminal has been asked for text, a letter comes small, with Shift beside it.
    // Windows has applied Shift already, and Caps Lock with it.
    let needs_shift = cfg!(unix) && event.modifiers.contains(KeyModifiers::SHIFT);
    Some(if needs_shift { typed.to_ascii_uppercase() } else { typed })
}

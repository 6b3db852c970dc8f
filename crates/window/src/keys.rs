//! Physical keys, whatever the layout, Caps Lock or input method makes of them.

use fangkuai_engine::Key;

/// `code` is the W3C's name for a place on the keyboard, which browsers and winit both use.
pub fn key_at(code: &str) -> Option<Key> {
    let name = match code {
        "Escape" => "Esc",
        "NumpadEnter" => "Enter",
        "ShiftLeft" => "LeftShift",
        "ShiftRight" => "RightShift",
        "ControlLeft" => "LeftCtrl",
        "ControlRight" => "RightCtrl",
        "Backquote" => "`",
        "Minus" => "-",
        "Equal" => "=",
        "BracketLeft" => "[",
        "BracketRight" => "]",
        "Backslash" => "\\",
        "Semicolon" => ";",
        "Quote" => "'",
        "Comma" => ",",
        "Period" => ".",
        "Slash" => "/",
        _ => ["Key", "Digit", "Arrow"]
            .iter()
            .find_map(|kind| code.strip_prefix(kind))
            .unwrap_or(code),
    };
    name.parse().ok()
}

#[cfg(test)]
mod tests {
    use winit::keyboard::KeyCode;

    use super::*;

    #[test]
    fn winit_names_keys_as_the_w3c_does() {
        for (code, key) in [
            (KeyCode::KeyZ, Some(Key::Char('Z'))),
            (KeyCode::Digit4, Some(Key::Char('4'))),
            (KeyCode::Numpad4, Some(Key::Numpad(4))),
            (KeyCode::Comma, Some(Key::Char(','))),
            (KeyCode::ArrowLeft, Some(Key::Left)),
            (KeyCode::ShiftLeft, Some(Key::LeftShift)),
            (KeyCode::Escape, Some(Key::Escape)),
            (KeyCode::Space, Some(Key::Space)),
            (KeyCode::F11, Some(Key::Function(11))),
            (KeyCode::CapsLock, None),
        ] {
            assert_eq!(key_at(&format!("{code:?}")), key);
        }
    }
}

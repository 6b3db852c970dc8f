//! Physical keys, whatever the layout, Caps Lock or input method makes of them.

use fangkuai_engine::Key;
use winit::keyboard::KeyCode;

#[rustfmt::skip]
const PRINTED: [(KeyCode, char); 47] = {
    use KeyCode::*;
    [
        (Backquote, '`'), (Digit1, '1'), (Digit2, '2'), (Digit3, '3'), (Digit4, '4'), (Digit5, '5'),
        (Digit6, '6'), (Digit7, '7'), (Digit8, '8'), (Digit9, '9'), (Digit0, '0'), (Minus, '-'),
        (Equal, '='),
        (KeyQ, 'Q'), (KeyW, 'W'), (KeyE, 'E'), (KeyR, 'R'), (KeyT, 'T'), (KeyY, 'Y'), (KeyU, 'U'),
        (KeyI, 'I'), (KeyO, 'O'), (KeyP, 'P'), (BracketLeft, '['), (BracketRight, ']'),
        (Backslash, '\\'),
        (KeyA, 'A'), (KeyS, 'S'), (KeyD, 'D'), (KeyF, 'F'), (KeyG, 'G'), (KeyH, 'H'), (KeyJ, 'J'),
        (KeyK, 'K'), (KeyL, 'L'), (Semicolon, ';'), (Quote, '\''),
        (KeyZ, 'Z'), (KeyX, 'X'), (KeyC, 'C'), (KeyV, 'V'), (KeyB, 'B'), (KeyN, 'N'), (KeyM, 'M'),
        (Comma, ','), (Period, '.'), (Slash, '/'),
    ]
};

pub fn translate(code: KeyCode) -> Option<Key> {
    use KeyCode::*;
    let numpad =
        [Numpad0, Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    let functions = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
    let place =
        |codes: &[KeyCode]| codes.iter().position(|&other| other == code).map(|at| at as u8);
    Some(match code {
        ArrowLeft => Key::Left,
        ArrowRight => Key::Right,
        ArrowUp => Key::Up,
        ArrowDown => Key::Down,
        Space => Key::Space,
        Enter | NumpadEnter => Key::Enter,
        Escape => Key::Escape,
        Tab => Key::Tab,
        Backspace => Key::Backspace,
        Insert => Key::Insert,
        Delete => Key::Delete,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        ShiftLeft => Key::LeftShift,
        ShiftRight => Key::RightShift,
        ControlLeft => Key::LeftCtrl,
        ControlRight => Key::RightCtrl,
        _ => {
            let printed =
                PRINTED.iter().find(|entry| entry.0 == code).map(|entry| Key::Char(entry.1));
            let function = place(&functions).map(|index| Key::Function(index + 1));
            return printed.or(place(&numpad).map(Key::Numpad)).or(function);
        }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_key_has_the_name_that_rule_files_use() {
        for (code, printed) in PRINTED {
            assert_eq!(translate(code), printed.to_string().parse().ok());
            let spelt = format!("{code:?}");
            assert!(!printed.is_ascii_alphanumeric() || spelt.ends_with(printed), "{spelt}");
        }
    }

    #[test]
    fn the_keypad_is_not_the_main_block() {
        assert_eq!(translate(KeyCode::Numpad4), Some(Key::Numpad(4)));
        assert_eq!(translate(KeyCode::F11), Some(Key::Function(11)));
        assert_eq!(translate(KeyCode::CapsLock), None);
    }
}

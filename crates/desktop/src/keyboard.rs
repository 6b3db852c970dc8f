//! What a key press means, given the modifiers that are held with it.

use fangkuai_engine::Key;
use winit::keyboard::ModifiersState;

/// The key for `App::shortcut`, of a press with Cmd. `letter` is what the layout prints on the key,
/// and `place` is where the key is.
///
/// A Mac's shortcuts go by the letter, so that Cmd+Z undoes on a German keyboard too. A layout with
/// no Latin letters has them at their usual places.
pub fn shortcut(letter: Option<&str>, place: Option<Key>, shifted: bool) -> Option<Key> {
    let key = match letter.and_then(|letter| letter.parse::<char>().ok()) {
        Some(letter) if letter.is_ascii_alphabetic() => Key::Char(letter.to_ascii_uppercase()),
        _ => place?,
    };
    // A Mac redoes with Cmd+Shift+Z, and the app with Y.
    Some(if shifted && key == Key::Char('Z') { Key::Char('Y') } else { key })
}

/// Whether a press writes its text. Winit gives Ctrl+V the text `v`, as it does a plain V.
/// `system` is named as in [`std::env::consts::OS`].
pub fn writes_text(modifiers: ModifiersState, system: &str) -> bool {
    if modifiers.super_key() {
        false
    } else if modifiers.control_key() {
        // On Windows, Ctrl+Alt stands for AltGr.
        modifiers.alt_key() && system == "windows"
    } else if modifiers.alt_key() {
        // Option gives a Mac's accents and signs.
        system == "macos"
    } else {
        true
    }
}

#[cfg(test)]
mod tests {
    use fangkuai_window::key_at;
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

    #[test]
    fn cmd_goes_by_the_letter_and_by_the_place_where_that_is_not_latin() {
        for (letter, place, shifted, wanted) in [
            ("z", 'Z', false, 'Z'),
            ("z", 'Y', false, 'Z'),
            ("Z", 'Z', true, 'Y'),
            ("v", 'V', true, 'V'),
            ("м", 'V', false, 'V'),
        ] {
            let key = shortcut(Some(letter), Some(Key::Char(place)), shifted);
            assert_eq!(key, Some(Key::Char(wanted)), "{letter} at {place}");
        }
    }

    #[test]
    fn a_chord_writes_only_where_it_is_the_systems_way_to_type() {
        for (modifiers, on_linux_mac_windows) in [
            (ModifiersState::SHIFT, [true, true, true]),
            (ModifiersState::CONTROL, [false, false, false]),
            (ModifiersState::SUPER, [false, false, false]),
            (ModifiersState::ALT, [false, true, false]),
            (ModifiersState::CONTROL | ModifiersState::ALT, [false, false, true]),
        ] {
            let writes = ["linux", "macos", "windows"].map(|system| writes_text(modifiers, system));
            assert_eq!(writes, on_linux_mac_windows, "{modifiers:?}");
        }
    }
}

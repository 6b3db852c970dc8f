//! Physical keys, whatever the layout, Caps Lock or input method makes of them.

use fangkuai_engine::Key;

/// The key at a place on the keyboard. `code` is the W3C's name for that place, which browsers and
/// winit both use.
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
        _ => without_kind(code),
    };
    name.parse().ok()
}

/// Makes `KeyZ` into `Z`, `Digit4` into `4` and `ArrowLeft` into `Left`, and leaves other codes
/// alone.
fn without_kind(code: &str) -> &str {
    for kind in ["Key", "Digit", "Arrow"] {
        if let Some(name) = code.strip_prefix(kind) {
            return name;
        }
    }
    code
}

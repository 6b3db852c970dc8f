//! One key, pad button or button on a touch screen.

use std::time::Duration;

use fangkuai_engine::{Button, Key};
use fangkuai_library::settings::PadButton;

use super::pads::menu_key;

/// How long an ending ignores the keys that the player was just hammering.
pub(crate) const END_GUARD: Duration = Duration::from_millis(500);

/// Something that a player can hold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Control {
    Key(Key),
    /// `pad` is the front end's number for it.
    Pad {
        pad: usize,
        button: PadButton,
    },
    /// A finger is on one of a game's buttons. It stands for no key, so no binding changes it.
    Touch {
        hand: usize,
        button: Button,
    },
}

/// A key or a pad's button that has just gone down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub control: Control,
    /// The key that it stands for in menus.
    key: Key,
    /// Which of the people at this machine the pad belongs to, if it is a pad's.
    pub pad_owner: usize,
    /// Whether a Ctrl key is down that is bound to nothing.
    pub with_ctrl: bool,
}

impl Press {
    pub fn of_key(key: Key) -> Self {
        Self { control: Control::Key(key), key, pad_owner: 0, with_ctrl: false }
    }

    /// `pad` is the front end's number for it.
    pub fn of_pad(pad: usize, button: PadButton, pad_owner: usize) -> Self {
        Self {
            control: Control::Pad { pad, button },
            key: menu_key(button),
            pad_owner,
            with_ctrl: false,
        }
    }

    pub fn with_ctrl(self, with_ctrl: bool) -> Self {
        Self { with_ctrl, ..self }
    }

    pub fn pad_button(self) -> Option<PadButton> {
        if let Control::Pad { button, .. } = self.control { Some(button) } else { None }
    }

    pub fn is_from_pad(self) -> bool {
        self.pad_button().is_some()
    }

    /// The key that it stands for in menus.
    pub fn key(self) -> Key {
        self.key
    }
}

//! One key or pad button.

use std::time::Duration;

use fangkuai_engine::Key;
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
}

/// A control that has just gone down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub control: Control,
    /// Which of the people at this machine the pad belongs to, if it is a pad's.
    pub pad_owner: usize,
    /// Whether a Ctrl key is down that does not steer.
    pub with_ctrl: bool,
}

impl Press {
    pub fn of_key(key: Key) -> Self {
        Self { control: Control::Key(key), pad_owner: 0, with_ctrl: false }
    }

    pub fn pad_button(self) -> Option<PadButton> {
        match self.control {
            Control::Key(_) => None,
            Control::Pad { button, .. } => Some(button),
        }
    }

    pub fn is_from_pad(self) -> bool {
        self.pad_button().is_some()
    }

    /// The key that it stands for in menus.
    pub fn key(self) -> Key {
        match self.control {
            Control::Key(key) => key,
            Control::Pad { button, .. } => menu_key(button),
        }
    }
}

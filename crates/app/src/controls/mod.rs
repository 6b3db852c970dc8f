//! Keys and pad buttons, and what they do in play.

pub mod keymap;
pub mod pads;

use fangkuai_engine::Key;
use pads::PadButton;

/// Something that a player can hold down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Control {
    Key(Key),
    /// `pad` is the front end's number for it.
    Pad {
        pad: usize,
        button: PadButton,
    },
}

impl Control {
    pub fn pad_button(self) -> Option<PadButton> {
        if let Self::Pad { button, .. } = self { Some(button) } else { None }
    }

    /// What it stands for in menus.
    pub fn key(self) -> Key {
        match self {
            Self::Key(key) => key,
            Self::Pad { button, .. } => pads::menu_key(button),
        }
    }
}

//! Keys and pad buttons, and what they are bound to.

pub mod control;
pub(crate) mod held;
pub mod keymap;
pub(crate) mod pads;

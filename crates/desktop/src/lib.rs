//! Internal to Fangkuai: the desktop's host for the window. It has all that a browser does not
//! share: the event loop, the keyboard, gamepads and the sound device.

mod events;
mod frame_clock;
mod frames;
mod key_times;
mod keyboard;
mod launch;
mod pads;
mod state;

pub use fangkuai_window::paint_poster;
pub use launch::{WindowFailure, run};

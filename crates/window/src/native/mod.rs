//! The desktop window: all that a browser does not share.

mod events;
mod frames;
mod keyboard;
pub mod launch;
mod state;

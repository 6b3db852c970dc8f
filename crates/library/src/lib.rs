//! Internal to Fangkuai: all that is kept between runs. That is records and their score tables, the
//! coach's notes, settings, and rule and theme files, with the ways in and out of the player's folder.
//!
//! Nothing here knows of a screen, a sound or a translation, so a command or a server can use it alone.

pub mod archive;
pub mod catalogue;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod files;
pub mod import;
mod lookup;
pub mod records;
mod reserved;
pub mod seat;
pub mod settings;
pub mod storage;
pub mod theme;

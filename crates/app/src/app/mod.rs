//! The [`App`], which holds the stack of screens and the outbox. It knows no screen's state or commands.
//!
//! Each of its three layers calls only those below it:
//!
//! - [`input`] takes keys, pads, text and clicks, and turns each into a command.
//! - [`upkeep`] takes the passing of time and news from outside, such as a dropped file.
//! - [`navigation`] has a command obeyed, and follows the transition that comes of it.
//!
//! [`routes`] and [`tabs`] are where screens are built, and given the stores that they use.

mod export;
mod frame;
mod imports;
mod input;
mod loader;
mod navigation;
mod routes;
mod stack;
mod state;
mod stores;
mod tabs;
mod upkeep;
mod wait;

pub use state::{App, Launch};

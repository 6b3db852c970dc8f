//! The Tetris Bot Protocol, both ways: [`serve`] is our bot speaking it, and [`Outsider`] is
//! another program that does.

mod client;
mod lines;
mod location;
mod messages;
mod process;
mod server;
mod state;

pub use client::Outsider;
pub use server::serve;
pub use state::suits;

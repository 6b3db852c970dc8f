//! Live games. A [`Controller`](controller::Controller) turns keys into inputs, and a
//! [`Session`] plays those on its clock. A game, the practice room and the test board
//! are each these two, and a [`Scene`](crate::scene) to show them.

mod clock;
mod computer;
pub mod controller;
pub(crate) mod live;

pub use live::Session;

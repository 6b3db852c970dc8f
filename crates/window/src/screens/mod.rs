//! The screens other than play.

mod card;
mod chart;
mod frame;
pub mod help;
pub mod home;
pub mod notice;
pub mod results;
pub mod scores;
mod scroll;

pub use scroll::Scroll;

//! The screens other than play.

mod frame;
pub mod help;
pub mod home;
pub mod notice;
pub mod results;
pub mod scores;

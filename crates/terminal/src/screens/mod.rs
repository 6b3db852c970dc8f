//! The screens other than play.

mod chart;
pub mod confirm;
mod form;
mod frame;
pub mod help;
pub mod home;
pub mod list;
pub mod notice;
pub mod options;
pub mod records;
pub mod results;
pub mod settings;
pub mod study;

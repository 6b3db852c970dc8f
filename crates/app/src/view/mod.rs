//! What is shown, as plain data. A front end paints a [`Frame`], and sends back the commands of what
//! is clicked. All words are already in the player's language, and nothing here is the engine's state.
//!
//! A view is a kind of page, and not a screen: any screen can show itself as any of them.

pub mod chart;
pub mod chrome;
pub mod create;
pub mod dialogs;
pub mod field;
pub mod form;
pub(crate) mod frame;
pub mod game;
pub mod lesson;
pub mod qr_code;
pub mod records;
pub mod report;
pub mod results;
pub mod reward;
pub mod room;
pub mod shelves;
pub mod study;
pub mod widgets;

pub use frame::{Frame, NoticeView, TabView, View};

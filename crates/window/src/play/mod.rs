//! A game, in its theme.
//!
//! A theme describes one player's *side*: a well with panels round it. One or two sides stand on a
//! [`stage`]. A game with more fields shows most of them as [`miniature`]s, and [`crowd`] shares
//! out the room.

pub mod board;
mod callout;
mod crowd;
mod dialog;
mod effects;
pub mod fanfare;
mod field;
mod flights;
pub mod game;
mod key_help;
mod keys_panel;
mod lists;
mod look;
mod marks;
pub mod miniature;
mod moments;
mod panel_box;
mod panels;

mod room_bar;
mod sharers;
mod side;
mod stage;

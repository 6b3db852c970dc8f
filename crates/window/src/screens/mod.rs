//! Every view but a game and a replay, and the parts that those views share.

mod card;
mod chart;
pub mod form;
mod form_row;
mod game_list;
pub mod help;
pub mod list;
pub mod notice;
pub mod options;
pub mod question;
pub mod records;
pub mod results;
mod results_panels;
pub mod scroll;
pub mod shelves;
mod standings;
pub mod study;
mod tabbed;
mod timeline;

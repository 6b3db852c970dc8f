//! Every view but a game, and the parts that those views share.

mod card;
mod chart;
mod dialog_box;
mod footer;
pub mod form;
mod form_control;
mod form_row;
mod game_list;
pub mod help;
pub mod list;
pub mod notice;
pub mod options;
pub mod question;
pub mod records;
mod records_pages;
pub mod replay;
pub mod results;
mod results_on_phone;
mod results_panels;
pub mod scroll;
pub mod shelves;
mod standings;
pub mod study;
mod study_words;
mod tabbed;
mod timeline;

//! A painter for each kind of view, and for what stands round and over them.

mod big_figures;
mod board_page;
mod editor;
mod form;
pub mod frame;
mod game_list;
mod help;
mod lesson;
mod list;
mod notice;
mod options;
mod page;
mod question;
mod records;
mod replay;
mod report;
mod report_round;
mod results;
mod room;
mod sharing;
mod shelves;
mod standings;
mod study;
pub mod too_small;
mod trial;

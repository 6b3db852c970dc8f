//! One folder a screen. Each has its state, its own enum of commands, and its view.

pub mod confirm;
pub mod help;
pub mod home;
pub mod licences;
pub mod line;
pub mod more;
pub mod options;
pub mod picker;
pub mod play;
pub mod practice;
pub mod records;
pub mod replay;
pub mod report;
pub mod results;
pub mod review;
pub mod room;
pub mod room_member;
pub mod room_rules;
pub mod rooms;
pub mod settings;
pub mod theme_files;
pub mod whose_name;

//! What each screen other than play holds, and what its keys do.

pub mod card;
pub mod chart;
pub mod confirm;
pub mod help;
pub mod home;
pub mod licences;
pub mod list;
pub mod options;
pub mod picker;
pub mod records;
pub mod replay;
pub mod results;
pub mod review;
pub mod settings;
pub mod still;
pub mod theme_files;

//! What players look at.

pub mod ladder;
pub mod player_page;
pub mod replay;
pub mod room_list;
pub mod standings;

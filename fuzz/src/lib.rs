//! Internal to Fangkuai: what must hold for any rules, any play and any input. The tests run these
//! checks on seeded games and on the files in `seeds/`, and `cargo fuzz` on whatever it comes up with.

mod cells;
#[cfg(test)]
mod coverage;
pub mod crowd;
pub mod fake_server;
mod falling;
pub mod game_codes;
mod guided;
pub mod invent;
pub mod launches;
pub mod laws;
pub mod learn;
pub mod memory;
pub mod online_target;
mod position_laws;
pub mod readers;
pub mod rooms;
mod rule_keys;
mod scoring;
#[cfg(test)]
mod tests;
pub mod tour;
mod transition;
pub mod walk;

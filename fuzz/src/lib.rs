//! Internal to Fangkuai: what must hold for any rules, any play and any input. The tests run these
//! checks on seeded games and on the files in `seeds/`, and `cargo fuzz` on whatever it comes up with.

pub mod crowd;
pub mod invent;
pub mod laws;
pub mod memory;
pub mod readers;
#[cfg(test)]
mod tests;
pub mod tour;

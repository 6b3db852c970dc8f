//! What is kept between runs, and where.

pub mod archive;
#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod files;
pub mod identity;
mod index;
pub mod library;
pub mod notes;
pub mod old_scores;
mod settings;
pub mod storage;
pub mod suspended;
pub mod table;

//! What is kept between runs, and where.

#[cfg(not(target_arch = "wasm32"))]
pub mod disk;
pub mod files;
mod index;
pub mod library;
pub mod notes;
pub mod old_scores;
mod settings;
pub mod suspended;
pub mod table;

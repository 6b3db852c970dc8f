//! The library through its public API, with one module for each subject.
//!
//! All but `disk` and `folders` keep their files in memory, where a test can fill the storage or
//! crash between two writes. Most play `rows.toml`, a game that is quick to read and easy to score
//! in.

mod games;
mod home;

mod catalogue;
mod copies;
mod deleting;
mod disk;
mod drafts;
mod export;
mod files;
#[cfg(target_os = "linux")]
mod folders;
mod import;
mod index;
mod merge;
mod notes;
mod ranking;
mod seats;
mod settings;
mod sharing;
mod suspended;
mod themes;
mod tris;
mod windows;

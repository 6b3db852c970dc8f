//! The terminal's tests, as one program.

mod crowd;
mod screens;
mod snapshots;
mod walk;

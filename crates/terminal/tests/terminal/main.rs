//! The terminal's tests, as one program.

mod screens;
mod snapshots;

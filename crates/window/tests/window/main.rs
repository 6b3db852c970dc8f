//! The window's tests, as one program.

mod crowd;
mod screens;

//! The window's tests, as one program.

mod crowd;
mod inspect;
mod screens;
mod walk;

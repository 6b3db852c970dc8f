//! The window's tests, as one program.

mod crowd;
mod inspect;
mod pixels;
mod screens;
mod walk;

//! The packages that players install.

mod common;
pub mod linux;
pub mod windows;

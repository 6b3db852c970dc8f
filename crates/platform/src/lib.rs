//! Internal to Fangkuai: the calls to Windows that neither winit nor crossterm makes.
//! On other systems this crate is empty.
#![cfg(windows)]

pub mod console;
pub mod message;
pub mod shutdown;

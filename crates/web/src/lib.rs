//! Internal to Fangkuai: the window, hosted in a browser. `page/page.js` is the other half, and
//! listens to the document.
#![cfg(target_arch = "wasm32")]

mod items;
mod network;
mod owner;
mod page;
mod program;
mod shared;
mod storage;

pub use program::{Program, start};

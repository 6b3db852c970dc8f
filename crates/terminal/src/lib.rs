//! Internal to Fangkuai: the terminal. It turns keys and clicks into the app's inputs, and paints
//! the app's views with ratatui.

mod cells;
mod colours;
mod event_loop;
mod geometry;
mod job_control;
mod keyboard;
mod keys;
mod layouts;
mod modes;
mod paste;
mod play;
mod screens;
mod sheet;
mod sky;
mod sound;
mod view;
mod wakers;
mod widgets;
mod words;

pub use colours::Depth;
pub use event_loop::run;
pub use view::{Drawn, View};

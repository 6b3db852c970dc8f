//! Internal to Fangkuai: the terminal. It turns keys and clicks into the app's inputs, and draws
//! the app's state with ratatui.

mod cells;
mod colours;
mod event_loop;
mod job_control;
mod keys;
mod layouts;
mod modes;
mod paste;
mod play;
mod screens;
mod sheet;
mod view;
mod wakers;
mod widgets;

pub use colours::Depth;
pub use event_loop::run;
pub use view::{Drawn, View};

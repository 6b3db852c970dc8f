//! The means of drawing, shared by every screen.

mod canvas;
pub mod cells;
pub mod colours;
pub mod fonts;
mod stamp;
mod text;
pub mod widgets;

pub use canvas::Canvas;
pub use text::Pen;

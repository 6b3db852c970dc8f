//! The means of drawing, shared by every view.

pub mod buttons;
pub mod canvas;
pub mod cells;
pub mod colours;
pub mod fonts;
pub mod hints;
pub mod mouse;
pub mod pen;
mod stamp;
mod typeset;
pub mod widgets;

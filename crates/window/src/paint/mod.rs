//! The means of drawing, shared by every view.

pub mod buttons;
pub mod canvas;
pub mod cells;
pub mod colours;
pub mod fonts;
pub mod hints;
pub mod landscape;
pub mod layout;
pub mod light;
pub mod mouse;
pub mod pen;
pub mod pills;
mod stamp;
pub mod toolbar;
mod typeset;
pub mod widgets;

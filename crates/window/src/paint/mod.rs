//! The means of drawing, shared by every view.

pub mod brush;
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
pub mod qr_code;
mod stamp;
pub mod tiles;
pub mod toolbar;
mod typeset;
pub mod widgets;

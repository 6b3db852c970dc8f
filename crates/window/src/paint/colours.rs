//! The app's colours, as egui's.

use eframe::egui::Color32;
use fangkuai_app::theme::{Colour, chrome};

const fn own(Colour([red, green, blue, _]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub const BACKGROUND: Color32 = own(chrome::BACKGROUND);
pub const GLOW: Color32 = own(chrome::GLOW);
pub const PANEL: Color32 = own(chrome::PANEL);
pub const RAISED: Color32 = own(chrome::RAISED);
pub const EDGE: Color32 = own(chrome::EDGE);
pub const TEXT: Color32 = own(chrome::TEXT);
pub const QUIET: Color32 = own(chrome::QUIET);
pub const FOCUS: Color32 = own(chrome::FOCUS);
pub const GOOD: Color32 = own(chrome::GOOD);
pub const WARNING: Color32 = own(chrome::WARNING);
pub const DANGER: Color32 = own(chrome::DANGER);
pub const DOT: Color32 = own(chrome::DOT);
/// Dims whatever lies under a dialog.
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(8, 10, 15, 205);

pub fn themed(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

pub fn or_clear(colour: Option<Colour>) -> Color32 {
    colour.map_or(Color32::TRANSPARENT, themed)
}

//! The app's colours, as egui's.

use egui::Color32;
use fangkuai_app::view::chrome;
use fangkuai_library::theme::Colour;

const fn opaque(Colour([red, green, blue, _]): Colour) -> Color32 {
    Color32::from_rgb(red, green, blue)
}

pub const BACKGROUND: Color32 = opaque(chrome::BACKGROUND);
pub const GLOW: Color32 = opaque(chrome::GLOW);
pub const PANEL: Color32 = opaque(chrome::PANEL);
pub const RAISED: Color32 = opaque(chrome::RAISED);
pub const EDGE: Color32 = opaque(chrome::EDGE);
pub const TEXT: Color32 = opaque(chrome::TEXT);
pub const QUIET: Color32 = opaque(chrome::QUIET);
pub const FOCUS: Color32 = opaque(chrome::FOCUS);
pub const GOOD: Color32 = opaque(chrome::GOOD);
pub const WARNING: Color32 = opaque(chrome::WARNING);
pub const DANGER: Color32 = opaque(chrome::DANGER);
pub const DOT: Color32 = opaque(chrome::DOT);
/// The veil dims whatever lies under a dialog.
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(8, 10, 15, 205);

pub fn themed(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

/// A theme's colour, or none at all where the theme leaves it out.
pub fn or_clear(colour: Option<Colour>) -> Color32 {
    colour.map_or(Color32::TRANSPARENT, themed)
}

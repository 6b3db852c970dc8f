//! The program's own colours. A game's come from its theme.

use eframe::egui::Color32;
use fangkuai_app::theme::Colour;

const fn hex(rgb: u32) -> Color32 {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Color32::from_rgb(red, green, blue)
}

pub const BACKGROUND: Color32 = hex(0x0d1017);
pub const GLOW: Color32 = hex(0x181f30);
pub const PANEL: Color32 = hex(0x161b27);
pub const RAISED: Color32 = hex(0x1f2637);
pub const EDGE: Color32 = hex(0x283044);
pub const TEXT: Color32 = hex(0xeef1f7);
pub const QUIET: Color32 = hex(0x8d97ad);
pub const FOCUS: Color32 = hex(0xff5c42);
pub const GOOD: Color32 = hex(0x4fd69c);
pub const WARNING: Color32 = hex(0xffc247);
pub const DANGER: Color32 = hex(0xf2596b);
pub const DOT: Color32 = hex(0x66729c);
/// Dims whatever lies under a dialog.
pub const VEIL: Color32 = Color32::from_rgba_premultiplied(8, 10, 15, 205);

pub fn themed(Colour([red, green, blue, opacity]): Colour) -> Color32 {
    Color32::from_rgba_unmultiplied(red, green, blue, opacity)
}

pub fn or_clear(colour: Option<Colour>) -> Color32 {
    colour.map_or(Color32::TRANSPARENT, themed)
}

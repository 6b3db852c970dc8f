//! A QR code.

use egui::{Color32, Rect, Vec2, pos2};
use fangkuai_app::view::qr_code::QrCode;

use super::canvas::Canvas;

/// The light margin round a QR code, in modules.
const QR_MARGIN: isize = 3;

/// Each module is a whole number of pixels, since a camera cannot read blurred ones.
pub fn qr_code(canvas: &Canvas<'_>, rect: Rect, code: &QrCode) {
    canvas.fill(rect, 10.0, Color32::WHITE);
    let side = code.side as isize;
    let pixels = (rect.width() * canvas.scale() / (side + 2 * QR_MARGIN) as f32).floor().max(1.0);
    let module = pixels / canvas.scale();
    let inside = canvas.within(rect.center() - Vec2::splat(module * side as f32 / 2.0), module);
    let mut dark = Vec::new();
    for y in 0..side {
        for x in (0..side).filter(|&x| code.is_dark(x, y)) {
            dark.push((
                Rect::from_min_size(pos2(x as f32, y as f32), Vec2::splat(1.0)),
                Color32::BLACK,
            ));
        }
    }
    inside.fill_many(dark);
}

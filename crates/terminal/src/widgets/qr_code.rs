//! A QR code.

use fangkuai_app::view::qr_code::QrCode;
use ratatui::layout::Rect;
use ratatui::style::{Color, Style};

use crate::geometry::row;
use crate::sheet::Sheet;

/// The light margin round a QR code, in modules.
const QR_MARGIN: u16 = 2;

pub fn qr_side(code: &QrCode) -> u16 {
    code.side as u16 + 2 * QR_MARGIN
}

/// A character holds two modules, one over the other.
pub fn qr_rows(code: &QrCode) -> u16 {
    qr_side(code).div_ceil(2)
}

/// The light modules are the ones that are drawn, so that it also reads on a dark terminal with no colour.
pub fn paint_qr_code(sheet: &mut Sheet<'_>, area: Rect, code: &QrCode) {
    let style = Style::new().fg(Color::Rgb(255, 255, 255)).bg(Color::Rgb(0, 0, 0));
    let is_light = |x: u16, y: u16| {
        !code.is_dark(x as isize - QR_MARGIN as isize, y as isize - QR_MARGIN as isize)
    };
    for y in 0..qr_rows(code) {
        let mut line = String::new();
        for x in 0..qr_side(code) {
            line.push(match (is_light(x, 2 * y), is_light(x, 2 * y + 1)) {
                (true, true) => '█',
                (true, false) => '▀',
                (false, true) => '▄',
                (false, false) => ' ',
            });
        }
        sheet.write(row(area, y), &line, style);
    }
}

//! Buttons, each with its label at the left and its key at the right.

use fangkuai_app::view::widgets::{MenuView, Offer};
use ratatui::layout::{Position, Rect};

use crate::colours::{Skin, ink};
use crate::geometry::{after, row};
use crate::sheet::Sheet;
use crate::words;

/// A button has a space at each end and one in the middle, and brackets round its key.
const PADDING: u16 = 5;

pub fn width(offer: &Offer) -> u16 {
    words::width(&offer.label) + offer.cap.as_deref().map_or(0, words::width) + PADDING
}

/// The columns that a menu's buttons take side by side, with `gap` between them.
pub fn row_width(menu: &MenuView, gap: u16) -> u16 {
    let total: u16 = menu.buttons.iter().map(|offer| width(offer) + gap).sum();
    total.saturating_sub(gap)
}

pub fn paint(sheet: &mut Sheet<'_>, area: Rect, offer: &Offer, is_focused: bool, skin: Skin) {
    sheet.write(after(area, 1), &offer.label, ink(skin.text).bold());
    if let Some(cap) = &offer.cap {
        sheet.write_right(area, &format!("[{cap}] "), ink(skin.quiet));
    }
    if is_focused {
        sheet.highlight(area, skin);
    }
    sheet.on_click(area, [offer.command.clone()]);
}

/// Paints a menu's buttons side by side. Each keeps its whole width, even past the end of the row.
pub fn paint_row(sheet: &mut Sheet<'_>, mut row: Rect, menu: &MenuView, gap: u16, skin: Skin) {
    for (index, offer) in menu.buttons.iter().enumerate() {
        let button = Rect { width: width(offer), ..row };
        paint(sheet, button, offer, index == menu.focus, skin);
        row = after(row, button.width + gap);
    }
}

/// Where each button goes, when those that do not fit across an area go on in its next row.
pub fn wrap(menu: &MenuView, area: Rect) -> Vec<Rect> {
    let gap = if row_width(menu, 1) <= area.width { 1 } else { 0 };
    let mut places = Vec::new();
    let mut next = area.as_position();
    for offer in &menu.buttons {
        if next.x > area.x && next.x + width(offer) > area.right() {
            next = Position::new(area.x, next.y + 1);
        }
        places.push(Rect::new(next.x, next.y, width(offer), 1));
        next.x += width(offer) + gap;
    }
    places
}

/// Paints a menu's buttons one under another, each as wide as the area.
pub fn paint_column(sheet: &mut Sheet<'_>, area: Rect, menu: &MenuView, skin: Skin) {
    for (index, offer) in menu.buttons.iter().enumerate() {
        paint(sheet, row(area, index as u16), offer, index == menu.focus, skin);
    }
}

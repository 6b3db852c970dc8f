//! What lies over the fields: dialogs, the countdown and banners.

use fangkuai_app::view::game::{GameView, Message};
use fangkuai_app::view::widgets::MenuView;
use fangkuai_library::theme::Theme;
use ratatui::layout::{Rect, Size};

use crate::colours::{Skin, ink};
use crate::geometry::{below, centred, row};
use crate::sheet::Sheet;
use crate::widgets::buttons;
use crate::words::{widest, width};

/// The columns and rows that a box's border and margin add to what is in it.
const BORDER: Size = Size::new(4, 2);
/// The columns between buttons that stand side by side.
const BUTTON_GAP: u16 = 1;
/// Buttons one under another are this much wider than they need, to set their keys apart.
const BUTTON_SLACK: u16 = 4;

/// Paints a game's countdown or its message, if it has either, over the middle of its `fields`.
pub fn paint(sheet: &mut Sheet<'_>, fields: Rect, game: &GameView<'_>) {
    let skin = dialog_skin(game.theme);
    if let Some(count) = game.count {
        paint_box(sheet, fields, &Message::banner(count.to_string(), None), skin);
    } else if let Some(message) = &game.message {
        paint_box(sheet, fields, message, skin);
    }
}

fn dialog_skin(theme: &Theme) -> Skin {
    let Some(look) = theme.dialog else { return Skin::CHROME };
    Skin {
        fill: look.fill,
        edge: look.edge,
        text: look.text,
        quiet: look.text,
        accent: look.accent,
    }
}

fn paint_box(sheet: &mut Sheet<'_>, fields: Rect, message: &Message, skin: Skin) {
    sheet.on_click(fields, message.click.as_slice());

    let screen = sheet.area();
    let is_flat = has_buttons_in_a_row(message, screen.width);
    let menu_size = message.menu.as_ref().map_or(Size::ZERO, |menu| menu_size(menu, is_flat));
    let words_width = widest(&message.lines).max(width(&message.heading));
    let words_height = 1 + message.lines.len() as u16;

    let columns = words_width.max(menu_size.width) + BORDER.width;
    let rows = words_height + menu_size.height + BORDER.height;
    let mut place = centred(screen, columns, rows);
    place.x = (fields.x + fields.width / 2).saturating_sub(place.width / 2);
    let inside = sheet.bordered_box(place.clamp(screen), skin);

    sheet.write_centred(row(inside, 0), &message.heading, ink(skin.accent).bold());
    sheet.write_centred_lines(below(inside, 1), &message.lines, ink(skin.text));
    if let Some(menu) = &message.menu {
        let menu_area = below(inside, words_height + 1);
        if is_flat {
            let menu_row = centred(row(menu_area, 0), menu_size.width, 1);
            buttons::paint_row(sheet, menu_row, menu, BUTTON_GAP, skin);
        } else {
            buttons::paint_column(sheet, menu_area, menu, skin);
        }
    }
}

fn has_buttons_in_a_row(message: &Message, screen_width: u16) -> bool {
    let Some(menu) = &message.menu else { return false };
    message.flat && buttons::row_width(menu, BUTTON_GAP) + BORDER.width <= screen_width
}

/// The room that a menu takes, with the blank row over it.
fn menu_size(menu: &MenuView, is_flat: bool) -> Size {
    let Some(widest_button) = menu.buttons.iter().map(buttons::width).max() else {
        return Size::ZERO;
    };
    if is_flat {
        Size::new(buttons::row_width(menu, BUTTON_GAP), 2)
    } else {
        Size::new(widest_button + BUTTON_SLACK, 1 + menu.buttons.len() as u16)
    }
}

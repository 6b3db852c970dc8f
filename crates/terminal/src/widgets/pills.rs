//! The names of a screen's pages, side by side.

use fangkuai_app::view::chrome;
use fangkuai_app::view::widgets::Pills;
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, leftmost};
use crate::sheet::Sheet;
use crate::words::width;

pub fn paint(sheet: &mut Sheet<'_>, mut row: Rect, pills: &Pills) {
    for (index, name) in pills.names.iter().enumerate() {
        let pill = leftmost(row, width(name) + 2);
        let is_current = index == pills.current;
        let style =
            if is_current { ink(chrome::TEXT).bold().underlined() } else { ink(chrome::QUIET) };
        sheet.write(after(pill, 1), name, style);
        if is_current && pills.is_focused {
            sheet.highlight(pill, Skin::CHROME);
        }
        sheet.on_click(pill, [(pills.choose)(index)]);
        row = after(row, pill.width);
    }
}

//! A long list: files to pick from, or lines of text.

use fangkuai_app::command::Command;
use fangkuai_app::view::chrome;
use fangkuai_app::view::dialogs::ListView;
use ratatui::layout::{Rect, Size};

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, centred, last_row, row, shortened, visible_items};
use crate::sheet::Sheet;
use crate::widgets::hints;

const LARGEST_BOX: Size = Size::new(60, 40);

pub fn paint(sheet: &mut Sheet<'_>, list: &ListView<'_>) {
    let place = centred(sheet.area(), LARGEST_BOX.width, LARGEST_BOX.height);
    let inside = sheet.bordered_box(place, Skin::CHROME);
    sheet.write(row(inside, 0), &list.title, ink(chrome::FOCUS).bold());
    sheet.write(row(inside, 1), &list.note, ink(chrome::QUIET));
    hints::paint(sheet, last_row(inside), &list.offers, Skin::CHROME);

    let room = shortened(below(inside, 3), 2);
    if let Some(click) = &list.click {
        paint_choices(sheet, room, list, click);
    } else if let Some(lines) = list.rows.get(list.focus..) {
        sheet.write_lines(room, lines, ink(chrome::TEXT));
    }
}

fn paint_choices(sheet: &mut Sheet<'_>, area: Rect, list: &ListView<'_>, click: &Command) {
    for (index, y) in visible_items(list.focus, list.rows.len(), area.height).zip(0..) {
        let name = &list.rows[index];
        let place = row(area, y);
        let is_folder = name.ends_with('/');
        let colour = if is_folder { chrome::QUIET } else { chrome::TEXT };
        sheet.write(after(place, 1), name, ink(colour));
        if index == list.focus {
            sheet.highlight(place, Skin::CHROME);
        }
        sheet.on_click(place, [(list.set_focus)(index), click.clone()]);
    }
}

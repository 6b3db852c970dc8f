//! A short form in a box, such as a game's options.

use fangkuai_app::Text;
use fangkuai_app::view::chrome;
use fangkuai_app::view::dialogs::OptionsView;

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, centred, row, take_bottom, visible_items};
use crate::sheet::Sheet;
use crate::widgets::{form_row, hints};

const BOX_WIDTH: u16 = 58;
const HINTS_A_ROW: usize = 3;
/// The rows of the border and the title, and a blank one over and under the form.
const OTHER_ROWS: u16 = 5;

pub fn paint(sheet: &mut Sheet<'_>, options: &OptionsView, text: &Text) {
    let form = &options.form;
    let hint_rows = options.buttons.len().div_ceil(HINTS_A_ROW) as u16;
    let box_height = form.rows.len() as u16 + hint_rows + OTHER_ROWS;
    let inside = sheet.bordered_box(centred(sheet.area(), BOX_WIDTH, box_height), Skin::CHROME);

    let rest = sheet.write(row(inside, 0), &options.title, ink(chrome::FOCUS).bold());
    sheet.write_right(after(rest, 1), &options.note, ink(chrome::QUIET));

    let mut room = below(inside, 2);
    let hints_area = take_bottom(&mut room, hint_rows);
    let visible = visible_items(form.focus.unwrap_or(0), form.rows.len(), room.height);
    for (index, y) in visible.zip(0..) {
        form_row::paint(sheet, row(room, y), form, index, text);
    }
    for (offers, y) in options.buttons.chunks(HINTS_A_ROW).zip(0..) {
        hints::paint(sheet, row(hints_area, y), offers, Skin::CHROME);
    }
}

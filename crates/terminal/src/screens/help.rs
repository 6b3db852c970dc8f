//! Help: a few words about a screen, over columns of its keys.

use std::slice;

use fangkuai_app::view::chrome;
use fangkuai_app::view::dialogs::{HelpView, KeyColumn};
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, centred, leftmost, row};
use crate::sheet::Sheet;
use crate::widgets::{hints, key_lines};
use crate::words::wrap;

const WIDEST_BOX: u16 = 80;

pub fn paint(sheet: &mut Sheet<'_>, help: &HelpView) {
    let box_width = sheet.area().width.min(WIDEST_BOX);
    let about = wrap(&help.about, box_width - 4);
    let footnote = wrap(&help.footnote, box_width - 4);
    let most_keys = help.columns.iter().map(|column| column.lines.len()).max().unwrap_or(0);

    // A blank row follows the title, the words about the screen, and the keys under their headings.
    let about_top = 2;
    let keys_top = about_top + about.len() as u16 + 1;
    let footnote_top = keys_top + 1 + most_keys as u16 + 1;
    let box_height = footnote_top + footnote.len() as u16 + 2;
    let inside = sheet.bordered_box(centred(sheet.area(), box_width, box_height), Skin::CHROME);

    paint_title(sheet, row(inside, 0), help);
    sheet.write_lines(below(inside, about_top), &about, ink(chrome::TEXT));
    paint_key_columns(sheet, below(inside, keys_top), &help.columns);
    // The footnote is shown whole or not at all, since half of a path would name the wrong folder.
    let footnote_area = below(inside, footnote_top);
    if footnote.len() <= footnote_area.height.into() {
        sheet.write_lines(footnote_area, &footnote, ink(chrome::QUIET));
    }
}

fn paint_title(sheet: &mut Sheet<'_>, row: Rect, help: &HelpView) {
    sheet.write(row, &help.title, ink(chrome::FOCUS).bold());
    let close = slice::from_ref(&help.close);
    let corner = after(row, row.width.saturating_sub(hints::width(close)));
    hints::paint(sheet, corner, close, Skin::CHROME);
}

fn paint_key_columns(sheet: &mut Sheet<'_>, area: Rect, columns: &[KeyColumn]) {
    let step = area.width / columns.len().max(1) as u16;
    for (column, index) in columns.iter().zip(0..) {
        let place = leftmost(after(area, step * index), step.saturating_sub(1));
        sheet.write(row(place, 0), &column.heading.to_uppercase(), ink(chrome::QUIET));
        key_lines::paint(sheet, below(place, 1), &column.lines, Skin::CHROME);
    }
}

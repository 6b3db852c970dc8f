//! Help, in a box over the page.

use egui::{pos2, vec2};
use fangkuai_app::view::dialogs::{HelpView, KeyColumn};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{QUIET, TEXT};
use crate::paint::hints::{HINT, Hint, hint_column, hint_row};
use crate::paint::pen::Pen;
use crate::screens::dialog_box::{ButtonGrid, DialogBox, button_skin, title_pen};
use crate::screens::scroll::Scroll;

const WIDEST: f32 = 680.0;
const ABOUT_TOP: f32 = 52.0;
/// A column of keys needs this width, and columns that lack it go one under another.
const LEAST_COLUMN: f32 = 200.0;
const SPACING: f32 = 36.0;

pub fn show(canvas: &Canvas<'_>, help: &HelpView, scroll: &mut Scroll) {
    let dialog = DialogBox::new(canvas, WIDEST);
    let width = dialog.width;
    let body = Pen::new(if canvas.is_phone() { 15.0 } else { 16.0 }, TEXT).within(width);
    let small = Pen::new(13.0, QUIET).within(width);
    let side_by_side = ((width / LEAST_COLUMN) as usize).clamp(1, help.columns.len().max(1));
    let keys_top = ABOUT_TOP + canvas.height_of(&help.about, body) + 16.0;
    let keys_height: f32 = help.columns.chunks(side_by_side).map(height_of_columns).sum();
    let footnote_top = keys_top + keys_height;
    let height = footnote_top + canvas.height_of(&help.footnote, small);

    // A finger closes it by a button that stays in view, and a key needs only a hint.
    let close = ButtonGrid::new(canvas, 1, width, 1);
    let rooms = dialog.open(canvas, height, if canvas.is_touch() { close.height() } else { 0.0 });
    scroll.column(canvas, rooms.body, 0, |page| {
        page.label(pos2(0.0, 20.0), &help.title, title_pen(canvas).within(width - 110.0));
        if !canvas.is_touch() {
            hint_row(page, pos2(width, 20.0), &Hint::of_offers([&help.close]), HINT.right());
        }
        page.paragraph(pos2(0.0, ABOUT_TOP), &help.about, body);
        let mut top = keys_top;
        for columns in help.columns.chunks(side_by_side) {
            key_columns(page, top, width / side_by_side as f32, columns);
            top += height_of_columns(columns);
        }
        page.paragraph(pos2(0.0, footnote_top), &help.footnote, small);
        height
    });
    if canvas.is_touch() {
        button_skin(canvas).button(canvas, close.place(rooms.foot, 0), &help.close, true);
    }
}

fn height_of_columns(columns: &[KeyColumn]) -> f32 {
    let rows = columns.iter().map(|column| column.lines.len()).max().unwrap_or(0);
    SPACING * (rows + 1) as f32 + 22.0
}

fn key_columns(page: &Canvas<'_>, top: f32, column_width: f32, columns: &[KeyColumn]) {
    let pen = Pen::new(15.0, TEXT).within(column_width - 12.0);
    for (index, column) in columns.iter().enumerate() {
        let heading = pos2(column_width * index as f32, top + 18.0);
        page.text(heading, &column.heading, Pen::CAPTION);
        hint_column(
            page,
            heading + vec2(0.0, SPACING),
            SPACING,
            &Hint::of_keys(&column.lines),
            pen,
        );
    }
}

//! A short form with buttons under it, in a box over the page.

use egui::{Rangef, pos2};
use fangkuai_app::Text;
use fangkuai_app::view::dialogs::OptionsView;

use super::dialog_box::{ButtonGrid, DialogBox, button_skin, title_pen};
use super::form_row::FormRows;
use super::scroll::{Focus, Scroll};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{GOOD, QUIET};
use crate::paint::mouse;
use crate::paint::pen::Pen;

const WIDEST: f32 = 620.0;
const BUTTONS_A_ROW: usize = 2;
const TITLE_HEIGHT: f32 = 50.0;

pub fn show(canvas: &Canvas<'_>, options: &OptionsView, scroll: &mut Scroll, text: &Text) {
    let dialog = DialogBox::new(canvas, WIDEST);
    let width = dialog.width;
    let about = Pen::new(14.0, QUIET).within(width);
    let about_height = canvas.height_of(&options.about, about) + 14.0;
    let rows = FormRows::new(canvas, &options.form, width);
    // A phone shows the rows first, since the words could push them out of view.
    let (about_top, rows_top) = if canvas.is_phone() {
        (TITLE_HEIGHT + rows.height() + 6.0, TITLE_HEIGHT)
    } else {
        (TITLE_HEIGHT, TITLE_HEIGHT + about_height)
    };
    let height = TITLE_HEIGHT + about_height + rows.height();
    let buttons = ButtonGrid::new(canvas, options.buttons.len(), width, BUTTONS_A_ROW);

    // A click outside the box closes it. The box takes the clicks on itself, so that they do not.
    mouse::button(canvas, canvas.window(), &text.get("close"), &options.close);
    let rooms = dialog.open(canvas, height, buttons.height());
    mouse::sense(canvas, rooms.whole, &text.get("options"));

    let focus = options.form.focus.unwrap_or(0);
    let span = if focus == 0 { Rangef::point(0.0) } else { rows.span(focus, rows_top) };
    let page = &scroll
        .view(canvas, rooms.body, height, Focus::on(focus), span)
        .within(pos2(rooms.body.left(), 0.0), 1.0);
    let note = Pen::bold(
        if canvas.is_phone() { 14.0 } else { 16.0 },
        if options.has_best { GOOD } else { QUIET },
    );
    let note_width = page.width_of(&options.note, note).min(width / 2.0) + 1.0;
    page.label(pos2(width, 20.0), &options.note, note.right().within(note_width));
    page.label(
        pos2(0.0, 20.0),
        &options.title,
        title_pen(canvas).within(width - note_width - 12.0),
    );
    page.paragraph(pos2(0.0, about_top), &options.about, about);
    rows.show(page, pos2(0.0, rows_top), text);
    for (index, offer) in options.buttons.iter().enumerate() {
        button_skin(canvas).button(canvas, buttons.place(rooms.foot, index), offer, index == 0);
    }
}

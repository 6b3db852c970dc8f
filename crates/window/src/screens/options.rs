//! A short form with buttons under it, in a box over the page.

use egui::{Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::dialogs::OptionsView;

use super::form_row::{self, ROW_STEP};
use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{GOOD, QUIET, TEXT, VEIL};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::{column_and_row, panel};

const WIDEST: f32 = 620.0;
const BUTTONS_A_ROW: usize = 2;
const GAP: f32 = 12.0;

pub fn show(canvas: &Canvas<'_>, options: &OptionsView, text: &Text) {
    let window = canvas.window();
    let margin = if canvas.is_narrow() { 16.0 } else { 32.0 };
    let width = WIDEST.min(window.width() - 3.0 * margin);
    let body = Pen::new(14.0, QUIET).within(width);
    let rows_top = 66.0 + canvas.height_of(&options.about, body);
    let buttons_top = rows_top + ROW_STEP * options.form.rows.len() as f32 + 16.0;
    let step = vec2((width + GAP) / BUTTONS_A_ROW as f32, 66.0);
    let height = buttons_top + step.y * options.buttons.len().div_ceil(BUTTONS_A_ROW) as f32 - GAP;
    let inner = Rect::from_center_size(window.center(), vec2(width, height));

    canvas.fill(window, 0.0, VEIL);
    // A click outside the box closes it. The box takes the clicks on itself, so that they do not.
    mouse::button(canvas, window, &text.get("close"), &options.close);
    mouse::sense(canvas, inner.expand(margin), &text.get("options"));
    panel(canvas, inner.expand(margin));

    let page = &canvas.within(inner.min, 1.0);
    page.text(pos2(0.0, 16.0), &options.title, Pen::bold(28.0, TEXT).within(width / 2.0));
    let note = Pen::bold(16.0, if options.has_best { GOOD } else { QUIET });
    page.text(pos2(width, 18.0), &options.note, note.right().within(width / 2.0));
    page.paragraph(pos2(0.0, 48.0), &options.about, body);
    form_row::show_all(page, pos2(0.0, rows_top), width, &options.form, text);
    for (index, offer) in options.buttons.iter().enumerate() {
        let corner = pos2(0.0, buttons_top) + step * column_and_row(index, BUTTONS_A_ROW);
        let rect = Rect::from_min_size(corner, step - Vec2::splat(GAP));
        Skin::PLAIN.button(page, rect, offer, index == 0);
    }
}

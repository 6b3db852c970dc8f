//! A question, in a box over the page.

use egui::{Rect, pos2, vec2};
use fangkuai_app::view::dialogs::QuestionView;

use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{TEXT, VEIL};
use crate::paint::pen::Pen;
use crate::paint::widgets::{column_and_row, panel};

const WIDEST: f32 = 560.0;
const BUTTON_HEIGHT: f32 = 54.0;
const GAP: f32 = 12.0;

pub fn show(canvas: &Canvas<'_>, question: &QuestionView) {
    let window = canvas.window();
    let margin = if canvas.is_narrow() { 20.0 } else { 32.0 };
    let width = WIDEST.min(window.width() - 3.0 * margin);
    let heading = Pen::bold(24.0, TEXT).within(width);
    let body = Pen::new(16.0, TEXT).within(width);
    let words_top = canvas.height_of(&question.heading, heading) + 14.0;
    let buttons_top = words_top + canvas.height_of(&question.words, body) + 26.0;

    let count = question.menu.buttons.len();
    let columns = if canvas.is_narrow() { 1 } else { count.max(1) };
    let step = vec2((width + GAP) / columns as f32, BUTTON_HEIGHT + GAP);
    let height = buttons_top + step.y * (count / columns) as f32 - GAP;
    let inner = Rect::from_center_size(window.center(), vec2(width, height));
    canvas.fill(window, 0.0, VEIL);
    panel(canvas, inner.expand(margin));

    let page = &canvas.within(inner.min, 1.0);
    page.paragraph(pos2(0.0, 0.0), &question.heading, heading);
    page.paragraph(pos2(0.0, words_top), &question.words, body);
    Skin::PLAIN.menu(page, &question.menu, |index| {
        let corner = pos2(0.0, buttons_top) + step * column_and_row(index, columns);
        Rect::from_min_size(corner, step - vec2(GAP, GAP))
    });
}

//! A game's options, over the home screen.

use eframe::egui::{Rect, pos2, vec2};
use fangkuai_app::{App, Command, Options};

use super::form::{self, STEP};
use crate::paint::colours::{GOOD, QUIET, TEXT, VEIL};
use crate::paint::widgets::{Skin, panel};
use crate::paint::{Canvas, Pen};

const WIDEST: f32 = 620.0;

pub fn show(canvas: &Canvas<'_>, app: &App, options: &Options) {
    let (window, home, text) = (canvas.window(), app.home(), app.text());
    let (card, shown) = (&home.cards()[home.focus()], options.form(home, text));
    canvas.fill(window, 0.0, VEIL);
    canvas.button(window, &text.get("close"), Command::Back);
    let margin = if canvas.is_narrow() { 16.0 } else { 32.0 };
    let width = WIDEST.min(window.width() - 3.0 * margin);
    let (help, body) = (&card.about(text).unwrap_or_default(), Pen::new(14.0, QUIET).within(width));
    let rows_top = 66.0 + canvas.height_of(help, body);
    let buttons_top = rows_top + STEP * shown.rows.len() as f32 + 16.0;
    let choices = options.choices(home);
    let step = vec2((width + 12.0) / 2.0, 66.0);
    let height = buttons_top + step.y * choices.len().div_ceil(2) as f32 - 12.0;
    let inner = Rect::from_center_size(window.center(), vec2(width, height));
    canvas.sense(inner.expand(margin), &text.get("options"));
    panel(canvas, inner.expand(margin));

    let page = &canvas.within(inner.min, 1.0);
    page.text(pos2(0.0, 16.0), &card.title(text), Pen::bold(28.0, TEXT).within(width / 2.0));
    let note = Pen::bold(16.0, if card.best(text).is_some() { GOOD } else { QUIET });
    page.text(pos2(width, 18.0), &options.note(home, text), note.right().within(width / 2.0));
    page.paragraph(pos2(0.0, 48.0), help, body);
    for (index, row) in shown.rows.iter().enumerate() {
        let rect =
            Rect::from_min_size(pos2(0.0, rows_top + STEP * index as f32), vec2(width, STEP - 4.0));
        form::row(page, rect, (index, row), shown.focus, text);
    }
    let place = |index: usize| {
        Rect::from_min_size(
            pos2(0.0, buttons_top) + step * vec2((index % 2) as f32, (index / 2) as f32),
            step - vec2(12.0, 12.0),
        )
    };
    for (index, choice) in choices.into_iter().enumerate() {
        Skin::PLAIN.button(page, place(index), choice, index == 0, text);
    }
}

//! Help, over any screen.

use eframe::egui::{Rect, pos2, vec2};
use fangkuai_app::{Help, Text};

use crate::paint::colours::{QUIET, TEXT, VEIL};
use crate::paint::widgets::{HINT, Hint, hint_column, hint_row, panel};
use crate::paint::{Canvas, Pen};

const WIDEST: f32 = 680.0;
const SPACING: f32 = 36.0;

pub fn show(canvas: &Canvas<'_>, text: &Text, help: &Help) {
    let window = canvas.window();
    canvas.fill(window, 0.0, VEIL);
    let margin = if canvas.is_narrow() { 20.0 } else { 36.0 };
    let width = WIDEST.min(window.width() - 3.0 * margin);
    let (about, footnote, columns) = (help.about(text), help.footnote(text), help.columns(text));
    let (body, small) = (Pen::new(16.0, TEXT).within(width), Pen::new(13.0, QUIET).within(width));
    let rows = columns.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0);
    let keys_top = 56.0 + canvas.height_of(&about, body) + 34.0;
    let footnote_top = keys_top + SPACING * (rows + 1) as f32 + 4.0;
    let height = footnote_top + canvas.height_of(&footnote, small);

    let inner = Rect::from_center_size(window.center(), vec2(width, height));
    panel(canvas, inner.expand(margin));
    let page = &canvas.within(inner.min, 1.0);
    page.text(pos2(0.0, 16.0), &help.title(text), Pen::bold(28.0, TEXT).within(width - 140.0));
    hint_row(page, pos2(width, 16.0), &Hint::of_choices(&[help.close()], text), HINT.right());
    page.paragraph(pos2(0.0, 56.0), &about, body);
    let share = width / columns.len() as f32;
    for ((heading, lines), column) in columns.into_iter().zip(0u8..) {
        let top = pos2(share * f32::from(column), keys_top);
        page.text(top, &heading, Pen::CAPTION);
        let pen = Pen::new(15.0, TEXT).within(share - 12.0);
        hint_column(page, top + vec2(0.0, SPACING), SPACING, &Hint::of_keys(lines), pen);
    }
    page.paragraph(pos2(0.0, footnote_top), &footnote, small);
}

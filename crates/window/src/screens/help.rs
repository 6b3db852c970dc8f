//! Help, in a box over the page.

use egui::{Rect, pos2, vec2};
use fangkuai_app::view::dialogs::HelpView;

use crate::paint::canvas::Canvas;
use crate::paint::colours::{QUIET, TEXT, VEIL};
use crate::paint::hints::{HINT, Hint, hint_column, hint_row};
use crate::paint::pen::Pen;
use crate::paint::widgets::panel;

const WIDEST: f32 = 680.0;
const ABOUT_TOP: f32 = 56.0;
const SPACING: f32 = 36.0;

pub fn show(canvas: &Canvas<'_>, help: &HelpView) {
    let window = canvas.window();
    let margin = if canvas.is_narrow() { 20.0 } else { 36.0 };
    let width = WIDEST.min(window.width() - 3.0 * margin);
    let body = Pen::new(16.0, TEXT).within(width);
    let small = Pen::new(13.0, QUIET).within(width);
    let rows = help.columns.iter().map(|column| column.lines.len()).max().unwrap_or(0);
    let keys_top = ABOUT_TOP + canvas.height_of(&help.about, body) + 34.0;
    let footnote_top = keys_top + SPACING * (rows + 1) as f32 + 4.0;
    let height = footnote_top + canvas.height_of(&help.footnote, small);

    let inner = Rect::from_center_size(window.center(), vec2(width, height));
    canvas.fill(window, 0.0, VEIL);
    panel(canvas, inner.expand(margin));
    let page = &canvas.within(inner.min, 1.0);
    page.text(pos2(0.0, 16.0), &help.title, Pen::bold(28.0, TEXT).within(width - 140.0));
    hint_row(page, pos2(width, 16.0), &Hint::of_offers([&help.close]), HINT.right());
    page.paragraph(pos2(0.0, ABOUT_TOP), &help.about, body);

    let column_width = width / help.columns.len() as f32;
    let pen = Pen::new(15.0, TEXT).within(column_width - 12.0);
    for (index, column) in help.columns.iter().enumerate() {
        let top = pos2(column_width * index as f32, keys_top);
        page.text(top, &column.heading, Pen::CAPTION);
        hint_column(page, top + vec2(0.0, SPACING), SPACING, &Hint::of_keys(&column.lines), pen);
    }
    page.paragraph(pos2(0.0, footnote_top), &help.footnote, small);
}

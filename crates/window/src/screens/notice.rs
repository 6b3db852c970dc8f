//! A notice, at the top of any screen. A click dismisses it.

use eframe::egui::{Rect, pos2, vec2};
use fangkuai_app::{Command, Notice, Text, Tone};

use crate::paint::colours::{GOOD, RAISED, TEXT, WARNING};
use crate::paint::{Canvas, Pen};

const WIDEST: f32 = 760.0;

pub fn show(canvas: &Canvas<'_>, text: &Text, notice: &Notice) {
    let heading = text.get(notice.heading);
    let colour = if notice.tone == Tone::Trouble { WARNING } else { GOOD };
    let (title, body) = (Pen::bold(15.0, colour), Pen::new(14.0, TEXT));
    let width = (canvas.width_of(&notice.detail, body) + 2.0)
        .min(WIDEST)
        .max(canvas.width_of(&heading, title));
    let body = body.within(width);
    let below =
        if notice.detail.is_empty() { 0.0 } else { 6.0 + canvas.height_of(&notice.detail, body) };
    let inner = Rect::from_min_size(
        pos2(canvas.window().center().x - width / 2.0, 26.0),
        vec2(width, 18.0 + below),
    );
    let rect = inner.expand2(vec2(20.0, 13.0));
    canvas.fill(rect, 12.0, RAISED);
    canvas.edge(rect, 12.0, 1.0, colour);
    canvas.text(inner.min + vec2(0.0, 9.0), &heading, title);
    canvas.paragraph(inner.min + vec2(0.0, 26.0), &notice.detail, body);
    canvas.button(rect, &heading, Command::DismissNotice);
}

//! A notice, at the edge of any screen. A click dismisses it.

use eframe::egui::{Rect, pos2, vec2};
use fangkuai_app::{App, Command, Notice, Screen, Tone};

use crate::paint::colours::{GOOD, RAISED, TEXT, WARNING};
use crate::paint::{Canvas, Pen};

const WIDEST: f32 = 760.0;

pub fn show(canvas: &Canvas<'_>, app: &App, notice: &Notice) {
    let (heading, window) = (app.text().get(notice.heading), canvas.window());
    // In play it must stay clear of the field, so the detail waits for a pause.
    let (detail, margin) = if app.is_playing() {
        ("", vec2(12.0, 3.0))
    } else {
        (&notice.detail[..], vec2(20.0, 13.0))
    };
    let widest = WIDEST.min(window.width() - 60.0);
    let colour = if notice.tone == Tone::Trouble { WARNING } else { GOOD };
    let (title, body) = (Pen::bold(15.0, colour).within(widest), Pen::new(14.0, TEXT));
    let width =
        (canvas.width_of(detail, body) + 2.0).min(widest).max(canvas.width_of(&heading, title));
    let body = body.within(width);
    let below = if detail.is_empty() { 0.0 } else { 6.0 + canvas.height_of(detail, body) };
    let is_over_buttons = matches!(app.screen(), Screen::Results(_) | Screen::Replay(_));
    let top = if is_over_buttons {
        2.0 * margin.y
    } else {
        window.bottom() - 2.0 * margin.y - 18.0 - below
    };
    let inner =
        Rect::from_min_size(pos2(window.center().x - width / 2.0, top), vec2(width, 18.0 + below));
    let rect = inner.expand2(margin);
    canvas.fill(rect, 12.0, RAISED);
    canvas.edge(rect, 12.0, 1.0, colour);
    canvas.text(inner.min + vec2(0.0, 9.0), &heading, title);
    canvas.paragraph(inner.min + vec2(0.0, 26.0), detail, body);
    canvas.button(rect, &heading, Command::DismissNotice);
}

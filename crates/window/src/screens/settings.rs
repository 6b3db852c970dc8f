//! The settings: a page of rows, with the test board beside it.

use eframe::egui::{Rangef, Rect, pos2, vec2};
use fangkuai_app::{App, Command, Field, Form, Scene, Setup};

use super::form::{self, STEP};
use super::{Scroll, frame};
use crate::paint::colours::{FOCUS, QUIET};
use crate::paint::widgets::{HINT, Hint, hint_row, panel, pills};
use crate::paint::{Canvas, Pen};
use crate::play;

const WIDEST_FORM: f32 = 700.0;

pub fn show(canvas: &Canvas<'_>, app: &App, setup: &Setup, scroll: &mut Scroll) {
    frame::show(canvas, app, None);
    let (room, shown) = (frame::room(canvas), app.settings_form(setup));
    let width =
        if canvas.is_narrow() { room.width() } else { WIDEST_FORM.min(room.width() * 0.62) };
    let (left, right) = room.split_left_right_at_x(room.left() + width);
    if let Field::Pages(names, current) = &shown.rows[0].field {
        pills(canvas, left.with_max_y(left.top() + 42.0), names, *current, shown.focus == 0);
    }
    let (top, trial) = (room.top() + 54.0, setup.trial(app.now()));
    match trial {
        Some(scene) if canvas.is_narrow() && setup.is_trying() => {
            return board(canvas, left.with_min_y(top), app, setup, scene);
        }
        Some(scene) if !canvas.is_narrow() => {
            board(canvas, right.with_min_x(right.left() + 20.0).with_min_y(top), app, setup, scene)
        }
        _ => {}
    }
    rows(canvas, left.with_min_y(top), app, &shown, scroll);
}

fn rows(canvas: &Canvas<'_>, rect: Rect, app: &App, shown: &Form, scroll: &mut Scroll) {
    panel(canvas, rect);
    let (inner, pen) = (rect.shrink(14.0), Pen::new(14.0, QUIET).within(rect.width() - 60.0));
    let note = &shown.rows[shown.focus].note;
    let usual_note = if canvas.is_narrow() { 70.0 } else { 50.0 };
    let list =
        inner.with_max_y(inner.bottom() - (canvas.height_of(note, pen) + 10.0).max(usual_note));
    canvas.paragraph(list.left_bottom() + vec2(16.0, 10.0), note, pen);
    // The first row is the pages, which stand over the panel.
    let top = |index: usize| STEP * (index as f32 - 1.0);
    let span = Rangef::new(top(shown.focus), top(shown.focus + 1));
    let view = &scroll.view(
        canvas,
        list.with_max_x(list.right() - 2.0),
        top(shown.rows.len()),
        shown.focus,
        span,
    );
    for (index, row) in shown.rows.iter().enumerate().skip(1) {
        let place = Rect::from_min_size(
            pos2(list.left(), top(index)),
            vec2(list.width() - 2.0, STEP - 4.0),
        );
        form::row(view, place, (index, row), shown.focus, app.text());
    }
}

fn board(canvas: &Canvas<'_>, rect: Rect, app: &App, setup: &Setup, scene: Scene<'_>) {
    let (text, inner) = (app.text(), rect.shrink(20.0));
    panel(canvas, rect);
    canvas.button(rect, &text.get("test-board"), Command::Try);
    canvas.text(inner.min + vec2(4.0, 8.0), &text.get("test-board"), Pen::CAPTION);
    if setup.is_trying() {
        canvas.edge(rect, 14.0, 2.0, FOCUS);
    }
    let mut hints = app.footer();
    hints.retain(|choice| {
        choice.command == if setup.is_trying() { Command::Back } else { Command::Try }
    });
    hint_row(
        canvas,
        inner.right_top() + vec2(0.0, 8.0),
        &Hint::of_choices(&hints, text),
        HINT.right(),
    );
    play::board(canvas, app, scene, inner.with_min_y(inner.top() + 30.0), None);
}

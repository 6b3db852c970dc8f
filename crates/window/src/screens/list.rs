//! A long list in a box over the page: files to pick from, or lines of text.

use egui::{Rangef, Rect, pos2, vec2};
use fangkuai_app::command::Command;
use fangkuai_app::view::dialogs::ListView;

use super::scroll::{Focus, Scroll};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, QUIET, RAISED, TEXT, VEIL};
use crate::paint::hints::{HINT, Hint, hint_row};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::panel;

const WIDEST: f32 = 560.0;
const TALLEST: f32 = 640.0;
const CHOICE_HEIGHT: f32 = 44.0;
const LINE_HEIGHT: f32 = 22.0;

pub fn show(canvas: &Canvas<'_>, list: &ListView<'_>, scroll: &mut Scroll) {
    let window = canvas.window();
    let margin = if canvas.is_narrow() { 20.0 } else { 32.0 };
    let size = vec2(WIDEST, TALLEST).min(window.size() - vec2(3.0, 3.0) * margin);
    let inner = Rect::from_center_size(window.center(), size);
    canvas.fill(window, 0.0, VEIL);
    panel(canvas, inner.expand(margin));
    canvas.text(inner.min + vec2(0.0, 14.0), &list.title, Pen::bold(28.0, TEXT).within(size.x));
    canvas.text(inner.min + vec2(0.0, 48.0), &list.note, Pen::new(14.0, QUIET).within(size.x));
    let hints = Hint::of_offers(&list.offers);
    hint_row(canvas, inner.left_bottom() - vec2(0.0, 8.0), &hints, HINT.within(size.x));
    let room = inner.with_min_y(inner.top() + 72.0).with_max_y(inner.bottom() - 38.0);
    rows(canvas, room, list, scroll);
}

fn rows(canvas: &Canvas<'_>, room: Rect, list: &ListView<'_>, scroll: &mut Scroll) {
    let step = if list.click.is_some() { CHOICE_HEIGHT } else { LINE_HEIGHT };
    let top_of = |row: usize| step * row as f32;
    // Text starts at the focus, so all that fits below it is to be in view.
    let in_view = if list.click.is_some() { step } else { room.height() };
    let span = Rangef::new(top_of(list.focus), top_of(list.focus) + in_view);
    // Another folder is another list, and its length is the sign of that.
    let focus = Focus { list: list.rows.len(), item: list.focus };
    let rows = &scroll.view(canvas, room, top_of(list.rows.len()), focus, span);

    for row in scroll.rows_in_view(room, step, list.rows.len()) {
        let rect = Rect::from_min_size(pos2(room.left(), top_of(row)), vec2(room.width(), step));
        if let Some(click) = &list.click {
            choice(rows, rect, list, row, click);
        } else {
            let size = if canvas.is_narrow() { 12.0 } else { 16.0 };
            let pen = Pen::new(size, TEXT).within(rect.width());
            rows.text(rect.left_center(), &list.rows[row], pen);
        }
    }
}

fn choice(canvas: &Canvas<'_>, rect: Rect, list: &ListView<'_>, row: usize, click: &Command) {
    let words = &list.rows[row];
    let pointer = mouse::sense(canvas, rect, words);
    if pointer.clicked {
        canvas.send((list.set_focus)(row));
        canvas.send(click.clone());
    }
    if pointer.is_over || row == list.focus {
        canvas.fill(rect.shrink(1.0), 10.0, RAISED);
    }
    if row == list.focus {
        canvas.edge(rect.shrink(1.0), 10.0, 2.0, FOCUS);
    }
    let is_folder = words.ends_with('/');
    let pen = Pen::new(16.0, if is_folder { QUIET } else { TEXT }).within(rect.width() - 32.0);
    canvas.text(rect.left_center() + vec2(16.0, 0.0), words, pen);
}

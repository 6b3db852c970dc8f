//! A long list over any screen: files to pick from, or lines of text.

use eframe::egui::{Rangef, Rect, pos2, vec2};
use fangkuai_app::{Command, List, Text};

use super::Scroll;
use crate::paint::colours::{FOCUS, QUIET, RAISED, TEXT, VEIL};
use crate::paint::widgets::{HINT, Hint, hint_row, panel};
use crate::paint::{Canvas, Pen};

const WIDEST: f32 = 560.0;
const TALLEST: f32 = 640.0;
const CLICKED_ROW: f32 = 44.0;
const TEXT_ROW: f32 = 22.0;

pub fn show(canvas: &Canvas<'_>, text: &Text, list: &List<'_>, scroll: &mut Scroll) {
    let window = canvas.window();
    canvas.fill(window, 0.0, VEIL);
    let margin = if canvas.is_narrow() { 20.0 } else { 32.0 };
    let size = vec2(WIDEST, TALLEST).min(window.size() - vec2(3.0, 3.0) * margin);
    let inner = Rect::from_center_size(window.center(), size);
    panel(canvas, inner.expand(margin));
    canvas.text(inner.min + vec2(0.0, 14.0), &list.title, Pen::bold(28.0, TEXT).within(size.x));
    canvas.text(inner.min + vec2(0.0, 48.0), &list.note, Pen::new(14.0, QUIET).within(size.x));
    let hints = Hint::of_choices(&list.choices, text);
    hint_row(canvas, inner.left_bottom() - vec2(0.0, 8.0), &hints, HINT.within(size.x));
    let room = inner.with_min_y(inner.top() + 72.0).with_max_y(inner.bottom() - 38.0);
    rows(canvas, room, list, scroll);
}

fn rows(canvas: &Canvas<'_>, room: Rect, list: &List<'_>, scroll: &mut Scroll) {
    let step = if list.click.is_some() { CLICKED_ROW } else { TEXT_ROW };
    let top = |row: usize| step * row as f32;
    // Text starts at the focus, so all that fits below it is to be in view.
    let in_view = if list.click.is_some() { step } else { room.height() };
    let span = Rangef::new(top(list.focus), top(list.focus) + in_view);
    // Another folder is another list, though its focus may be on the same row.
    let list_and_row = list.rows.len().wrapping_mul(1 << 20) ^ list.focus;
    let view = &scroll.view(canvas, room, top(list.rows.len()), list_and_row, span);
    let first = (scroll.top() / step) as usize;
    let last = (scroll.bottom(room) / step) as usize;
    for (row, words) in list.rows.iter().enumerate().take(last + 1).skip(first) {
        let rect = Rect::from_min_size(pos2(room.left(), top(row)), vec2(room.width(), step));
        let Some(click) = list.click else {
            let size = if canvas.is_narrow() { 12.0 } else { 16.0 };
            view.text(rect.left_center(), words, Pen::new(size, TEXT).within(room.width()));
            continue;
        };
        let is_pointed_at = view.button_for(rect, words, &[Command::Focus(row), click]).over;
        if is_pointed_at || row == list.focus {
            view.fill(rect.shrink(1.0), 10.0, RAISED);
        }
        if row == list.focus {
            view.edge(rect.shrink(1.0), 10.0, 2.0, FOCUS);
        }
        let colour = if words.ends_with('/') { QUIET } else { TEXT };
        let pen = Pen::new(16.0, colour).within(room.width() - 32.0);
        view.text(rect.left_center() + vec2(16.0, 0.0), words, pen);
    }
}

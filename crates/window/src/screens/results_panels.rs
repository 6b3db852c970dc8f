//! The panels under a game's results: its history, and what the coach made of it.

use egui::{Rect, Vec2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::results::{Aside, CoachPanel, Costly, History};

use super::{chart, standings};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{QUIET, RAISED, TEXT, themed};
use crate::paint::hints::{HINT, cap, cap_width};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::{noted_panel, titled_panel};

/// Paints the game beside the earlier ones.
pub fn history(canvas: &Canvas<'_>, rect: Rect, history: &History, text: &Text) {
    match history {
        History::Match { caption, standings, .. } => {
            standings::bars(canvas, titled_panel(canvas, rect, caption), standings);
        }
        History::Solo { chart: shown, is_charted, .. } if canvas.is_phone() => {
            let room = titled_panel(canvas, rect, &shown.caption);
            chart::show(canvas, room, shown, *is_charted, text);
        }
        History::Solo { chart: shown, is_charted, aside: list } => {
            let aside_width = 116.0 + 96.0 * columns_of(list) as f32;
            let (left, right) = rect.split_left_right_at_x(rect.right() - aside_width);
            let room = titled_panel(canvas, left, &shown.caption);
            chart::show(canvas, room, shown, *is_charted, text);
            aside(canvas, right.with_min_x(right.left() + 16.0), list, Aside::ROWS, text);
        }
    }
}

fn columns_of(aside: &Aside) -> usize {
    aside.items.len().div_ceil(Aside::ROWS).max(1)
}

/// Paints the short list beside the chart. Its items fill one column after another.
/// `rows` is how many rows of items `rect` is to be shared among.
pub fn aside(canvas: &Canvas<'_>, rect: Rect, aside: &Aside, rows: usize, text: &Text) {
    const GAP: Vec2 = vec2(6.0, 6.0);
    let room = titled_panel(canvas, rect, &aside.caption);
    if aside.items.is_empty() {
        canvas.label(
            room.center(),
            &text.get("no-scores"),
            Pen::new(16.0, QUIET).centred().within(room.width()),
        );
    }
    let columns = columns_of(aside);
    let step = (room.size() + GAP) / vec2(columns as f32, rows as f32);
    let margin = vec2(if columns > 2 { 8.0 } else { 14.0 }, 0.0);
    for (index, item) in aside.items.iter().enumerate() {
        let place = vec2((index / Aside::ROWS) as f32, (index % Aside::ROWS) as f32);
        let row = Rect::from_min_size(room.min + step * place, step - GAP);
        canvas.fill(row, 8.0, RAISED);
        canvas.text(row.left_center() + margin, &item.label, Pen::new(13.0, QUIET));
        if aside.lit == Some(index) {
            canvas.edge(row, 8.0, 1.0, QUIET);
        }
        let pen = Pen::bold(16.0, TEXT).right().within(row.width() - 46.0);
        canvas.text(row.right_center() - margin, &item.value, pen);
    }
}

/// Paints the costliest placements, or with none of those only the coach's status, large.
pub fn coach(canvas: &Canvas<'_>, rect: Rect, coach: &CoachPanel) {
    let gap = if canvas.is_touch() { 3.0 } else { 8.0 };
    if coach.costliest.is_empty() {
        let room = titled_panel(canvas, rect, &coach.caption);
        let pen = Pen::bold(22.0, TEXT).centred().within(room.width());
        canvas.text(room.center(), &coach.status, pen);
        return;
    }
    let room = noted_panel(canvas, rect, &coach.caption, Some(&coach.status));
    let step = (room.height() + gap) / 3.0;
    for (index, costly) in coach.costliest.iter().enumerate() {
        let corner = room.min + vec2(0.0, step * index as f32);
        costly_row(canvas, Rect::from_min_size(corner, vec2(room.width(), step - gap)), costly);
    }
}

fn costly_row(canvas: &Canvas<'_>, row: Rect, costly: &Costly) {
    let offer = &costly.offer;
    let left = row.left_center();
    let pointer = mouse::button(canvas, row, &offer.label, &offer.command);
    canvas.fill(row, 10.0, RAISED);
    canvas.dot(left + vec2(18.0, 0.0), 6.0, themed(costly.mood.colour()));
    let label_width = canvas.text(left + vec2(34.0, 0.0), &offer.label, Pen::bold(16.0, TEXT));
    let indent = 44.0 + label_width;
    let colour = if pointer.is_over { TEXT } else { QUIET };
    let pen = Pen::new(15.0, colour).within(row.width() - indent - 40.0);
    canvas.label(left + vec2(indent, 0.0), &costly.reason, pen);
    if let Some(key) = &offer.cap {
        cap(canvas, row.right_center() - vec2(cap_width(canvas, key, HINT) + 11.0, 0.0), key, HINT);
    }
}

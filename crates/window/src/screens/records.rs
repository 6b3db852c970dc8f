//! The records: a list of tables, and one view of the table in focus.

use eframe::egui::{Rangef, Rect, lerp, pos2, vec2};
use fangkuai_app::{App, Command, GameLine, Records, Text, View};

use super::{Scroll, chart, frame};
use crate::paint::colours::{FOCUS, GOOD, QUIET, RAISED, TEXT};
use crate::paint::widgets::{panel, pills, sign};
use crate::paint::{Canvas, Pen};

const LIST_WIDTH: f32 = 250.0;
const ITEM: f32 = 48.0;
const ROW: f32 = 43.0;
/// The width of a row's small button.
const ACTION: f32 = 34.0;
const DELETE: &[&[(f32, f32)]] = &[
    &[(-7.0, -4.5), (7.0, -4.5)],
    &[(-2.5, -7.5), (2.5, -7.5)],
    &[(-5.0, -4.5), (-4.0, 7.0), (4.0, 7.0), (5.0, -4.5)],
];
const DOWNLOAD: &[&[(f32, f32)]] = &[
    &[(0.0, -7.0), (0.0, 3.0)],
    &[(-4.0, -1.0), (0.0, 3.0), (4.0, -1.0)],
    &[(-6.0, 7.0), (6.0, 7.0)],
];
const WATCH: &[&[(f32, f32)]] =
    &[&[(-4.0, 0.0), (-4.0, -6.0), (6.0, 0.0), (-4.0, 6.0), (-4.0, 0.0)]];

pub fn show(canvas: &Canvas<'_>, app: &App, records: &Records, [tables, rows]: [&mut Scroll; 2]) {
    frame::show(canvas, app, None);
    let (room, text, narrow) = (frame::room(canvas), app.text(), canvas.is_narrow());
    // The list stands beside the table, or in a narrow window over it.
    let (side, rest) = if narrow {
        let side = room.with_max_y(room.top() + 2.0 * ITEM - 4.0);
        (side, room.with_min_y(side.bottom() + 12.0))
    } else {
        let side = room.with_max_x(room.left() + LIST_WIDTH);
        (side, room.with_min_x(side.right() + 24.0))
    };
    pages(canvas, side, records, tables, text);

    panel(canvas, rest);
    let inner = rest.shrink(if narrow { 14.0 } else { 24.0 });
    let title = Pen::bold(26.0, TEXT).within(inner.width() * 0.6);
    canvas.text(inner.min + vec2(0.0, 14.0), &records.title(records.page(), text), title);
    canvas.text(
        inner.right_top() + vec2(0.0, 14.0),
        &records.note(text),
        Pen::new(15.0, QUIET).right().within(inner.width() * 0.38),
    );
    let views = Rect::from_x_y_ranges(inner.x_range(), inner.top() + 44.0..=inner.top() + 82.0);
    pills(
        canvas,
        views,
        &View::ALL.map(|view| text.get(view.label())),
        records.view() as usize,
        false,
    );
    let room = inner.with_min_y(views.bottom() + 14.0);
    let has_any = match records.view() {
        View::Best | View::History => games(canvas, room, app, records, rows),
        View::Progress => progress(canvas, room, records, text),
        View::Coach => {
            progress(canvas, room, records, text)
                && habits(canvas, room.with_min_y(room.center().y), records, text)
        }
        View::Totals => totals(canvas, room, records, text),
    };
    if !has_any {
        canvas.text(
            room.center(),
            &records.nothing(text),
            Pen::new(18.0, QUIET).centred().within(room.width()),
        );
    }
}

fn pages(canvas: &Canvas<'_>, room: Rect, records: &Records, scroll: &mut Scroll, text: &Text) {
    let (columns, focus) = (if canvas.is_narrow() { 2 } else { 1 }, records.page());
    let step = vec2(room.width() / columns as f32, ITEM);
    let item = |index: usize| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(pos2(room.left(), 0.0) + step * place, step - vec2(0.0, 4.0))
    };
    let list =
        scroll.view(canvas, room, item(records.pages() - 1).bottom(), focus, item(focus).y_range());
    for index in (0..records.pages()).filter(|&index| list.shows(item(index))) {
        let (rect, title) = (item(index), records.title(index, text));
        let lit = list.button(rect, &title, Command::Focus(index)).over || index == focus;
        if index == focus {
            list.fill(rect, 12.0, RAISED);
        }
        if index == focus && records.row().is_none() {
            list.edge(rect, 12.0, 2.0, FOCUS);
        }
        let pen = Pen::bold(16.0, if lit { TEXT } else { QUIET }).within(step.x - 28.0);
        list.text(rect.left_center() + vec2(16.0, 0.0), &title, pen);
    }
}

fn games(
    canvas: &Canvas<'_>,
    room: Rect,
    app: &App,
    records: &Records,
    scroll: &mut Scroll,
) -> bool {
    let text = app.text();
    let count = records.lines();
    // The small buttons of each row, from its right end.
    let mut actions = vec![(Command::Delete, "delete", DELETE)];
    if app.front().transfers_files() {
        actions.insert(0, (Command::Download, "download", DOWNLOAD));
    }
    // Where the lead and each column end, as shares of the width. A narrow window shows fewer.
    let ends: &[f32] = match (canvas.is_narrow(), records.page()) {
        (true, _) => &[0.42, 0.8, 0.98],
        (false, 0) => &[0.27, 0.47, 0.57, 0.68, 0.77, 1.0],
        (false, _) => &[0.16, 0.38, 0.5, 0.63, 0.75, 1.0],
    };
    let columns = Rangef::new(room.left(), room.right() - 46.0 - ACTION * actions.len() as f32);
    let x = |column: usize| lerp(columns, ends[column]);
    for (column, label) in
        Records::COLUMNS.into_iter().enumerate().take(ends.len() - 1).filter(|_| count > 0)
    {
        canvas.text(pos2(x(column + 1), room.top() + 10.0), &text.get(label), Pen::CAPTION.right());
    }
    let (room, focus) = (room.with_min_y(room.top() + 28.0), records.row().unwrap_or(0));
    let place = |row: usize| {
        Rect::from_min_size(pos2(room.left(), ROW * row as f32), vec2(room.width(), ROW - 5.0))
    };
    // Another page or view is another list, which starts from its top.
    let list_and_row =
        (records.page() * View::ALL.len() + records.view() as usize).wrapping_mul(1 << 20) ^ focus;
    let list =
        &scroll.view(canvas, room, ROW * count as f32 - 5.0, list_and_row, place(focus).y_range());
    for row in (scroll.top() / ROW) as usize..count.min((scroll.bottom(room) / ROW) as usize + 1) {
        let (rect, GameLine { lead, cells, is_best, is_ranked, has_record }) =
            (place(row), records.line(row, text));
        let over = list.button_for(rect, &cells[0], &[Command::Row(row), Command::Watch]).over;
        let (y, focused) = (rect.center().y, records.row() == Some(row));
        list.fill(rect, 9.0, RAISED);
        if focused {
            list.edge(rect, 9.0, 2.0, FOCUS);
        }
        if has_record {
            let colour = if over || focused { TEXT } else { QUIET };
            sign(list, rect.right_center() - vec2(20.0, 0.0), WATCH, colour);
        }
        for (&(command, label, strokes), place) in actions.iter().zip(0u8..) {
            if command == Command::Download && !has_record {
                continue;
            }
            let centre = rect.right_center() - vec2(54.0 + ACTION * f32::from(place), 0.0);
            let button = Rect::from_center_size(centre, vec2(ACTION, rect.height()));
            let over =
                list.button_for(button, &text.get(label), &[Command::Row(row), command]).over;
            sign(list, centre, strokes, if over { TEXT } else { QUIET });
        }
        list.text(
            pos2(rect.left() + 14.0, y),
            &lead,
            Pen::bold(15.0, QUIET).within(x(0) - rect.left() - 14.0),
        );
        let result = Pen::bold(
            18.0,
            if is_best {
                GOOD
            } else if is_ranked {
                TEXT
            } else {
                QUIET
            },
        );
        let pens = [
            result,
            Pen::new(16.0, TEXT),
            Pen::new(16.0, TEXT),
            Pen::new(16.0, TEXT),
            Pen::new(14.0, QUIET),
        ];
        for (column, (words, pen)) in cells.iter().zip(pens).enumerate().take(ends.len() - 1) {
            list.text(
                pos2(x(column + 1), y),
                words,
                pen.right().within(x(column + 1) - x(column) - 6.0),
            );
        }
    }
    count > 0
}

fn progress(canvas: &Canvas<'_>, room: Rect, records: &Records, text: &Text) -> bool {
    let charts = records.charts(text);
    let step = room.height() / charts.len().max(2) as f32;
    for (own, index) in charts.iter().zip(0u8..) {
        let top = room.top() + step * f32::from(index);
        canvas.text(pos2(room.left(), top + 12.0), &own.caption, Pen::CAPTION);
        chart::runs(
            canvas,
            Rect::from_x_y_ranges(room.x_range(), top + 24.0..=top + step - 6.0),
            own,
            false,
            text,
        );
    }
    !charts.is_empty()
}

fn habits(canvas: &Canvas<'_>, room: Rect, records: &Records, text: &Text) -> bool {
    canvas.text(room.min + vec2(0.0, 12.0), &text.get("commonest-fault"), Pen::CAPTION);
    let (habits, step) = (records.habits(text), ROW.min((room.height() - 30.0) / 4.0));
    for ([when, fault, rate], index) in habits.iter().zip(0u8..) {
        let row = Rect::from_min_size(
            room.min + vec2(0.0, 30.0 + step * f32::from(index)),
            vec2(room.width(), step - 5.0),
        );
        let (inner, third) = (row.shrink2(vec2(14.0, 0.0)), row.width() / 3.0 - 14.0);
        canvas.fill(row, 9.0, RAISED);
        canvas.text(inner.left_center(), when, Pen::new(14.0, QUIET).within(third));
        canvas.text(inner.center(), fault, Pen::bold(16.0, TEXT).centred().within(third));
        canvas.text(inner.right_center(), rate, Pen::new(14.0, QUIET).right().within(third));
    }
    !habits.is_empty()
}

fn totals(canvas: &Canvas<'_>, room: Rect, records: &Records, text: &Text) -> bool {
    let (totals, columns) = (records.totals(text), if canvas.is_narrow() { 2 } else { 3 });
    let step = vec2((room.width() + 12.0) / columns as f32, 104.0);
    for (index, (label, value)) in totals.iter().enumerate() {
        let corner = room.min + step * vec2((index % columns) as f32, (index / columns) as f32);
        canvas.fill(Rect::from_min_size(corner, step - vec2(12.0, 12.0)), 12.0, RAISED);
        canvas.text(corner + vec2(20.0, 26.0), label, Pen::CAPTION.within(step.x - 52.0));
        canvas.text(corner + vec2(20.0, 60.0), value, Pen::bold(32.0, TEXT).within(step.x - 52.0));
    }
    !totals.is_empty()
}

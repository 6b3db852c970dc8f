//! The records: a list of tables, and one page of the table that is open.

use egui::{Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::chart::Chart;
use fangkuai_app::view::records::{Habit, RecordsBody, RecordsView};
use fangkuai_app::view::widgets::Labelled;

use super::scroll::{Focus, Scroll};
use super::{chart, game_list, tabbed};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, QUIET, RAISED, TEXT};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::{column_and_row, panel, pills};

const TABLES_WIDTH: f32 = 250.0;
/// The distance from one table's title to the next.
const TABLE_STEP: f32 = 48.0;

/// How far each of the records' lists has scrolled.
#[derive(Default)]
pub struct Scrolls {
    tables: Scroll,
    games: Scroll,
}

pub fn show(
    canvas: &Canvas<'_>,
    records: &RecordsView<'_>,
    frame: &Frame<'_>,
    scrolls: &mut Scrolls,
    text: &Text,
) {
    tabbed::show(canvas, frame, None, text);
    let (tables_room, rect) = split(canvas, tabbed::room(canvas));
    tables(canvas, tables_room, records, &mut scrolls.tables);

    panel(canvas, rect);
    let room = header(canvas, rect.shrink(if canvas.is_narrow() { 14.0 } else { 24.0 }), records);
    match &records.body {
        RecordsBody::Empty(reason) => {
            // The next list of games is then a new one, even if it is the last one again.
            scrolls.games = Scroll::default();
            canvas.text(
                room.center(),
                reason,
                Pen::new(18.0, QUIET).centred().within(room.width()),
            );
        }
        RecordsBody::Games(games) => {
            // Each page of each table is a list of its own, which starts from its top.
            let list = records.table * records.pages.names.len() + records.pages.current;
            game_list::show(canvas, room, games, list, &mut scrolls.games, text);
        }
        RecordsBody::Charts(shown) => charts(canvas, room, shown, text),
        RecordsBody::Coach { accuracy, habits_caption, habits: shown } => {
            charts(canvas, room, std::slice::from_ref(accuracy), text);
            habits(canvas, room.with_min_y(room.center().y), habits_caption, shown);
        }
        RecordsBody::Totals(shown) => totals(canvas, room, shown),
    }
}

/// Gives the room for the list of tables, and then that for the open one. The list stands beside
/// it, or in a narrow window over it.
fn split(canvas: &Canvas<'_>, room: Rect) -> (Rect, Rect) {
    if canvas.is_narrow() {
        let list = room.with_max_y(room.top() + 2.0 * TABLE_STEP - 4.0);
        (list, room.with_min_y(list.bottom() + 12.0))
    } else {
        let list = room.with_max_x(room.left() + TABLES_WIDTH);
        (list, room.with_min_x(list.right() + 24.0))
    }
}

fn tables(canvas: &Canvas<'_>, room: Rect, records: &RecordsView<'_>, scroll: &mut Scroll) {
    let columns = if canvas.is_narrow() { 2 } else { 1 };
    let step = vec2(room.width() / columns as f32, TABLE_STEP);
    let place = |index: usize| {
        let corner = pos2(room.left(), 0.0) + step * column_and_row(index, columns);
        Rect::from_min_size(corner, step - vec2(0.0, 4.0))
    };
    let height = place(records.tables.len().saturating_sub(1)).bottom();
    let span = place(records.table).y_range();
    let list = &scroll.view(canvas, room, height, Focus::on(records.table), span);

    for (index, title) in records.tables.iter().enumerate() {
        let rect = place(index);
        if !list.shows(rect) {
            continue;
        }
        let pointer = mouse::sense(list, rect, title);
        if pointer.clicked {
            list.send((records.choose_table)(index));
        }
        let is_open = index == records.table;
        if is_open {
            list.fill(rect, 12.0, RAISED);
        }
        if is_open && records.are_tables_focused {
            list.edge(rect, 12.0, 2.0, FOCUS);
        }
        let colour = if is_open || pointer.is_over { TEXT } else { QUIET };
        let pen = Pen::bold(16.0, colour).within(step.x - 28.0);
        list.text(rect.left_center() + vec2(16.0, 0.0), title, pen);
    }
}

/// Paints the open table's title, note and pages, and gives the room under them.
fn header(canvas: &Canvas<'_>, room: Rect, records: &RecordsView<'_>) -> Rect {
    if let Some(title) = records.tables.get(records.table) {
        let pen = Pen::bold(26.0, TEXT).within(room.width() * 0.6);
        canvas.text(room.min + vec2(0.0, 14.0), title, pen);
    }
    let pen = Pen::new(15.0, QUIET).right().within(room.width() * 0.38);
    canvas.text(room.right_top() + vec2(0.0, 14.0), &records.note, pen);
    let pages = Rect::from_x_y_ranges(room.x_range(), room.top() + 44.0..=room.top() + 82.0);
    pills(canvas, pages, &records.pages);
    room.with_min_y(pages.bottom() + 14.0)
}

/// Paints charts one under another. None takes more than half of the room.
fn charts(canvas: &Canvas<'_>, room: Rect, charts: &[Chart], text: &Text) {
    let step = room.height() / charts.len().max(2) as f32;
    for (index, shown) in charts.iter().enumerate() {
        let top = room.top() + step * index as f32;
        canvas.text(pos2(room.left(), top + 12.0), &shown.caption, Pen::CAPTION);
        let plot = Rect::from_x_y_ranges(room.x_range(), top + 24.0..=top + step - 6.0);
        chart::show(canvas, plot, shown, false, text);
    }
}

fn habits(canvas: &Canvas<'_>, room: Rect, caption: &str, habits: &[Habit]) {
    canvas.text(room.min + vec2(0.0, 12.0), caption, Pen::CAPTION);
    let step = game_list::ROW_STEP.min((room.height() - 30.0) / 4.0);
    for (index, habit) in habits.iter().enumerate() {
        let corner = room.min + vec2(0.0, 30.0 + step * index as f32);
        let row = Rect::from_min_size(corner, vec2(room.width(), step - 5.0));
        let inner = row.shrink2(vec2(14.0, 0.0));
        let third = row.width() / 3.0 - 14.0;
        let quiet = Pen::new(14.0, QUIET).within(third);
        canvas.fill(row, 9.0, RAISED);
        canvas.text(inner.left_center(), &habit.when, quiet);
        canvas.text(inner.center(), &habit.fault, Pen::bold(16.0, TEXT).centred().within(third));
        canvas.text(inner.right_center(), &habit.rate, quiet.right());
    }
}

fn totals(canvas: &Canvas<'_>, room: Rect, totals: &[Labelled]) {
    const GAP: f32 = 12.0;
    let columns = if canvas.is_narrow() { 2 } else { 3 };
    let step = vec2((room.width() + GAP) / columns as f32, 104.0);
    let width = step.x - 52.0;
    for (index, total) in totals.iter().enumerate() {
        let corner = room.min + step * column_and_row(index, columns);
        canvas.fill(Rect::from_min_size(corner, step - Vec2::splat(GAP)), 12.0, RAISED);
        canvas.text(corner + vec2(20.0, 26.0), &total.label, Pen::CAPTION.within(width));
        canvas.text(corner + vec2(20.0, 60.0), &total.value, Pen::bold(32.0, TEXT).within(width));
    }
}

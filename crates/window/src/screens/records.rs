//! The records: a list of tables, and one page of the table that is open.

use egui::{Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::records::{RecordsBody, RecordsView};

use super::scroll::{Focus, Scroll};
use super::{game_list, records_pages, tabbed};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, QUIET, RAISED, TEXT};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::pills::PillRows;
use crate::paint::widgets::{Sign, panel, sign};

const TABLES_WIDTH: f32 = 250.0;
/// The distance from one table's title to the next.
const TABLE_STEP: f32 = 50.0;
const DROP_DOWN: Sign<'_> = &[&[(-6.0, -3.0), (0.0, 3.0), (6.0, -3.0)]];

/// How far each of the records' lists has scrolled.
#[derive(Default)]
pub struct Scrolls {
    tables: Scroll,
    games: Scroll,
    page: Scroll,
    /// Whether the list of tables has dropped down over the open one, on an upright phone.
    is_choosing: bool,
}

pub fn show(
    canvas: &Canvas<'_>,
    records: &RecordsView<'_>,
    frame: &Frame<'_>,
    scrolls: &mut Scrolls,
    text: &Text,
) {
    tabbed::show(canvas, frame, None, text);
    let mut rect = tabbed::room(canvas);
    if canvas.is_upright() {
        scrolls.is_choosing ^=
            table_button(canvas, rect.with_max_y(rect.top() + TABLE_STEP - 4.0), records);
        rect.min.y += TABLE_STEP;
        if scrolls.is_choosing {
            scrolls.is_choosing = !tables(canvas, rect, records, &mut scrolls.tables);
            return;
        }
    } else {
        let (width, gap) =
            if canvas.is_phone() { (rect.width() * 0.27, 12.0) } else { (TABLES_WIDTH, 24.0) };
        tables(canvas, rect.with_max_x(rect.left() + width), records, &mut scrolls.tables);
        rect.min.x += width + gap;
    }
    panel(canvas, rect);
    let room = header(canvas, rect.shrink(if canvas.is_phone() { 8.0 } else { 24.0 }), records);
    // Each page of each table is a list of its own, which starts from its top.
    let list = records.table * records.pages.names.len() + records.pages.current;
    if let RecordsBody::Games(games) = &records.body {
        game_list::show(canvas, room, games, list, &mut scrolls.games, text);
    } else {
        // The next list of games is then a new one, even if it is the last one again.
        scrolls.games = Scroll::default();
        scrolls
            .page
            .column(canvas, room, list, |page| summed_up(page, room.size(), &records.body, text));
    }
}

/// Paints any page but a list of games, and gives the height that it takes.
fn summed_up(canvas: &Canvas<'_>, room: Vec2, body: &RecordsBody<'_>, text: &Text) -> f32 {
    match body {
        RecordsBody::Games(_) => 0.0,
        RecordsBody::Empty(reason) => {
            canvas.label(
                (room / 2.0).to_pos2(),
                reason,
                Pen::new(18.0, QUIET).centred().within(room.x),
            );
            0.0
        }
        RecordsBody::Charts(shown) => records_pages::charts(canvas, room, shown, text),
        RecordsBody::Coach { accuracy, habits_caption, habits } => {
            let top = records_pages::charts(canvas, room, std::slice::from_ref(accuracy), text);
            top + records_pages::habits(
                &canvas.within(pos2(0.0, top), 1.0),
                room.x,
                habits_caption,
                habits,
            )
        }
        RecordsBody::Totals(shown) => records_pages::totals(canvas, room.x, shown),
    }
}

/// Paints the open table's title, which drops the list of tables down. Says whether it was clicked.
fn table_button(canvas: &Canvas<'_>, rect: Rect, records: &RecordsView<'_>) -> bool {
    let title = records.tables.get(records.table).map_or("", String::as_str);
    panel(canvas, rect);
    canvas.label(
        rect.left_center() + vec2(16.0, 0.0),
        title,
        Pen::bold(18.0, TEXT).within(rect.width() - 60.0),
    );
    sign(canvas, rect.right_center() - vec2(24.0, 0.0), DROP_DOWN, TEXT);
    let is_clicked = mouse::sense(canvas, rect, title).clicked;
    if is_clicked {
        canvas.ui.ctx().request_repaint();
    }
    is_clicked
}

/// Says whether a table was clicked.
fn tables(canvas: &Canvas<'_>, room: Rect, records: &RecordsView<'_>, scroll: &mut Scroll) -> bool {
    let size = vec2(room.width(), TABLE_STEP - 4.0);
    let place =
        |index: usize| Rect::from_min_size(pos2(room.left(), TABLE_STEP * index as f32), size);
    let mut is_chosen = false;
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
            is_chosen = true;
        }
        let is_open = index == records.table;
        if is_open {
            list.fill(rect, 12.0, RAISED);
        }
        if is_open && records.are_tables_focused {
            list.edge(rect, 12.0, 2.0, FOCUS);
        }
        let colour = if is_open || pointer.is_over { TEXT } else { QUIET };
        let pen =
            Pen::bold(if canvas.is_sideways() { 13.0 } else { 16.0 }, colour).within(size.x - 24.0);
        list.label(rect.left_center() + vec2(14.0, 0.0), title, pen);
    }
    is_chosen
}

/// Paints the open table's title, note and pages, and gives the room under them. A phone shows the
/// title elsewhere.
fn header(canvas: &Canvas<'_>, room: Rect, records: &RecordsView<'_>) -> Rect {
    let pages = PillRows::new(canvas, &records.pages, room.width(), 38.0);
    if canvas.is_phone() {
        let mut top = pages.show(canvas, room.min) + 4.0;
        top += canvas.paragraph(
            pos2(room.left() + 8.0, top),
            &records.note,
            Pen::new(12.0, QUIET).within(room.width() - 16.0),
        );
        return room.with_min_y(top + 2.0);
    }
    let note = Pen::new(15.0, QUIET).right();
    let note_width = canvas.width_of(&records.note, note).min(room.width() * 0.5) + 1.0;
    canvas.label(room.right_top() + vec2(0.0, 14.0), &records.note, note.within(note_width));
    if let Some(title) = records.tables.get(records.table) {
        let pen = Pen::bold(26.0, TEXT).within(room.width() - note_width - 20.0);
        canvas.label(room.min + vec2(0.0, 14.0), title, pen);
    }
    room.with_min_y(pages.show(canvas, room.min + vec2(0.0, 44.0)) + 14.0)
}

//! A long list in a box over the page: files to pick from, or lines of text.

use egui::{Rangef, Rect, pos2, vec2};
use fangkuai_app::command::Command;
use fangkuai_app::view::dialogs::ListView;

use super::dialog_box::{DialogBox, title_pen};
use super::footer;
use super::scroll::{Focus, Scroll};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, QUIET, RAISED, TEXT};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::column_and_row;

const WIDEST: f32 = 560.0;
/// The most room that the rows take.
const TALLEST: f32 = 530.0;
const CHOICE_HEIGHT: f32 = 46.0;
const LINE_HEIGHT: f32 = 22.0;

pub fn show(canvas: &Canvas<'_>, list: &ListView<'_>, scroll: &mut Scroll) {
    let dialog = DialogBox::new(canvas, WIDEST);
    let note = Pen::new(14.0, QUIET).within(dialog.width);
    let title_height = title_pen(canvas).size + 12.0;
    let note_height =
        if list.note.is_empty() { 0.0 } else { canvas.height_of(&list.note, note) + 10.0 };
    let rows_height =
        (step(list) * list.rows.len().div_ceil(columns(canvas, list)) as f32).min(TALLEST);
    let rooms = dialog.open(canvas, title_height + note_height + rows_height, canvas.target(24.0));
    let corner = rooms.body.min;
    canvas.text(
        corner + vec2(0.0, title_height / 2.0 - 4.0),
        &list.title,
        title_pen(canvas).within(dialog.width),
    );
    canvas.paragraph(corner + vec2(0.0, title_height), &list.note, note);
    rows(canvas, rooms.body.with_min_y(corner.y + title_height + note_height), list, scroll);
    footer::show(canvas, rooms.foot, &list.offers, None);
}

fn step(list: &ListView<'_>) -> f32 {
    if list.click.is_some() { CHOICE_HEIGHT } else { LINE_HEIGHT }
}

/// A finger has no use for arrow keys, so where height is short its choices stand side by side.
fn columns(canvas: &Canvas<'_>, list: &ListView<'_>) -> usize {
    let is_short = list.rows.iter().all(|row| row.chars().count() <= 20);
    match (canvas.is_touch() && list.click.is_some() && is_short, canvas.is_sideways()) {
        (false, _) => 1,
        (true, false) => 2,
        (true, true) => 3,
    }
}

fn rows(canvas: &Canvas<'_>, room: Rect, list: &ListView<'_>, scroll: &mut Scroll) {
    let columns = columns(canvas, list);
    let size = vec2(room.width() / columns as f32, step(list));
    let place = |index: usize| {
        Rect::from_min_size(pos2(room.left(), 0.0) + size * column_and_row(index, columns), size)
    };
    // Text starts at the focus, so all that fits below it is to be in view.
    let in_view = if list.click.is_some() { size.y } else { room.height() };
    let span = Rangef::new(place(list.focus).top(), place(list.focus).top() + in_view);
    // Another folder is another list, and its length is the sign of that.
    let focus = Focus { list: list.rows.len(), item: list.focus };
    let count = list.rows.len().div_ceil(columns);
    let rows = &scroll.view(canvas, room, size.y * count as f32, focus, span);
    let visible = scroll.rows_in_view(room, size.y, count);
    for index in visible.start * columns..list.rows.len().min(visible.end * columns) {
        if let Some(click) = &list.click {
            choice(rows, place(index), list, index, click);
        } else {
            let pen = Pen::new(if canvas.is_upright() { 12.0 } else { 16.0 }, TEXT).within(size.x);
            rows.text(place(index).left_center(), &list.rows[index], pen);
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
    if pointer.is_over || row == list.focus || canvas.is_touch() {
        canvas.fill(rect.shrink(2.0), 10.0, RAISED);
    }
    if row == list.focus && !canvas.is_touch() {
        canvas.edge(rect.shrink(1.0), 10.0, 2.0, FOCUS);
    }
    let is_folder = words.ends_with('/');
    let pen = Pen::new(16.0, if is_folder { QUIET } else { TEXT }).within(rect.width() - 32.0);
    canvas.label(rect.left_center() + vec2(16.0, 0.0), words, pen);
}

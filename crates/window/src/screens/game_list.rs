//! A table's games, one to a row, each with its small buttons.

use egui::{Rangef, Rect, lerp, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::command::Command;
use fangkuai_app::view::records::{GameLine, GameList};

use super::scroll::{Focus, Scroll};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, GOOD, QUIET, RAISED, TEXT};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::{Sign, sign};

/// The distance from one row to the next.
pub const ROW_STEP: f32 = 43.0;
const ROW_GAP: f32 = 5.0;
const BUTTON_WIDTH: f32 = 34.0;

const DELETE: Sign<'_> = &[
    &[(-7.0, -4.5), (7.0, -4.5)],
    &[(-2.5, -7.5), (2.5, -7.5)],
    &[(-5.0, -4.5), (-4.0, 7.0), (4.0, 7.0), (5.0, -4.5)],
];
const DOWNLOAD: Sign<'_> = &[
    &[(0.0, -7.0), (0.0, 3.0)],
    &[(-4.0, -1.0), (0.0, 3.0), (4.0, -1.0)],
    &[(-6.0, 7.0), (6.0, 7.0)],
];
const WATCH: Sign<'_> = &[&[(-4.0, 0.0), (-4.0, -6.0), (6.0, 0.0), (-4.0, 6.0), (-4.0, 0.0)]];

/// A small button that every row has.
struct RowButton<'a> {
    label: String,
    sign: Sign<'a>,
    command: &'a Command,
    /// Whether a game with no record goes without the button.
    needs_record: bool,
}

/// Paints the headings and the rows in view. `list` tells this list from others that use the
/// scroll.
pub fn show(
    canvas: &Canvas<'_>,
    room: Rect,
    games: &GameList<'_>,
    list: usize,
    scroll: &mut Scroll,
    text: &Text,
) {
    let buttons = row_buttons(games, text);
    let right = room.right() - 46.0 - BUTTON_WIDTH * buttons.len() as f32;
    let ends = column_ends(canvas, Rangef::new(room.left(), right), games);
    for (heading, &end) in games.headings.iter().zip(&ends[1..]) {
        canvas.text(pos2(end, room.top() + 10.0), heading, Pen::CAPTION.right());
    }

    let room = room.with_min_y(room.top() + 28.0);
    let place = |row: usize| {
        let corner = pos2(room.left(), ROW_STEP * row as f32);
        Rect::from_min_size(corner, vec2(room.width(), ROW_STEP - ROW_GAP))
    };
    let focus = Focus { list, item: games.focus.unwrap_or(0) };
    let height = ROW_STEP * games.count as f32 - ROW_GAP;
    let rows = &scroll.view(canvas, room, height, focus, place(focus.item).y_range());
    for row in scroll.rows_in_view(room, ROW_STEP, games.count) {
        let line = (games.line)(row);
        row_controls(rows, place(row), games, row, &line, &buttons);
        row_words(rows, place(row), &line, &ends);
    }
}

/// The small buttons of each row, from its right end.
fn row_buttons<'a>(games: &'a GameList<'_>, text: &Text) -> Vec<RowButton<'a>> {
    let mut buttons = Vec::new();
    if let Some(command) = &games.download {
        let label = text.get("download");
        buttons.push(RowButton { label, sign: DOWNLOAD, command, needs_record: true });
    }
    let label = text.get("delete");
    buttons.push(RowButton { label, sign: DELETE, command: &games.delete, needs_record: false });
    buttons
}

/// The x at which the lead ends, and then each column. A narrow window shows only the first
/// columns.
fn column_ends(canvas: &Canvas<'_>, across: Rangef, games: &GameList<'_>) -> Vec<f32> {
    let shares: &[f32] = if canvas.is_narrow() {
        &[0.42, 0.8, 0.98]
    } else if games.has_long_leads {
        &[0.27, 0.47, 0.57, 0.68, 0.77, 1.0]
    } else {
        &[0.16, 0.38, 0.5, 0.63, 0.75, 1.0]
    };
    shares.iter().map(|&share| lerp(across, share)).collect()
}

/// Paints a row's ground, which plays the game back when it is clicked, and its small buttons.
fn row_controls(
    canvas: &Canvas<'_>,
    rect: Rect,
    games: &GameList<'_>,
    row: usize,
    line: &GameLine,
    buttons: &[RowButton<'_>],
) {
    let act_on_row = |command: &Command| {
        canvas.send((games.set_focus)(row));
        canvas.send(command.clone());
    };
    let pointer = mouse::sense(canvas, rect, &line.cells[0]);
    if pointer.clicked {
        act_on_row(&games.watch);
    }
    let is_focused = games.focus == Some(row);
    canvas.fill(rect, 9.0, RAISED);
    if is_focused {
        canvas.edge(rect, 9.0, 2.0, FOCUS);
    }
    if line.has_record {
        let colour = if pointer.is_over || is_focused { TEXT } else { QUIET };
        sign(canvas, rect.right_center() - vec2(20.0, 0.0), WATCH, colour);
    }

    for (index, button) in buttons.iter().enumerate() {
        if button.needs_record && !line.has_record {
            continue;
        }
        let centre = rect.right_center() - vec2(54.0 + BUTTON_WIDTH * index as f32, 0.0);
        let area = Rect::from_center_size(centre, vec2(BUTTON_WIDTH, rect.height()));
        let pointer = mouse::sense(canvas, area, &button.label);
        if pointer.clicked {
            act_on_row(button.command);
        }
        sign(canvas, centre, button.sign, if pointer.is_over { TEXT } else { QUIET });
    }
}

fn row_words(canvas: &Canvas<'_>, rect: Rect, line: &GameLine, ends: &[f32]) {
    let y = rect.center().y;
    let lead_pen = Pen::bold(15.0, QUIET).within(ends[0] - rect.left() - 14.0);
    canvas.text(pos2(rect.left() + 14.0, y), &line.lead, lead_pen);

    let result_colour = if line.is_best {
        GOOD
    } else if line.is_ranked {
        TEXT
    } else {
        QUIET
    };
    let figure = Pen::new(16.0, TEXT);
    let date = Pen::new(14.0, QUIET);
    let pens = [Pen::bold(18.0, result_colour), figure, figure, figure, date];
    for (column, edges) in ends.windows(2).enumerate() {
        let pen = pens[column].right().within(edges[1] - edges[0] - 6.0);
        canvas.text(pos2(edges[1], y), &line.cells[column], pen);
    }
}

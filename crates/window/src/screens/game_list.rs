//! A table's games, one to a row, each with its small buttons.

use egui::{Color32, Rangef, Rect, lerp, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::command::Command;
use fangkuai_app::view::records::{GameLine, GameList};

use super::scroll::{Focus, Scroll};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, GOOD, QUIET, RAISED, TEXT};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::{Sign, sign};

const ROW_GAP: f32 = 5.0;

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
    mut room: Rect,
    games: &GameList<'_>,
    list: usize,
    scroll: &mut Scroll,
    text: &Text,
) {
    // On a phone a tap picks a row, and the footer has what can be done with it.
    let buttons = if canvas.is_phone() { Vec::new() } else { row_buttons(games, text) };
    let right = room.right() - 46.0 - canvas.target(34.0) * buttons.len() as f32;
    let ends = column_ends(Rangef::new(room.left(), right), games);
    if !canvas.is_phone() {
        for (heading, &end) in games.headings.iter().zip(&ends[1..]) {
            canvas.text(pos2(end, room.top() + 10.0), heading, Pen::CAPTION.right());
        }
        room.min.y += 28.0;
    }
    let step = ROW_GAP + if canvas.is_phone() { 64.0 } else { canvas.target(40.0) };
    let place = |row: usize| {
        Rect::from_min_size(
            pos2(room.left(), step * row as f32),
            vec2(room.width(), step - ROW_GAP),
        )
    };
    let focus = Focus { list, item: games.focus.unwrap_or(0) };
    let rows = &scroll.view(
        canvas,
        room,
        step * games.count as f32 - ROW_GAP,
        focus,
        place(focus.item).y_range(),
    );
    for row in scroll.rows_in_view(room, step, games.count) {
        let line = (games.line)(row);
        row_controls(rows, place(row), games, row, &line, &buttons);
        if canvas.is_phone() {
            words_on_two_lines(rows, place(row), &line, &games.headings);
        } else {
            let lead_colour = if games.has_long_leads { TEXT } else { QUIET };
            row_words(rows, place(row), &line, lead_colour, &ends);
        }
    }
}

/// The small buttons of each row, from its right end.
fn row_buttons<'a>(games: &'a GameList<'_>, text: &Text) -> Vec<RowButton<'a>> {
    let mut buttons = Vec::new();
    if let Some(command) = &games.download {
        let label = text.get("download");
        buttons.push(RowButton { label, sign: DOWNLOAD, command, needs_record: true });
    }
    if let Some(command) = &games.delete {
        let label = text.get("delete");
        buttons.push(RowButton { label, sign: DELETE, command, needs_record: false });
    }
    buttons
}

/// The x at which the lead ends, and then each column.
fn column_ends(across: Rangef, games: &GameList<'_>) -> Vec<f32> {
    let shares: &[f32] = if games.has_long_leads {
        &[0.3, 0.48, 0.56, 0.66, 0.78, 1.0]
    } else {
        &[0.2, 0.42, 0.53, 0.65, 0.76, 1.0]
    };
    shares.iter().map(|&share| lerp(across, share)).collect()
}

/// Paints a row's ground, and its small buttons. A click plays the game back, but a finger first
/// picks the row.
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
    let is_focused = games.focus == Some(row);
    if pointer.clicked
        && line.has_record
        && (is_focused || !canvas.is_touch() && !canvas.is_phone())
    {
        act_on_row(&games.watch);
    } else if pointer.clicked {
        canvas.send((games.set_focus)(row));
    }
    canvas.fill(rect, 9.0, RAISED);
    if is_focused {
        canvas.edge(rect, 9.0, 2.0, FOCUS);
    }
    if line.has_record && !canvas.is_phone() {
        let colour = if pointer.is_over || is_focused { TEXT } else { QUIET };
        sign(canvas, rect.right_center() - vec2(20.0, 0.0), WATCH, colour);
    }

    let width = canvas.target(34.0);
    for (index, button) in buttons.iter().enumerate() {
        if button.needs_record && !line.has_record {
            continue;
        }
        let centre = rect.right_center() - vec2(37.0 + width * (index as f32 + 0.5), 0.0);
        let area = Rect::from_center_size(centre, vec2(width, rect.height()));
        let pointer = mouse::sense(canvas, area, &button.label);
        if pointer.clicked {
            act_on_row(button.command);
        }
        sign(canvas, centre, button.sign, if pointer.is_over { TEXT } else { QUIET });
    }
}

fn result_colour(line: &GameLine) -> Color32 {
    if line.is_best {
        GOOD
    } else if line.is_ranked {
        TEXT
    } else {
        QUIET
    }
}

fn row_words(canvas: &Canvas<'_>, rect: Rect, line: &GameLine, lead_colour: Color32, ends: &[f32]) {
    let y = rect.center().y;
    let lead_pen = Pen::bold(if line.lead.len() > 24 { 12.0 } else { 15.0 }, lead_colour)
        .within(ends[0] - rect.left() - 14.0);
    canvas.label(pos2(rect.left() + 14.0, y), &line.lead, lead_pen);
    let figure = Pen::new(16.0, TEXT);
    let pens =
        [Pen::bold(18.0, result_colour(line)), figure, figure, figure, Pen::new(14.0, QUIET)];
    for (column, edges) in ends.windows(2).enumerate() {
        let pen = pens[column].right().within(edges[1] - edges[0] - 6.0);
        canvas.label(pos2(edges[1], y), &line.cells[column], pen);
    }
}

/// The lead and the result, over the other figures and the date.
fn words_on_two_lines(canvas: &Canvas<'_>, rect: Rect, line: &GameLine, headings: &[String; 5]) {
    let inner = rect.shrink2(vec2(12.0, 0.0));
    let [result, lines, time, speed, date] = &line.cells;
    let pen = Pen::bold(17.0, result_colour(line)).right();
    let result_width = canvas.width_of(result, pen).min(inner.width() * 0.45) + 1.0;
    canvas.label(inner.right_top() + vec2(0.0, 22.0), result, pen.within(result_width));
    let lead_pen = Pen::bold(13.0, TEXT).within(inner.width() - result_width - 10.0);
    canvas.label(inner.left_top() + vec2(0.0, 22.0), &line.lead, lead_pen);

    let small = Pen::new(12.0, QUIET);
    let date_width = canvas.text(inner.right_bottom() - vec2(0.0, 14.0), date, small.right());
    let figures = format!("{} {lines} · {time} · {} {speed}", headings[1], headings[3]);
    canvas.text(
        inner.left_bottom() - vec2(0.0, 14.0),
        &figures,
        small.within(inner.width() - date_width - 8.0),
    );
}

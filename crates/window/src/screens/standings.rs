//! How the players of a match stand: as bars for two, and as a table for more.

use egui::{Color32, Rangef, Rect, lerp, pos2, vec2};
use fangkuai_app::grouped;
use fangkuai_app::view::results::{Detail, Standing};

use super::scroll::{Focus, Scroll};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{DOT, EDGE, GOOD, QUIET, RAISED, TEXT};
use crate::paint::pen::Pen;
use crate::paint::widgets::panel;

/// The distance from one row of the table to the next.
const ROW_STEP: f32 = 37.0;
/// The room at the start of a row, for the place.
const PLACE_WIDTH: f32 = 46.0;
const LEAST_NAME_WIDTH: f32 = 110.0;
const COLUMN_WIDTH: f32 = 80.0;

/// Paints a bar for the wins of each player.
pub fn bars(canvas: &Canvas<'_>, room: Rect, standings: &[Standing]) {
    let most_wins = standings.iter().map(|standing| standing.wins).max().unwrap_or(0);
    for (index, standing) in standings.iter().enumerate() {
        let y = lerp(room.y_range(), (index as f32 + 0.5) / standings.len() as f32);
        canvas.label(pos2(room.left(), y), &standing.name, Pen::bold(20.0, TEXT).within(120.0));

        let across = room.left() + 130.0..=room.right() - 60.0;
        let track = Rect::from_x_y_ranges(across, y - 12.0..=y + 12.0);
        let share = standing.wins as f32 / most_wins.max(1) as f32;
        let (bar, _) = track.split_left_right_at_fraction(share);
        canvas.fill(track, 8.0, EDGE);
        canvas.fill(bar, 8.0, if standing.wins == most_wins { GOOD } else { DOT });

        let pen = Pen::bold(32.0, TEXT).right().within(52.0);
        canvas.text(pos2(room.right(), y), &grouped(standing.wins as u64), pen);
    }
}

/// Paints a row for each player in the order of their places, with as many details as fit, and
/// their wins last. The rows scroll if they must.
pub fn table(
    canvas: &Canvas<'_>,
    rect: Rect,
    wins_caption: &str,
    standings: &[Standing],
    details: &[Detail],
    row_in_view: usize,
    scroll: &mut Scroll,
) {
    panel(canvas, rect);
    let inner = rect.shrink2(vec2(20.0, 14.0));
    let wins = Detail {
        caption: wins_caption.to_owned(),
        values: standings.iter().map(|standing| grouped(standing.wins as u64)).collect(),
    };
    let fitting = ((inner.width() - PLACE_WIDTH - LEAST_NAME_WIDTH) / COLUMN_WIDTH) as usize;
    let mut columns: Vec<&Detail> =
        details.iter().filter(|detail| !only_names(detail, standings)).collect();
    columns.truncate(fitting.saturating_sub(1));
    columns.push(&wins);

    let pen = Pen::CAPTION.right().within(COLUMN_WIDTH - 8.0);
    for (index, column) in columns.iter().enumerate() {
        let at = pos2(column_end(inner, index, columns.len()), inner.top() + 14.0);
        canvas.text(at, &column.caption, pen);
    }

    let players = by_place(standings);
    let room = inner.with_min_y(inner.top() + 34.0);
    let height = ROW_STEP * players.len() as f32;
    let top = ROW_STEP * row_in_view as f32;
    let rows = &scroll.view(
        canvas,
        room,
        height,
        Focus::on(row_in_view),
        Rangef::new(top, top + ROW_STEP),
    );
    for index in scroll.rows_in_view(room, ROW_STEP, players.len()) {
        let corner = pos2(room.left(), ROW_STEP * index as f32);
        let rect = Rect::from_min_size(corner, vec2(room.width(), ROW_STEP - 4.0));
        let player = players[index];
        row(rows, rect, player, &standings[player], &columns);
        if index == row_in_view {
            rows.edge(rect, 8.0, 1.0, DOT);
        }
    }
}

/// For a phone: a row for each player in the order of their places, with their details in a line under
/// the name. Gives the height taken.
pub fn list(canvas: &Canvas<'_>, width: f32, standings: &[Standing], details: &[Detail]) -> f32 {
    let room = width - PLACE_WIDTH - 8.0;
    let pen = Pen::new(12.0, QUIET).within(room);
    let mut top = 0.0;
    for player in by_place(standings) {
        let standing = &standings[player];
        let figures = details.iter().filter(|detail| !only_names(detail, standings));
        let line = Vec::from_iter(
            figures.map(|detail| format!("{}\u{a0}{}", detail.caption, detail.values[player])),
        );
        let line = line.join(" · ");
        let rect =
            Rect::from_min_size(pos2(0.0, top), vec2(width, 36.0 + canvas.height_of(&line, pen)));
        canvas.fill(rect, 8.0, row_colour(standing));
        if let Some(place) = standing.place {
            canvas.text(
                pos2(PLACE_WIDTH / 2.0, rect.center().y),
                &place.to_string(),
                Pen::bold(15.0, QUIET).centred(),
            );
        }
        let colour = if standing.place == Some(1) { GOOD } else { TEXT };
        canvas.text(
            pos2(PLACE_WIDTH, top + 16.0),
            &standing.name,
            Pen::bold(15.0, colour).within(room),
        );
        canvas.paragraph(pos2(PLACE_WIDTH, top + 28.0), &line, pen);
        top = rect.bottom() + 4.0;
    }
    top
}

fn row_colour(standing: &Standing) -> Color32 {
    if standing.is_own { RAISED.lerp_to_gamma(GOOD, 0.16) } else { RAISED }
}

fn by_place(standings: &[Standing]) -> Vec<usize> {
    let mut players: Vec<usize> = (0..standings.len()).collect();
    players.sort_by_key(|&player| standings[player].place.unwrap_or(usize::MAX));
    players
}

/// Whether a detail only names the players, which each row does already.
fn only_names(detail: &Detail, standings: &[Standing]) -> bool {
    detail.values.iter().eq(standings.iter().map(|standing| &standing.name))
}

/// The x at which a column ends, among `count` that stand at the right of `row`.
fn column_end(row: Rect, column: usize, count: usize) -> f32 {
    row.right() - 12.0 - COLUMN_WIDTH * (count - 1 - column) as f32
}

fn row(canvas: &Canvas<'_>, rect: Rect, player: usize, standing: &Standing, columns: &[&Detail]) {
    let y = rect.center().y;
    canvas.fill(rect, 8.0, row_colour(standing));
    if let Some(place) = standing.place {
        let pen = Pen::bold(15.0, QUIET).centred();
        canvas.text(pos2(rect.left() + PLACE_WIDTH / 2.0, y), &place.to_string(), pen);
    }
    let colour = if standing.place == Some(1) { GOOD } else { TEXT };
    let name_width = rect.width() - PLACE_WIDTH - COLUMN_WIDTH * columns.len() as f32;
    let pen = Pen::bold(17.0, colour).within(name_width - 12.0);
    canvas.text(pos2(rect.left() + PLACE_WIDTH, y), &standing.name, pen);

    let pen = Pen::new(16.0, TEXT).right().within(COLUMN_WIDTH - 8.0);
    for (index, column) in columns.iter().enumerate() {
        if let Some(value) = column.values.get(player) {
            canvas.text(pos2(column_end(rect, index, columns.len()), y), value, pen);
        }
    }
}

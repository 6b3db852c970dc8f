//! The games of one table in the records, in columns under their headings.

use fangkuai_app::view::chrome;
use fangkuai_app::view::records::{GameLine, GameList};
use fangkuai_library::theme::Colour;
use ratatui::layout::Rect;
use ratatui::style::Style;

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, last_row, leftmost, row, topmost, visible_items};
use crate::sheet::Sheet;
use crate::words::{widest, width};

/// The least room between one column and the next.
const GAP: u16 = 2;
/// In a list that is any narrower, a game's title has a row of its own, above its figures.
const NARROWEST_FOR_TITLES: u16 = 80;

/// A column that there is room for.
struct Column {
    /// Its place among a line's cells, of which the first is the result.
    index: usize,
    width: u16,
}

pub fn paint(sheet: &mut Sheet<'_>, area: Rect, games: &GameList<'_>) {
    let is_stacked = games.has_long_leads && area.width < NARROWEST_FOR_TITLES;
    let rows_each = if is_stacked { 2 } else { 1 };
    let list_area = below(area, 1);
    let visible =
        visible_items(games.focus.unwrap_or(0), games.count, list_area.height / rows_each);
    let lines: Vec<GameLine> = visible.clone().map(&games.line).collect();
    let headings = games.headings.each_ref().map(|heading| heading.to_uppercase());
    // What a game was and how it ended matter more than the other columns.
    let result_width = widest(lines.iter().map(|line| &line.cells[0]).chain(&headings[..1])) + GAP;
    let lead_room = area.width.saturating_sub(result_width);
    let widest_lead = widest(lines.iter().map(|line| &line.lead));
    let indent = if is_stacked { 0 } else { widest_lead.min(lead_room) };
    let lead_width = if is_stacked { area.width } else { indent };
    let columns = fit_columns(&headings, &lines, area.width - indent);

    let quiet = ink(chrome::QUIET);
    paint_cells(sheet, after(row(area, 0), indent), &columns, &headings, quiet, quiet);
    for ((index, line), position) in visible.zip(&lines).zip(0..) {
        let place = topmost(below(list_area, position * rows_each), rows_each);
        sheet.write(leftmost(row(place, 0), lead_width), &line.lead, quiet);
        let result_style = ink(result_colour(line)).bold();
        let cells_area = after(last_row(place), indent);
        paint_cells(sheet, cells_area, &columns, &line.cells, result_style, ink(chrome::TEXT));
        if games.focus == Some(index) {
            sheet.highlight(place, Skin::CHROME);
        }
        let mut commands = vec![(games.set_focus)(index)];
        if line.has_record {
            commands.push(games.watch.clone());
        }
        sheet.on_click(place, commands);
    }
}

/// Chooses the columns that fit in `room`, and shares among them what is left of it.
fn fit_columns(headings: &[String], lines: &[GameLine], room: u16) -> Vec<Column> {
    let mut columns = Vec::new();
    for (index, heading) in headings.iter().enumerate() {
        let widest_cell = widest(lines.iter().map(|line| &line.cells[index]));
        columns.push(Column { index, width: widest_cell.max(width(heading)) + GAP });
    }
    // A narrow terminal loses the columns between the result and the date, and then the date.
    while columns.len() > 2 && total_width(&columns) > room {
        columns.remove(columns.len() - 2);
    }
    if total_width(&columns) > room {
        columns.truncate(1);
    }
    let spare = room.saturating_sub(total_width(&columns)) / columns.len() as u16;
    for column in &mut columns {
        column.width += spare;
    }
    columns
}

fn total_width(columns: &[Column]) -> u16 {
    columns.iter().map(|column| column.width).sum()
}

fn result_colour(line: &GameLine) -> Colour {
    if line.is_best {
        chrome::GOOD
    } else if line.is_ranked {
        chrome::TEXT
    } else {
        chrome::QUIET
    }
}

fn paint_cells(
    sheet: &mut Sheet<'_>,
    mut row: Rect,
    columns: &[Column],
    cells: &[String],
    result_style: Style,
    other_style: Style,
) {
    for column in columns {
        let place = leftmost(row, column.width);
        let style = if column.index == 0 { result_style } else { other_style };
        sheet.write_right(after(place, 1), &cells[column.index], style);
        row = after(row, place.width);
    }
}

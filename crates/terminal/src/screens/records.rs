//! The records: a list of tables, and one page of the table that is open.

use fangkuai_app::Text;
use fangkuai_app::view::chart::Chart;
use fangkuai_app::view::chrome;
use fangkuai_app::view::records::{Habit, RecordsBody, RecordsView};
use fangkuai_app::view::widgets::Labelled;
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, leftmost, row, shortened, topmost, visible_items};
use crate::screens::game_list;
use crate::sheet::Sheet;
use crate::widgets::{chart, pills};
use crate::words::{width, wrap};

/// The rows of the coach's list of habits, with its caption.
const HABIT_ROWS: u16 = 5;
/// Totals that were any wider would be hard to match with their labels.
const WIDEST_TOTALS: u16 = 40;

pub fn paint(sheet: &mut Sheet<'_>, room: Rect, view: &RecordsView<'_>, text: &Text) {
    let list_area = leftmost(room, room.width / 4);
    paint_tables(sheet, list_area, view);
    let inside = sheet.bordered_box(after(room, list_area.width + 1), Skin::CHROME);
    let rest = paint_heading(sheet, inside, view);
    paint_body(sheet, rest, &view.body, text);
}

fn paint_tables(sheet: &mut Sheet<'_>, area: Rect, view: &RecordsView<'_>) {
    // Each line has the index of its table. A long title goes on, indented, in the next line.
    let mut lines = Vec::new();
    for (index, title) in view.tables.iter().enumerate() {
        for (number, words) in wrap(title, area.width.saturating_sub(2)).into_iter().enumerate() {
            lines.push((index, if number == 0 { words } else { format!(" {words}") }));
        }
    }
    let open = lines.iter().position(|(index, _)| *index == view.table).unwrap_or(0);
    for (line, y) in visible_items(open, lines.len(), area.height).zip(0..) {
        let (index, ref words) = lines[line];
        let place = row(area, y);
        let is_open = index == view.table;
        let style = if is_open { ink(chrome::FOCUS).bold() } else { ink(chrome::TEXT) };
        sheet.write(after(place, 1), words, style);
        if is_open && view.are_tables_focused {
            sheet.highlight(place, Skin::CHROME);
        }
        sheet.on_click(place, [(view.choose_table)(index)]);
    }
}

/// Paints the open table's title over its pages. Its note goes beside the title, or under
/// the pages. Gives the room that is left.
fn paint_heading(sheet: &mut Sheet<'_>, area: Rect, view: &RecordsView<'_>) -> Rect {
    let title = view.tables.get(view.table).map_or("", String::as_str);
    let rest = sheet.write(row(area, 0), title, ink(chrome::TEXT).bold());
    let beside_title = after(rest, 2);
    pills::paint(sheet, row(area, 1), &view.pages);
    if width(&view.note) <= beside_title.width {
        sheet.write_right(beside_title, &view.note, ink(chrome::QUIET));
        return below(area, 3);
    }
    let note = wrap(&view.note, area.width);
    sheet.write_lines(below(area, 2), &note, ink(chrome::QUIET));
    below(area, 2 + note.len() as u16)
}

fn paint_body(sheet: &mut Sheet<'_>, area: Rect, body: &RecordsBody<'_>, text: &Text) {
    match body {
        RecordsBody::Empty(reason) => {
            let lower_half = below(area, area.height / 2);
            sheet.write_centred_lines(lower_half, &wrap(reason, area.width), ink(chrome::QUIET));
        }
        RecordsBody::Games(games) => game_list::paint(sheet, area, games),
        RecordsBody::Charts(charts) => {
            let step = area.height / charts.len() as u16;
            for (chart, index) in charts.iter().zip(0..) {
                paint_captioned_chart(sheet, topmost(below(area, step * index), step), chart, text);
            }
        }
        RecordsBody::Coach { accuracy, habits_caption, habits } => {
            paint_captioned_chart(sheet, shortened(area, HABIT_ROWS + 1), accuracy, text);
            let foot = below(area, area.height.saturating_sub(HABIT_ROWS));
            paint_habits(sheet, foot, habits_caption, habits);
        }
        RecordsBody::Totals(totals) => paint_totals(sheet, leftmost(area, WIDEST_TOTALS), totals),
    }
}

fn paint_captioned_chart(sheet: &mut Sheet<'_>, area: Rect, chart: &Chart, text: &Text) {
    sheet.write(row(area, 0), &chart.caption.to_uppercase(), ink(chrome::TEXT));
    chart::paint(sheet, below(area, 1), chart, text);
}

fn paint_habits(sheet: &mut Sheet<'_>, area: Rect, caption: &str, habits: &[Habit]) {
    sheet.write(row(area, 0), &caption.to_uppercase(), ink(chrome::TEXT));
    for (habit, y) in habits.iter().zip(1..) {
        let rest = sheet.write(row(area, y), &habit.when, ink(chrome::QUIET));
        let rest = sheet.write(after(rest, 2), &habit.fault, ink(chrome::TEXT).bold());
        if width(&habit.rate) < rest.width {
            sheet.write_right(rest, &habit.rate, ink(chrome::QUIET));
        }
    }
}

fn paint_totals(sheet: &mut Sheet<'_>, area: Rect, totals: &[Labelled]) {
    for (total, y) in totals.iter().zip(0..) {
        sheet.write(row(area, y), &total.label, ink(chrome::QUIET));
        sheet.write_right(row(area, y), &total.value, ink(chrome::TEXT).bold());
    }
}

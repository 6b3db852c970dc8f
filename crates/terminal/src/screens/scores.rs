//! The best scores: a list of tables, and the one in focus.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Command, Page, Scores, Text};
use ratatui::layout::Rect;

use super::frame;
use crate::sheet::{Sheet, Skin, after, ink, row, width};

pub fn show(sheet: &mut Sheet<'_>, app: &App, scores: &Scores) {
    let room = frame::show(sheet, app, Command::Scores);
    let list = Rect { width: room.width / 4, ..room };
    let first = frame::first_shown(scores.focus(), scores.pages().len(), list.height);
    for ((index, page), y) in scores.pages().iter().enumerate().skip(first).zip(0..list.height) {
        sheet.write(after(row(list, y), 1), &page.title(app.text()), ink(chrome::TEXT).bold());
        if index == scores.focus() {
            sheet.highlight(row(list, y), Skin::PLAIN);
        }
        sheet.target(row(list, y), [Command::Focus(index)]);
    }
    table(sheet, after(room, list.width + 1), &scores.pages()[scores.focus()], app.text());
}

fn table(sheet: &mut Sheet<'_>, rect: Rect, page: &Page, text: &Text) {
    let inner = sheet.frame(rect, Skin::PLAIN);
    let rest = sheet.write(row(inner, 0), &page.title(text), ink(chrome::TEXT).bold());
    sheet.write_right(after(rest, 1), &page.note(text), ink(chrome::QUIET));
    let rows = page.rows(text);
    if rows.is_empty() {
        return sheet.write_centred(
            row(inner, inner.height / 2),
            &text.get("no-scores"),
            ink(chrome::QUIET),
        );
    }
    let headings = page.columns().map(|label| text.get(label).to_uppercase());
    let needs = |column: usize| {
        rows.iter().chain([&headings]).map(|cells| width(&cells[column]) + 1).max().unwrap_or(0)
    };
    let spare = inner.width.saturating_sub(2 + (0..4).map(needs).sum::<u16>()) / 4;
    for (cells, index) in [&headings].into_iter().chain(&rows).zip(0..) {
        let line = row(inner, 2 + index);
        if index > 0 && page.is_ranking() {
            sheet.write(line, &format!("{index:>2}"), ink(chrome::QUIET));
        }
        let mut rest = after(line, 2);
        for (column, words) in cells.iter().enumerate() {
            let style = match (index, column) {
                (0, _) | (_, 3) => ink(chrome::QUIET),
                (1, 0) if page.is_ranking() => ink(chrome::GOOD).bold(),
                (_, 0) => ink(chrome::TEXT).bold(),
                _ => ink(chrome::TEXT),
            };
            let cell = Rect { width: (needs(column) + spare).min(rest.width), ..rest };
            sheet.write_right(after(cell, 1), words, style);
            rest = after(rest, cell.width);
        }
    }
}

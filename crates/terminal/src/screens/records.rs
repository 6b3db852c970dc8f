//! The records: a list of tables, and one view of the table in focus.

use fangkuai_app::theme::chrome;
use fangkuai_app::{App, Command, GameLine, Records, Text, View};
use ratatui::layout::Rect;

use super::{chart, frame};
use crate::sheet::{Sheet, Skin, after, below, ink, row, width, wrap};

pub fn show(sheet: &mut Sheet<'_>, app: &App, records: &Records) {
    let (room, text) = (frame::show(sheet, app), app.text());
    let list = Rect { width: room.width / 4, ..room };
    let first = frame::first_shown(records.page(), records.pages(), list.height);
    for (page, y) in (first..records.pages()).zip(0..list.height) {
        let style =
            if page == records.page() { ink(chrome::FOCUS).bold() } else { ink(chrome::TEXT) };
        sheet.write(after(row(list, y), 1), &records.title(page, text), style);
        if page == records.page() && records.row().is_none() {
            sheet.highlight(row(list, y), Skin::PLAIN);
        }
        sheet.target(row(list, y), [Command::Focus(page)]);
    }
    let inner = sheet.frame(after(room, list.width + 1), Skin::PLAIN);
    let rest =
        sheet.write(row(inner, 0), &records.title(records.page(), text), ink(chrome::TEXT).bold());
    let (note, beside) = (records.note(text), after(rest, 2));
    let place = if width(&note) <= beside.width { beside } else { row(inner, 2) };
    sheet.write_right(place, &note, ink(chrome::QUIET));
    sheet.pills(
        row(inner, 1),
        &View::ALL.map(|view| text.get(view.label())),
        records.view() as usize,
        false,
    );
    let (room, charts) = (
        below(inner, 3),
        if matches!(records.view(), View::Progress | View::Coach) {
            records.charts(text)
        } else {
            Vec::new()
        },
    );
    match records.view() {
        View::Best | View::History if records.lines() > 0 => games(sheet, room, records, text),
        View::Progress if !charts.is_empty() => {
            let step = room.height / charts.len() as u16;
            for (own, index) in charts.iter().zip(0..) {
                let rect = Rect { height: step, ..below(room, step * index) };
                sheet.write(row(rect, 0), &own.caption.to_uppercase(), ink(chrome::TEXT));
                chart::show(sheet, below(rect, 1), own, text);
            }
        }
        View::Coach if !charts.is_empty() => {
            let (top, list) = (
                Rect { height: room.height.saturating_sub(6), ..room },
                below(room, room.height.saturating_sub(5)),
            );
            sheet.write(row(top, 0), &charts[0].caption.to_uppercase(), ink(chrome::TEXT));
            chart::show(sheet, below(top, 1), &charts[0], text);
            sheet.write(
                row(list, 0),
                &text.get("commonest-fault").to_uppercase(),
                ink(chrome::TEXT),
            );
            for ([when, fault, rate], y) in records.habits(text).iter().zip(1..) {
                let rest = sheet.write(row(list, y), when, ink(chrome::QUIET));
                let rest = sheet.write(after(rest, 2), fault, ink(chrome::TEXT).bold());
                if width(rate) < rest.width {
                    sheet.write_right(rest, rate, ink(chrome::QUIET));
                }
            }
        }
        View::Totals => {
            let room = Rect { width: room.width.min(40), ..room };
            for ((label, value), y) in records.totals(text).iter().zip(0..) {
                sheet.write(row(room, y), label, ink(chrome::QUIET));
                sheet.write_right(row(room, y), value, ink(chrome::TEXT).bold());
            }
        }
        _ => {
            let lines = wrap(&records.nothing(text), room.width).into_iter().zip(room.height / 2..);
            lines
                .for_each(|(line, y)| sheet.write_centred(row(room, y), &line, ink(chrome::QUIET)));
        }
    }
}

fn games(sheet: &mut Sheet<'_>, room: Rect, records: &Records, text: &Text) {
    let list = below(room, 1);
    let first = frame::first_shown(records.row().unwrap_or(0), records.lines(), list.height);
    let lines: Vec<GameLine> = (first..records.lines())
        .take(list.height.into())
        .map(|index| records.line(index, text))
        .collect();
    let headings = Records::COLUMNS.map(|label| text.get(label).to_uppercase());
    let lead = lines.iter().map(|line| width(&line.lead)).max().unwrap_or(0).min(room.width / 3);
    let needs = |column: usize| {
        let cells = lines.iter().map(|line| &line.cells[column]).chain([&headings[column]]);
        cells.map(|words| width(words) + 2).max().unwrap_or(0)
    };
    // A narrow terminal keeps the result and the date, and loses the columns between.
    let mut columns: Vec<usize> = (0..headings.len()).collect();
    let used = |columns: &[usize]| lead + columns.iter().map(|&column| needs(column)).sum::<u16>();
    while columns.len() > 1 && used(&columns) > room.width {
        columns.remove((columns.len() - 2).max(1));
    }
    let spare = room.width.saturating_sub(used(&columns)) / columns.len() as u16;
    let write = |sheet: &mut Sheet<'_>, line: Rect, cells: &[String; 5], styles: [_; 2]| {
        columns.iter().fold(after(line, lead), |rest, &column| {
            let cell = Rect { width: (needs(column) + spare).min(rest.width), ..rest };
            sheet.write_right(after(cell, 1), &cells[column], styles[column.min(1)]);
            after(rest, cell.width)
        });
    };
    write(sheet, row(room, 0), &headings, [ink(chrome::QUIET); 2]);
    for ((line, index), y) in lines.iter().zip(first..).zip(0..) {
        let colour = if line.is_best {
            chrome::GOOD
        } else if line.is_ranked {
            chrome::TEXT
        } else {
            chrome::QUIET
        };
        sheet.write(Rect { width: lead, ..row(list, y) }, &line.lead, ink(chrome::QUIET));
        write(sheet, row(list, y), &line.cells, [ink(colour).bold(), ink(chrome::TEXT)]);
        if records.row() == Some(index) {
            sheet.highlight(row(list, y), Skin::PLAIN);
        }
        sheet.target(row(list, y), [Command::Row(index), Command::Watch]);
    }
}

//! The results of a game.

use fangkuai_app::theme::chrome;
use fangkuai_app::{Aside, Results, Text, grouped};
use ratatui::layout::{Margin, Rect};

use super::{chart, frame};
use crate::sheet::{Sheet, Skin, after, below, centred, ink, row, width};
use crate::widgets::button_width;

/// The figures 0 to 9, three rows each.
const FIGURES: [[&str; 10]; 3] = [
    ["█▀█", "▄█ ", "▀▀█", "▀▀█", "█ █", "█▀▀", "█▀▀", "▀▀█", "█▀█", "█▀█"],
    ["█ █", " █ ", "█▀▀", " ▀█", "▀▀█", "▀▀█", "█▀█", "  █", "█▀█", "▀▀█"],
    ["▀▀▀", "▀▀▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀", "  ▀", "▀▀▀", "▀▀▀"],
];
const MARKS: [(char, [&str; 3]); 3] =
    [(',', [" ", " ", "▌"]), ('.', [" ", " ", "▀"]), (':', ["▄", "▄", " "])];

pub fn show(sheet: &mut Sheet<'_>, text: &Text, results: &Results) {
    let page = centred(frame::page(sheet), 96, 24);
    let page =
        Rect { y: page.y + u16::from(page.height > 22), height: page.height.min(22), ..page };
    let summary = results.summary();
    sheet.write(row(page, 0), &results.heading(text).to_uppercase(), ink(chrome::QUIET));
    let rest = headline(sheet, Rect { y: page.y + 2, height: 3, ..page }, &summary.headline(text));
    if let Some(verdict) = results.verdict(text) {
        let style = ink(if verdict.good { chrome::GOOD } else { chrome::QUIET }).bold();
        sheet.write(after(rest, 3), &verdict.words, style);
    }

    details(sheet, below(page, 6), &summary.details(text));

    let band =
        Rect { y: page.y + 11, height: page.height - 12 - u16::from(page.height > 20), ..page };
    let (coach_width, whole) = (band.width.min(80) * 9 / 20, band);
    let band = Rect { width: band.width - coach_width - 1, ..band };
    coach(sheet, after(whole, band.width + 1), results, text);
    if !summary.is_solo() {
        let wins = summary.wins().map(|wins| grouped(wins as u64));
        let items = [0, 1].map(|player| (summary.name(player, text), wins[player].clone()));
        list(sheet, band, &text.get("wins"), &items, summary.outcome().winner);
    } else {
        // A long list of splits leaves no room for the chart.
        let (runs, aside) = (results.chart(text), results.aside(text));
        let rest = band
            .width
            .saturating_sub(8 + 11 * aside.items.len().div_ceil(Aside::ROWS).max(1) as u16 + 2);
        let left =
            Rect { width: if rest < 21 || runs.points.is_empty() { 0 } else { rest }, ..band };
        if left.width > 0 {
            let room = sheet.titled(left, &runs.caption);
            chart::show(sheet, room, &runs, text);
        }
        let right = after(band, left.width + left.width.min(1));
        list(sheet, right, &aside.caption, &aside.items, aside.lit);
        if aside.items.is_empty() {
            let middle = row(right, right.height / 2).inner(Margin::new(1, 0));
            sheet.write_centred(middle, &text.get("no-scores"), ink(chrome::QUIET));
        }
    }

    let mut rest = row(page, page.height - 1);
    let needed: u16 =
        results.menu().choices().iter().map(|&choice| button_width(choice, text) + 1).sum();
    let gap = u16::from(needed <= page.width + 1);
    let place = |index: usize| {
        let rect = Rect { width: button_width(results.menu().choices()[index], text), ..rest };
        rest = after(rest, rect.width + gap);
        rect
    };
    sheet.buttons(results.menu(), text, Skin::PLAIN, place);
}

/// Captions over each player's values. They flow on to further rows, as far as there is room.
fn details(sheet: &mut Sheet<'_>, mut area: Rect, rows: &[Vec<(String, String)>]) {
    let (mut rest, bottom) = (area, area.y + 5);
    for (column, (caption, _)) in rows[0].iter().enumerate() {
        let needs = rows.iter().map(|row| width(&row[column].1)).fold(width(caption), u16::max);
        if needs > rest.width {
            area = below(area, 1 + rows.len() as u16);
            rest = area;
        }
        if rest.y + rows.len() as u16 >= bottom {
            break;
        }
        sheet.write(row(rest, 0), &caption.to_uppercase(), ink(chrome::QUIET));
        for (values, y) in rows.iter().zip(1..) {
            sheet.write(row(rest, y), &values[column].1, ink(chrome::TEXT).bold());
        }
        rest = after(rest, needs + if rows.len() > 1 { 2 } else { 4 });
    }
}

/// A number in large figures, or else plain words. Gives the rest of the middle row.
fn headline(sheet: &mut Sheet<'_>, area: Rect, words: &str) -> Rect {
    let style = ink(chrome::TEXT).bold();
    let large = |line: usize| {
        let glyph = |c: char| {
            c.to_digit(10)
                .map(|digit| FIGURES[line][digit as usize])
                .or(MARKS.iter().find(|mark| mark.0 == c).map(|mark| mark.1[line]))
        };
        words.chars().map(glyph).collect::<Option<Vec<_>>>().map(|glyphs| glyphs.join(" "))
    };
    match (0..3)
        .map(large)
        .collect::<Option<Vec<_>>>()
        .filter(|lines| width(&lines[0]) < area.width / 2)
    {
        Some(lines) => {
            sheet.write_lines(area, &lines, style);
            after(row(area, 1), width(&lines[0]))
        }
        None => sheet.write(row(area, 1), words, style),
    }
}

fn coach(sheet: &mut Sheet<'_>, rect: Rect, results: &Results, text: &Text) {
    let costliest = results.costliest(text);
    let room = sheet.titled(rect, &results.coach_caption(text));
    sheet.write(row(room, 0), &results.coach_status(text), ink(chrome::TEXT).bold());
    for (own, y) in costliest.iter().zip(2..) {
        let rest = sheet.write(row(room, y), &text.cap(own.choice), ink(chrome::TEXT).bold());
        let rest = sheet.write(after(rest, 1), &own.piece, ink(own.mood.colour()));
        sheet.write(after(rest, 1), &own.reason, ink(chrome::QUIET));
        sheet.target(row(room, y), [own.choice.command]);
    }
}

fn list(
    sheet: &mut Sheet<'_>,
    rect: Rect,
    caption: &str,
    items: &[(String, String)],
    lit: Option<usize>,
) {
    const ROWS: usize = Aside::ROWS;
    let inner = sheet.titled(rect, caption);
    let columns = items.len().div_ceil(ROWS).max(1) as u16;
    let share = (inner.width + 1) / columns;
    for (index, (name, value)) in items.iter().enumerate() {
        let cell = Rect {
            width: share - 1,
            ..after(row(inner, (index % ROWS) as u16), (index / ROWS) as u16 * share)
        };
        sheet.write(cell, name, ink(chrome::QUIET));
        let style = if lit == Some(index) { ink(chrome::GOOD).bold() } else { ink(chrome::TEXT) };
        sheet.write_right(cell, value, style);
    }
}

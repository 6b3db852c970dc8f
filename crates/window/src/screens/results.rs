//! The results of a game.

use eframe::egui::{Rect, pos2, vec2};
use fangkuai_app::{Results, Summary, Text, clock_time, grouped};

use super::chart;
use crate::paint::colours::{GOOD, QUIET, RAISED, TEXT};
use crate::paint::widgets::{Skin, titled_panel};
use crate::paint::{Canvas, Pen};

pub fn show(window: &Canvas<'_>, text: &Text, results: &Results) {
    let width = (window.window().width() - 96.0).min(1088.0);
    let canvas = &window.within(window.window().center() - vec2(width / 2.0, 400.0), 1.0);
    let summary = results.summary();

    canvas.text(pos2(0.0, 100.0), &results.heading(text), Pen::CAPTION.within(width));
    let verdict = results.verdict(text);
    let room = if verdict.is_some() { width - 360.0 } else { width };
    let taken = canvas.text(
        pos2(-4.0, 168.0),
        &summary.headline(text),
        Pen::bold(110.0, TEXT).within(room),
    );
    if let Some(verdict) = verdict {
        let pen =
            Pen::bold(21.0, if verdict.good { GOOD } else { QUIET }).within(width - taken - 96.0);
        let size = vec2(canvas.width_of(&verdict.words, pen) + 48.0, 54.0);
        let pill = Rect::from_min_size(pos2(taken + 48.0, 141.0), size);
        canvas.fill(pill, 27.0, pen.colour.gamma_multiply(0.15));
        canvas.text(pill.center(), &verdict.words, pen.centred());
    }

    details(canvas, width, &summary.details(text));

    let band = Rect::from_x_y_ranges(0.0..=width, 370.0..=630.0);
    if summary.outcome.players.len() == 2 {
        chart::wins(
            canvas,
            titled_panel(canvas, band, &text.get("wins")),
            summary.table.wins(),
            text,
        );
    } else {
        let (left, right) = band.split_left_right_at_fraction(0.616);
        let runs = results.runs();
        let room = titled_panel(
            canvas,
            left.with_max_x(left.right() - 10.0),
            &text.count("last-runs", runs.len() as u64),
        );
        chart::runs(canvas, room, &runs, summary.place.is_some(), text);
        aside(canvas, right.with_min_x(right.left() + 10.0), summary, text);
    }

    let place = |index| Rect::from_min_size(pos2(236.0 * index as f32, 672.0), vec2(220.0, 54.0));
    Skin::PLAIN.buttons(canvas, results.menu(), text, place);
}

/// Each as wide as it needs, with the spare room shared between them.
fn details(canvas: &Canvas<'_>, width: f32, details: &[(String, String)]) {
    let pen = Pen::bold(36.0, TEXT).within(width / 5.0);
    let needs = |(label, value): &(String, String)| {
        canvas.width_of(label, Pen::CAPTION).max(canvas.width_of(value, pen))
    };
    let spare = (width - details.iter().map(needs).sum::<f32>()) / details.len() as f32;
    let mut x = 0.0;
    for detail in details {
        canvas.text(pos2(x, 282.0), &detail.0, Pen::CAPTION);
        canvas.text(pos2(x, 315.0), &detail.1, pen);
        x += needs(detail) + spare;
    }
}

/// The splits of a game that has some, and otherwise the top of its table.
fn aside(canvas: &Canvas<'_>, rect: Rect, summary: &Summary, text: &Text) {
    const ROWS: usize = 5;
    let (splits, table) = (summary.splits(), &summary.table);
    let (caption, items, lit): (_, Vec<(String, String)>, _) = if splits.len() >= 2 {
        let shown = &splits[splits.len().saturating_sub(3 * ROWS)..];
        let fastest = (0..shown.len()).min_by_key(|&index| shown[index].1);
        (
            "splits",
            shown.iter().map(|&(lines, time)| (lines.to_string(), clock_time(time, 1))).collect(),
            fastest,
        )
    } else {
        let best = table.entries().iter().take(ROWS).zip(1..);
        (
            "best-scores",
            best.map(|(entry, place)| (format!("{place}"), grouped(table.merit(entry)))).collect(),
            summary.place,
        )
    };
    let room = titled_panel(canvas, rect, &text.get(caption));
    if items.is_empty() {
        canvas.text(room.center(), &text.get("no-scores"), Pen::new(16.0, QUIET).centred());
    }
    let columns = items.len().div_ceil(ROWS).max(1) as f32;
    let step = (room.size() + vec2(6.0, 6.0)) / vec2(columns, ROWS as f32);
    for (index, (name, value)) in items.iter().enumerate() {
        let corner = room.min + step * vec2((index / ROWS) as f32, (index % ROWS) as f32);
        let row = Rect::from_min_size(corner, step - vec2(6.0, 6.0));
        let margin = vec2(if columns > 2.0 { 8.0 } else { 14.0 }, 0.0);
        canvas.fill(row, 8.0, RAISED);
        canvas.text(row.left_center() + margin, name, Pen::new(13.0, QUIET));
        let pen = Pen::bold(16.0, if lit == Some(index) { GOOD } else { TEXT });
        canvas.text(row.right_center() - margin, value, pen.right().within(row.width() - 46.0));
    }
}

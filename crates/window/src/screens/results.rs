//! The results of a game.

use eframe::egui::{Pos2, Rect, pos2, vec2};
use fangkuai_app::{Aside, Results, Text};

use super::chart;
use crate::paint::colours::{GOOD, QUIET, RAISED, TEXT, themed};
use crate::paint::widgets::{HINT, Skin, cap, noted_panel, titled_panel};
use crate::paint::{Canvas, Pen};

/// The heights at which the parts stand.
struct Plan {
    height: f32,
    heading: f32,
    headline: f32,
    headline_size: f32,
    details: f32,
    details_a_row: usize,
    band: [f32; 2],
    buttons: f32,
    buttons_a_row: usize,
}

const WIDE: Plan = Plan {
    height: 800.0,
    heading: 100.0,
    headline: 168.0,
    headline_size: 110.0,
    details: 282.0,
    details_a_row: 10,
    band: [370.0, 630.0],
    buttons: 672.0,
    buttons_a_row: 6,
};

const NARROW: Plan = Plan {
    height: 720.0,
    heading: 26.0,
    headline: 72.0,
    headline_size: 68.0,
    details: 196.0,
    details_a_row: 5,
    band: [322.0, 512.0],
    buttons: 526.0,
    buttons_a_row: 2,
};

pub fn show(window: &Canvas<'_>, text: &Text, results: &Results) {
    let window = &window.within(Pos2::ZERO, if window.is_low() { 1.18 } else { 1.0 });
    let (narrow, summary) = (window.is_narrow(), results.summary());
    let (plan, margins) = if narrow { (&NARROW, 36.0) } else { (&WIDE, 96.0) };
    let width = (window.window().width() - margins).min(1088.0);
    let canvas = &window.within(window.window().center() - vec2(width, plan.height) / 2.0, 1.0);

    canvas.text(pos2(0.0, plan.heading), &results.heading(text), Pen::CAPTION.within(width));
    let verdict = results.verdict(text);
    let room = if verdict.is_some() && !narrow { width - 360.0 } else { width };
    let pen = Pen::bold(plan.headline_size, TEXT).within(room);
    let taken = canvas.text(pos2(-2.0, plan.headline), &summary.headline(text), pen);
    if let Some(verdict) = verdict {
        let left = if narrow {
            pos2(0.0, plan.headline + 70.0)
        } else {
            pos2(taken + 48.0, plan.headline)
        };
        let pen =
            Pen::bold(21.0, if verdict.good { GOOD } else { QUIET }).within(width - left.x - 48.0);
        let size = vec2(canvas.width_of(&verdict.words, pen) + 48.0, 54.0);
        let pill = Rect::from_min_size(left - vec2(0.0, 27.0), size);
        canvas.fill(pill, 27.0, pen.colour.gamma_multiply(0.15));
        canvas.text(pill.center(), &verdict.words, pen.centred());
    }

    let rows = summary.details(text);
    let a_row = if summary.is_solo() { plan.details_a_row } else { rows[0].len() };
    for (first, index) in (0..rows[0].len()).step_by(a_row).zip(0u8..) {
        let corner = pos2(0.0, plan.details + 62.0 * f32::from(index));
        let columns = |row: &'_ Vec<_>| row[first..row.len().min(first + a_row)].to_vec();
        details(&canvas.within(corner, 1.0), width, &Vec::from_iter(rows.iter().map(columns)));
    }

    let top = plan.band[0] + if summary.is_solo() || narrow { 0.0 } else { 48.0 };
    let band = Rect::from_x_y_ranges(0.0..=width, top..=plan.band[1]);
    // A narrow window has room for one panel, and the coach's comes first.
    let costliest = results.costliest(text);
    let (left, right) =
        if narrow { (band, band) } else { band.split_left_right_at_x(width - 350.0) };
    if !narrow || !costliest.is_empty() {
        coach(canvas, right, results, text);
    }
    if !narrow || costliest.is_empty() {
        history(
            canvas,
            if narrow { left } else { left.with_max_x(left.right() - 16.0) },
            results,
            text,
        );
    }

    let a_row = plan.buttons_a_row.min(results.menu().choices().len());
    let step = vec2(((width + 16.0) / a_row as f32).min(236.0), 64.0);
    let place = |index| {
        let place = vec2((index % a_row) as f32, (index / a_row) as f32);
        Rect::from_min_size(pos2(0.0, plan.buttons) + step * place, step - vec2(16.0, 10.0))
    };
    Skin::PLAIN.buttons(canvas, results.menu(), text, place);
}

/// The game beside the earlier ones.
fn history(canvas: &Canvas<'_>, rect: Rect, results: &Results, text: &Text) {
    let summary = results.summary();
    if !summary.is_solo() {
        return chart::wins(canvas, titled_panel(canvas, rect, &text.get("wins")), summary, text);
    }
    let (list, runs) = (results.aside(text), results.chart(text));
    let taken = if canvas.is_narrow() {
        0.0
    } else {
        116.0 + 96.0 * list.items.len().div_ceil(Aside::ROWS).max(1) as f32
    };
    let (left, right) = rect.split_left_right_at_x(rect.right() - taken);
    chart::runs(
        canvas,
        titled_panel(canvas, left, &runs.caption),
        &runs,
        summary.place().is_some(),
        text,
    );
    if !canvas.is_narrow() {
        aside(canvas, right.with_min_x(right.left() + 16.0), &list, text);
    }
}

fn coach(canvas: &Canvas<'_>, rect: Rect, results: &Results, text: &Text) {
    let (costliest, status) = (results.costliest(text), &results.coach_status(text));
    let note = (!costliest.is_empty()).then_some(status.as_str());
    let room = noted_panel(canvas, rect, &results.coach_caption(text), note);
    if costliest.is_empty() {
        canvas.text(room.center(), status, Pen::bold(22.0, TEXT).centred().within(room.width()));
        return;
    }
    let step = (room.height() + 8.0) / 3.0;
    for (own, index) in costliest.iter().zip(0u8..) {
        let row = Rect::from_min_size(
            room.min + vec2(0.0, step * f32::from(index)),
            vec2(room.width(), step - 8.0),
        );
        let over = canvas.button(row, &own.piece, own.choice.command).over;
        canvas.fill(row, 10.0, RAISED);
        canvas.dot(row.left_center() + vec2(18.0, 0.0), 6.0, themed(own.mood.colour()));
        let taken = 44.0
            + canvas.text(row.left_center() + vec2(34.0, 0.0), &own.piece, Pen::bold(16.0, TEXT));
        let pen =
            Pen::new(15.0, if over { TEXT } else { QUIET }).within(row.width() - taken - 40.0);
        canvas.text(row.left_center() + vec2(taken, 0.0), &own.reason, pen);
        cap(canvas, row.right_center() - vec2(35.0, 0.0), &text.cap(own.choice), HINT);
    }
}

/// Each as wide as it needs, with the spare room shared between them. A crowded row shrinks.
fn details(canvas: &Canvas<'_>, width: f32, rows: &[Vec<(String, String)>]) {
    let (pen, columns) = (Pen::bold(36.0, TEXT).within(260.0), 0..rows[0].len());
    let needs = |column: usize| {
        let values = rows.iter().map(|row| canvas.width_of(&row[column].1, pen));
        values.fold(canvas.width_of(&rows[0][column].0, Pen::CAPTION), f32::max)
    };
    let (needed, count) = (columns.clone().map(needs).sum::<f32>(), columns.len() as f32);
    let zoom = (width / (needed + 26.0 * (count - 1.0))).min(1.0);
    let (canvas, spare) =
        (&canvas.within(pos2(0.0, 0.0), zoom), ((width / zoom - needed) / count).max(26.0));
    columns.fold(0.0, |x, column| {
        canvas.text(pos2(x, 0.0), &rows[0][column].0, Pen::CAPTION);
        for (row, index) in rows.iter().zip(0u8..) {
            canvas.text(pos2(x, 33.0 + 48.0 * f32::from(index)), &row[column].1, pen);
        }
        x + needs(column) + spare
    });
}

fn aside(canvas: &Canvas<'_>, rect: Rect, Aside { caption, items, lit }: &Aside, text: &Text) {
    const ROWS: usize = Aside::ROWS;
    let room = titled_panel(canvas, rect, caption);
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
        if *lit == Some(index) {
            canvas.edge(row, 8.0, 1.0, QUIET);
        }
        let pen = Pen::bold(16.0, TEXT);
        canvas.text(row.right_center() - margin, value, pen.right().within(row.width() - 46.0));
    }
}

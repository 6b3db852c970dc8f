//! The pages of the records that add games up: charts, habits and totals. Each paints from (0, 0),
//! and gives the height that it takes.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::chart::Chart;
use fangkuai_app::view::records::Habit;
use fangkuai_app::view::widgets::Labelled;

use crate::paint::canvas::Canvas;
use crate::paint::colours::{QUIET, RAISED, TEXT};
use crate::paint::pen::Pen;
use crate::paint::widgets::column_and_row;
use crate::screens::chart;

/// Charts share their room, but none is lower than this.
const LOWEST_CHART: f32 = 140.0;

/// Paints charts one under another. None takes more than half of the room, unless that is too low.
pub fn charts(canvas: &Canvas<'_>, room: Vec2, charts: &[Chart], text: &Text) -> f32 {
    let step = (room.y / charts.len().max(2) as f32).max(LOWEST_CHART).floor();
    for (index, shown) in charts.iter().enumerate() {
        let top = step * index as f32;
        canvas.text(pos2(0.0, top + 12.0), &shown.caption, Pen::CAPTION);
        let plot = Rect::from_x_y_ranges(0.0..=room.x, top + 24.0..=top + step - 6.0);
        chart::show(canvas, plot, shown, false, text);
    }
    step * charts.len() as f32
}

pub fn habits(canvas: &Canvas<'_>, width: f32, caption: &str, habits: &[Habit]) -> f32 {
    const STEP: f32 = 44.0;
    const TOP: f32 = 30.0;
    canvas.text(pos2(0.0, 12.0), caption, Pen::CAPTION);
    let quiet = Pen::new(if canvas.is_phone() { 12.0 } else { 14.0 }, QUIET);
    for (index, habit) in habits.iter().enumerate() {
        let row =
            Rect::from_min_size(pos2(0.0, TOP + STEP * index as f32), vec2(width, STEP - 4.0));
        let inner = row.shrink2(vec2(10.0, 0.0));
        let third = inner.width() / 3.0 - 4.0;
        canvas.fill(row, 9.0, RAISED);
        canvas.label(inner.left_center(), &habit.when, quiet.within(third));
        canvas.label(
            inner.center(),
            &habit.fault,
            Pen::bold(quiet.size + 2.0, TEXT).centred().within(third),
        );
        canvas.label(inner.right_center(), &habit.rate, quiet.right().within(third));
    }
    TOP + STEP * habits.len() as f32
}

pub fn totals(canvas: &Canvas<'_>, width: f32, totals: &[Labelled]) -> f32 {
    // A phone's tiles are the same, only smaller.
    let zoom = if canvas.is_phone() { 0.68 } else { 1.0 };
    let gap = 12.0 * zoom;
    let columns = if canvas.is_upright() { 2 } else { 3 };
    let step = vec2((width + gap) / columns as f32, 104.0 * zoom);
    let room = step.x - 52.0 * zoom;
    for (index, total) in totals.iter().enumerate() {
        let corner = Pos2::ZERO + step * column_and_row(index, columns);
        canvas.fill(Rect::from_min_size(corner, step - Vec2::splat(gap)), 12.0, RAISED);
        canvas.text(corner + vec2(20.0, 26.0) * zoom, &total.label, Pen::CAPTION.within(room));
        canvas.text(
            corner + vec2(20.0, 60.0) * zoom,
            &total.value,
            Pen::bold(32.0 * zoom, TEXT).within(room),
        );
    }
    step.y * totals.len().div_ceil(columns) as f32 - gap
}

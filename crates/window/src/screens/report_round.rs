//! One round of a review, or a whole match: its figures, its chart, and the moment that lost it.

use egui::{Color32, Pos2, Rect, lerp, pos2, vec2};
use fangkuai_app::view::report::{RoundChip, RoundView, StackChart, StackLine};

use super::report_card;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{EDGE, FOCUS, PANEL, QUIET, RAISED, TEXT, themed};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::{column_and_row, panel, titled_panel};

const GAP: f32 = 16.0;
const PHONE_GAP: f32 = 10.0;
const FIGURES_WIDTH: f32 = 420.0;
const CARD_HEIGHT: f32 = 250.0;
/// An attack of so many rows has a bar as high as the field.
const TALLEST_ATTACK: f32 = 20.0;

pub fn show(canvas: &Canvas<'_>, mut room: Rect, round: &RoundView<'_>) {
    room.min.y += chips(canvas, room.min, room.width(), &round.chips);
    let (left, mut right) = room.split_left_right_at_x(room.left() + FIGURES_WIDTH);
    figures(canvas, left, round);
    right.min.x += GAP;
    if let Some(card) = &round.card {
        report_card::sideways(canvas, right.with_min_y(right.bottom() - CARD_HEIGHT), card, true);
        right.max.y -= CARD_HEIGHT + GAP;
    }
    chart(canvas, right, &round.chart);
}

/// Gives the height taken.
pub fn on_phone(canvas: &Canvas<'_>, width: f32, round: &RoundView<'_>) -> f32 {
    let mut top = chips(canvas, Pos2::ZERO, width, &round.chips);
    let mut next = |height: f32| {
        let rect = Rect::from_min_size(pos2(0.0, top), vec2(width, height));
        top += height + PHONE_GAP;
        rect
    };
    figures(canvas, next(92.0 + 30.0 * round.figures.len() as f32), round);
    chart(canvas, next(220.0), &round.chart);
    if let Some(card) = &round.card {
        let height = report_card::height_on_phone(canvas, width, card);
        report_card::sideways(canvas, next(height), card, false);
    }
    top
}

/// Paints the chips in as many rows as they need, and gives the height taken.
fn chips(canvas: &Canvas<'_>, corner: Pos2, width: f32, chips: &[RoundChip]) -> f32 {
    const SPACE: f32 = 5.0;
    if chips.is_empty() {
        return 0.0;
    }
    let size = vec2(45.0, canvas.target(38.0));
    let step = size + vec2(SPACE, SPACE);
    let columns = (((width + SPACE) / step.x) as usize).max(1);
    for (index, chip) in chips.iter().enumerate() {
        let rect = Rect::from_min_size(corner + step * column_and_row(index, columns), size);
        mouse::button(canvas, rect, &chip.label, &chip.choose);
        canvas.fill(rect, 10.0, if chip.is_current { RAISED } else { PANEL });
        if chip.is_current {
            canvas.edge(rect, 10.0, 2.0, FOCUS);
        } else {
            canvas.edge(rect, 10.0, 1.0, EDGE);
        }
        let pen = Pen::bold(15.0, themed(chip.mood.colour())).centred().within(size.x - 6.0);
        canvas.text(rect.center(), &chip.label, pen);
    }
    step.y * chips.len().div_ceil(columns) as f32 + SPACE
}

/// Paints a row for each figure, and a column for each player.
fn figures(canvas: &Canvas<'_>, rect: Rect, round: &RoundView<'_>) {
    panel(canvas, rect);
    let room = rect.shrink2(vec2(if canvas.is_phone() { 14.0 } else { 24.0 }, 12.0));
    let size = if canvas.is_phone() { 14.0 } else { 17.0 };
    let title_pen = Pen::bold(size * 1.3, themed(round.mood.colour())).within(room.width());
    canvas.text(room.min + vec2(0.0, 18.0), &round.title, title_pen);

    let column = 0.3 * room.width();
    let players = round.chart.lines.len();
    let right_of = |player: usize| room.right() - column * (players - 1 - player) as f32;
    let value_pen = |colour| Pen::bold(size, colour).right().within(column - 6.0);
    let step = ((room.height() - 38.0) / (round.figures.len() + 1) as f32).min(56.0);
    let mut y = room.top() + 38.0 + step / 2.0;
    for (player, line) in round.chart.lines.iter().enumerate().filter(|_| players > 1) {
        let pen = value_pen(themed(line.colour())).sized(size - 3.0);
        canvas.label(pos2(right_of(player), y), &line.name, pen);
    }
    let caption_pen = Pen::new(size, QUIET).within(room.width() - column * players as f32);
    for figure in &round.figures {
        let top = y + step / 2.0;
        let rule = Rect::from_x_y_ranges(room.x_range(), top..=top + canvas.whole_pixels(1.0));
        canvas.fill(rule, 0.0, EDGE);
        y += step;
        canvas.label(pos2(room.left(), y), &figure.caption, caption_pen);
        for (player, value) in figure.values.iter().enumerate() {
            canvas.text(pos2(right_of(player), y), value, value_pen(TEXT).sized(size * 1.15));
        }
    }
}

/// Paints a band for each player, one over the other, so that an attack in one can be followed
/// into the other's stack.
fn chart(canvas: &Canvas<'_>, rect: Rect, chart: &StackChart) {
    let mut room = titled_panel(canvas, rect, &chart.caption);
    room.min.y -= 6.0;
    let pen = Pen::new(12.0, QUIET);
    canvas.text(room.left_bottom(), "0:00", pen);
    canvas.text(room.right_bottom(), &chart.length, pen.right());
    room.max.y -= 10.0;

    let step = room.height() / chart.lines.len() as f32;
    for (index, line) in chart.lines.iter().enumerate() {
        let top = room.top() + step * index as f32;
        let band = Rect::from_x_y_ranges(room.x_range(), top..=top + step - 6.0);
        stack_band(canvas, band, line);
        if chart.lines.len() > 1 {
            let name_pen = Pen::bold(12.0, themed(line.colour())).within(band.width() / 2.0);
            canvas.text(band.min + vec2(6.0, 10.0), &line.name, name_pen);
        }
    }
    if let Some(mark) = chart.mark {
        let x = lerp(room.x_range(), mark);
        canvas.line([pos2(x, room.top()), pos2(x, room.bottom() - 6.0)], 2.0, FOCUS);
    }
}

/// Paints a stack's height as a filled outline, with a bar for each attack.
fn stack_band(canvas: &Canvas<'_>, band: Rect, line: &StackLine) {
    let colour = themed(line.colour());
    let place = |time: f32, height: f32| band.lerp_inside(vec2(time, 1.0 - height));
    canvas.fill(band, 4.0, Color32::from_black_alpha(70));
    let mut steps = Vec::new();
    let mut attacks = Vec::new();
    for (index, point) in line.points.iter().enumerate() {
        let until = line.points.get(index + 1).map_or(1.0, |next| next.time);
        let step = Rect::from_min_max(place(point.time, point.height), place(until, 0.0));
        steps.push((step, colour.gamma_multiply(0.45)));
        if point.attack > 0 {
            let top = place(point.time, (f32::from(point.attack) / TALLEST_ATTACK).min(1.0));
            let bar =
                Rect::from_min_max(top, pos2(top.x + canvas.whole_pixels(2.0), band.bottom()));
            attacks.push((bar, TEXT));
        }
    }
    canvas.fill_many(steps.into_iter().chain(attacks));
}

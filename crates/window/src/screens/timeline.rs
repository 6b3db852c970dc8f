//! A reviewed game from its first piece to its last: how well it went, and where its faults are.

use egui::{Color32, Rect, lerp, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::study::Timeline;

use crate::paint::canvas::Canvas;
use crate::paint::colours::{DOT, TEXT, themed};
use crate::paint::mouse;
use crate::paint::widgets::panel;

/// The line goes through at most so many points, since a long game has many pieces to a pixel.
const MOST_POINTS: usize = 400;

pub fn show(canvas: &Canvas<'_>, rect: Rect, timeline: &Timeline, text: &Text) {
    panel(canvas, rect);
    let plot = rect.shrink2(vec2(16.0, 11.0));
    let last_piece = timeline.pieces.saturating_sub(1).max(1) as f32;
    if let Some(share) = mouse::slider(canvas, plot.expand2(vec2(0.0, 11.0)), &text.get("seek")) {
        canvas.send((timeline.go_to)((share * last_piece).round() as usize));
    }

    let x_of = |piece: usize| lerp(plot.x_range(), piece as f32 / last_piece);
    let place = |piece: usize, form: f32| pos2(x_of(piece), lerp(plot.bottom()..=plot.top(), form));
    for &first in &timeline.rounds {
        upright_line(canvas, rect, x_of(first.saturating_sub(1)).midpoint(x_of(first)), DOT);
    }
    upright_line(canvas, rect, x_of(timeline.at), TEXT);

    let step = timeline.pieces.div_ceil(MOST_POINTS).max(1);
    let sampled = timeline.points.iter().enumerate().step_by(step);
    let line = sampled.map(|(piece, point)| place(piece, point.form));
    canvas.line(line, 2.0, DOT.lerp_to_gamma(TEXT, 0.3));

    let radius = if timeline.pieces > 300 { 3.0 } else { 5.0 };
    for (piece, point) in timeline.points.iter().enumerate() {
        if let Some(mood) = point.fault {
            canvas.dot(place(piece, point.form), radius, themed(mood.colour()));
        }
    }
}

fn upright_line(canvas: &Canvas<'_>, rect: Rect, x: f32, colour: Color32) {
    canvas.fill(Rect::from_x_y_ranges(x - 1.0..=x + 1.0, rect.y_range()), 0.0, colour);
}

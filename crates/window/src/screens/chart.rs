//! Charts.

use eframe::egui::{Rect, lerp, pos2, vec2};
use fangkuai_app::{Chart, Summary, Text, grouped};

use crate::paint::colours::{DOT, EDGE, GOOD, QUIET, TEXT};
use crate::paint::{Canvas, Pen};

/// A dot for each game, and a line for the best so far. `lit` picks out the last dot.
pub fn runs(canvas: &Canvas<'_>, room: Rect, chart: &Chart, lit: bool, text: &Text) {
    let Some(last) = chart.points.last() else {
        canvas.text(room.center(), &text.get("no-scores"), Pen::new(16.0, QUIET).centred());
        return;
    };
    let pen = Pen::new(13.0, QUIET);
    let labels =
        chart.labels.iter().map(|label| canvas.width_of(label, pen)).fold(30.0, f32::max) + 18.0;
    let plot = Rect::from_min_max(room.min + vec2(labels, 14.0), room.max - vec2(0.0, 12.0));
    let y = |height: f32| lerp(plot.bottom()..=plot.top(), height);
    for (label, level) in chart.labels.iter().zip([0.0, 0.5, 1.0].map(y)) {
        canvas.text(pos2(room.left(), level), label, pen);
        canvas.fill(
            Rect::from_x_y_ranges(plot.x_range(), level..=level + canvas.whole(1.0)),
            0.0,
            EDGE,
        );
    }
    let x = |index: usize| lerp(plot.x_range(), (index as f32 + 0.5) / chart.points.len() as f32);
    for (index, point) in chart.points.iter().enumerate() {
        canvas.dot(pos2(x(index), y(point.height)), 3.6, DOT);
    }
    for (index, pair) in chart.points.windows(2).enumerate() {
        let corner = pos2(x(index + 1), y(pair[0].best));
        canvas.line([pos2(x(index), corner.y), corner], 2.0, GOOD);
        canvas.line([corner, pos2(corner.x, y(pair[1].best))], 2.0, GOOD);
    }
    if lit {
        let colour = if last.height == last.best { GOOD } else { TEXT };
        canvas.dot(pos2(x(chart.points.len() - 1), y(last.height)), 6.0, colour);
    }
}

/// A bar for each player's wins.
pub fn wins(canvas: &Canvas<'_>, room: Rect, summary: &Summary, text: &Text) {
    let wins = summary.wins();
    let most = wins[0].max(wins[1]);
    for (player, count) in wins.into_iter().enumerate() {
        let y = lerp(room.y_range(), 0.25 + 0.42 * player as f32);
        let track =
            Rect::from_x_y_ranges(room.left() + 130.0..=room.right() - 90.0, y - 12.0..=y + 12.0);
        let colour = if count == most { GOOD } else { DOT };
        canvas.text(
            pos2(room.left(), y),
            &summary.name(player, text),
            Pen::bold(20.0, TEXT).within(120.0),
        );
        canvas.fill(track, 8.0, EDGE);
        canvas.fill(
            track.split_left_right_at_fraction(count as f32 / most.max(1) as f32).0,
            8.0,
            colour,
        );
        canvas.text(
            pos2(room.right(), y),
            &grouped(count as u64),
            Pen::bold(32.0, TEXT).right().within(76.0),
        );
    }
}

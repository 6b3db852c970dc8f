//! A chart of results over time.

use egui::{Rect, lerp, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::chart::Chart;

use crate::paint::canvas::Canvas;
use crate::paint::colours::{DOT, EDGE, GOOD, QUIET, TEXT};
use crate::paint::pen::Pen;

/// Paints a dot for each game, and a stepped line for the best so far.
pub fn show(canvas: &Canvas<'_>, room: Rect, chart: &Chart, picks_out_last: bool, text: &Text) {
    let Some(last) = chart.points.last() else {
        canvas.text(room.center(), &text.get("no-scores"), Pen::new(16.0, QUIET).centred());
        return;
    };
    let pen = Pen::new(13.0, QUIET);
    let widest_label =
        chart.labels.iter().map(|label| canvas.width_of(label, pen)).fold(30.0, f32::max);
    let plot =
        Rect::from_min_max(room.min + vec2(widest_label + 18.0, 14.0), room.max - vec2(0.0, 12.0));
    let x_of =
        |index: usize| lerp(plot.x_range(), (index as f32 + 0.5) / chart.points.len() as f32);
    let y_of = |height: f32| lerp(plot.bottom()..=plot.top(), height);

    for (label, height) in chart.labels.iter().zip([0.0, 0.5, 1.0]) {
        let y = y_of(height);
        canvas.text(pos2(room.left(), y), label, pen);
        let rule = Rect::from_x_y_ranges(plot.x_range(), y..=y + canvas.whole_pixels(1.0));
        canvas.fill(rule, 0.0, EDGE);
    }
    for (index, point) in chart.points.iter().enumerate() {
        canvas.dot(pos2(x_of(index), y_of(point.height)), 3.6, DOT);
    }
    for index in 1..chart.points.len() {
        let from = pos2(x_of(index - 1), y_of(chart.points[index - 1].best));
        let to = pos2(x_of(index), y_of(chart.points[index].best));
        let corner = pos2(to.x, from.y);
        canvas.line([from, corner], 2.0, GOOD);
        canvas.line([corner, to], 2.0, GOOD);
    }
    if picks_out_last {
        let colour = if last.height == last.best { GOOD } else { TEXT };
        canvas.dot(pos2(x_of(chart.points.len() - 1), y_of(last.height)), 6.0, colour);
    }
}

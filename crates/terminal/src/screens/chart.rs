//! A chart, as a bar for each game. Those that set a new best are green.

use fangkuai_app::theme::chrome;
use fangkuai_app::{Chart, Text};
use ratatui::layout::Rect;

use crate::sheet::{Sheet, after, ink, row, width};

pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

pub fn show(sheet: &mut Sheet<'_>, room: Rect, chart: &Chart, text: &Text) {
    if chart.points.is_empty() || room.is_empty() {
        return sheet.write_centred(
            row(room, room.height / 2),
            &text.get("no-scores"),
            ink(chrome::QUIET),
        );
    }
    let [bottom, _, top] = &chart.labels;
    sheet.write(row(room, room.height - 1), bottom, ink(chrome::QUIET));
    sheet.write(row(room, 0), top, ink(chrome::QUIET));
    let plot = after(room, width(top).max(width(bottom)) + 1);
    // A narrow terminal shows every so many, counting back from the latest.
    let every = chart.points.len().div_ceil(plot.width.max(1).into());
    let points: Vec<_> = chart.points.iter().rev().step_by(every).rev().collect();
    let step = (plot.width / points.len() as u16).min(3);
    for (point, index) in points.into_iter().zip(0..) {
        let height = ((point.height * f32::from(plot.height * 8)) as u16).max(1);
        let style = ink(if point.height == point.best { chrome::GOOD } else { chrome::DOT });
        for up in 0..plot.height {
            let bar = EIGHTHS[usize::from(height.saturating_sub(up * 8).min(8))]
                .repeat(usize::from(step.max(2) - 1));
            sheet.write(after(row(plot, plot.height - 1 - up), index * step), &bar, style);
        }
    }
}

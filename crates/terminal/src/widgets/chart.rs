//! A chart, as a bar for each game. Those that set a new best are green.

use fangkuai_app::Text;
use fangkuai_app::view::chart::{Chart, Point};
use fangkuai_app::view::chrome;
use ratatui::layout::Rect;

use crate::colours::ink;
use crate::geometry::{after, last_row, row};
use crate::sheet::Sheet;
use crate::words::width;

/// A character that is filled from its bottom by so many eighths.
pub const EIGHTHS: [&str; 9] = [" ", "▁", "▂", "▃", "▄", "▅", "▆", "▇", "█"];

/// The most columns that a bar takes, with the gap after it.
const WIDEST_STEP: u16 = 3;

pub fn paint(sheet: &mut Sheet<'_>, area: Rect, chart: &Chart, text: &Text) {
    if chart.points.is_empty() || area.is_empty() {
        let middle = row(area, area.height / 2);
        sheet.write_centred(middle, &text.get("no-scores"), ink(chrome::QUIET));
        return;
    }
    let [lowest, _, highest] = &chart.labels;
    sheet.write(last_row(area), lowest, ink(chrome::QUIET));
    sheet.write(row(area, 0), highest, ink(chrome::QUIET));
    let plot = after(area, width(highest).max(width(lowest)) + 1);

    // A narrow terminal shows one point in every so many, counting back from the latest.
    let stride = chart.points.len().div_ceil(plot.width.max(1).into());
    let points: Vec<&Point> = chart.points.iter().rev().step_by(stride).rev().collect();
    let step = (plot.width / points.len() as u16).min(WIDEST_STEP);
    let thickness = step.saturating_sub(1).max(1);
    for (point, index) in points.into_iter().zip(0..) {
        paint_bar(sheet, after(plot, index * step), point, thickness);
    }
}

/// Paints a bar at the left of an area. Even the lowest point has an eighth, so that it is seen.
fn paint_bar(sheet: &mut Sheet<'_>, area: Rect, point: &Point, thickness: u16) {
    let eighths = ((point.height * f32::from(area.height * 8)) as u16).max(1);
    let colour = if point.height == point.best { chrome::GOOD } else { chrome::DOT };
    for up in 0..area.height {
        let filled = eighths.saturating_sub(up * 8).min(8);
        let slice = EIGHTHS[usize::from(filled)].repeat(thickness.into());
        sheet.write(row(area, area.height - 1 - up), &slice, ink(colour));
    }
}

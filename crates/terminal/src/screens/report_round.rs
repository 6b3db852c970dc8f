//! The figures and the chart of one round, or of a whole match.

use fangkuai_app::view::chrome;
use fangkuai_app::view::report::{RoundChip, RoundView, StackChart, StackLine};
use ratatui::layout::Rect;

use crate::colours::{Skin, ink};
use crate::geometry::{after, below, leftmost, narrowed, row, topmost};
use crate::sheet::Sheet;
use crate::widgets::chart::EIGHTHS;
use crate::words::width;

const WIDEST_VALUE: u16 = 16;
const WIDEST_NAME: u16 = 8;
const TALLEST_BAND: u16 = 5;

pub fn paint(sheet: &mut Sheet<'_>, mut area: Rect, round: &RoundView<'_>) {
    if !round.chips.is_empty() {
        paint_chips(sheet, row(area, 0), &round.chips);
        area = below(area, 1);
    }
    paint_figures(sheet, area, round);
    paint_chart(sheet, below(area, 1 + round.figures.len() as u16), &round.chart);
}

fn paint_chips(sheet: &mut Sheet<'_>, mut row: Rect, chips: &[RoundChip]) {
    for chip in chips {
        let place = leftmost(row, width(&chip.label) + 1);
        sheet.write(place, &chip.label, ink(chip.mood.colour()).bold());
        if chip.is_current {
            let skin = Skin { accent: chip.mood.colour(), ..Skin::CHROME };
            sheet.highlight(narrowed(place, 1), skin);
        }
        sheet.on_click(place, [chip.choose.clone()]);
        row = after(row, place.width + 1);
    }
}

fn paint_figures(sheet: &mut Sheet<'_>, area: Rect, round: &RoundView<'_>) {
    let players = round.chart.lines.len() as u16;
    let column = (area.width * 2 / 7).min(WIDEST_VALUE);
    let captions = narrowed(area, column * players);
    let cell =
        |player: u16, y| leftmost(after(row(area, y), captions.width + column * player), column);
    sheet.write(row(captions, 0), &round.title, ink(round.mood.colour()).bold());
    for (line, player) in round.chart.lines.iter().zip(0..).filter(|_| players > 1) {
        sheet.write_right(after(cell(player, 0), 1), &line.name, ink(line.colour()));
    }
    for (figure, y) in round.figures.iter().zip(1..) {
        sheet.write(row(captions, y), &figure.caption, ink(chrome::QUIET));
        for (value, player) in figure.values.iter().zip(0..) {
            sheet.write_right(cell(player, y), value, ink(chrome::TEXT).bold());
        }
    }
}

/// Paints a band for each player under a caption, if there is room for them.
fn paint_chart(sheet: &mut Sheet<'_>, area: Rect, chart: &StackChart) {
    let rows = (area.height.saturating_sub(1) / chart.lines.len() as u16).min(TALLEST_BAND);
    if rows == 0 {
        return;
    }
    let rest = sheet.write(row(area, 0), &chart.caption.to_uppercase(), ink(chrome::QUIET));
    sheet.write_right(after(rest, 1), &chart.length, ink(chrome::QUIET));
    let longest_name = chart.lines.iter().map(|line| width(&line.name)).max().unwrap_or(0);
    let name_width = if chart.lines.len() > 1 { longest_name.min(WIDEST_NAME) + 1 } else { 0 };
    for (line, index) in chart.lines.iter().zip(0..) {
        let band = topmost(below(area, 1 + rows * index), rows);
        let label = leftmost(row(band, rows - 1), name_width.saturating_sub(1));
        sheet.write(label, &line.name, ink(line.colour()));
        paint_band(sheet, after(band, name_width), line, chart.mark);
    }
}

/// Paints a stack's height in bars. Where there are rows to spare, the first has the attacks.
fn paint_band(sheet: &mut Sheet<'_>, area: Rect, line: &StackLine, mark: Option<f32>) {
    let column_of = |time: f32| ((time * f32::from(area.width)) as u16).min(area.width - 1);
    let has_attacks = area.height > 1 && line.points.iter().any(|point| point.attack > 0);
    let bars = below(area, has_attacks.into());
    let mut points = line.points.iter().peekable();
    let mut height = 0.0;
    for x in 0..area.width {
        // A column shows the stack at its highest there, and all the attacks in it.
        let mut highest: f32 = height;
        let mut attack = 0;
        while let Some(point) = points.next_if(|point| column_of(point.time) == x) {
            height = point.height;
            highest = highest.max(height);
            attack += u32::from(point.attack);
        }
        let is_marked = line.is_own && mark.map(column_of) == Some(x);
        let colour = if is_marked { chrome::FOCUS } else { line.colour() };
        let eighths = ((highest * f32::from(bars.height * 8)) as u16).max(1);
        for up in 0..bars.height {
            let slice = EIGHTHS[usize::from(eighths.saturating_sub(up * 8).min(8))];
            sheet.write(after(row(bars, bars.height - 1 - up), x), slice, ink(colour));
        }
        if has_attacks && attack > 0 {
            let digit = char::from_digit(attack, 10).unwrap_or('+');
            sheet.write(after(row(area, 0), x), &digit.to_string(), ink(chrome::TEXT));
        }
    }
}

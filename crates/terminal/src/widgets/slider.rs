//! A track with a knob, for a setting or for the place in a replay.

use std::cmp::Ordering;

use fangkuai_app::command::Command;
use fangkuai_app::view::chrome;
use ratatui::layout::Rect;

use crate::colours::ink;
use crate::geometry::{after, leftmost};
use crate::sheet::Sheet;

/// Paints the knob at `share`, from 0 to 1. `slide_to` gives the commands for a click at a share.
pub fn paint(sheet: &mut Sheet<'_>, row: Rect, share: f32, slide_to: impl Fn(f32) -> Vec<Command>) {
    let last_column = f32::from(row.width.max(2) - 1);
    let knob = (share * last_column).round() as u16;
    for column in 0..row.width {
        let (symbol, colour) = match column.cmp(&knob) {
            Ordering::Less => ("━", chrome::FOCUS),
            Ordering::Equal => ("█", chrome::TEXT),
            Ordering::Greater => ("─", chrome::DOT),
        };
        let place = leftmost(after(row, column), 1);
        sheet.write(place, symbol, ink(colour));
        sheet.on_click(place, slide_to(f32::from(column) / last_column));
    }
}

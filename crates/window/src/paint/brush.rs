//! Painting the cells of a grid with the mouse or a finger.

use egui::{Pos2, Rect};
use fangkuai_app::command::Command;
use fangkuai_app::view::field::Dab;
use fangkuai_engine::Cell;

use super::cells::Grid;
use super::mouse;

/// Sends a dab for each cell of `rect` that the mouse is dragged over.
pub fn follow_strokes(
    grid: &Grid<'_>,
    rect: Rect,
    is_filled: impl Fn(Cell) -> bool,
    paint: fn(Dab) -> Command,
) {
    let is_empty = |at: Pos2| !is_filled(grid.cell_at(at));
    let Some(stroke) = mouse::brush_stroke(&grid.canvas, rect, is_empty) else { return };

    let mut last_cell = None;
    for at in stroke.path {
        let cell = grid.cell_at(at);
        if rect.contains(at) && last_cell != Some(cell) {
            let goes_on = !stroke.begins || last_cell.is_some();
            grid.canvas.send(paint(Dab { cell, fills: stroke.fills, goes_on }));
            last_cell = Some(cell);
        }
    }
}

//! What a review or a practice draws on the field, and painting the field with the mouse.

use egui::Color32;
use fangkuai_app::view::field::{FieldView, Mark};
use fangkuai_engine::Cell;

use crate::paint::brush::follow_strokes;
use crate::paint::cells::Grid;
use crate::paint::colours::{FOCUS, GOOD, TEXT, themed};

pub fn show(grid: &Grid<'_>, field: &FieldView) {
    for &(cell, mark) in &field.marks {
        match mark {
            Mark::Played(letter, mood) => {
                grid.cell(cell, letter, &grid.theme.cells.falling);
                outline(grid, cell, themed(mood.colour()));
            }
            Mark::Better => {
                grid.canvas.fill(grid.rect(cell).shrink(2.0), 5.0, GOOD.gamma_multiply(0.18));
                outline(grid, cell, GOOD);
                // The dot tells the mark from an S and its ghost, which are green too.
                grid.canvas.dot(grid.rect(cell).center(), grid.side * 0.11, TEXT);
            }
            Mark::Planned(letter) => {
                let rect = grid.rect(cell).shrink(3.0);
                grid.canvas.fill(rect, 4.0, grid.colour(letter).gamma_multiply(0.3));
            }
            Mark::Hole => grid.cross(cell, FOCUS),
            Mark::Cursor => outline(grid, cell, TEXT),
        }
    }
}

fn outline(grid: &Grid<'_>, cell: Cell, colour: Color32) {
    grid.canvas.edge(grid.rect(cell).shrink(1.0), 5.0, 3.0, colour);
}

/// Sends a command for each cell that the mouse is dragged over, where the field may be painted. A
/// stroke that begins on an empty cell fills, and any other empties.
pub fn follow_brush(grid: &Grid<'_>, field: &FieldView) {
    let Some(paint) = field.paint else { return };
    let rect = grid.field(field.columns, field.rows);
    follow_strokes(grid, rect, |cell| field.is_filled(cell), paint);
}

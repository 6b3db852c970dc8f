//! The two pieces on a field that two players share.

use fangkuai_app::view::field::FieldView;

use super::look::bold_pen;
use crate::paint::cells::Grid;
use crate::paint::colours::BACKGROUND;

/// Paints both ghosts, and then both pieces, each with its player's digit on it.
pub fn pieces(grid: &Grid<'_>, field: &FieldView, top: i32) {
    for ghost in field.sharers.iter().filter_map(|sharer| sharer.ghost.as_ref()) {
        grid.ghost(ghost, top);
    }
    let pen = bold_pen(grid.theme, grid.side * 0.62, BACKGROUND).centred();
    for sharer in &field.sharers {
        let Some(piece) = &sharer.piece else { continue };
        grid.piece(piece, top);
        if let Some(cell) = piece.middle_cell().filter(|cell| cell.y < top) {
            grid.canvas.text(grid.rect(cell).center(), &sharer.mark.to_string(), pen);
        }
    }
}

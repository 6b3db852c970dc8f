//! A field among many: its stack, falling piece, garbage bar and name.
//!
//! A frame may have a hundred of them, so they go without the theme's walls, grid, ghost and
//! effects.

use egui::{Color32, Rect, Vec2, pos2, vec2};
use fangkuai_app::view::chrome;
use fangkuai_app::view::field::FieldView;
use fangkuai_app::view::game::GameView;
use fangkuai_engine::Cell;
use fangkuai_library::theme::Theme;

use super::look::bold_pen;
use super::marks;
use crate::paint::canvas::Canvas;
use crate::paint::cells::{Grid, whole_side};
use crate::paint::colours::{DANGER, TEXT, or_clear, themed};

/// The largest side of a cell, which keeps a miniature smaller than the field that it stands
/// beside.
const LARGEST_CELL: f32 = 22.0;
/// The columns that a tile has besides the field's own. They hold the garbage bar and part
/// neighbours.
const SPARE_COLUMNS: f32 = 2.0;
/// The rows that a tile has for the name.
const NAME_ROWS: f32 = 3.0;
/// A cell of fewer pixels than this is a plain square, since a theme's insets would leave little of
/// it.
const SMALLEST_THEMED_CELL: f32 = 12.0;

/// The size of a tile that shows any of a game's fields at the largest size that a miniature has.
pub fn largest_tile(game: &GameView<'_>) -> Vec2 {
    let mut cells = Vec2::ZERO;
    for field in &game.fields {
        cells = cells.max(cells_needed(game.theme, field));
    }
    (cells + vec2(0.0, NAME_ROWS)) * LARGEST_CELL
}

fn cells_needed(theme: &Theme, field: &FieldView) -> Vec2 {
    vec2(f32::from(field.columns) + SPARE_COLUMNS, top_row(theme, field) as f32)
}

/// The row at which painting stops. A new piece appears in the rows above the field.
fn top_row(theme: &Theme, field: &FieldView) -> i32 {
    i32::from(field.rows) + i32::from(theme.well.rows_above)
}

pub fn show(window: &Canvas<'_>, theme: &Theme, field: &FieldView, tile: Rect) {
    show_unnamed(window, theme, field, name_at_foot(window, theme, &field.name, tile));
}

/// Paints a field with no name, standing at the foot of `room`.
pub fn show_unnamed(window: &Canvas<'_>, theme: &Theme, field: &FieldView, room: Rect) {
    let side = whole_side(window, (room.size() / cells_needed(theme, field)).min_elem());
    let corner = room.center_bottom() - vec2(f32::from(field.columns) * side / 2.0, 0.0);
    let grid = &Grid::new(window, theme, corner, side);

    well(grid, field);
    let top = top_row(theme, field);
    if side * window.scale() >= SMALLEST_THEMED_CELL {
        grid.stack(&field.stack, top);
        if let Some(piece) = &field.piece {
            grid.piece(piece, top);
        }
    } else {
        plain_cells(grid, field, top);
    }
    garbage_bar(grid, field);
    marks::show(grid, field);
}

/// Writes a name at the foot of a tile, and gives the room above it.
pub fn name_at_foot(window: &Canvas<'_>, theme: &Theme, name: &str, tile: Rect) -> Rect {
    let height = (tile.height() * 0.12).clamp(11.0, 32.0);
    let pen = bold_pen(theme, (height * 0.75).min(16.0), ink(theme));
    let at = pos2(tile.center().x, tile.bottom() - height / 2.0);
    window.text(at, name, pen.centred().within(tile.width() - 2.0));
    tile.with_max_y(tile.bottom() - height)
}

/// A colour that shows outside the theme's picture.
fn ink(theme: &Theme) -> Color32 {
    if theme.canvas.surround.is_some() { themed(theme.canvas.text) } else { TEXT }
}

/// Paints the field's ground, and an outline that warms as the stack nears the top.
fn well(grid: &Grid<'_>, field: &FieldView) {
    let theme = grid.theme;
    let rect = grid.field(field.columns, field.rows);
    // A well's fill may be translucent, and is meant to lie on the theme's background.
    let background = theme.canvas.background.map_or(Color32::BLACK, themed);
    let ground = background.blend(or_clear(theme.well.fill));
    let outline = ink(theme).gamma_multiply(0.35).lerp_to_gamma(DANGER, field.danger);
    let pixel = 1.0 / grid.canvas.scale();
    grid.canvas.fill_many([(rect.expand(pixel), outline), (rect, ground)]);
}

fn plain_cells(grid: &Grid<'_>, field: &FieldView, top: i32) {
    let mut squares = Vec::with_capacity(field.stack.len() + 4);
    for &(cell, letter) in &field.stack {
        if cell.y < top {
            squares.push((grid.rect(cell), grid.colour(letter)));
        }
    }
    if let Some(piece) = &field.piece {
        for &cell in &piece.cells {
            if cell.y < top {
                squares.push((grid.rect(cell), grid.colour(piece.letter)));
            }
        }
    }
    grid.canvas.fill_many(squares);
}

/// Paints a bar on the left wall, as high as the garbage that is waiting. A miniature has no panels
/// to say that, so it has the bar in every theme.
fn garbage_bar(grid: &Grid<'_>, field: &FieldView) {
    if field.garbage == 0 {
        return;
    }
    let arrived = grid.theme.well.garbage.unwrap_or(chrome::DANGER);
    let mut rows = Vec::new();
    for (colour, y) in field.garbage_colours(arrived).zip(0..) {
        let beside = grid.rect(Cell { x: -1, y });
        rows.push((beside.with_min_x(beside.left() + grid.side * 0.35), themed(colour)));
    }
    grid.canvas.fill_many(rows);
}

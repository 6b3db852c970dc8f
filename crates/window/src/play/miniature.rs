//! A field among many: its stack, falling piece, garbage bar and name.
//!
//! A frame may have a hundred of them, so they go without the theme's walls, grid, ghost and
//! effects.

use egui::{Color32, Rect, Vec2, pos2, vec2};
use fangkuai_app::view::chrome;
use fangkuai_app::view::field::{Badge, FieldView};
use fangkuai_app::view::game::GameView;
use fangkuai_engine::Cell;
use fangkuai_library::theme::Theme;

use super::look::bold_pen;
use super::marks;
use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::cells::{Grid, whole_side};
use crate::paint::colours::{BACKGROUND, DANGER, TEXT, or_clear, themed};
use crate::paint::pen::Pen;
use crate::paint::{light, mouse};

/// The largest side of a cell, which keeps a miniature smaller than the field that it stands
/// beside.
const LARGEST_CELL: f32 = 22.0;
/// The columns that a tile has besides the field's own. They hold the garbage bar and part
/// neighbours.
const SPARE_COLUMNS: f32 = 2.0;
/// The rows that a tile has for the name.
const NAME_ROWS: f32 = 3.0;
/// A smaller tile has no room for a name that could be read.
const LOWEST_NAMED_TILE: f32 = 84.0;
const NARROWEST_FOR_WORDS: f32 = 48.0;
/// A cell of fewer pixels than this is a plain square, since a theme's insets would leave little of
/// it.
const SMALLEST_THEMED_CELL: f32 = 12.0;

/// Among more fields than this, the plates behind them are square.
const MOST_ROUNDED: usize = 30;

const GHOST_OPACITY: f32 = 0.7;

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

/// Paints a field in its tile, and gives the place of its well.
pub fn show(window: &Canvas<'_>, game: &GameView<'_>, field: &FieldView, tile: Rect) -> Rect {
    let theme = game.theme_of(field);
    // A finger could not hit one of a crowd, and has a button for the next player instead.
    let is_a_target = !window.is_touch() || tile.size().min_elem() >= FINGER;
    if let Some(click) = field.click.as_ref().filter(|_| is_a_target) {
        mouse::button(window, tile, &field.name, click);
    }
    if window.is_scenic() && tile.height() >= LOWEST_NAMED_TILE {
        let plate = tile.shrink(tile.width() / 40.0);
        // Round corners take many triangles, and a crowd's tiles are too small for them to be missed.
        if game.fields.len() > MOST_ROUNDED {
            window.fill_many([(plate, light::PLATE)]);
        } else {
            light::plate(window, plate, tile.width().min(120.0) / 12.0);
        }
    }
    let canvas = &if field.out.is_some() { window.faded(0.3) } else { window.clone() };
    let room = if tile.height() >= LOWEST_NAMED_TILE {
        name_at_foot(
            canvas,
            theme,
            &field.name,
            tile.with_max_y(tile.bottom() - tile.width() / 40.0),
        )
    } else {
        tile.shrink(1.0)
    };
    let canvas = &canvas.faded(if field.is_ghost { GHOST_OPACITY } else { 1.0 });
    // A ghost's badge is always there, so it has a place of its own and covers no piece.
    let badge_room = if field.is_ghost { badge_height(tile.width()) + 8.0 } else { 0.0 };
    let well = show_unnamed(canvas, theme, field, room.with_min_y(room.top() + badge_room));
    if let Some(place) = field.out.as_ref().filter(|_| well.width() >= NARROWEST_FOR_WORDS / 2.0) {
        let pen = Pen::bold(well.width() * 0.3, ink(theme).gamma_multiply(0.7)).centred();
        window.text(well.center() - vec2(0.0, well.height() * 0.12), place, pen);
    }
    if let Some(badge) = &field.badge {
        let top = if field.is_ghost { room.top() + 6.0 } else { well.top() };
        show_badge(window, well, top, badge);
    }
    well
}

fn badge_height(width: f32) -> f32 {
    (width * 0.22).clamp(13.0, 22.0)
}

/// Paints an outline in the badge's colour, and its words from `top` if they could be read.
fn show_badge(window: &Canvas<'_>, well: Rect, top: f32, badge: &Badge) {
    let colour = themed(badge.mood.quiet_colour());
    let line = (well.width() / 30.0).clamp(1.0, 2.0);
    window.edge(well.expand(line), 3.0, line, colour);
    if well.width() >= NARROWEST_FOR_WORDS {
        let height = badge_height(well.width());
        let pill = Rect::from_min_size(
            pos2(well.left() + 2.0, top + 2.0),
            vec2(well.width() - 4.0, height),
        );
        window.fill(pill, 4.0, colour);
        let pen = Pen::bold(height * 0.68, BACKGROUND).centred().within(pill.width() - 4.0);
        window.text(pill.center(), &badge.words, pen);
    }
}

/// Paints a field with no name, standing at the foot of `room`, and gives the place of its well.
pub fn show_unnamed(window: &Canvas<'_>, theme: &Theme, field: &FieldView, room: Rect) -> Rect {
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
    let size = vec2(field.columns.into(), field.rows.into()) * side;
    Rect::from_min_size(corner - vec2(0.0, size.y), size)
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
pub fn ink(theme: &Theme) -> Color32 {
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
    // Neighbours of one colour are one rectangle, so a row of garbage takes two and not nine.
    let goes_on = |(left, letter): &(Cell, char), (right, next): &(Cell, char)| {
        letter == next && left.y == right.y && left.x + 1 == right.x
    };
    for run in field.stack.chunk_by(goes_on) {
        let (first, letter) = run[0];
        let (last, _) = run[run.len() - 1];
        if first.y < top {
            squares.push((grid.rect(first).union(grid.rect(last)), grid.colour(letter)));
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

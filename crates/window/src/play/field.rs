//! The well, and all that is in it.

use egui::{Color32, Rect, pos2, vec2};
use fangkuai_app::view::chrome;
use fangkuai_app::view::field::{FieldView, Gap};
use fangkuai_engine::{Cell, GARBAGE};
use fangkuai_library::theme::Colour;

use super::look::{bold_pen, well_area};
use super::side::Side;
use super::{effects, marks, moments, sharers};
use crate::paint::cells::{Grid, paint_layers, whole_side};
use crate::paint::colours::{BACKGROUND, DANGER, TEXT, or_clear, themed};

const BEATEN_OPACITY: f32 = 0.3;

/// Paints a side's field, from the back to the front, and gives its place on the side's canvas.
pub fn show(side: &Side<'_>) -> Rect {
    let field = side.field;
    let look = &side.game.theme.well;
    let top = i32::from(field.rows) + i32::from(field.rows_above(side.game.theme));
    let grid = &fitted_grid(side, top);

    let rect = grid.field(field.columns, field.rows);
    ground(grid, field);
    if let (Some(rows), Some(_)) = (field.rows_left, look.finish)
        && field.moment.is_none()
    {
        rows_left(grid, field, rows);
    }
    grid.empty_cells(field.columns, field.rows);
    if let Some(gap) = &field.gap {
        gap_on_frame(grid, rect, gap);
    }
    // A moment is behind the pieces, so that it hides none of them, unless the game is over.
    let moment = |is_over: bool| field.moment.as_ref().filter(|_| field.is_beaten == is_over);
    if let Some(moment) = moment(false) {
        moments::show(grid, moment, rect);
    }
    let faded = grid.faded(if field.is_beaten { BEATEN_OPACITY } else { 1.0 });
    faded.stack(&field.stack, top);
    for fading in field.fading.iter().filter(|fading| fading.cell.y < top) {
        faded.faded(fading.opacity).stack(&[(fading.cell, fading.letter)], top);
    }
    effects::show(grid, field);
    sharers::pieces(grid, field, top);
    if let Some(piece) = &field.ghost {
        grid.ghost(piece, top);
    }
    if let Some(piece) = &field.piece {
        faded.piece(piece, top);
    }
    if let (Some(y), Some(colour)) = (field.finish_line, look.finish) {
        finish_line(grid, grid.row(y, field.columns), themed(colour));
    }
    if let Some(colour) = look.garbage {
        garbage_bar(grid, field, colour);
    }
    if let Some(share) = field.rise {
        rise_bar(grid, rect, share, themed(look.garbage.unwrap_or(chrome::DANGER)));
    }
    if let Some(colour) = look.hatch {
        for &y in &field.clearing {
            hatch(grid, y, field.columns, themed(colour));
        }
    }
    if let Some(colour) = look.rails {
        rails(grid, field, themed(colour));
    }
    marks::show(grid, field);
    marks::follow_brush(grid, field);
    if let Some(moment) = moment(true) {
        moments::show(grid, moment, rect);
    }
    grid.canvas.rect_on(&side.canvas, rect)
}

/// Paints the gap to a ghost as a tab on the top of the frame.
fn gap_on_frame(grid: &Grid<'_>, field: Rect, gap: &Gap) {
    let colour = gap.tint.map_or(TEXT, |tint| themed(tint.colour()));
    let pen =
        bold_pen(grid.theme, grid.side * 0.6, BACKGROUND).centred().within(field.width() * 0.6);
    let size = vec2(grid.canvas.width_of(&gap.words, pen) + grid.side * 0.5, grid.side * 0.82);
    let tab = Rect::from_min_size(field.right_top() - size, size);
    grid.canvas.fill(tab, grid.side * 0.18, colour);
    grid.canvas.text(tab.center(), &gap.words, pen);
}

/// The largest grid on which the field fits the theme's well, with `top` rows painted.
fn fitted_grid<'a>(side: &Side<'a>, top: i32) -> Grid<'a> {
    let theme = side.theme();
    let room = well_area(theme);
    let cells = vec2(side.field.columns.into(), side.field.rows.into());
    // Rows above the field may stand outside its room only as far as the theme's own would.
    let whole_height = room.height() + f32::from(theme.well.rows_above) * theme.well.cell.0;
    let fitting = (room.size() / cells).min_elem().min(whole_height / top as f32);
    let cell = whole_side(&side.canvas, fitting);
    let sway = effects::sway(side.field) * theme.dress.motion;
    let corner = room.center_bottom() - vec2(cells.x * cell / 2.0, 0.0) + sway;
    Grid::new(&side.canvas, theme, corner, cell)
}

/// Paints what never changes: the ground, the grid's lines, the frame and the walls.
fn ground(grid: &Grid<'_>, field: &FieldView) {
    let theme = grid.theme;
    let rect = grid.field(field.columns, field.rows);
    grid.canvas.fill(rect, 0.0, or_clear(theme.well.fill));
    if let Some(colour) = theme.well.grid {
        grid_lines(grid, field, themed(colour));
    }
    paint_layers(&grid.canvas, rect, &theme.well.frame, theme.canvas.text);

    let columns = i32::from(field.columns);
    for y in 0..i32::from(field.rows) {
        grid.cell(Cell { x: -1, y }, GARBAGE, &theme.cells.wall);
        grid.cell(Cell { x: columns, y }, GARBAGE, &theme.cells.wall);
    }
    for x in -1..=columns {
        grid.cell(Cell { x, y: -1 }, GARBAGE, &theme.cells.wall);
    }
}

fn grid_lines(grid: &Grid<'_>, field: &FieldView, colour: Color32) {
    let rect = grid.field(field.columns, field.rows);
    let width = grid.canvas.whole_pixels(1.0);
    let mut lines = Vec::new();
    for column in 1..field.columns {
        let x = f32::from(column) * grid.side;
        lines.push((Rect::from_x_y_ranges(x..=x + width, rect.y_range()), colour));
    }
    for row in 1..field.rows {
        let y = -f32::from(row) * grid.side;
        lines.push((Rect::from_x_y_ranges(rect.x_range(), y..=y + width), colour));
    }
    grid.canvas.fill_many(lines);
}

/// Writes what is left of a race, or the length of a combo, large and faint behind the stack.
fn rows_left(grid: &Grid<'_>, field: &FieldView, rows: u32) {
    let rect = grid.field(field.columns, field.rows);
    let ink = themed(grid.theme.canvas.text).gamma_multiply(0.07);
    let pen = bold_pen(grid.theme, rect.width() * 0.45, ink).centred().within(rect.width() * 0.9);
    let at = pos2(rect.center().x, rect.top() + rect.height() * 0.28);
    grid.canvas.text(at, &rows.to_string(), pen);
}

/// Paints a line along the bottom of `row`, which is the first that need not be cleared.
fn finish_line(grid: &Grid<'_>, row: Rect, colour: Color32) {
    let line = row.with_min_y(row.bottom() - grid.canvas.whole_pixels(2.0));
    grid.canvas.fill(line, 0.0, colour.gamma_multiply(0.6));
}

/// Paints a piece of bar on the left wall for each row that is waiting.
fn garbage_bar(grid: &Grid<'_>, field: &FieldView, arrived: Colour) {
    for (colour, y) in field.garbage_colours(arrived).zip(0..) {
        let beside = grid.rect(Cell { x: -1, y }).shrink2(vec2(0.0, 1.0));
        let bar = Rect::from_x_y_ranges(-0.42 * grid.side..=-0.14 * grid.side, beside.y_range());
        if grid.canvas.is_scenic() {
            // A sky that has warmed with danger is as red as the bar.
            grid.canvas.fill(bar.expand(2.0), 0.0, BACKGROUND);
        }
        grid.canvas.fill(bar, 2.0, themed(colour));
    }
}

/// Paints a bar on the right wall, which fills from the floor up as the next rise comes near.
fn rise_bar(grid: &Grid<'_>, field: Rect, share: f32, colour: Color32) {
    let unit = grid.theme.well.cell.0;
    let sides = field.right() + 0.14 * unit..=field.right() + 0.34 * unit;
    let track = Rect::from_x_y_ranges(sides, field.y_range());
    grid.canvas.fill(track, 2.0, BACKGROUND.gamma_multiply(0.7));
    grid.canvas.fill(track.with_min_y(track.bottom() - share * track.height()), 2.0, colour);
}

/// Paints a cross-hatched band, half a cell high, along the middle of a full row.
fn hatch(grid: &Grid<'_>, y: i32, columns: u8, colour: Color32) {
    let height = grid.side / 2.0;
    let band = grid.row(y, columns).shrink2(vec2(0.0, height / 2.0));
    let canvas = grid.canvas.clipped(band);
    canvas.fill(band, 0.0, or_clear(grid.theme.canvas.background));
    // The crosses overlap by half, so there are four to a cell, and one more that starts outside.
    for step in -1..i32::from(columns) * 4 {
        let left = band.left() + step as f32 * height / 2.0;
        let square = Rect::from_x_y_ranges(left..=left + height, band.y_range());
        canvas.line([square.left_top(), square.right_bottom()], 1.0, colour);
        canvas.line([square.right_top(), square.left_bottom()], 1.0, colour);
    }
}

/// Paints lines along the walls and floor. Beside a ghost they take the colour of the gap. Near the top
/// they warm, and crosses mark the next spawn.
fn rails(grid: &Grid<'_>, field: &FieldView, colour: Color32) {
    let canvas = &grid.canvas;
    let tint = field.gap.as_ref().and_then(|gap| gap.tint);
    let colour =
        tint.map_or(colour, |tint| themed(tint.colour())).lerp_to_gamma(DANGER, field.danger);
    let rect = grid.field(field.columns, field.rows);
    let inner = rect.expand(canvas.whole_pixels(1.0));
    let outer = inner.expand(canvas.whole_pixels(2.0)).with_min_y(rect.top());
    canvas.fill(outer.with_max_x(inner.left()), 0.0, colour);
    canvas.fill(outer.with_min_x(inner.right()), 0.0, colour);
    canvas.fill(outer.with_min_y(inner.bottom()), 0.0, colour);
    for &cell in &field.spawn_warning {
        grid.cross(cell, DANGER);
    }
}

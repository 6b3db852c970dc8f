//! The well, and all that is in it.

use eframe::egui::{Color32, Rect, pos2, vec2};
use fangkuai_app::Study;
use fangkuai_engine::{Cell, GARBAGE, Placed};

use super::{Side, area, effects, pen};
use crate::paint::cells::{self, Grid};
use crate::paint::colours::{DANGER, or_clear, themed};

const FLOOR: Cell = Cell { x: 0, y: 0 };

impl Side<'_> {
    pub(super) fn field(&self, study: Option<&Study<'_>>) {
        let (look, rules) = (&self.theme.well, self.scene.rules());
        let (columns, rows) = (i32::from(rules.width()), i32::from(rules.height()));
        let top = rows + i32::from(look.rows_above);
        let (room, cells) = (area(look.at, look.size), vec2(columns as f32, rows as f32));
        // Rows above the field may stand outside its room only as far as the theme's own would.
        let height = (room.height() + f32::from(look.rows_above) * look.cell.0) / top as f32;
        let fitting = (room.size() / cells).min_elem().min(height);
        let side = Grid::side_within(&self.canvas, fitting);
        let sway = effects::sway(self);
        let corner = room.center_bottom() - vec2(cells.x * side / 2.0, 0.0) + sway;
        let grid = &Grid::new(&self.canvas, self.theme, corner, side);

        self.scenery(grid, columns, rows);
        self.goal(grid, columns, rows);
        let clearing = self.game.clearing();
        grid.board(self.scene.board(self.player), columns, rows, top);
        if self.theme.dress.motion > 0.0 {
            effects::show(self, grid);
        }
        if let Some(ghost) = self.scene.ghost(self.player) {
            let cells = ghost.cells().filter(|cell| cell.y < top);
            cells.for_each(|cell| grid.cell(cell, ghost.letter(), self.theme.cells.ghost()));
        }
        self.scene.piece(self.player).into_iter().for_each(|piece| grid.piece(piece, top));
        if let Some((left, colour)) = self.scene.finish_line(self.player).zip(look.finish) {
            let row = grid.block(Cell { x: 0, y: left }, columns, 1);
            grid.canvas.fill(
                row.with_min_y(row.bottom() - grid.canvas.whole(2.0)),
                0.0,
                themed(colour).gamma_multiply(0.6),
            );
        }
        look.garbage.into_iter().for_each(|colour| self.garbage(grid, rows, themed(colour)));
        if let (Some((_, placed)), Some(colour)) = (clearing, look.hatch) {
            hatch(grid, placed, columns, themed(colour));
        }
        if let Some(colour) = look.rails {
            self.rails(grid, grid.block(FLOOR, columns, rows), themed(colour));
        }
        study.into_iter().for_each(|study| self.marks(grid, study));
    }

    /// The rows still to clear in a race, large and faint behind the stack.
    fn goal(&self, grid: &Grid<'_>, columns: i32, rows: i32) {
        if let Some(left) = self
            .scene
            .rows_left(self.player)
            .filter(|_| self.theme.well.finish.is_some() && self.scene.count().is_none())
        {
            let field = grid.block(FLOOR, columns, rows);
            let ink = themed(self.theme.canvas.text).gamma_multiply(0.07);
            let figure = pen(self.theme, field.width() * 0.45, Some(ink), true)
                .centred()
                .within(field.width() * 0.9);
            grid.canvas.text(
                pos2(field.center().x, field.top() + field.height() * 0.28),
                &left.to_string(),
                figure,
            );
        }
    }

    /// A piece of bar on the left wall for each row that is waiting.
    fn garbage(&self, grid: &Grid<'_>, rows: i32, colour: Color32) {
        for y in (0..rows).take(self.game.well().stack().incoming()) {
            let beside = grid.rect(Cell { x: -1, y }).shrink2(vec2(0.0, 1.0));
            let bar =
                Rect::from_x_y_ranges(-0.42 * grid.side..=-0.14 * grid.side, beside.y_range());
            grid.canvas.fill(bar, 2.0, colour);
        }
    }

    fn scenery(&self, grid: &Grid<'_>, columns: i32, rows: i32) {
        let (look, canvas, field) =
            (&self.theme.well, &grid.canvas, grid.block(FLOOR, columns, rows));
        canvas.fill(field, 0.0, or_clear(look.fill));
        if let Some(colour) = look.grid.map(themed) {
            let thin = canvas.whole(1.0);
            for x in (1..columns).map(|x| x as f32 * grid.side) {
                canvas.fill(Rect::from_x_y_ranges(x..=x + thin, field.y_range()), 0.0, colour);
            }
            for y in (1..rows).map(|y| -y as f32 * grid.side) {
                canvas.fill(Rect::from_x_y_ranges(field.x_range(), y..=y + thin), 0.0, colour);
            }
        }
        cells::paint(canvas, field, &look.frame, self.theme.canvas.text);
        let walls = (0..rows).flat_map(|y| [-1, columns].map(|x| Cell { x, y }));
        for cell in walls.chain((-1..=columns).map(|x| Cell { x, y: -1 })) {
            grid.cell(cell, GARBAGE, &self.theme.cells.wall);
        }
    }

    /// Lines along the walls and floor. Near the top they warm, and crosses mark the next spawn.
    fn rails(&self, grid: &Grid<'_>, field: Rect, colour: Color32) {
        let canvas = &grid.canvas;
        let colour = colour.lerp_to_gamma(DANGER, self.scene.danger(self.player));
        let (inner, thick) = (field.expand(canvas.whole(1.0)), canvas.whole(2.0));
        let outer = inner.expand(thick).with_min_y(field.top());
        for rail in [
            outer.with_max_x(inner.left()),
            outer.with_min_x(inner.right()),
            outer.with_min_y(inner.bottom()),
        ] {
            canvas.fill(rail, 0.0, colour);
        }
        let next = self.scene.spawn_warning(self.player);
        next.iter().flat_map(|piece| piece.cells()).for_each(|cell| grid.cross(cell, DANGER));
    }
}

/// A cross-hatched band, half a cell high, along the middle of each full row.
fn hatch(grid: &Grid<'_>, placed: &Placed, columns: i32, colour: Color32) {
    let height = grid.side / 2.0;
    for y in placed.rows() {
        let band = grid.block(Cell { x: 0, y }, columns, 1).shrink2(vec2(0.0, height / 2.0));
        let canvas = grid.canvas.clipped(band);
        canvas.fill(band, 0.0, or_clear(grid.theme.canvas.background));
        for step in -1..columns * 4 {
            let left = band.left() + step as f32 * height / 2.0;
            let square = Rect::from_x_y_ranges(left..=left + height, band.y_range());
            canvas.line([square.left_top(), square.right_bottom()], 1.0, colour);
            canvas.line([square.right_top(), square.left_bottom()], 1.0, colour);
        }
    }
}

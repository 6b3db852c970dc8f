//! The editor's grid to paint on.

use egui::{Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::create::Drawing;
use fangkuai_app::view::field::Dab;
use fangkuai_engine::Cell;
use fangkuai_library::theme::Theme;

use crate::paint::brush::follow_strokes;
use crate::paint::canvas::Canvas;
use crate::paint::cells::{Grid, whole_side};
use crate::paint::colours::{FOCUS, QUIET, themed};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::tiles::HOLLOW;

const LARGEST_CELL: f32 = 56.0;
const CAPTION: Pen = Pen::new(14.0, QUIET);
const CAPTION_GAP: f32 = 8.0;

/// In a list that scrolls, a drag belongs to the list, and so only a click can paint.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Brush {
    Strokes,
    Clicks,
}

pub struct DrawingPlace<'a> {
    drawing: &'a Drawing,
    side: f32,
    width: f32,
    caption_height: f32,
}

impl<'a> DrawingPlace<'a> {
    /// As large as fits in `room`, with its caption.
    pub fn new(canvas: &Canvas<'_>, drawing: &'a Drawing, room: Vec2) -> Self {
        let (caption, _) = &drawing.caption;
        // A caption of up to two lines gets the same room, so that a fault does not move the cells.
        let caption_height = canvas.height_of(caption, CAPTION.within(room.x)).max(38.0);
        let cells = vec2(drawing.columns.into(), drawing.rows.into());
        let fitting = ((room - vec2(0.0, caption_height + CAPTION_GAP)) / cells).min_elem();
        let side = whole_side(canvas, fitting.min(LARGEST_CELL));
        Self { drawing, side, width: room.x, caption_height }
    }

    fn grid_size(&self) -> Vec2 {
        vec2(self.drawing.columns.into(), self.drawing.rows.into()) * self.side
    }

    pub fn height(&self) -> f32 {
        self.grid_size().y + CAPTION_GAP + self.caption_height
    }

    /// Paints it from (0, 0), in the middle of its width.
    pub fn show(&self, canvas: &Canvas<'_>, theme: &Theme, brush: Brush, text: &Text) {
        let drawing = self.drawing;
        let corner = pos2((self.width - self.grid_size().x) / 2.0, 0.0);
        let whole = Rect::from_min_size(corner, self.grid_size());
        let grid = Grid::new(canvas, theme, whole.left_bottom(), self.side);
        let rect_of = |Cell { x, y }| {
            let corner = whole.left_bottom() + vec2(x as f32, -1.0 - y as f32) * self.side;
            Rect::from_min_size(corner, Vec2::splat(self.side))
        };
        let radius = self.side / 7.0;
        for y in 0..drawing.rows.into() {
            for x in 0..drawing.columns.into() {
                canvas.fill(rect_of(Cell { x, y }).shrink(self.side / 28.0), radius, HOLLOW);
            }
        }
        let mut cells = drawing.cells.clone();
        cells.retain(|&(cell, _)| drawing.contains(cell));
        cells.sort_by_key(|(cell, _)| cell.y);
        grid.stack(&cells, drawing.rows.into());
        if let Some(cursor) = drawing.cursor {
            canvas.edge(rect_of(cursor), radius, 2.5, FOCUS);
        }

        let is_filled = |cell| drawing.letter_at(cell).is_some();
        let field = grid.field(drawing.columns, drawing.rows);
        let click = mouse::clicked_at(&grid.canvas, field, &text.get("drawing"));
        if brush == Brush::Strokes {
            follow_strokes(&grid, field, is_filled, drawing.paint);
        } else if let Some(cell) = click.map(|at| grid.cell_at(at)) {
            canvas.send((drawing.paint)(Dab::new(cell, !is_filled(cell))));
        }

        let (caption, mood) = &drawing.caption;
        let pen = CAPTION.coloured(themed(mood.quiet_colour())).within(self.width);
        let left =
            if canvas.width_of(caption, CAPTION) < whole.width() { whole.left() } else { 0.0 };
        canvas.paragraph(pos2(left, whole.bottom() + CAPTION_GAP), caption, pen);
    }
}

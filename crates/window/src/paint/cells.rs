//! Cells, as a theme's layers paint them.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::view::field::{PieceView, Preview};
use fangkuai_engine::{Cell, GARBAGE};
use fangkuai_library::theme::{Colour, Layer, Paint, Pattern, Theme};

use super::canvas::Canvas;
use super::colours::themed;
use super::stamp::{self, Coat};

/// The side, in pixels, of the largest cell that is stamped. A larger texture takes too long to
/// make.
const LARGEST_STAMP: f32 = 128.0;

/// The largest side of a cell that is whole pixels and at most `side`. Whole pixels keep every line
/// of a field equally thick.
pub fn whole_side(canvas: &Canvas<'_>, side: f32) -> f32 {
    // The hundredth keeps an exact fit from losing a pixel to rounding error.
    (side * canvas.scale() + 0.01).floor().max(1.0) / canvas.scale()
}

/// A lattice of equal cells on whole pixels, in the units of the theme's own cell.
pub struct Grid<'a> {
    /// The canvas's (0, 0) is the bottom left corner of cell (0, 0).
    pub canvas: Canvas<'a>,
    pub theme: &'a Theme,
    /// The side of a cell on `canvas`.
    pub side: f32,
}

impl<'a> Grid<'a> {
    /// Makes a grid whose cells have this `side` on `outer`. It should come from [`whole_side`].
    pub fn new(outer: &Canvas<'a>, theme: &'a Theme, bottom_left: Pos2, side: f32) -> Self {
        let theme_side = theme.well.cell.0;
        Self { canvas: outer.within(bottom_left, side / theme_side), theme, side: theme_side }
    }

    pub fn faded(&self, opacity: f32) -> Self {
        Self { canvas: self.canvas.faded(opacity), theme: self.theme, side: self.side }
    }

    /// The area of so many columns and rows, up and right from a cell.
    pub fn block(&self, Cell { x, y }: Cell, columns: i32, rows: i32) -> Rect {
        let corner = pos2(x as f32, -(y + rows) as f32) * self.side;
        Rect::from_min_size(corner, vec2(columns as f32, rows as f32) * self.side)
    }

    /// The area of a whole field.
    pub fn field(&self, columns: u8, rows: u8) -> Rect {
        self.block(Cell { x: 0, y: 0 }, columns.into(), rows.into())
    }

    /// The area of one row of a field.
    pub fn row(&self, y: i32, columns: u8) -> Rect {
        self.block(Cell { x: 0, y }, columns.into(), 1)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        self.block(cell, 1, 1)
    }

    pub fn cell_at(&self, at: Pos2) -> Cell {
        Cell { x: (at.x / self.side).floor() as i32, y: (-at.y / self.side).floor() as i32 }
    }

    pub fn colour(&self, letter: char) -> Color32 {
        themed(self.theme.palette.of(letter))
    }

    pub fn cell(&self, cell: Cell, letter: char, layers: &[Layer]) {
        paint_layers(&self.canvas, self.rect(cell), layers, self.theme.palette.of(letter));
    }

    pub fn cross(&self, cell: Cell, colour: Color32) {
        let rect = self.rect(cell).shrink(self.side * 0.3);
        self.canvas.line([rect.left_top(), rect.right_bottom()], 2.5, colour);
        self.canvas.line([rect.right_top(), rect.left_bottom()], 2.5, colour);
    }

    /// Paints the cells of a falling piece that lie below row `top`.
    pub fn piece(&self, piece: &PieceView, top: i32) {
        self.filled_cells(&below(piece, top), piece.letter, &self.theme.cells.falling);
    }

    /// Paints the cells of a ghost that lie below row `top`.
    pub fn ghost(&self, piece: &PieceView, top: i32) {
        let layers = self.theme.cells.ghost();
        if self.can_stamp(layers) {
            self.stamp(below(piece, top).into_iter(), piece.letter, layers);
            return;
        }
        for cell in below(piece, top) {
            self.cell(cell, piece.letter, layers);
        }
    }

    /// Paints every cell of a field as empty, in a theme that draws empty cells.
    pub fn empty_cells(&self, columns: u8, rows: u8) {
        let layers = &self.theme.cells.empty;
        if layers.is_empty() {
            return;
        }
        for y in 0..i32::from(rows) {
            for x in 0..i32::from(columns) {
                self.cell(Cell { x, y }, GARBAGE, layers);
            }
        }
    }

    /// Paints the locked cells that lie below row `top`.
    pub fn stack(&self, stack: &[(Cell, char)], top: i32) {
        let layers = self.theme.cells.locked();
        let visible = &stack[..stack.partition_point(|(cell, _)| cell.y < top)];
        if !self.can_stamp(layers) {
            for &(cell, letter) in visible {
                self.filled_cell(cell, letter, layers);
            }
            return;
        }

        let mut by_letter = visible.to_vec();
        by_letter.sort_by_key(|&(_, letter)| letter);
        for alike in by_letter.chunk_by(|(_, first), (_, second)| first == second) {
            let (_, letter) = alike[0];
            self.stamp(alike.iter().map(|&(cell, _)| cell), letter, layers);
        }
        for (cell, letter) in by_letter {
            self.pattern(cell, letter);
        }
    }

    /// Paints the cells of one piece. The layers of a faded piece must each show through the next,
    /// or it would be too dark to tell, so that is not stamped.
    fn filled_cells(&self, cells: &[Cell], letter: char, layers: &[Layer]) {
        if !self.can_stamp(layers) || self.canvas.painter.opacity() < 1.0 {
            for &cell in cells {
                self.filled_cell(cell, letter, layers);
            }
            return;
        }
        self.stamp(cells.iter().copied(), letter, layers);
        for &cell in cells {
            self.pattern(cell, letter);
        }
    }

    fn stamp(&self, cells: impl ExactSizeIterator<Item = Cell>, letter: char, layers: &[Layer]) {
        let coats: Vec<Coat> = self.coats(layers, letter).collect();
        stamp::show(&self.canvas, &coats, self.side, cells.map(|cell| self.rect(cell)));
    }

    /// Cells that reach into their neighbours cannot be stamped, since they must be painted in
    /// order.
    fn can_stamp(&self, layers: &[Layer]) -> bool {
        let is_small = self.side * self.canvas.scale() <= LARGEST_STAMP;
        is_small && self.coats(layers, GARBAGE).all(|coat| self.square().contains_rect(coat.rect))
    }

    /// One cell's square, with its top left corner at (0, 0).
    fn square(&self) -> Rect {
        Rect::from_min_size(Pos2::ZERO, Vec2::splat(self.side))
    }

    fn coats(&self, layers: &[Layer], letter: char) -> impl Iterator<Item = Coat> {
        let colour = self.theme.palette.of(letter);
        layers.iter().filter_map(move |layer| coat(&self.canvas, self.square(), layer, colour))
    }

    fn filled_cell(&self, cell: Cell, letter: char, layers: &[Layer]) {
        self.cell(cell, letter, layers);
        self.pattern(cell, letter);
    }

    /// Paints the mark that tells a letter's cells apart without colour, if the player wants it.
    fn pattern(&self, cell: Cell, letter: char) {
        if !self.theme.dress.patterns {
            return;
        }
        let ink = themed(Pattern::ink(self.theme.palette.of(letter)));
        let dot = self.canvas.whole_pixels(self.side * 0.17);
        let corner = self.rect(cell).center() - Vec2::splat(1.5 * dot);
        for (column, row) in Pattern::of(letter).squares() {
            let at = corner + vec2(column.into(), row.into()) * dot;
            self.canvas.fill(Rect::from_min_size(at, Vec2::splat(dot)), 0.0, ink);
        }
    }
}

fn below(piece: &PieceView, top: i32) -> Vec<Cell> {
    piece.cells.iter().copied().filter(|cell| cell.y < top).collect()
}

/// A theme's layer as it falls on `rect`, for a piece of some colour. Its insets may leave nothing.
fn coat(canvas: &Canvas<'_>, rect: Rect, layer: &Layer, piece: Colour) -> Option<Coat> {
    let [left, top, right, bottom] =
        layer.sides.map(|side| canvas.whole_pixels(side.0 + layer.inset.0));
    let rect = Rect::from_min_max(rect.min + vec2(left, top), rect.max - vec2(right, bottom));
    if !rect.is_positive() {
        return None;
    }
    let colour = |paint: Option<Paint>| match paint {
        Some(paint) => themed(paint.on(piece)),
        None => Color32::TRANSPARENT,
    };
    Some(Coat {
        rect,
        radius: layer.radius.0,
        fill: colour(layer.fill),
        edge: colour(layer.edge),
        edge_width: canvas.whole_pixels(layer.width.map_or(1.0, |width| width.0)),
    })
}

/// Paints a theme's layers on `rect`, for a piece of some colour.
pub fn paint_layers(canvas: &Canvas<'_>, rect: Rect, layers: &[Layer], piece: Colour) {
    for layer in layers {
        if let Some(coat) = coat(canvas, rect, layer, piece) {
            canvas.fill(coat.rect, coat.radius, coat.fill);
            canvas.edge(coat.rect, coat.radius, coat.edge_width, coat.edge);
        }
    }
}

/// Where a previewed piece sits in the room that it is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Alignment {
    Centre,
    /// The piece keeps its place in its own grid, which starts at the room's top left.
    InGrid,
}

/// Paints a piece away from any field. Its cells shrink from `side` if it would not fit.
pub fn preview(
    canvas: &Canvas<'_>,
    theme: &Theme,
    piece: &Preview,
    room: Rect,
    side: f32,
    alignment: Alignment,
) {
    let mut bounds = Rect::NOTHING;
    for &(column, row) in &piece.cells {
        bounds.extend_with(pos2(column.into(), row.into()));
    }
    bounds.max += Vec2::splat(1.0);
    if alignment == Alignment::InGrid {
        bounds.min = Pos2::ZERO;
    }

    let fitting = (room.size() / bounds.size()).min_elem();
    let side = whole_side(canvas, side.min(fitting));
    let spare = room.size() - bounds.size() * side;
    let margin = match alignment {
        Alignment::Centre => spare / 2.0,
        Alignment::InGrid => Vec2::ZERO,
    };
    let grid = Grid::new(canvas, theme, room.min + margin - bounds.min.to_vec2() * side, side);
    let mut cells = Vec::new();
    for &(column, row) in &piece.cells {
        // A preview's rows count down and a grid's count up, so the piece hangs under row 0.
        cells.push(Cell { x: column.into(), y: -1 - i32::from(row) });
    }
    grid.filled_cells(&cells, piece.letter, &theme.cells.falling);
}

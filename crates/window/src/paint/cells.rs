//! Cells, as a theme's layers paint them.

use eframe::egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::theme::{Colour, Layer, Paint, Pattern, Theme};
use fangkuai_engine::{Board, Cell, GARBAGE, Piece};

use super::Canvas;
use super::colours::themed;
use super::stamp::Coat;

/// In pixels.
const LARGEST_STAMP: f32 = 128.0;

/// A lattice of equal cells on whole pixels, in the units of the theme's own cell.
pub struct Grid<'a> {
    /// Its (0, 0) is the bottom left corner of cell (0, 0).
    pub canvas: Canvas<'a>,
    pub theme: &'a Theme,
    /// The side of a cell on `canvas`.
    pub side: f32,
}

impl<'a> Grid<'a> {
    /// `side` is in the units of `outer`, and should come from [`Grid::side_within`].
    pub fn new(outer: &Canvas<'a>, theme: &'a Theme, bottom_left: Pos2, side: f32) -> Self {
        let own = theme.well.cell.0;
        Self { canvas: outer.within(bottom_left, side / own), theme, side: own }
    }

    /// The largest side of whole pixels that is at most `side`.
    pub fn side_within(canvas: &Canvas<'_>, side: f32) -> f32 {
        (side * canvas.scale() + 0.01).floor().max(1.0) / canvas.scale()
    }

    /// So many columns and rows, up and right from a cell.
    pub fn block(&self, Cell { x, y }: Cell, columns: i32, rows: i32) -> Rect {
        let corner = pos2(x as f32, -(y + rows) as f32) * self.side;
        Rect::from_min_size(corner, vec2(columns as f32, rows as f32) * self.side)
    }

    pub fn rect(&self, cell: Cell) -> Rect {
        self.block(cell, 1, 1)
    }

    pub fn colour(&self, letter: char) -> Color32 {
        themed(self.theme.palette.of(letter))
    }

    pub fn cell(&self, cell: Cell, letter: char, layers: &[Layer]) {
        paint(&self.canvas, self.rect(cell), layers, self.theme.palette.of(letter));
    }

    pub fn cross(&self, cell: Cell, colour: Color32) {
        let rect = self.rect(cell).shrink(self.side * 0.3);
        self.canvas.line([rect.left_top(), rect.right_bottom()], 2.5, colour);
        self.canvas.line([rect.right_top(), rect.left_bottom()], 2.5, colour);
    }

    /// A cell that is filled, with its pattern if the player wants one.
    fn solid(&self, cell: Cell, letter: char, layers: &[Layer]) {
        self.cell(cell, letter, layers);
        self.pattern(cell, letter);
    }

    fn pattern(&self, cell: Cell, letter: char) {
        if self.theme.dress.patterns {
            let (ink, dot) = (
                themed(Pattern::ink(self.theme.palette.of(letter))),
                self.canvas.whole(self.side * 0.17),
            );
            let corner = self.rect(cell).center() - Vec2::splat(1.5 * dot);
            for (column, row) in Pattern::of(letter).squares() {
                let at = corner + vec2(column.into(), row.into()) * dot;
                self.canvas.fill(Rect::from_min_size(at, Vec2::splat(dot)), 0.0, ink);
            }
        }
    }

    /// The cells of a falling piece that lie below row `top`.
    pub fn piece(&self, piece: Piece, top: i32) {
        for cell in piece.cells().filter(|cell| cell.y < top) {
            self.solid(cell, piece.letter(), &self.theme.cells.falling);
        }
    }

    /// Empty cells up to `rows`, and locked ones up to `top`.
    pub fn board(&self, board: &Board, columns: i32, rows: i32, top: i32) {
        let cells = &self.theme.cells;
        if !cells.empty.is_empty() {
            let all = (0..rows).flat_map(|y| (0..columns).map(move |x| Cell { x, y }));
            all.for_each(|cell| self.cell(cell, GARBAGE, &cells.empty));
        }
        let mut locked = Vec::from_iter(board.cells().take_while(|(cell, _)| cell.y < top));
        let square = Rect::from_min_size(Pos2::ZERO, Vec2::splat(self.side));
        let coats = |letter| {
            Vec::from_iter(coats(
                &self.canvas,
                square,
                cells.locked(),
                self.theme.palette.of(letter),
            ))
        };
        // Cells that reach into their neighbours must be painted in order.
        if !coats(GARBAGE).iter().all(|coat| square.contains_rect(coat.rect))
            || self.side * self.canvas.scale() > LARGEST_STAMP
        {
            return locked
                .into_iter()
                .for_each(|(cell, letter)| self.solid(cell, letter, cells.locked()));
        }
        locked.sort_by_key(|&(_, letter)| letter);
        for same in locked.chunk_by(|a, b| a.1 == b.1) {
            self.canvas.stamp(
                &coats(same[0].1),
                self.side,
                same.iter().map(|&(cell, _)| self.rect(cell)),
            );
        }
        locked.into_iter().for_each(|(cell, letter)| self.pattern(cell, letter));
    }
}

fn coats(
    canvas: &Canvas<'_>,
    rect: Rect,
    layers: &[Layer],
    piece: Colour,
) -> impl Iterator<Item = Coat> {
    let colour = move |paint: Option<Paint>| {
        paint.map_or(Color32::TRANSPARENT, |paint| themed(paint.on(piece)))
    };
    let coat = move |layer: &Layer| {
        let [left, top, right, bottom] =
            layer.sides.map(|side| canvas.whole(side.0 + layer.inset.0));
        Coat {
            rect: Rect::from_min_max(rect.min + vec2(left, top), rect.max - vec2(right, bottom)),
            radius: layer.radius.0,
            fill: colour(layer.fill),
            edge: colour(layer.edge),
            edge_width: canvas.whole(layer.width.map_or(1.0, |width| width.0)),
        }
    };
    layers.iter().map(coat).filter(|coat| coat.rect.is_positive())
}

pub fn paint(canvas: &Canvas<'_>, rect: Rect, layers: &[Layer], piece: Colour) {
    for coat in coats(canvas, rect, layers, piece) {
        canvas.fill(coat.rect, coat.radius, coat.fill);
        canvas.edge(coat.rect, coat.radius, coat.edge_width, coat.edge);
    }
}

/// Where a lone piece sits in the room that it is given.
#[derive(Clone, Copy, PartialEq)]
pub enum Seat {
    Centre,
    Left,
    /// Where it lies in its own grid, from the top left.
    Grid,
}

/// A piece away from any field. Its cells shrink from `side` if it would not fit.
pub fn lone_piece(
    canvas: &Canvas<'_>,
    theme: &Theme,
    piece: Piece,
    room: Rect,
    side: f32,
    seat: Seat,
) {
    let shape = piece.shape();
    let cells = shape.cells().map(|(column, row)| pos2(column.into(), row.into()));
    let mut bounds = Rect::from_points(&cells.collect::<Vec<_>>());
    bounds.max += Vec2::splat(1.0);
    if seat == Seat::Grid {
        bounds.min = Pos2::ZERO;
    }
    let side = Grid::side_within(canvas, side.min((room.size() / bounds.size()).min_elem()));
    let spare = room.size() - bounds.size() * side;
    let margin = match seat {
        Seat::Centre => spare / 2.0,
        Seat::Left => vec2(0.0, spare.y / 2.0),
        Seat::Grid => Vec2::ZERO,
    };
    let grid = Grid::new(canvas, theme, room.min + margin - bounds.min.to_vec2() * side, side);
    for (column, row) in shape.cells() {
        grid.solid(
            Cell { x: column.into(), y: -1 - i32::from(row) },
            piece.letter(),
            &theme.cells.falling,
        );
    }
}

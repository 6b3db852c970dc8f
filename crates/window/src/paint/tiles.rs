//! Rows of small tiles, most of which hold a piece.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use fangkuai_app::view::field::Preview;
use fangkuai_library::theme::Theme;

use super::canvas::{Canvas, FINGER};
use super::cells::{self, Alignment};
use super::widgets::column_and_row;

/// An empty cell, or an empty tile for a piece, on a panel.
pub const HOLLOW: Color32 = Color32::from_rgba_premultiplied(14, 14, 16, 16);

/// Equal tiles in as many rows as they need.
#[derive(Clone, Copy)]
pub struct Tiling {
    size: Vec2,
    in_a_row: usize,
    count: usize,
}

impl Tiling {
    /// The tiles narrow from `largest` until they fit in one row, but never below a finger's width.
    pub fn new(count: usize, width: f32, largest: Vec2) -> Self {
        let in_a_row = count.clamp(1, ((width / FINGER) as usize).max(1));
        let tile_width = (width / in_a_row as f32).min(largest.x);
        Self { size: vec2(tile_width, largest.y.min(tile_width).max(FINGER)), in_a_row, count }
    }

    pub fn height(self) -> f32 {
        self.count.div_ceil(self.in_a_row) as f32 * self.size.y
    }

    pub fn tile(self, index: usize) -> Rect {
        let corner = Pos2::ZERO + column_and_row(index, self.in_a_row) * self.size;
        Rect::from_min_size(corner, self.size)
    }
}

/// Paints a piece on a tile of its own.
pub fn piece_tile(canvas: &Canvas<'_>, theme: &Theme, piece: &Preview, tile: Rect) {
    canvas.fill(tile.shrink(3.0), 10.0, HOLLOW);
    if !piece.cells.is_empty() {
        let room = tile.shrink(tile.height() / 7.0);
        cells::preview(canvas, theme, piece, room, tile.height() / 4.6, Alignment::Centre);
    }
}

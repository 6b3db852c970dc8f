//! A picture made of cells: a field, a card's still or a preview.

use fangkuai_app::view::field::{PieceView, Preview};
use fangkuai_engine::{Cell, GARBAGE};
use fangkuai_library::theme::{Colour, Theme};
use ratatui::layout::{Position, Size};

use crate::cells::glyphs::{self, Part};
use crate::cells::scale::Scale;
use crate::cells::tile::{Tile, TileKind};
use crate::colours::faded;
use crate::sheet::Sheet;

/// The window's grid is a hairline. A mere dot needs this much light, out of 255, to show at all.
const GRID_DOT_OPACITY: u8 = 48;

/// A grid of cells in a theme's colours.
pub struct Tiles<'a> {
    theme: &'a Theme,
    columns: u16,
    rows: u16,
    /// The rows one after another, from the floor up.
    tiles: Vec<Tile>,
    /// The colour behind the cells of the field.
    well_colour: Colour,
    air: Tile,
}

impl<'a> Tiles<'a> {
    /// An empty field with `rows_above` of air over it, on a page of the colour `background`.
    pub fn new(
        theme: &'a Theme,
        columns: u16,
        field_rows: u16,
        rows_above: u16,
        background: Colour,
    ) -> Self {
        let well_colour = theme.well.fill.map_or(background, |fill| fill.over(background));
        let mut empty = Tile::new(theme, TileKind::Empty, GARBAGE, well_colour);
        if empty.edge.is_none() && theme.well.grid.is_some() {
            empty.edge = Some(faded(theme.canvas.text, GRID_DOT_OPACITY, well_colour));
        }
        let air = Tile::air(background);
        let rows = field_rows + rows_above;
        let mut tiles = vec![empty; usize::from(columns) * usize::from(field_rows)];
        tiles.resize(usize::from(columns) * usize::from(rows), air);
        Self { theme, columns, rows, tiles, well_colour, air }
    }

    /// A piece by itself, with no margin round its cells.
    pub fn of_preview(
        theme: &'a Theme,
        preview: &Preview,
        kind: TileKind,
        background: Colour,
    ) -> Self {
        let columns = preview.cells.iter().map(|&(column, _)| u16::from(column));
        let rows = preview.cells.iter().map(|&(_, row)| u16::from(row));
        let left = columns.clone().min().unwrap_or(0);
        let right = columns.max().unwrap_or(0);
        let top = rows.clone().min().unwrap_or(0);
        let bottom = rows.max().unwrap_or(0);

        let mut tiles = Self::new(theme, right - left + 1, 0, bottom - top + 1, background);
        for &(column, row) in &preview.cells {
            // A preview's rows count down from its top, and a cell's count up from the floor.
            let x = i32::from(column) - i32::from(left);
            let y = i32::from(bottom) - i32::from(row);
            tiles.put(Cell { x, y }, preview.letter, kind);
        }
        tiles
    }

    /// The tile of a cell, unless the cell is outside the picture.
    fn tile_mut(&mut self, cell: Cell) -> Option<&mut Tile> {
        let x = usize::try_from(cell.x).ok()?;
        let y = usize::try_from(cell.y).ok()?;
        let columns = usize::from(self.columns);
        if x >= columns {
            return None;
        }
        self.tiles.get_mut(y * columns + x)
    }

    pub fn put(&mut self, cell: Cell, letter: char, kind: TileKind) {
        let new_tile = Tile::new(self.theme, kind, letter, self.well_colour);
        if let Some(tile) = self.tile_mut(cell) {
            *tile = new_tile;
        }
    }

    pub fn put_stack(&mut self, stack: &[(Cell, char)]) {
        for &(cell, letter) in stack {
            self.put(cell, letter, TileKind::Locked);
        }
    }

    pub fn put_piece(&mut self, piece: &PieceView, kind: TileKind) {
        for &cell in &piece.cells {
            self.put(cell, piece.letter, kind);
        }
    }

    /// Writes a character on a cell, in place of its pattern.
    pub fn label(&mut self, cell: Cell, label: char) {
        if let Some(tile) = self.tile_mut(cell) {
            tile.letter = Some(label);
        }
    }

    /// Lays a mark over whatever is in a cell.
    pub fn mark(&mut self, cell: Cell, kind: TileKind, colour: Colour) {
        if let Some(tile) = self.tile_mut(cell) {
            tile.kind = kind;
            tile.edge = Some(colour);
        }
    }

    pub fn mark_row(&mut self, y: i32, kind: TileKind, colour: Colour) {
        for x in 0..i32::from(self.columns) {
            self.mark(Cell { x, y }, kind, colour);
        }
    }

    pub fn size(&self, scale: Scale) -> Size {
        scale.size(self.columns, self.rows)
    }

    /// The tile in a column and a row. Half-height cells ask for one row over an odd top row.
    fn tile_at(&self, x: u16, y: u16) -> Tile {
        let index = usize::from(y) * usize::from(self.columns) + usize::from(x);
        self.tiles.get(index).copied().unwrap_or(self.air)
    }

    pub fn paint(&self, sheet: &mut Sheet<'_>, top_left: Position, scale: Scale) {
        let size = self.size(scale);
        let is_monochrome = sheet.is_monochrome;
        let tile_width = scale.width(1);
        let tile_height = scale.height(1);
        for up in 0..size.height {
            let y = top_left.y + size.height - 1 - up;
            for column in 0..size.width {
                let Some(character) = sheet.buffer.cell_mut((top_left.x + column, y)) else {
                    continue;
                };
                if scale == Scale::HALF {
                    let upper = self.tile_at(column, up * 2 + 1);
                    let lower = self.tile_at(column, up * 2);
                    glyphs::paint_halves(character, upper, lower, is_monochrome);
                } else {
                    let tile = self.tile_at(column / tile_width, up / tile_height);
                    let part = Part { scale, column: column % tile_width, row: up % tile_height };
                    glyphs::paint_part(character, tile, part, is_monochrome);
                }
            }
        }
    }
}

//! Square cells out of characters that are twice as tall as they are wide.

use fangkuai_app::theme::{Colour, Layer, Pattern, Theme};
use fangkuai_engine::{Board, Cell, GARBAGE, Piece};
use ratatui::layout::{Position, Size};
use ratatui::style::Style;

use crate::colours::rgb;
use crate::sheet::Sheet;

/// How many columns a cell takes. It takes half as many rows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Scale(pub u16);

impl Scale {
    pub const HALF: Self = Self(1);
    pub const WHOLE: Self = Self(2);
    /// The largest first.
    pub const ALL: [Self; 4] = [Self(6), Self(4), Self::WHOLE, Self::HALF];

    pub fn size(self, columns: u16, rows: u16) -> Size {
        Size::new(columns * self.0, (rows * self.0).div_ceil(2))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Sort {
    /// Above the field, where there is nothing behind the pieces.
    Air,
    Empty,
    Ghost,
    Locked,
    Falling,
    /// Part of a row that is about to clear.
    Marked,
    /// Where the next piece will spawn.
    Cross,
    /// Just over the last row to clear.
    Finish,
    /// Where to put the piece, or the paint.
    Advised,
}

#[derive(Clone, Copy)]
struct Tile {
    sort: Sort,
    face: Colour,
    /// The colour of its outline, if the theme gives it one.
    edge: Option<Colour>,
    /// The colour of its lower lip, if the theme builds it up in layers.
    shade: Option<Colour>,
    /// Its piece, if the player wants patterns. Here the letter is the pattern.
    letter: Option<char>,
}

/// A picture of cells in a theme's colours.
pub struct Tiles<'a> {
    theme: &'a Theme,
    columns: u16,
    /// From the floor up.
    tiles: Vec<Tile>,
    ground: Colour,
    air: Tile,
}

impl<'a> Tiles<'a> {
    /// `rows` of field with `above` more over them, on a page of the colour `ground`.
    pub fn new(theme: &'a Theme, columns: u16, [rows, above]: [u16; 2], ground: Colour) -> Self {
        let air = Tile { sort: Sort::Air, face: ground, edge: None, shade: None, letter: None };
        let ground = theme.well.fill.map_or(ground, |fill| fill.over(ground));
        let mut tiles = Self { theme, columns, tiles: Vec::new(), ground, air };
        let mut empty = tiles.tile(Sort::Empty, GARBAGE, &theme.cells.empty);
        // The window's grid is a hairline. A mere dot needs more light to show at all.
        let dot =
            Colour([theme.canvas.text.0[0], theme.canvas.text.0[1], theme.canvas.text.0[2], 48]);
        empty.edge = empty.edge.or(theme.well.grid.map(|_| dot.over(ground)));
        tiles.tiles =
            [vec![empty; usize::from(columns * rows)], vec![air; usize::from(columns * above)]]
                .concat();
        tiles
    }

    /// A piece by itself, cut to its cells.
    pub fn of_piece(theme: &'a Theme, piece: Piece, sort: Sort, ground: Colour) -> Self {
        let least = |axis: fn(Cell) -> i32| piece.cells().map(axis).min().unwrap_or(0);
        let piece = piece.moved(-least(|cell| cell.x), -least(|cell| cell.y));
        let span = |axis: fn(Cell) -> i32| piece.cells().map(axis).max().unwrap_or(0) as u16 + 1;
        let mut tiles = Self::new(theme, span(|cell| cell.x), [0, span(|cell| cell.y)], ground);
        tiles.piece(piece, sort);
        tiles
    }

    fn tile(&self, sort: Sort, letter: char, layers: &[Layer]) -> Tile {
        let own = self.theme.palette.of(letter);
        let solid = |paint: Option<fangkuai_app::theme::Paint>| {
            Some(paint?.on(own)).filter(|colour| colour.0[3] == 255)
        };
        let mut fills = layers.iter().filter_map(|layer| solid(layer.fill));
        let face = fills.next_back().unwrap_or(self.ground);
        Tile {
            sort,
            face,
            shade: fills.next(),
            letter: (self.theme.dress.patterns && matches!(sort, Sort::Locked | Sort::Falling))
                .then_some(letter),
            edge: layers.iter().rev().find_map(|layer| solid(layer.edge)),
        }
    }

    fn slot(&mut self, Cell { x, y }: Cell) -> Option<&mut Tile> {
        let (x, y) =
            (u16::try_from(x).ok().filter(|&x| x < self.columns)?, usize::try_from(y).ok()?);
        self.tiles.get_mut(y * usize::from(self.columns) + usize::from(x))
    }

    pub fn set(&mut self, cell: Cell, letter: char, sort: Sort) {
        let cells = &self.theme.cells;
        let layers = match sort {
            Sort::Ghost => cells.ghost(),
            Sort::Locked => cells.locked(),
            _ => &cells.falling,
        };
        let tile = self.tile(sort, letter, layers);
        self.slot(cell).into_iter().for_each(|slot| *slot = tile);
    }

    pub fn board(&mut self, board: &Board) {
        board.cells().for_each(|(cell, letter)| self.set(cell, letter, Sort::Locked));
    }

    pub fn piece(&mut self, piece: Piece, sort: Sort) {
        piece.cells().for_each(|cell| self.set(cell, piece.letter(), sort));
    }

    /// Lays a mark over whatever is in a cell.
    pub fn mark(&mut self, cell: Cell, sort: Sort, colour: Colour) {
        self.slot(cell)
            .into_iter()
            .for_each(|slot| *slot = Tile { sort, edge: Some(colour), ..*slot });
    }

    fn rows(&self) -> u16 {
        (self.tiles.len() / usize::from(self.columns)) as u16
    }

    pub fn size(&self, scale: Scale) -> Size {
        scale.size(self.columns, self.rows())
    }

    /// `corner` is the top left.
    pub fn draw(&self, sheet: &mut Sheet<'_>, corner: Position, scale: Scale) {
        let size = self.size(scale);
        let at = |x: u16, y: u16| {
            *self.tiles.get(usize::from(y * self.columns + x)).unwrap_or(&self.air)
        };
        for (column, up) in
            (0..size.height).flat_map(|up| (0..size.width).map(move |column| (column, up)))
        {
            let (symbol, style) = if scale == Scale::HALF {
                halves(at(column, up * 2 + 1), at(column, up * 2), sheet.plain)
            } else {
                let (tile, high) = (at(column / scale.0, up * 2 / scale.0), scale.0 / 2);
                let part =
                    Part { column: column % scale.0, last: scale.0 - 1, is_bottom: up % high == 0 };
                whole(tile, part, sheet.plain)
            };
            if let Some(cell) =
                sheet.buffer.cell_mut((corner.x + column, corner.y + size.height - 1 - up))
            {
                cell.set_symbol(symbol).set_style(style);
                // A half-height cell has no room for a letter.
                let tile = at(column / scale.0, up * 2 / scale.0);
                if let Some(letter) = tile.letter.filter(|_| {
                    scale > Scale::HALF
                        && column % scale.0 == (scale.0 - 1) / 2
                        && up % (scale.0 / 2) == scale.0 / 4
                }) {
                    let style = Style::new().fg(rgb(Pattern::ink(tile.face).over(tile.face)));
                    cell.set_char(letter).set_style(if sheet.plain {
                        style.reversed()
                    } else {
                        style
                    });
                }
            }
        }
    }
}

/// Which of a cell's characters is being drawn.
struct Part {
    column: u16,
    last: u16,
    is_bottom: bool,
}

fn whole(tile: Tile, part: Part, plain: bool) -> (&'static str, Style) {
    let (is_left, is_right) = (part.column == 0, part.column == part.last);
    let brackets = if is_left {
        "["
    } else if is_right {
        "]"
    } else {
        " "
    };
    let symbol = match tile.sort {
        Sort::Air => " ",
        Sort::Empty if is_right && part.is_bottom && (plain || tile.edge.is_some()) => "·",
        Sort::Empty => " ",
        Sort::Marked => "╳",
        Sort::Advised => "▒",
        Sort::Finish if part.is_bottom => "▁",
        Sort::Finish => " ",
        Sort::Cross if part.column == part.last / 2 && part.is_bottom => "x",
        Sort::Cross => " ",
        Sort::Ghost if plain || part.last > 1 => "░",
        Sort::Falling if plain => "█",
        Sort::Locked if plain => "▓",
        _ if part.last == 1 && tile.edge.is_some() => brackets,
        _ if tile.edge.or(tile.shade).is_none() => " ",
        _ if part.is_bottom => "▁",
        _ if is_right => "▕",
        _ => " ",
    };
    (symbol, Style::new().fg(rgb(tile.edge.or(tile.shade).unwrap_or(tile.face))).bg(rgb(tile.face)))
}

/// Two cells in one character.
fn halves(upper: Tile, lower: Tile, plain: bool) -> (&'static str, Style) {
    let colour = |tile: Tile| match (tile.sort, tile.edge) {
        (Sort::Marked | Sort::Advised, Some(mark)) => mark,
        (Sort::Finish, Some(Colour([red, green, blue, _]))) => {
            Colour([red, green, blue, 40]).over(tile.face)
        }
        (Sort::Ghost, Some(Colour([red, green, blue, _]))) => {
            Colour([red, green, blue, 110]).over(tile.face)
        }
        _ => tile.face,
    };
    let is_solid = |tile: Tile| matches!(tile.sort, Sort::Locked | Sort::Falling | Sort::Marked);
    let symbol = match (is_solid(upper), is_solid(lower)) {
        // Fonts tend to leave a seam over an upper half block, and none under a lower one.
        _ if !plain => {
            if colour(upper) == colour(lower) {
                " "
            } else {
                "▄"
            }
        }
        (true, true) => "█",
        (true, false) => "▀",
        (false, true) => "▄",
        (false, false) if upper.sort == Sort::Advised || lower.sort == Sort::Advised => "▒",
        (false, false) if upper.sort == Sort::Ghost || lower.sort == Sort::Ghost => "░",
        (false, false) => " ",
    };
    (symbol, Style::new().fg(rgb(colour(lower))).bg(rgb(colour(upper))))
}

//! How one cell looks: a theme's layers, reduced to the few colours that characters can show.

use fangkuai_library::theme::{Colour, Layer, Paint, Theme};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TileKind {
    /// A cell above the field, where there is nothing behind the pieces.
    Air,
    Empty,
    Ghost,
    Locked,
    Falling,
    /// Part of a row that is about to clear.
    Clearing,
    /// A hole, or a cell where the next piece will spawn.
    Cross,
    /// A cell just over the last row to clear.
    Finish,
    /// Where to put the piece, or the paint.
    Advised,
}

#[derive(Clone, Copy)]
pub struct Tile {
    pub kind: TileKind,
    pub face: Colour,
    /// The colour of its outline or its mark, if it has one.
    pub edge: Option<Colour>,
    /// The colour of its lower lip, if the theme builds it up in layers.
    pub shade: Option<Colour>,
    /// Its piece, if the player wants patterns. In a terminal the letter is the pattern.
    pub letter: Option<char>,
}

impl Tile {
    pub fn air(background: Colour) -> Self {
        Self { kind: TileKind::Air, face: background, edge: None, shade: None, letter: None }
    }

    /// A cell of the piece with this letter. `background` shows where no layer covers it.
    pub fn new(theme: &Theme, kind: TileKind, letter: char, background: Colour) -> Self {
        let layers: &[Layer] = match kind {
            TileKind::Empty => &theme.cells.empty,
            TileKind::Ghost => theme.cells.ghost(),
            TileKind::Locked => theme.cells.locked(),
            _ => &theme.cells.falling,
        };
        let piece_colour = theme.palette.of(letter);
        // A layer that misses the middle of the cell is only a glint.
        let half = theme.well.cell.0 / 2.0;
        let is_central =
            |layer: &&Layer| layer.sides.iter().all(|side| layer.inset.0 + side.0 < half);
        let central = layers.iter().filter(is_central);
        let mut fills = central.filter_map(|layer| opaque(layer.fill, piece_colour));
        // The top layer covers most of the cell, and the bottom one shows round it.
        let face = fills.next_back().unwrap_or(background);
        let shade = fills.next();
        let edge = layers.iter().rev().find_map(|layer| opaque(layer.edge, piece_colour));
        let has_pattern =
            theme.dress.patterns && matches!(kind, TileKind::Locked | TileKind::Falling);
        Self { kind, face, edge, shade, letter: has_pattern.then_some(letter) }
    }

    pub fn is_solid(self) -> bool {
        matches!(self.kind, TileKind::Locked | TileKind::Falling | TileKind::Clearing)
    }
}

/// The colour of a layer's paint, unless it is a gloss or a shadow, which a character cannot show.
fn opaque(paint: Option<Paint>, piece_colour: Colour) -> Option<Colour> {
    let colour = paint?.on(piece_colour);
    let Colour([_, _, _, opacity]) = colour;
    (opacity == u8::MAX).then_some(colour)
}

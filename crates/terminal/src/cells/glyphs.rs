//! The characters that stand for tiles.

use fangkuai_library::theme::{Colour, Pattern};
use ratatui::buffer::Cell as Character;

use crate::cells::scale::Scale;
use crate::cells::tile::{Tile, TileKind};
use crate::colours::{faded, ink, rgb};

/// How strongly, out of 255, a half-height cell is tinted in place of a line or an outline.
const FINISH_OPACITY: u8 = 40;
const GHOST_OPACITY: u8 = 110;

/// One of the characters of a tile that takes several.
#[derive(Clone, Copy)]
pub struct Part {
    pub scale: Scale,
    /// Its column, from the tile's left.
    pub column: u16,
    /// Its row, from the tile's bottom.
    pub row: u16,
}

impl Part {
    fn is_left(self) -> bool {
        self.column == 0
    }

    fn is_right(self) -> bool {
        self.column == self.scale.0 - 1
    }

    fn is_bottom(self) -> bool {
        self.row == 0
    }

    fn is_middle_column(self) -> bool {
        self.column == (self.scale.0 - 1) / 2
    }

    fn is_middle(self) -> bool {
        self.is_middle_column() && self.row == self.scale.0 / 4
    }
}

/// Paints one character of a tile that takes several.
pub fn paint_part(character: &mut Character, tile: Tile, part: Part, is_monochrome: bool) {
    character.set_bg(rgb(tile.face));
    if let Some(letter) = tile.letter
        && part.is_middle()
    {
        let mut style = ink(Pattern::ink(tile.face).over(tile.face));
        if is_monochrome {
            style = style.reversed();
        }
        character.set_char(letter).set_style(style);
    } else {
        let colour = tile.edge.or(tile.shade).unwrap_or(tile.face);
        character.set_symbol(part_symbol(tile, part, is_monochrome)).set_fg(rgb(colour));
    }
}

fn part_symbol(tile: Tile, part: Part, is_monochrome: bool) -> &'static str {
    let has_grid = is_monochrome || tile.edge.is_some();
    match tile.kind {
        TileKind::Empty if has_grid && part.is_right() && part.is_bottom() => "·",
        TileKind::Finish if part.is_bottom() => "▁",
        TileKind::Cross if part.is_middle_column() && part.is_bottom() => "x",
        TileKind::Air | TileKind::Empty | TileKind::Finish | TileKind::Cross => " ",
        TileKind::Clearing => "╳",
        TileKind::Advised => "▒",
        TileKind::Ghost if is_monochrome || part.scale > Scale::WHOLE => "░",
        TileKind::Falling if is_monochrome => "█",
        TileKind::Locked if is_monochrome => "▓",
        TileKind::Ghost | TileKind::Falling | TileKind::Locked => outline_symbol(tile, part),
    }
}

/// What sets a piece's cell apart from its neighbours, if the theme does that at all.
fn outline_symbol(tile: Tile, part: Part) -> &'static str {
    if part.scale == Scale::WHOLE && tile.edge.is_some() {
        if part.is_left() { "[" } else { "]" }
    } else if tile.edge.is_none() && tile.shade.is_none() {
        " "
    } else if part.is_bottom() {
        "▁"
    } else if part.is_right() {
        "▕"
    } else {
        " "
    }
}

/// Paints two tiles in one character, which has no room for their outlines or letters.
pub fn paint_halves(character: &mut Character, upper: Tile, lower: Tile, is_monochrome: bool) {
    let upper_colour = half_colour(upper);
    let lower_colour = half_colour(lower);
    let symbol = if is_monochrome {
        monochrome_halves(upper, lower)
    } else if upper_colour == lower_colour {
        " "
    } else {
        // Fonts tend to leave a seam over an upper half block, and none under a lower one.
        "▄"
    };
    character.set_symbol(symbol).set_fg(rgb(lower_colour)).set_bg(rgb(upper_colour));
}

fn half_colour(tile: Tile) -> Colour {
    match (tile.kind, tile.edge) {
        (TileKind::Clearing | TileKind::Advised, Some(mark)) => mark,
        (TileKind::Finish, Some(line)) => faded(line, FINISH_OPACITY, tile.face),
        (TileKind::Ghost, Some(outline)) => faded(outline, GHOST_OPACITY, tile.face),
        _ => tile.face,
    }
}

fn monochrome_halves(upper: Tile, lower: Tile) -> &'static str {
    let is_either = |kind| upper.kind == kind || lower.kind == kind;
    if upper.is_solid() && lower.is_solid() {
        "█"
    } else if upper.is_solid() {
        "▀"
    } else if lower.is_solid() {
        "▄"
    } else if is_either(TileKind::Advised) {
        "▒"
    } else if is_either(TileKind::Ghost) {
        "░"
    } else {
        " "
    }
}

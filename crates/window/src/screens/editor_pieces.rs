//! The parts of the editor that only its page of pieces has. Each is painted from (0, 0) downwards.

use egui::{Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::create::{PiecesView, Swatches};
use fangkuai_library::theme::Theme;

use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::colours::{DOT, FOCUS, QUIET, TEXT, themed};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::tiles::{HOLLOW, Tiling, piece_tile};

const CAPTION_HEIGHT: f32 = 24.0;
const TURN_HEIGHT: f32 = 66.0;

pub fn strip_tiling(pieces: &PiecesView, width: f32) -> Tiling {
    Tiling::new(pieces.all.len() + usize::from(pieces.add.is_some()), width, vec2(82.0, 70.0))
}

/// All the pieces, and a tile for adding one.
pub fn strip(canvas: &Canvas<'_>, pieces: &PiecesView, theme: &Theme, width: f32, text: &Text) {
    let tiling = strip_tiling(pieces, width);
    for (index, piece) in pieces.all.iter().enumerate() {
        let tile = tiling.tile(index);
        piece_tile(canvas, theme, piece, tile);
        let name = text.fill("piece-named", &[("letter", &piece.letter.to_string())]);
        mouse::button(canvas, tile, &name, &(pieces.choose)(index));
        if index == pieces.current {
            canvas.edge(tile.shrink(2.0), 10.0, 2.0, if pieces.is_focused { FOCUS } else { DOT });
        }
    }
    if let Some(add) = &pieces.add {
        let tile = tiling.tile(pieces.all.len());
        canvas.fill(tile.shrink(3.0), 10.0, HOLLOW);
        let pointer = mouse::button(canvas, tile, &add.label, &add.command);
        let colour = if pointer.is_over { TEXT } else { QUIET };
        canvas.text(tile.center(), "+", Pen::bold(28.0, colour).centred());
    }
}

fn turn_tiling(pieces: &PiecesView, width: f32) -> Tiling {
    Tiling::new(pieces.turns.len().max(4), width, vec2(width / 4.0, TURN_HEIGHT))
}

fn swatch_tiling(swatches: &Swatches, width: f32) -> Tiling {
    Tiling::new(swatches.all.len(), width, Vec2::splat(FINGER))
}

pub fn turns_and_colours_height(pieces: &PiecesView, width: f32) -> f32 {
    2.0 * CAPTION_HEIGHT
        + turn_tiling(pieces, width).height()
        + swatch_tiling(&pieces.colours, width).height()
        + 6.0
}

pub fn turns_and_colours(
    canvas: &Canvas<'_>,
    pieces: &PiecesView,
    theme: &Theme,
    width: f32,
    text: &Text,
) {
    canvas.text(pos2(4.0, 12.0), &text.get("how-it-turns"), Pen::CAPTION);
    let tiling = turn_tiling(pieces, width);
    let under_caption = canvas.within(pos2(0.0, CAPTION_HEIGHT), 1.0);
    for (index, state) in pieces.turns.iter().enumerate() {
        piece_tile(&under_caption, theme, state, tiling.tile(index));
    }
    let top = CAPTION_HEIGHT + tiling.height();
    canvas.text(pos2(4.0, top + 16.0), &text.get("piece-colour"), Pen::CAPTION);
    swatches(&canvas.within(pos2(0.0, top + CAPTION_HEIGHT), 1.0), &pieces.colours, width);
}

fn swatches(canvas: &Canvas<'_>, swatches: &Swatches, width: f32) {
    let tiling = swatch_tiling(swatches, width);
    for (index, (colour, name)) in swatches.all.iter().enumerate() {
        let tile = tiling.tile(index);
        canvas.dot(tile.center(), 14.0, themed(*colour));
        mouse::button(canvas, tile, name, &(swatches.choose)(index));
        let ring = Rect::from_center_size(tile.center(), Vec2::splat(40.0));
        if swatches.is_focused && swatches.current.unwrap_or(0) == index {
            canvas.edge(ring, 20.0, 2.5, FOCUS);
        } else if swatches.current == Some(index) {
            canvas.edge(ring, 20.0, 2.0, TEXT);
        }
    }
}

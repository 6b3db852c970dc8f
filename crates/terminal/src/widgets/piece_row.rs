//! Small pieces side by side.

use fangkuai_app::view::chrome;
use fangkuai_app::view::field::Preview;
use fangkuai_library::theme::Theme;
use ratatui::layout::{Rect, Size};

use crate::cells::scale::Scale;
use crate::cells::tile::TileKind;
use crate::cells::tiles::Tiles;
use crate::geometry::{after, centred, enclosing, fits, leftmost, topmost, visible_items};
use crate::sheet::Sheet;

pub struct PieceRow<'a> {
    pieces: Vec<Tiles<'a>>,
    /// The room for any one of them, with a column between it and the next.
    pub slot: Size,
}

impl<'a> PieceRow<'a> {
    pub fn new(theme: &'a Theme, pieces: &[Preview]) -> Self {
        let tiles_of = |piece| Tiles::of_preview(theme, piece, TileKind::Falling, chrome::PANEL);
        let pieces = Vec::from_iter(pieces.iter().map(tiles_of));
        let sizes = pieces.iter().map(|tiles| tiles.size(Scale::HALF));
        let largest = sizes.fold(Size::new(3, 1), enclosing);
        Self { pieces, slot: Size::new(largest.width + 1, largest.height) }
    }

    /// Paints as many as fit round the one at `focus`. Gives the place and the slot of each of those.
    pub fn paint(&self, sheet: &mut Sheet<'_>, area: Rect, focus: usize) -> Vec<(usize, Rect)> {
        let visible = visible_items(focus, self.pieces.len(), area.width / self.slot.width);
        let mut slots = Vec::new();
        for (index, column) in visible.zip(0..) {
            let slot = leftmost(after(area, column * self.slot.width), self.slot.width - 1);
            let slot = topmost(slot, self.slot.height);
            let size = self.pieces[index].size(Scale::HALF);
            if fits(size, slot.as_size()) {
                let corner = centred(slot, size.width, size.height).as_position();
                self.pieces[index].paint(sheet, corner, Scale::HALF);
            }
            slots.push((index, slot));
        }
        slots
    }
}

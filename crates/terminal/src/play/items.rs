//! The lines and pieces that panels are made of.

use fangkuai_app::view::field::Preview;
use fangkuai_app::view::widgets::KeyLine;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use crate::cells::scale::Scale;
use crate::cells::tile::TileKind;
use crate::cells::tiles::Tiles;
use crate::geometry::{below, topmost};
use crate::play::player::Player;
use crate::sheet::Sheet;
use crate::widgets::key_lines;
use crate::words::wrap;

/// The columns between a field and its panels.
pub const GAP: u16 = 2;

/// Where a column of panels stands. Its items line up along the edge that is next to the field.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flank {
    Left,
    Right,
}

pub enum Item<'a> {
    Words(String, Style),
    Slot(Slot<'a>),
    Keys(Vec<KeyLine>),
}

/// Room for one piece, which stands at its bottom.
pub struct Slot<'a> {
    pub piece: Option<&'a Preview>,
    pub kind: TileKind,
    pub scale: Scale,
    pub rows: u16,
}

impl Item<'_> {
    pub fn height(&self) -> u16 {
        match self {
            Self::Words(..) => 1,
            Self::Slot(slot) => slot.rows,
            Self::Keys(lines) => lines.len() as u16,
        }
    }
}

/// Words on as many lines as they need.
pub fn wrapped(words: &str, columns: u16, style: Style) -> Vec<Item<'static>> {
    wrap(words, columns).into_iter().map(|line| Item::Words(line, style)).collect()
}

pub fn total_height(items: &[Item<'_>]) -> u16 {
    items.iter().map(Item::height).sum()
}

/// Paints items from the top of an area, and gives the room under them.
pub fn paint_all(
    sheet: &mut Sheet<'_>,
    mut area: Rect,
    items: &[Item<'_>],
    player: Player<'_>,
    flank: Flank,
) -> Rect {
    for item in items {
        paint(sheet, topmost(area, item.height()), item, player, flank);
        area = below(area, item.height());
    }
    area
}

fn paint(sheet: &mut Sheet<'_>, area: Rect, item: &Item<'_>, player: Player<'_>, flank: Flank) {
    match item {
        Item::Words(words, style) if flank == Flank::Left => {
            sheet.write_right(area, words, *style);
        }
        Item::Words(words, style) => {
            sheet.write(area, words, *style);
        }
        Item::Slot(slot) => paint_slot(sheet, area, slot, player, flank),
        Item::Keys(lines) => {
            // A long label may run on into the gap, since a cut one would be hard to read.
            let width = key_lines::width(lines).min(area.width + GAP);
            key_lines::paint(sheet, Rect { width, ..area }, lines, player.skin);
        }
    }
}

fn paint_slot(
    sheet: &mut Sheet<'_>,
    area: Rect,
    slot: &Slot<'_>,
    player: Player<'_>,
    flank: Flank,
) {
    let Some(piece) = slot.piece else { return };
    // Part of a piece would look like another piece.
    if area.height < slot.rows {
        return;
    }
    let tiles = Tiles::of_preview(player.theme(), piece, slot.kind, player.skin.fill);
    let size = tiles.size(slot.scale);
    let x = match flank {
        Flank::Left => area.right().saturating_sub(size.width),
        Flank::Right => area.x,
    };
    let y = area.bottom().saturating_sub(size.height);
    tiles.paint(sheet, Position::new(x, y), slot.scale);
}

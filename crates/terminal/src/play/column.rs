//! Stacking panels in a column beside a field.

use fangkuai_app::view::widgets::KeyLine;
use ratatui::layout::Rect;

use crate::cells::scale::Scale;
use crate::colours::ink;
use crate::geometry::below;
use crate::play::items::{self, Flank, GAP, Item};
use crate::play::player::Player;
use crate::play::{panels, sharer_column};
use crate::sheet::Sheet;
use crate::widgets::key_lines;

/// The columns of a queue that stands beside a field with no other panels.
pub const QUEUE_WIDTH: u16 = 10;

/// The least width of a column that has a player's keys in it.
const KEYS_WIDTH: u16 = 12;
/// That column is wider beside a rival, for the name of a computer and the keys of a lone player.
const KEYS_WIDTH_AGAINST_A_RIVAL: u16 = 14;
/// A trimmed theme puts so much on the right that, with fewer rows, its previews are always small.
const ROWS_FOR_LARGE_PREVIEWS: u16 = 32;
/// A panel that is further down the theme's canvas than this share goes to the foot of its column.
const FOOT_OF_CANVAS: f32 = 0.55;

/// The items of one panel, which stay together.
struct Block<'a> {
    items: Vec<Item<'a>>,
    is_at_foot: bool,
}

struct Column<'a> {
    blocks: Vec<Block<'a>>,
    /// The blank rows between one block and the next.
    gap: u16,
}

impl Column<'_> {
    fn height(&self) -> u16 {
        let with_gap = |block: &Block<'_>| items::total_height(&block.items) + self.gap;
        let total: u16 = self.blocks.iter().map(with_gap).sum();
        total.saturating_sub(self.gap)
    }
}

/// Among several players, each has a name and keys in the right-hand column.
fn has_name_and_keys(player: Player<'_>, flank: Flank) -> bool {
    flank == Flank::Right && player.game.fields.len() > 1
}

/// The columns that the panels on one side of a field take, or 0 if there are none.
pub fn width(player: Player<'_>, flank: Flank) -> u16 {
    let panels = panels::on_flank(player, flank);
    let widest = panels.iter().map(|panel| panel.width(player)).max().unwrap_or(0);
    if player.game.is_shared() {
        widest.max(KEYS_WIDTH)
    } else if !has_name_and_keys(player, flank) {
        widest
    } else if player.game.fields.iter().any(|field| field.is_minor) {
        widest.max(KEYS_WIDTH_AGAINST_A_RIVAL)
    } else {
        widest.max(KEYS_WIDTH)
    }
}

pub fn paint(sheet: &mut Sheet<'_>, area: Rect, player: Player<'_>, flank: Flank) {
    let column = roomiest_column(player, flank, area.height);
    let mut spare_rows = area.height.saturating_sub(column.height());
    let mut rest = area;
    for block in &column.blocks {
        if block.is_at_foot {
            rest = below(rest, spare_rows);
            spare_rows = 0;
        }
        rest = items::paint_all(sheet, rest, &block.items, player, flank);
        rest = below(rest, column.gap);
    }
}

/// Paints only hold and the previews, in one column that stands to the left of the field.
pub fn paint_queue(sheet: &mut Sheet<'_>, area: Rect, player: Player<'_>) {
    let mut items = queue_items(player, Scale::WHOLE);
    if items::total_height(&items) > area.height {
        items = queue_items(player, Scale::HALF);
    }
    items::paint_all(sheet, area, &items, player, Flank::Left);
}

fn queue_items(player: Player<'_>, piece_scale: Scale) -> Vec<Item<'_>> {
    let mut items = Vec::new();
    for flank in [Flank::Left, Flank::Right] {
        for panel in panels::on_flank(player, flank) {
            if panel.is_queue() {
                items.extend(panel.items(player, piece_scale));
            }
        }
    }
    items
}

/// Fits a column into so many rows. The gaps close first, and then the previews shrink.
fn roomiest_column(player: Player<'_>, flank: Flank, rows: u16) -> Column<'_> {
    let is_tight =
        player.game.theme.dress.trimmed && flank == Flank::Right && rows < ROWS_FOR_LARGE_PREVIEWS;
    if !is_tight {
        for piece_scale in Scale::LARGEST_FIRST {
            if piece_scale > player.scale {
                continue;
            }
            let mut column = Column { blocks: blocks(player, flank, piece_scale), gap: 1 };
            if column.height() > rows {
                column.gap = 0;
            }
            if column.height() <= rows {
                return column;
            }
        }
    }
    Column { blocks: blocks(player, flank, Scale::HALF), gap: 0 }
}

fn blocks(player: Player<'_>, flank: Flank, piece_scale: Scale) -> Vec<Block<'_>> {
    let [_, canvas_height] = player.game.theme.canvas.size;
    let mut blocks = Vec::new();
    for panel in panels::on_flank(player, flank) {
        let items = panel.items(player, piece_scale);
        if !items.is_empty() {
            let is_at_foot = panel.top() > canvas_height.0 * FOOT_OF_CANVAS;
            blocks.push(Block { items, is_at_foot });
        }
    }
    if has_name_and_keys(player, flank) {
        let style = ink(player.skin.text).bold();
        let name = items::wrapped(&player.field.name, width(player, flank), style);
        blocks.insert(0, Block { items: name, is_at_foot: false });
        add_keys(&mut blocks, &player.field.keys, player);
    }
    if let Some(sharer) = sharer_column::sharer(player, flank) {
        add_keys(&mut blocks, &sharer.keys, player);
    }
    blocks
}

fn add_keys(blocks: &mut Vec<Block<'_>>, keys: &[KeyLine], player: Player<'_>) {
    // A line with no keys only says which computer is playing, and the name says that already.
    let keys: Vec<KeyLine> = keys.iter().filter(|line| !line.keys.is_empty()).cloned().collect();
    // Beside a shared field, only the short keys of two at one keyboard have room. The help has the rest.
    let is_too_wide = player.game.is_shared() && key_lines::width(&keys) > KEYS_WIDTH + GAP;
    if keys.is_empty() || is_too_wide {
        return;
    }
    // Where the panels need the room, the keys only borrow the foot until the first piece is down.
    let is_short_of_room =
        player.game.theme.dress.trimmed || player.game.is_crowd() || player.game.is_shared();
    if is_short_of_room {
        if !player.field.is_untouched {
            return;
        }
        blocks.retain(|block| !block.is_at_foot);
    }
    blocks.push(Block { items: vec![Item::Keys(keys)], is_at_foot: true });
}

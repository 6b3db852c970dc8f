//! The name, hold and previews of one of two players who share a field, in a column on their side of it.

use fangkuai_app::view::field::Sharer;
use ratatui::layout::Rect;

use crate::cells::scale::Scale;
use crate::colours::ink;
use crate::play::items::{self, Flank, Item};
use crate::play::panels;
use crate::play::player::Player;
use crate::sheet::Sheet;
use crate::words::shortened_name;

/// The least width of the column, which its captions need.
const NARROWEST: u16 = 8;
/// The columns between it and the field.
pub const GAP: u16 = 1;

/// The player on one side of a field, if it is shared.
pub fn sharer(player: Player<'_>, flank: Flank) -> Option<&Sharer> {
    player.field.sharers.get(place(flank))
}

fn place(flank: Flank) -> usize {
    match flank {
        Flank::Left => 0,
        Flank::Right => 1,
    }
}

/// The width of either column with its gap, or 0 beside a field that is not shared.
pub fn width(player: Player<'_>) -> u16 {
    if player.field.sharers.is_empty() {
        return 0;
    }
    let [piece_columns, _] = player.game.largest_piece;
    player.scale.min(Scale::WHOLE).width(piece_columns.into()).max(NARROWEST) + GAP
}

pub fn paint(sheet: &mut Sheet<'_>, area: Rect, player: Player<'_>, flank: Flank) {
    let Some(sharer) = sharer(player, flank) else { return };
    let Some(looks) = player.game.theme.player_columns.get(place(flank)) else { return };
    let column_at = |scale| {
        let name = shortened_name(&sharer.name, area.width);
        let mut column = vec![Item::Words(name, ink(player.skin.text).bold())];
        for panel in panels::of_sharer(sharer, looks) {
            column.extend(panel.items(player, scale));
        }
        column
    };
    let mut column = column_at(player.scale.min(Scale::WHOLE));
    if items::total_height(&column) > area.height {
        column = column_at(Scale::HALF);
    }
    items::paint_all(sheet, area, &column, player, flank);
}

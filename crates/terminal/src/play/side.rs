//! One player's side of the screen: a field between two columns of panels.

use ratatui::layout::{Rect, Size};

use crate::geometry::{after, centred, leftmost};
use crate::play::items::{Flank, GAP};
use crate::play::player::Player;
use crate::play::{column, field, sharer_column};
use crate::sheet::Sheet;

/// The panels get this many rows even beside a low field.
const FEWEST_PANEL_ROWS: u16 = 19;
/// A trimmed theme has more in each column.
const FEWEST_TRIMMED_PANEL_ROWS: u16 = 21;

/// A player's side, measured at the player's scale.
pub struct Side<'a> {
    player: Player<'a>,
    /// The width of the left-hand panels, with the gap between them and the field.
    pub left_width: u16,
    pub field_size: Size,
    /// The width of the right-hand panels, with their gap.
    right_width: u16,
}

impl<'a> Side<'a> {
    pub fn measure(player: Player<'a>) -> Self {
        Self {
            player,
            left_width: width_with_gap(player, Flank::Left),
            field_size: field::size(player.game.theme, player.field, player.scale),
            right_width: width_with_gap(player, Flank::Right),
        }
    }

    pub fn width(&self) -> u16 {
        self.left_width + self.field_size.width + self.right_width
    }

    /// The rows that it takes if it can have them. It needs only those of its field.
    pub fn wanted_height(&self) -> u16 {
        let is_trimmed = self.player.game.theme.dress.trimmed;
        let panel_rows = if is_trimmed { FEWEST_TRIMMED_PANEL_ROWS } else { FEWEST_PANEL_ROWS };
        self.field_size.height.max(panel_rows)
    }

    /// Paints it at the left of an area, and gives the place of its field.
    pub fn paint(&self, sheet: &mut Sheet<'_>, area: Rect) -> Rect {
        let area = leftmost(area, self.width());
        let Size { width, height } = self.field_size;
        let field_area = centred(leftmost(after(area, self.left_width), width), width, height);
        field::paint(sheet, field_area, self.player);

        // Two who share the field have their columns next to it, and the panels stand outside those.
        let inner = sharer_column::width(self.player);
        let inner_width = inner.saturating_sub(sharer_column::GAP);
        let inner_left = leftmost(after(area, self.left_width - inner), inner_width);
        sharer_column::paint(sheet, inner_left, self.player, Flank::Left);
        let inner_right = after(area, self.left_width + width + sharer_column::GAP);
        sharer_column::paint(sheet, leftmost(inner_right, inner_width), self.player, Flank::Right);

        let left = leftmost(area, self.left_width.saturating_sub(inner + GAP));
        column::paint(sheet, left, self.player, Flank::Left);
        let right = after(area, self.left_width + width + inner + GAP);
        column::paint(sheet, right, self.player, Flank::Right);
        field_area
    }
}

fn width_with_gap(player: Player<'_>, flank: Flank) -> u16 {
    let panels = match column::width(player, flank) {
        0 => 0,
        width => width + GAP,
    };
    panels + sharer_column::width(player)
}

//! Small fields in rows, each over its player's name, over gauges for those that have no room.

use fangkuai_app::view::field::FieldView;
use fangkuai_app::view::game::GameView;
use ratatui::layout::{Rect, Size};
use ratatui::style::Style;

use crate::cells::scale::Scale;
use crate::colours::ink;
use crate::geometry::{below, enclosing, last_row, row, shortened};
use crate::play::player::{Player, theme_skin};
use crate::play::{field, gauges};
use crate::sheet::Sheet;
use crate::words::shortened_name;

/// A grid with room for no field still needs these columns, for a count such as "+99".
pub const SMALLEST_WIDTH: u16 = 4;

/// The columns between one small field and the next.
const GAP: u16 = 1;

pub struct Grid<'a> {
    game: &'a GameView<'a>,
    fields: &'a [&'a FieldView],
    /// The room for any one of the fields, with its name.
    slot: Size,
    columns: u16,
    rows: u16,
    /// The whole room, which the gauges may fill.
    room: Size,
}

impl<'a> Grid<'a> {
    /// The grid that shows as many of some fields as fit in `room`.
    pub fn fit(game: &'a GameView<'a>, fields: &'a [&'a FieldView], room: Size) -> Self {
        let mut slot = Size::new(1, 1);
        for field in fields {
            let size = field::size(game.theme, field, Scale::HALF);
            slot = enclosing(slot, Size::new(size.width, size.height + 1));
        }
        let columns = (room.width + GAP) / (slot.width + GAP);
        let mut grid = Self { game, fields, slot, columns, rows: room.height / slot.height, room };
        if grid.left_out() > 0 {
            // Those that are left out get a third of the room at the least.
            grid.rows = (room.height - room.height.div_ceil(3)) / slot.height;
        }
        grid.drop_empty_slots();
        grid
    }

    /// Uses as few rows as will do, and then as few columns, so that the rows are about as long.
    fn drop_empty_slots(&mut self) {
        let shown = self.shown();
        if shown == 0 {
            self.columns = 0;
            self.rows = 0;
        } else {
            self.rows = shown.div_ceil(self.columns.into()) as u16;
            self.columns = shown.div_ceil(self.rows.into()) as u16;
        }
    }

    /// How many of the fields it has room for.
    pub fn shown(&self) -> usize {
        let slots = usize::from(self.columns) * usize::from(self.rows);
        slots.min(self.fields.len())
    }

    fn left_out(&self) -> usize {
        self.fields.len() - self.shown()
    }

    pub fn size(&self) -> Size {
        let width = (self.columns * (self.slot.width + GAP)).saturating_sub(GAP);
        if self.left_out() > 0 { self.room } else { Size::new(width, self.rows * self.slot.height) }
    }

    /// Paints it in an area of its size.
    pub fn paint(&self, sheet: &mut Sheet<'_>, area: Rect) {
        for (field, index) in self.fields[..self.shown()].iter().zip(0..) {
            let x = area.x + index % self.columns * (self.slot.width + GAP);
            let y = area.y + index / self.columns * self.slot.height;
            let slot = Rect::new(x, y, self.slot.width, self.slot.height);
            paint_small_field(sheet, slot, Player::in_theme(self.game, field, Scale::HALF));
        }
        let left_out = &self.fields[self.shown()..];
        let rest = shortened(below(area, self.rows * self.slot.height), 1);
        let skin = theme_skin(self.game);
        let unseen = left_out.len() - gauges::paint(sheet, rest, left_out, skin);
        if unseen > 0 {
            sheet.write_right(last_row(area), &format!("+{unseen}"), ink(skin.text).bold());
        }
    }
}

/// The name is under the floor, since over an open well it would seem to belong to the field above.
fn paint_small_field(sheet: &mut Sheet<'_>, slot: Rect, player: Player<'_>) {
    let name_row = last_row(slot);
    let Size { width, height } = field::size(player.game.theme, player.field, player.scale);
    let x = slot.x + (slot.width - width) / 2;
    field::paint(sheet, Rect::new(x, name_row.y - height, width, height), player);
    let FieldView { name, badge, out, click, .. } = player.field;
    let colour = if out.is_some() { player.skin.quiet } else { player.skin.text };
    sheet.write_centred(name_row, &shortened_name(name, slot.width), ink(colour));
    if let Some(place) = out {
        sheet.buffer.set_style(shortened(slot, 1), Style::new().dim());
        sheet.write_centred(
            row(slot, slot.height / 3),
            place,
            ink(player.skin.text).bold().not_dim(),
        );
    }
    if let Some(badge) = badge {
        sheet.write_centred(
            row(slot, 0),
            &badge.words,
            ink(badge.mood.quiet_colour()).bold().reversed(),
        );
    }
    if let Some(click) = click {
        sheet.on_click(slot, [click.clone()]);
    }
}

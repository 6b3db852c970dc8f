//! The layout for one or two fields: side by side at one scale, each with all its panels.

use fangkuai_app::view::game::GameView;
use fangkuai_app::view::widgets::{KeyLine, Offer};
use ratatui::layout::{Rect, Size};

use crate::cells::scale::Scale;
use crate::geometry::{after, centred, fits, shortened};
use crate::play::commands;
use crate::play::items::GAP;
use crate::play::player::{Player, theme_skin};
use crate::play::side::Side;
use crate::sheet::Sheet;
use crate::widgets::key_lines;

/// The least room that a game needs at a scale.
pub fn size(game: &GameView<'_>, scale: Scale) -> Size {
    let sides = measure_sides(game, scale);
    // Two players' commands take a row. One player's can stand beside the field.
    let command_rows = if sides.len() > 1 { 1 } else { 0 };
    Size::new(total_width(&sides), field_height(&sides) + command_rows)
}

/// Paints a game at the largest scale that fits, and gives the area that its fields span.
pub fn paint(sheet: &mut Sheet<'_>, area: Rect, game: &GameView<'_>) -> Rect {
    let scale = Scale::largest(|scale| fits(size(game, scale), area.as_size()));
    let sides = measure_sides(game, scale.unwrap_or(Scale::HALF));
    let sides_width = total_width(&sides);

    let has_command_row = commands::has_row(game) && area.height > field_height(&sides);
    let keys = keys_beside(game, has_command_row);
    let width_with_keys = sides_width + GAP + key_lines::width(&keys);
    let shows_keys = !keys.is_empty() && width_with_keys <= area.width;

    let room = if has_command_row { shortened(area, 1) } else { area };
    let stage = place_stage(room, &sides, if shows_keys { width_with_keys } else { sides_width });
    let fields = paint_sides(sheet, stage, &sides);
    if shows_keys {
        key_lines::paint(sheet, after(stage, sides_width + GAP), &keys, theme_skin(game));
    }
    if has_command_row {
        commands::paint(sheet, area, stage, game);
    }
    fields
}

fn measure_sides<'a>(game: &'a GameView<'a>, scale: Scale) -> Vec<Side<'a>> {
    game.fields.iter().map(|field| Side::measure(Player::in_theme(game, field, scale))).collect()
}

fn total_width(sides: &[Side<'_>]) -> u16 {
    sides.iter().map(Side::width).sum()
}

fn field_height(sides: &[Side<'_>]) -> u16 {
    sides.iter().map(|side| side.field_size.height).max().unwrap_or(0)
}

/// The keys to list at the far right: a lone player's, and the commands if they have no row.
fn keys_beside(game: &GameView<'_>, has_command_row: bool) -> Vec<KeyLine> {
    let mut keys = Vec::new();
    let Some(help) = &game.key_help else { return keys };
    if let [lone_field] = &game.fields[..]
        && help.teaches_keys
    {
        keys.extend_from_slice(&lone_field.keys);
    }
    if !has_command_row {
        keys.extend(help.standstill.clone().map(|label| KeyLine { keys: Vec::new(), label }));
        keys.extend(help.commands.iter().map(Offer::key_line));
    }
    keys
}

/// The place in `room` for the sides and the keys beside them, which together are so wide.
fn place_stage(room: Rect, sides: &[Side<'_>], width: u16) -> Rect {
    let height = sides.iter().map(Side::wanted_height).max().unwrap_or(0);
    let mut stage = centred(room, width, height);
    if let [lone_side] = sides {
        // The eye is on a lone field, so that is in the middle, as far as the rest allows.
        let field_indent = room.width.saturating_sub(lone_side.field_size.width) / 2;
        let indent = field_indent.saturating_sub(lone_side.left_width);
        stage.x = room.x + indent.min(room.width - stage.width);
    }
    stage
}

/// Paints the sides from the left of the stage, and gives the area that their fields span.
fn paint_sides(sheet: &mut Sheet<'_>, stage: Rect, sides: &[Side<'_>]) -> Rect {
    let mut fields = Vec::new();
    let mut rest = stage;
    for side in sides {
        fields.push(side.paint(sheet, rest));
        rest = after(rest, side.width());
    }
    fields.into_iter().reduce(Rect::union).unwrap_or(stage)
}

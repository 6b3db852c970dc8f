//! The well, and all that is in it.

use std::collections::BTreeSet;

use fangkuai_app::command::Command;
use fangkuai_app::view::chrome;
use fangkuai_app::view::field::{Dab, FieldView, Mark, Tint};
use fangkuai_app::view::game::GameView;
use fangkuai_engine::Cell;
use fangkuai_library::theme::{Colour, Theme};
use ratatui::layout::{Position, Rect, Size};

use crate::cells::scale::Scale;
use crate::cells::tile::TileKind;
use crate::cells::tiles::Tiles;
use crate::colours::ink;
use crate::geometry::{after, fits, last_row, row};
use crate::play::player::Player;
use crate::sheet::Sheet;

/// The characters round a well. The lid and the floor each have a left end, a middle and a
/// right end.
struct Border {
    left_wall: &'static str,
    right_wall: &'static str,
    lid: [&'static str; 3],
    floor: [&'static str; 3],
}

impl Border {
    /// Thin blocks meet the cells with no gap.
    const THIN: Self =
        Self {
            left_wall: "▕", right_wall: "▏", lid: [" ", "▁", " "], floor: [" ", "▔", " "]
        };
    /// Whole blocks stand for a theme's walls of cells.
    const THICK: Self =
        Self { left_wall: "█", right_wall: "█", lid: ["█"; 3], floor: ["█"; 3] };
    /// Lines are for a terminal without colour, where blocks would merge with the cells.
    const LINES: Self =
        Self {
            left_wall: "│", right_wall: "│", lid: ["┌", "─", "┐"], floor: ["└", "─", "┘"]
        };
}

/// A well that pieces are seen to enter, or that has walls of cells, is open at the top.
fn has_lid(theme: &Theme) -> bool {
    theme.well.rows_above == 0 && theme.cells.wall.is_empty()
}

/// The scale of a field's cells, on a page whose usual cells have `scale`.
fn cell_scale(field: &FieldView, scale: Scale) -> Scale {
    if field.is_big { Scale(2 * scale.0) } else { scale }
}

/// The size of a field with its border and the rows that show above it.
pub fn size(theme: &Theme, field: &FieldView, scale: Scale) -> Size {
    let rows = u16::from(field.rows) + u16::from(field.rows_above(theme));
    let inside = cell_scale(field, scale).size(field.columns.into(), rows);
    Size::new(inside.width + 2, inside.height + 1 + u16::from(has_lid(theme)))
}

/// The largest scale at which a field fits in some room, with nothing beside it.
pub fn largest_scale(game: &GameView<'_>, field: &FieldView, room: Size) -> Option<Scale> {
    Scale::largest(|scale| fits(size(game.theme, field, scale), room))
}

/// Paints a player's field in an area of the [`size`] that it has at the player's scale.
pub fn paint(sheet: &mut Sheet<'_>, area: Rect, player: Player<'_>) {
    let player = Player { scale: cell_scale(player.field, player.scale), ..player };
    let top_left = Position::new(area.x + 1, area.y + u16::from(has_lid(player.game.theme)));
    tiles(player).paint(sheet, top_left, player.scale);
    paint_border(sheet, area, player);
    paint_garbage_bar(sheet, area, player);
    paint_rise_bar(sheet, area, player);
    if let Some(gap) = &player.field.gap {
        let colour = gap.tint.map_or(player.skin.text, Tint::colour);
        sheet.write_centred(last_row(area), &format!(" {} ", gap.words), ink(colour).bold());
    }
    if let Some(set_cell) = player.field.paint {
        make_cells_clickable(sheet, area, player, set_cell);
    }
}

/// Lays out all that is in a field. Each thing covers those that were put in before it.
fn tiles(player: Player<'_>) -> Tiles<'_> {
    let theme = player.theme();
    let field = player.field;
    let rows_above = field.rows_above(theme).into();
    let mut tiles =
        Tiles::new(theme, field.columns.into(), field.rows.into(), rows_above, player.skin.fill);
    if let Some(y) = field.finish_line
        && let Some(colour) = theme.well.finish
    {
        tiles.mark_row(y, TileKind::Finish, colour);
    }
    tiles.put_stack(&field.stack);
    // A character cannot be partly there, so a cell that is half gone becomes an outline.
    for fading in &field.fading {
        let kind = if fading.opacity >= 0.5 { TileKind::Locked } else { TileKind::Ghost };
        tiles.put(fading.cell, fading.letter, kind);
    }
    for &cell in &field.spawn_warning {
        tiles.mark(cell, TileKind::Cross, chrome::DANGER);
    }
    if let Some(ghost) = &field.ghost {
        tiles.put_piece(ghost, TileKind::Ghost);
    }
    if let Some(piece) = &field.piece {
        tiles.put_piece(piece, TileKind::Falling);
    }
    put_shared_pieces(&mut tiles, field);
    if let Some(colour) = theme.well.hatch {
        for &y in &field.clearing {
            tiles.mark_row(y, TileKind::Clearing, colour);
        }
    }
    for &(cell, mark) in &field.marks {
        put_mark(&mut tiles, cell, mark);
    }
    tiles
}

/// Puts in the pieces of two who share a field, each with its player's digit on it.
fn put_shared_pieces(tiles: &mut Tiles<'_>, field: &FieldView) {
    for ghost in field.sharers.iter().filter_map(|sharer| sharer.ghost.as_ref()) {
        tiles.put_piece(ghost, TileKind::Ghost);
    }
    for sharer in &field.sharers {
        let Some(piece) = &sharer.piece else { continue };
        tiles.put_piece(piece, TileKind::Falling);
        if let Some(cell) = piece.middle_cell() {
            tiles.label(cell, sharer.mark);
        }
    }
}

fn put_mark(tiles: &mut Tiles<'_>, cell: Cell, mark: Mark) {
    match mark {
        Mark::Played(letter, mood) => {
            tiles.put(cell, letter, TileKind::Falling);
            tiles.mark(cell, TileKind::Falling, mood.colour());
        }
        Mark::Better => tiles.mark(cell, TileKind::Advised, chrome::GOOD),
        Mark::Planned(letter) => tiles.put(cell, letter, TileKind::Ghost),
        Mark::Hole => tiles.mark(cell, TileKind::Cross, chrome::FOCUS),
        Mark::Cursor => tiles.mark(cell, TileKind::Advised, chrome::TEXT),
    }
}

fn paint_border(sheet: &mut Sheet<'_>, area: Rect, player: Player<'_>) {
    let theme = player.game.theme;
    let border = if sheet.is_monochrome {
        Border::LINES
    } else if theme.cells.wall.is_empty() {
        Border::THIN
    } else {
        Border::THICK
    };
    let style = ink(border_colour(player));
    let top_of_walls = player.scale.height(player.field.rows_above(theme).into());
    for y in top_of_walls..area.height - 1 {
        sheet.write(row(area, y), border.left_wall, style);
        sheet.write(after(row(area, y), area.width - 1), border.right_wall, style);
    }
    if has_lid(theme) {
        sheet.write(row(area, 0), &stretched(border.lid, area.width), style);
    }
    sheet.write(last_row(area), &stretched(border.floor, area.width), style);
}

fn stretched([left_end, middle, right_end]: [&str; 3], columns: u16) -> String {
    let middle = middle.repeat(usize::from(columns - 2));
    format!("{left_end}{middle}{right_end}")
}

/// The colour of the theme's rails, or else of whatever comes nearest to a border in it.
fn border_colour(player: Player<'_>) -> Colour {
    let theme = player.game.theme;
    if let Some(rails) = theme.well.rails {
        return if player.field.danger > 0.0 { chrome::DANGER } else { rails };
    }
    let mut layers = theme.well.frame.iter().chain(&theme.cells.wall).chain(&theme.cells.empty);
    let paint = if theme.cells.wall.is_empty() {
        layers.find_map(|layer| layer.edge)
    } else {
        layers.find_map(|layer| layer.fill)
    };
    paint.map_or(player.skin.text, |paint| paint.on(player.skin.text))
}

/// Thickens the left wall as far up as the waiting garbage would reach.
fn paint_garbage_bar(sheet: &mut Sheet<'_>, area: Rect, player: Player<'_>) {
    let Some(arrived) = player.game.theme.well.garbage else { return };
    let mut painted = 0;
    for (colour, rows) in player.field.garbage_colours(arrived).zip(1..) {
        // Rows that are on their way differ in shape too, for a terminal without colour.
        let bar = if colour == arrived { "▐" } else { "┇" };
        for up in painted..player.scale.height(rows) {
            sheet.write(row(area, area.height - 2 - up), bar, ink(colour));
        }
        painted = player.scale.height(rows);
    }
}

/// Thickens the right wall from the floor up, as the next rise comes near.
fn paint_rise_bar(sheet: &mut Sheet<'_>, area: Rect, player: Player<'_>) {
    let Some(share) = player.field.rise else { return };
    let colour = player.game.theme.well.garbage.unwrap_or(chrome::DANGER);
    let wall_height = player.scale.height(player.field.rows.into());
    for up in 0..(share * f32::from(wall_height)) as u16 {
        sheet.write(after(row(area, area.height - 2 - up), area.width - 1), "▌", ink(colour));
    }
}

/// Lets a click on a cell fill or empty it.
fn make_cells_clickable(
    sheet: &mut Sheet<'_>,
    area: Rect,
    player: Player<'_>,
    set_cell: fn(Dab) -> Command,
) {
    let scale = player.scale;
    let filled: BTreeSet<Cell> = player.field.stack.iter().map(|&(cell, _)| cell).collect();
    let floor = area.bottom() - 1;
    // The rows go from the top down, so that of two cells in one character the lower gets
    // the click.
    for y in (0..u16::from(player.field.rows)).rev() {
        for x in 0..u16::from(player.field.columns) {
            let cell = Cell { x: x.into(), y: y.into() };
            let place = Rect {
                x: area.x + 1 + scale.width(x),
                y: floor - scale.height(y + 1),
                width: scale.width(1),
                height: scale.height(1),
            };
            sheet.on_click(place, [set_cell(Dab::new(cell, !filled.contains(&cell)))]);
        }
    }
}

//! A field with only its hold and previews, for a page that has other things beside it.

use egui::{Rect, Vec2, vec2};
use fangkuai_app::view::field::QueueView;
use fangkuai_app::view::game::GameView;
use fangkuai_library::theme::Theme;

use super::look::{area, well_area};
use super::side::Side;
use super::stage::zoom_to_fit;
use super::{field, panels};
use crate::paint::canvas::Canvas;
use crate::paint::cells::{self, Alignment};
use crate::paint::colours::QUIET;
use crate::paint::pen::Pen;

/// Paints the game's main field as large as fits in `room`.
pub fn show(outer: &Canvas<'_>, game: &GameView<'_>, room: Rect) {
    let main_field = game.fields.iter().find(|field| !field.is_minor);
    let Some(field) = main_field.or(game.fields.first()) else { return };
    let kept = bounds(game.theme);
    let zoom = zoom_to_fit(outer, game.theme, kept.size(), room);
    let canvas = outer.within(room.center() - kept.center().to_vec2() * zoom, zoom);
    let side = Side { canvas, kept, game, field };
    field::show(&side);
    panels::show_queues(&side);
}

/// The width of the column of hold and previews in [`show_narrow`], in cells of the field.
const QUEUE_CELLS: f32 = 2.8;

/// The shape that [`show_narrow`] fills, in the theme's pixels.
pub fn narrow_size(theme: &Theme) -> Vec2 {
    well_area(theme).size()
        + vec2(QUEUE_CELLS + 0.4, f32::from(theme.well.rows_above) + 0.2) * theme.well.cell.0
}

/// As [`show`], for a phone. The hold and the previews share one slim column, so that the field can
/// be larger.
pub fn show_narrow(outer: &Canvas<'_>, game: &GameView<'_>, room: Rect) {
    let Some(field) = game.fields.first() else { return };
    let theme = game.theme;
    let well = well_area(theme);
    let zoom = zoom_to_fit(outer, theme, narrow_size(theme), room);
    let whole = Rect::from_center_size(room.center(), narrow_size(theme) * zoom);
    let cell = theme.well.cell.0 * zoom;
    let well_corner = whole.left_bottom() + vec2(0.2, -0.2) * cell;
    let canvas = outer.within(well_corner - well.left_bottom().to_vec2() * zoom, zoom);
    field::show(&Side { canvas, kept: well, game, field });

    let mut column = whole.with_min_x(whole.right() - QUEUE_CELLS * cell);
    column.min.y += cell;
    for queue in [&field.hold, &field.next].into_iter().flatten() {
        column.min.y += slim_queue(outer, theme, queue, column, cell);
    }
}

/// Paints a caption over small pieces, from the top of `column`, and gives the height taken.
fn slim_queue(
    canvas: &Canvas<'_>,
    theme: &Theme,
    queue: &QueueView,
    column: Rect,
    cell: f32,
) -> f32 {
    const CAPTION: f32 = 20.0;
    let pen = Pen::bold(11.0, QUIET).centred();
    canvas.text(column.center_top() + vec2(0.0, CAPTION / 2.0), &queue.caption.usual, pen);
    let slot =
        vec2(column.width(), (1.9 * cell).min((column.height() - CAPTION) / queue.slots as f32));
    let faded = canvas.faded(if queue.is_spent { 0.35 } else { 1.0 });
    for (index, piece) in queue.pieces.iter().enumerate() {
        let room =
            Rect::from_min_size(column.min + vec2(0.0, CAPTION + slot.y * index as f32), slot);
        cells::preview(&faded, theme, piece, room.shrink(2.0), 0.6 * cell, Alignment::Centre);
    }
    CAPTION + slot.y * queue.slots as f32 + 6.0
}

/// The part of the theme's canvas that has the well, the hold and the previews.
fn bounds(theme: &Theme) -> Rect {
    // The rows above the field need room only at the top. Half of it is added to each end here, and
    // the whole is moved up at the end.
    let half_above = f32::from(theme.well.rows_above) * theme.well.cell.0 / 2.0;
    let mut bounds = well_area(theme).expand2(vec2(4.0, half_above));
    for panel in [&theme.panels.hold, &theme.panels.next].into_iter().flatten() {
        bounds = bounds.union(area(panel.at, panel.size).expand(4.0));
    }
    bounds.translate(vec2(0.0, 8.0 - half_above))
}

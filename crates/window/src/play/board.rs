//! A field with only its hold and previews, for a page that has other things beside it.

use egui::{Rect, vec2};
use fangkuai_app::view::game::GameView;
use fangkuai_library::theme::Theme;

use super::look::{area, well_area};
use super::side::Side;
use super::stage::zoom_to_fit;
use super::{field, panels};
use crate::paint::canvas::Canvas;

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

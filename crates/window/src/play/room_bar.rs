//! What stands over and under a match in a room: the connection, the chat, and the ways to target.

use egui::{Rect, pos2, vec2};
use fangkuai_app::view::game::{GameView, RoomBar};
use fangkuai_app::view::widgets::Pills;

use super::miniature::ink;
use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::colours::{BACKGROUND, EDGE, PANEL, TEXT, WARNING};
use crate::paint::mouse;
use crate::paint::pen::Pen;

const WIDEST_PILL: f32 = 120.0;
const PILL_GAP: f32 = 4.0;

/// Paints the bar at the top and the foot of `room`, and gives what is left for the game.
pub fn show(window: &Canvas<'_>, game: &GameView<'_>, bar: &RoomBar, mut room: Rect) -> Rect {
    // On an upright phone the page's Pause button takes a corner, and the heading stands beside it.
    let has_corner = game.has_pause_button && window.is_upright();
    let height = if has_corner {
        FINGER + 6.0
    } else if window.is_phone() {
        20.0
    } else {
        34.0
    };
    let mut top = room.with_max_y(room.top() + height).shrink2(vec2(10.0, 0.0));
    if has_corner {
        top.max.x -= FINGER;
    }
    room.min.y += height;
    let colour = if bar.is_troubled { WARNING } else { ink(game.theme) };
    let pen = Pen::bold(if window.is_phone() { 12.0 } else { 15.0 }, colour)
        .centred()
        .within(top.width());
    let chat = bar.chat.as_ref().filter(|_| !bar.is_troubled);
    window.label(top.center(), chat.unwrap_or(&bar.heading), pen);

    if let Some(pills) = &bar.targeting {
        let height = window.target(32.0) + 1.0;
        let foot = if window.is_phone() { 2.0 } else { 8.0 };
        room.max.y -= height + foot + 2.0;
        targeting(
            window,
            Rect::from_min_size(room.left_bottom() + vec2(0.0, 2.0), vec2(room.width(), height)),
            pills,
        );
    }
    room
}

fn targeting(window: &Canvas<'_>, row: Rect, pills: &Pills) {
    let count = pills.names.len() as f32;
    let step = ((row.width() - 8.0) / count).min(WIDEST_PILL);
    for (index, name) in pills.names.iter().enumerate() {
        let centre =
            pos2(row.center().x + step * (index as f32 + 0.5 - count / 2.0), row.center().y);
        let pill = Rect::from_center_size(centre, vec2(step - PILL_GAP, row.height()));
        mouse::button(window, pill, name, &(pills.choose)(index));
        let is_current = index == pills.current;
        let radius = row.height() / 2.0;
        window.fill(pill, radius, if is_current { WARNING } else { PANEL });
        if !is_current {
            window.edge(pill, radius, 1.0, EDGE);
        }
        let pen = Pen::bold(14.0, if is_current { BACKGROUND } else { TEXT });
        window.label(centre, name, pen.centred().within(pill.width() - 10.0));
    }
}

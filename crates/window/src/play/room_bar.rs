//! What stands over and under a match in a room: the connection, the chat, the ways to target
//! and the commands.

use egui::{Rect, pos2, vec2};
use fangkuai_app::command::Command;
use fangkuai_app::view::game::{GameView, RoomBar};
use fangkuai_app::view::widgets::Pills;

use super::miniature::ink;
use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::colours::{BACKGROUND, EDGE, PANEL, TEXT, WARNING};
use crate::paint::hints::{HINT, Hint, hint_row, hint_row_width};
use crate::paint::mouse;
use crate::paint::pen::Pen;

const WIDEST_PILL: f32 = 120.0;
const TARGET_BUTTON_WIDTH: f32 = 92.0;
const PILL_GAP: f32 = 4.0;
const GUTTER: f32 = 16.0;

/// Paints the bar at the top and the foot of `room`, and gives what is left for the game.
pub fn show(window: &Canvas<'_>, game: &GameView<'_>, bar: &RoomBar, mut room: Rect) -> Rect {
    // On an upright phone the page's Pause button takes a corner, and the heading stands beside it.
    let has_corner = game.has_pause_button && window.is_upright();
    // A phone has no room for four ways to target. It has one button for them, far from Hard drop.
    let button = bar.targeting.as_ref().filter(|_| window.is_touch() && window.is_phone());
    let height = if has_corner || button.is_some() {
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
    if let Some(pills) = button {
        let place =
            Rect::from_min_size(top.min + vec2(0.0, 3.0), vec2(TARGET_BUTTON_WIDTH, FINGER + 1.0));
        let next = (pills.choose)((pills.current + 1) % pills.names.len());
        pill(window, place, &pills.names[pills.current], true, &next);
        top.min.x += TARGET_BUTTON_WIDTH + PILL_GAP;
    }
    room.min.y += height;
    let colour = if bar.is_troubled { WARNING } else { ink(game.theme) };
    let pen = Pen::bold(if window.is_phone() { 12.0 } else { 15.0 }, colour)
        .centred()
        .within(top.width());
    let chat = bar.chat.as_ref().filter(|_| !bar.is_troubled);
    window.label(top.center(), chat.unwrap_or(&heading(game, bar)), pen);

    // With keys the foot is always there, so that the well keeps its size when the player is out.
    if !window.is_touch() || (bar.targeting.is_some() && button.is_none()) {
        let height = window.target(32.0) + 1.0;
        let margin = if window.is_phone() { 2.0 } else { 6.0 };
        room.max.y -= height + margin + 2.0;
        let corner = room.left_bottom() + vec2(0.0, 2.0);
        foot(window, Rect::from_min_size(corner, vec2(room.width(), height)), game, bar);
    }
    room
}

fn heading(game: &GameView<'_>, bar: &RoomBar) -> String {
    let mut parts = vec![bar.heading.as_str()];
    if let Some(crowd) = &bar.crowd {
        if game.theme.panels.players_left.is_none() {
            parts.push(&crowd.counts);
        }
        parts.extend(crowd.watched.as_deref());
    }
    parts.join(" · ")
}

/// Paints the ways to target with the commands beside them, or else the commands alone.
fn foot(window: &Canvas<'_>, row: Rect, game: &GameView<'_>, bar: &RoomBar) {
    let help = game.key_help.as_ref().filter(|_| !window.is_touch());
    let mut hints = Hint::of_offers(help.iter().flat_map(|help| &help.commands));
    // A crowd leaves no room for the keys anywhere else, unless the theme has a panel for them.
    let lacks_keys = game.is_crowd() && game.theme.panels.keys.is_none();
    let teaches_keys = lacks_keys && help.is_some_and(|help| help.teaches_keys);
    if teaches_keys {
        hints.splice(..0, Hint::of_keys(&game.fields[0].keys));
    }
    match bar.targeting.as_ref().filter(|_| !teaches_keys) {
        Some(pills) => {
            targeting(window, row, pills);
            let beside = (row.width() - WIDEST_PILL * pills.names.len() as f32) / 2.0 - GUTTER;
            if hint_row_width(window, &hints, HINT) <= beside {
                hint_row(window, row.left_center() + vec2(GUTTER, 0.0), &hints, HINT);
            }
        }
        None => hint_row(window, row.center(), &hints, HINT.centred().within(row.width() - GUTTER)),
    }
}

fn targeting(window: &Canvas<'_>, row: Rect, pills: &Pills) {
    let count = pills.names.len() as f32;
    let step = ((row.width() - 8.0) / count).min(WIDEST_PILL);
    for (index, name) in pills.names.iter().enumerate() {
        let centre =
            pos2(row.center().x + step * (index as f32 + 0.5 - count / 2.0), row.center().y);
        let place = Rect::from_center_size(centre, vec2(step - PILL_GAP, row.height()));
        pill(window, place, name, index == pills.current, &(pills.choose)(index));
    }
}

fn pill(window: &Canvas<'_>, place: Rect, name: &str, is_lit: bool, click: &Command) {
    mouse::button(window, place, name, click);
    let radius = place.height() / 2.0;
    window.fill(place, radius, if is_lit { WARNING } else { PANEL });
    if !is_lit {
        window.edge(place, radius, 1.0, EDGE);
    }
    let pen = Pen::bold(14.0, if is_lit { BACKGROUND } else { TEXT });
    window.label(place.center(), name, pen.centred().within(place.width() - 10.0));
}

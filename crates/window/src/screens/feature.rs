//! The top of a page of shelves: the large card of the thing to do next, and the list beside it.

use egui::{Color32, Rect, Vec2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::shelves::{CardStatus, CardView};

use super::card::{self, RADIUS};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{BACKGROUND, EDGE, FOCUS, QUIET, RAISED, TEXT};
use crate::paint::hints::{cap, cap_width};
use crate::paint::landscape::Painting;
use crate::paint::light::{self, SHADE};
use crate::paint::pen::Pen;
use crate::paint::widgets::{panel, seal};

/// The room over an aside's rows, for its heading.
pub const ASIDE_HEADING: f32 = 38.0;

pub fn height(canvas: &Canvas<'_>) -> f32 {
    if canvas.is_upright() { 150.0 } else { 188.0 }
}

/// `key` is the cap of the key that starts it, while it has the focus.
pub fn show(
    canvas: &Canvas<'_>,
    rect: Rect,
    heading: &str,
    card: &CardView<'_>,
    key: Option<&str>,
) {
    let is_small = canvas.is_phone();
    let mut room = rect.shrink(if is_small { 16.0 } else { 27.0 });
    match card.picture.as_ref().and_then(|picture| picture.landscape) {
        Some(landscape) => {
            let painting = Painting {
                radii: [RADIUS; 2],
                moon: vec2(0.88, 0.26),
                ..Painting::still(landscape)
            };
            painting.show(canvas, rect);
            shade_for_words(canvas, rect);
            canvas.edge(rect, RADIUS, 1.0, EDGE);
        }
        None => panel(canvas, rect),
    }
    canvas.text(
        room.min + vec2(0.0, 6.0),
        heading,
        Pen::CAPTION.coloured(TEXT.gamma_multiply(0.85)),
    );
    let button_height = if is_small { 46.0 } else { 54.0 };
    let foot = room.with_min_y(room.bottom() - button_height);
    let mut title_at = room.min + vec2(0.0, (room.height() - button_height) * 0.56);
    room.max.x = rect.left() + rect.width() * WORDS_REACH;
    if let Some(shown) = &card.seal {
        let side = if is_small { 32.0 } else { 42.0 };
        seal(
            canvas,
            Rect::from_min_size(title_at - vec2(0.0, side / 2.0), Vec2::splat(side)),
            shown,
        );
        title_at.x += side + 12.0;
    }
    let title_pen = Pen::bold(if is_small { 22.0 } else { 31.0 }, TEXT);
    canvas.text(title_at, &card.title, title_pen.within(room.right() - title_at.x));
    let CardStatus::Invitation(label) = &card.status else { return };
    let button = foot.with_max_x(foot.left() + if is_small { 104.0 } else { 198.0 });
    start_button(canvas, button, label, key.filter(|_| !is_small));
    let note_at = button.right_center() + vec2(if is_small { 12.0 } else { 18.0 }, 0.0);
    // The sign for the options stands at the end of this line.
    let pen =
        Pen::new(if is_small { 13.0 } else { 15.0 }, TEXT).within(foot.right() - note_at.x - 30.0);
    canvas.label(note_at, &card.summary, pen);
}

/// The share of the card's width, from its left, that its title may take. The moon has the rest.
const WORDS_REACH: f32 = 0.8;

/// Darkens the bright band of the sky, where the title stands.
fn shade_for_words(canvas: &Canvas<'_>, rect: Rect) {
    let band =
        Rect::from_min_max(rect.lerp_inside(vec2(0.0, 0.33)), rect.lerp_inside(vec2(0.66, 0.72)));
    let blur = vec2(rect.width() * 0.3, rect.height() * 0.2);
    light::wash(&canvas.clipped(rect), band, blur, SHADE.gamma_multiply(0.72));
}

/// The whole card takes the click, so this is only a picture of a button.
fn start_button(canvas: &Canvas<'_>, rect: Rect, label: &str, key: Option<&str>) {
    canvas.fill(rect, 12.0, FOCUS);
    let pen = Pen::bold(18.0, BACKGROUND);
    let Some(key) = key else {
        canvas.text(rect.center(), label, pen.centred().within(rect.width() - 16.0));
        return;
    };
    let cap_pen = pen.sized(14.0);
    let cap_left = rect.right_center() - vec2(18.0 + cap_width(canvas, key, cap_pen), 0.0);
    canvas.text(
        rect.left_center() + vec2(20.0, 0.0),
        label,
        pen.within(cap_left.x - rect.left() - 26.0),
    );
    cap(canvas, cap_left, key, cap_pen);
}

pub fn show_aside_row(
    canvas: &Canvas<'_>,
    row: Rect,
    card: &CardView<'_>,
    is_focused: bool,
    text: &Text,
) {
    let fill = if is_focused { RAISED } else { Color32::TRANSPARENT };
    canvas.fill(row, RADIUS, fill);
    let mut room = row.shrink2(vec2(card::margin(canvas) - 5.0, 0.0));
    if let Some(shown) = &card.seal {
        seal(
            canvas,
            Rect::from_center_size(room.left_center() + vec2(16.0, 0.0), Vec2::splat(32.0)),
            shown,
        );
        room.min.x += 44.0;
    }
    let mut title_room = room.width();
    if let Some((status, colour)) = card::status(card, text) {
        let at = room.right_center() - vec2(0.0, 9.0);
        title_room -= canvas.text(at, &status, Pen::bold(14.0, colour).right()) + 8.0;
    }
    canvas.text(
        room.left_center() - vec2(0.0, 9.0),
        &card.title,
        Pen::bold(16.0, TEXT).within(title_room),
    );
    canvas.text(
        room.left_center() + vec2(0.0, 10.0),
        &card.summary,
        Pen::new(13.0, QUIET).within(room.width()),
    );
}

//! A shared game: what it is and its buttons, beside its QR code or its trial. On an upright phone they
//! stand in one column.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::create::SharingView;

use super::scroll::Scroll;
use super::{tabbed, trial};
use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{QUIET, TEXT, themed};
use crate::paint::pen::Pen;
use crate::paint::qr_code::qr_code;
use crate::paint::tiles::{Tiling, piece_tile};
use crate::paint::widgets::{column_and_row, panel};

const GAP: f32 = 16.0;
const SMALLEST_QR_CODE: f32 = 220.0;
/// The start of a code is enough to know it by. The buttons copy all of it.
const MOST_SHOWN: usize = 420;

pub fn show(
    canvas: &Canvas<'_>,
    view: &SharingView<'_>,
    frame: &Frame<'_>,
    scroll: &mut Scroll,
    text: &Text,
) {
    tabbed::show(canvas, frame, None, text);
    let mut room = tabbed::room(canvas);
    if !canvas.is_upright() {
        let beside = room.with_min_x(room.right() - room.height().min(room.width() * 0.4));
        if let Some(shown) = &view.trial {
            trial::show(canvas, beside, shown, view.theme);
        } else if let Some(code) = view.qr_code {
            qr_code(canvas, Rect::from_min_size(beside.min, Vec2::splat(beside.width())), code);
        }
        room.max.x = beside.left() - GAP;
    }
    room.max.y -= buttons(canvas, room, view);
    panel(canvas, room);
    let inside = room.shrink(if canvas.is_phone() { 12.0 } else { 24.0 });
    scroll.column(canvas, inside, 0, |column| {
        let height = description(column, view, inside.width());
        if canvas.is_upright() { height + picture(column, view, height, inside) } else { height }
    });
}

/// Paints the buttons in pairs at the foot of `room`, and gives the height that they take.
fn buttons(canvas: &Canvas<'_>, room: Rect, view: &SharingView<'_>) -> f32 {
    let gap = if canvas.is_phone() { 6.0 } else { 12.0 };
    let step = vec2((room.width() + gap) / 2.0, gap + if canvas.is_phone() { 46.0 } else { 54.0 });
    let height = view.menu.buttons.len().div_ceil(2) as f32 * step.y;
    let corner = pos2(room.left(), room.bottom() - height + gap);
    Skin::PLAIN.menu(canvas, &view.menu, |index| {
        Rect::from_min_size(corner + column_and_row(index, 2) * step, step - Vec2::splat(gap))
    });
    height
}

/// Gives the height that it takes.
fn description(canvas: &Canvas<'_>, view: &SharingView<'_>, width: f32) -> f32 {
    let is_phone = canvas.is_phone();
    canvas.text(pos2(0.0, 8.0), &view.caption, Pen::CAPTION);
    let title = Pen::bold(if is_phone { 22.0 } else { 32.0 }, TEXT).within(width);
    let mut top = 28.0 + canvas.paragraph(pos2(0.0, 22.0), &view.title, title);
    for (line, mood) in &view.lines {
        let pen = Pen::new(if is_phone { 14.0 } else { 16.0 }, themed(mood.colour()));
        top += 6.0 + canvas.paragraph(pos2(0.0, top), line, pen.within(width));
    }
    let tiling = Tiling::new(view.pieces.len(), width, vec2(72.0, 62.0));
    let strip = canvas.within(pos2(0.0, top + 4.0), 1.0);
    for (index, piece) in view.pieces.iter().enumerate() {
        piece_tile(&strip, view.theme, piece, tiling.tile(index));
    }
    top += tiling.height() + 14.0;
    if let Some(code) = view.code.as_ref().filter(|_| !is_phone) {
        let end = if code.len() > MOST_SHOWN { "…" } else { "" };
        let shown = String::from_iter(code.chars().take(MOST_SHOWN)) + end;
        top += canvas.paragraph(pos2(0.0, top), &shown, Pen::new(13.0, QUIET).within(width));
    }
    top
}

/// Paints the QR code or the trial in a column, from `top`. Gives the height that it takes.
fn picture(canvas: &Canvas<'_>, view: &SharingView<'_>, top: f32, room: Rect) -> f32 {
    let width = room.width();
    let corner = Pos2::new(0.0, top);
    if let Some(shown) = &view.trial {
        let height = (room.height() - top).max(260.0);
        trial::show(canvas, Rect::from_min_size(corner, vec2(width, height)), shown, view.theme);
        return height;
    }
    let Some(code) = view.qr_code else { return 0.0 };
    // A camera must see all of it at once.
    let side = (room.height() - top).max(SMALLEST_QR_CODE).min(width);
    let corner = corner + vec2((width - side) / 2.0, 0.0);
    qr_code(canvas, Rect::from_min_size(corner, Vec2::splat(side)), code);
    side
}

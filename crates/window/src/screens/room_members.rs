//! The list of who is in a room.

use std::ops::Range;

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::view::room::{MemberRow, RoomView};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{DOT, QUIET, RAISED, TEXT, themed};
use crate::paint::mouse;
use crate::paint::pen::Pen;

/// With more members than this, the rows are lower so that more of them show.
const MOST_IN_TALL_ROWS: usize = 4;
const ROW_GAP: f32 = 6.0;
const EMBLEM_CELL: f32 = 10.0;
const ABOUT: Pen = Pen::new(13.0, QUIET);

/// The distance from one row to the next.
pub fn row_step(canvas: &Canvas<'_>, room: &RoomView<'_>) -> f32 {
    let is_low = room.members.len() > MOST_IN_TALL_ROWS && !canvas.is_phone();
    canvas.target(if is_low { 36.0 } else { 52.0 }) + ROW_GAP
}

/// Paints some of the rows, in a list whose first row has its top left at `corner`.
pub fn show(
    canvas: &Canvas<'_>,
    corner: Pos2,
    width: f32,
    room: &RoomView<'_>,
    rows: Range<usize>,
) {
    let step = row_step(canvas, room);
    for index in rows {
        let member = &room.members[index];
        let rect = Rect::from_min_size(
            corner + vec2(0.0, step * index as f32),
            vec2(width, step - ROW_GAP),
        );
        let pointer = mouse::sense(canvas, rect, &member.name);
        if pointer.clicked {
            canvas.send((room.set_focus)(index));
            canvas.send(room.open_member.clone());
        }
        canvas.fill(rect, 10.0, RAISED);
        if pointer.is_over || (index == room.focus && !canvas.is_touch()) {
            canvas.edge(rect, 10.0, 1.0, DOT);
        }
        emblem(canvas, rect.left_center() + vec2(30.0, 0.0), member);
        let rest = rect.with_min_x(rect.left() + 62.0).with_max_x(rect.right() - 14.0);
        if canvas.is_phone() {
            on_two_lines(canvas, rest, member)
        } else {
            on_one_line(canvas, rest, member)
        }
    }
}

fn emblem(canvas: &Canvas<'_>, centre: Pos2, member: &MemberRow) {
    let places = member.emblem.iter().map(|&(column, row)| vec2(column.into(), row.into()));
    let size = places.clone().fold(Vec2::ZERO, Vec2::max) + Vec2::splat(1.0);
    for place in places {
        let corner = centre + (place - size / 2.0) * EMBLEM_CELL;
        canvas.fill(
            Rect::from_min_size(corner, Vec2::splat(EMBLEM_CELL - 1.0)),
            2.0,
            themed(member.colour),
        );
    }
}

fn on_one_line(canvas: &Canvas<'_>, rect: Rect, member: &MemberRow) {
    const STATE: f32 = 96.0;
    const PING: f32 = 62.0;
    let y = rect.center().y;
    let (state, mood) = &member.state;
    canvas.text(
        rect.right_center(),
        state,
        Pen::bold(16.0, themed(mood.quiet_colour())).right().within(STATE),
    );
    let mut right = rect.right() - STATE;
    canvas.text(pos2(right, y), &member.ping, ABOUT.right());
    right -= PING;
    if !member.wins.is_empty() {
        right -= canvas.text(pos2(right, y), &member.wins, Pen::bold(14.0, TEXT).right()) + 12.0;
    }
    let name_width = canvas.text(
        rect.left_center(),
        &member.name,
        Pen::bold(18.0, TEXT).within((right - rect.left()) * 0.55),
    );
    let left = rect.left() + name_width.max(110.0) + 14.0;
    canvas.label(pos2(left, y), &member.about, ABOUT.within(right - left));
}

fn on_two_lines(canvas: &Canvas<'_>, rect: Rect, member: &MemberRow) {
    let upper = rect.center().y - 10.0;
    let lower = rect.center().y + 11.0;
    let (state, mood) = &member.state;
    let pen = Pen::bold(14.0, themed(mood.quiet_colour())).right();
    let taken = canvas.text(pos2(rect.right(), upper), state, pen) + 8.0;
    canvas.text(
        pos2(rect.left(), upper),
        &member.name,
        Pen::bold(16.0, TEXT).within(rect.width() - taken),
    );

    let figures = Vec::from_iter(
        [&member.wins[..], &member.ping].into_iter().filter(|words| !words.is_empty()),
    );
    let small = ABOUT.sized(12.0);
    let taken = canvas.text(pos2(rect.right(), lower), &figures.join(" · "), small.right()) + 8.0;
    canvas.text(pos2(rect.left(), lower), &member.about, small.within(rect.width() - taken));
}

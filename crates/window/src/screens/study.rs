//! A field with words and buttons beside it, as in a review and the practice room.

use egui::{Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::study::{BUTTONS_A_ROW, StudyView, Tally};
use fangkuai_app::view::widgets::Offer;

use super::tabbed::footer_hints;
use super::timeline;
use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{BACKGROUND, EDGE, FOCUS, QUIET, RAISED, TEXT, themed};
use crate::paint::hints::{HINT, cap, cap_width, hint_row};
use crate::paint::pen::Pen;
use crate::paint::widgets::{column_and_row, titled_panel};
use crate::play::board;

const WIDEST: f32 = 1088.0;
const GAP: f32 = 16.0;
const TALLY_HEIGHT: f32 = 236.0;
/// A narrow window shows the words and buttons at this share of their size.
const NARROW_ZOOM: f32 = 0.66;
const NARROW_BUTTONS_A_ROW: usize = 3;

pub fn show(canvas: &Canvas<'_>, study: &StudyView<'_>, offers: &[Offer], text: &Text) {
    let window = canvas.window();
    let is_narrow = canvas.is_narrow();
    let size = if is_narrow {
        window.size() - vec2(28.0, 16.0)
    } else {
        vec2(WIDEST.min(window.width() - 64.0), 740.0)
    };
    let mut room = footer(canvas, Rect::from_center_size(window.center(), size), offers);
    if let Some(shown) = &study.timeline {
        let strip = room.with_min_y(room.bottom() - if is_narrow { 40.0 } else { 64.0 });
        timeline::show(canvas, strip, shown, text);
        room.max.y = strip.top() - if is_narrow { 8.0 } else { 24.0 };
    }
    if is_narrow {
        words_under_field(canvas, room, study);
    } else {
        words_beside_field(canvas, room, study);
    }
}

/// Paints the hints at the foot of the page, and gives the room above them.
fn footer(canvas: &Canvas<'_>, mut page: Rect, offers: &[Offer]) -> Rect {
    let hints = footer_hints(canvas, offers);
    let hints_a_row = if canvas.is_narrow() { 3 } else { hints.len().max(1) };
    for row in hints.chunks(hints_a_row).rev() {
        hint_row(canvas, page.left_bottom() - vec2(0.0, 14.0), row, HINT.within(page.width()));
        page.max.y -= 34.0;
    }
    page.with_max_y(page.bottom() - 10.0)
}

fn words_under_field(canvas: &Canvas<'_>, room: Rect, study: &StudyView<'_>) {
    let button_rows = study.buttons.len().div_ceil(NARROW_BUTTONS_A_ROW) as f32;
    let height = (206.0 + 56.0 * button_rows) * NARROW_ZOOM;
    let (field_room, rest) = room.split_top_bottom_at_y(room.bottom() - height);
    board::show(canvas, &study.game, field_room);
    let canvas = &canvas.within(rest.min, NARROW_ZOOM);
    words_and_buttons(canvas, rest.size() / NARROW_ZOOM, NARROW_BUTTONS_A_ROW, study);
}

fn words_beside_field(canvas: &Canvas<'_>, room: Rect, study: &StudyView<'_>) {
    let (field_room, mut rest) = room.split_left_right_at_fraction(0.49);
    board::show(canvas, &study.game, field_room);
    rest.min += vec2(28.0, 20.0);
    let tally_top =
        if study.tally.is_some() { rest.bottom() - TALLY_HEIGHT } else { rest.bottom() };
    let size = vec2(rest.width(), tally_top - rest.top() - 8.0);
    words_and_buttons(&canvas.within(rest.min, 1.0), size, BUTTONS_A_ROW, study);
    if let Some(shown) = &study.tally {
        tally(canvas, rest.with_min_y(tally_top), shown);
    }
}

/// Fills `size` from (0, 0). The buttons keep to the foot, so that they stay put as the words
/// change.
fn words_and_buttons(canvas: &Canvas<'_>, size: Vec2, columns: usize, study: &StudyView<'_>) {
    let count = study.buttons.len();
    let is_crowded = count > 4 || columns > BUTTONS_A_ROW;
    let row_step = if is_crowded { 54.0 } else { 66.0 };
    let buttons_top = size.y - row_step * count.div_ceil(columns).max(1) as f32;
    // Too few buttons to fill a long row grow to the usual width.
    let columns = if count < columns { BUTTONS_A_ROW } else { columns };
    let step = vec2((size.x + GAP) / columns as f32, row_step);
    let skin = Skin { pen: Pen::bold(17.0, TEXT), ..Skin::PLAIN };
    for (index, offer) in study.buttons.iter().enumerate() {
        let corner = pos2(0.0, buttons_top) + step * column_and_row(index, columns);
        let rect = Rect::from_min_size(corner, step - vec2(GAP, 10.0));
        skin.button(canvas, rect, offer, study.focus == Some(index));
    }

    let above_buttons = Rect::from_min_max(pos2(-4.0, 0.0), pos2(size.x, buttons_top - 4.0));
    words(&canvas.clipped(above_buttons), size.x, study);
}

fn words(canvas: &Canvas<'_>, width: f32, study: &StudyView<'_>) {
    canvas.text(pos2(0.0, 12.0), &study.caption, Pen::CAPTION.within(width));
    let heading = Pen::bold(50.0, themed(study.mood.colour())).within(width);
    canvas.text(pos2(-2.0, 54.0), &study.heading, heading);
    let mut y = 92.0;
    for (index, line) in study.lines.iter().enumerate() {
        let pen = Pen::new(20.0, if index == 0 { TEXT } else { QUIET }).within(width);
        canvas.paragraph(pos2(0.0, y), line, pen);
        y += canvas.height_of(line, pen);
    }
    presses(canvas, pos2(0.0, y + 24.0), width, &study.presses);
    if let Some(typed) = study.entry {
        entry(canvas, Rect::from_min_size(pos2(0.0, y + 12.0), vec2(width, 48.0)), typed);
    }
}

/// Paints key caps in order, on as many lines as they need.
fn presses(canvas: &Canvas<'_>, start: Pos2, width: f32, presses: &[String]) {
    let pen = Pen::new(17.0, TEXT);
    let mut at = start;
    for press in presses {
        if at.x + cap_width(canvas, press, pen) > width {
            at = pos2(start.x, at.y + 36.0);
        }
        at.x += cap(canvas, at, press, pen) + 8.0;
    }
}

fn entry(canvas: &Canvas<'_>, rect: Rect, typed: &str) {
    canvas.fill(rect, 10.0, BACKGROUND);
    canvas.edge(rect, 10.0, 1.0, EDGE);
    let pen = Pen::bold(20.0, TEXT).within(rect.width() - 36.0);
    let width = canvas.text(rect.left_center() + vec2(16.0, 0.0), typed, pen);
    let caret = rect.left_center() + vec2(19.0 + width, 0.0);
    canvas.fill(Rect::from_center_size(caret, vec2(2.0, 24.0)), 0.0, FOCUS);
}

fn tally(canvas: &Canvas<'_>, rect: Rect, tally: &Tally) {
    let room = titled_panel(canvas, rect, &tally.caption);
    let width = canvas.text(room.min + vec2(-2.0, 16.0), &tally.figure, Pen::bold(50.0, TEXT));
    canvas.text(room.min + vec2(width + 12.0, 27.0), &tally.unit, Pen::new(17.0, QUIET));

    let total: usize = tally.bars.iter().map(|bar| bar.count).sum();
    for (index, bar) in tally.bars.iter().enumerate() {
        let y = room.top() + 74.0 + 37.0 * index as f32;
        let across = room.left() + 136.0..=room.right() - 52.0;
        let track = Rect::from_x_y_ranges(across, y - 6.0..=y + 6.0);
        canvas.text(pos2(room.left(), y), &bar.label, Pen::new(16.0, TEXT).within(130.0));
        canvas.fill(track, 6.0, RAISED);
        if bar.count > 0 {
            // Even one piece in a thousand gets a bar that can be seen.
            let length = (track.width() * bar.count as f32 / total as f32).max(12.0);
            canvas.fill(track.with_max_x(track.left() + length), 6.0, themed(bar.mood.colour()));
        }
        canvas.text(pos2(room.right(), y), &bar.count.to_string(), Pen::bold(16.0, TEXT).right());
    }
}

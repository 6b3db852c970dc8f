//! The editor: a page of drawings and rows, with the trial beside it. On a phone the page is one column.

use egui::{Pos2, Rangef, Rect, Vec2, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::create::EditorView;

use super::drawing::{Brush, DrawingPlace};
use super::editor_pieces::{strip, strip_tiling, turns_and_colours, turns_and_colours_height};
use super::form_row::FormRows;
use super::scroll::{Focus, Scroll};
use super::{form, tabbed, trial};
use crate::paint::buttons::Skin;
use crate::paint::canvas::Canvas;
use crate::paint::hints::HINT;
use crate::paint::pills::PillRows;
use crate::paint::widgets::panel;

const GAP: f32 = 16.0;
const BUTTON: Vec2 = vec2(200.0, 50.0);
const DRAWING_WIDTH: f32 = 280.0;
/// A strip of pieces that is any taller scrolls with the rows, and does not stand over them.
const TALLEST_FIXED_STRIP: f32 = 90.0;

pub fn show(
    canvas: &Canvas<'_>,
    view: &EditorView<'_>,
    frame: &Frame<'_>,
    scroll: &mut Scroll,
    text: &Text,
) {
    let mut room = tabbed::room(canvas);
    // A finger has these among the footer's buttons, and a phone on its side has no height to spare.
    if canvas.is_sideways() || (canvas.is_upright() && canvas.is_touch()) {
        tabbed::show(canvas, frame, None, text);
    } else {
        let mut footer = frame.footer.clone();
        footer.retain(|offer| view.buttons.iter().all(|button| button.command != offer.command));
        tabbed::show_with_footer(canvas, frame, &footer, None, text);
        buttons(canvas, room.with_min_y(room.bottom() - BUTTON.y), view);
        room.max.y -= BUTTON.y + GAP;
    }
    if canvas.is_upright() {
        let banner = room.with_min_y(room.bottom() - trial::BANNER_HEIGHT);
        trial::banner(canvas, banner, &view.trial, view.theme);
        room.max.y = banner.top() - 6.0;
    } else {
        let beside = room.with_min_x(room.right() - room.width() * 0.3);
        trial::show(canvas, beside, &view.trial, view.theme);
        room.max.x = beside.left() - GAP;
    }

    room.min.y = PillRows::new(canvas, &view.pages, room.width(), 42.0).show(canvas, room.min);
    room.min.y += if canvas.is_phone() { 4.0 } else { 10.0 };
    panel(canvas, room);
    let mut inside = room.shrink(if canvas.is_phone() { 7.0 } else { 14.0 });
    // A phone needs all its room for the drawing of a piece.
    let has_room_for_note = !canvas.is_phone() || (canvas.is_upright() && view.pieces.is_none());
    if has_room_for_note {
        inside.max.y -= form::note(canvas, inside, &view.note) - 6.0;
    }
    let page = Page { view, text };
    if canvas.is_phone() {
        page.column(canvas, inside, &page.parts(), scroll);
    } else {
        page.beside_its_drawing(canvas, inside, scroll);
    }
}

fn buttons(canvas: &Canvas<'_>, row: Rect, view: &EditorView<'_>) {
    let share = if canvas.is_phone() { (row.width() - 2.0 * GAP) / 3.0 } else { row.width() / 5.0 };
    let size = vec2(BUTTON.x.min(share), BUTTON.y);
    let mut corner = row.min;
    for (index, offer) in view.buttons.iter().enumerate() {
        Skin::PLAIN.button(canvas, Rect::from_min_size(corner, size), offer, index == 0);
        corner.x += size.x + GAP;
    }
    if !canvas.is_phone() {
        canvas.label(row.right_center(), &view.saved, HINT.right().within(row.right() - corner.x));
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Strip,
    Drawing,
    TurnsAndColours,
    Rows,
}

struct Page<'a> {
    view: &'a EditorView<'a>,
    text: &'a Text,
}

impl Page<'_> {
    /// From the top, in the order of the focus.
    fn parts(&self) -> Vec<Part> {
        match (&self.view.pieces, &self.view.drawing) {
            (Some(_), Some(_)) => {
                vec![Part::Strip, Part::Drawing, Part::TurnsAndColours, Part::Rows]
            }
            (Some(_), None) => vec![Part::Strip, Part::Rows],
            (None, Some(_)) => vec![Part::Rows, Part::Drawing],
            (None, None) => vec![Part::Rows],
        }
    }

    fn beside_its_drawing(&self, canvas: &Canvas<'_>, mut room: Rect, scroll: &mut Scroll) {
        let view = self.view;
        let mut parts = self.parts();
        if let Some(pieces) = &view.pieces {
            let height = strip_tiling(pieces, room.width()).height();
            if height <= TALLEST_FIXED_STRIP {
                strip(&canvas.within(room.min, 1.0), pieces, view.theme, room.width(), self.text);
                room.min.y += height + 12.0;
                parts.retain(|&part| part != Part::Strip);
            }
        }
        if let Some(drawing) = &view.drawing {
            let width = DRAWING_WIDTH.min(room.width() * 0.4);
            let place = DrawingPlace::new(canvas, drawing, vec2(width, room.height()));
            place.show(&canvas.within(room.min, 1.0), view.theme, Brush::Strokes, self.text);
            room.min.x += width + GAP;
            parts.retain(|&part| part != Part::Drawing);
        }
        self.column(canvas, room, &parts, scroll);
    }

    /// Paints parts one under another, in a list that scrolls to whichever has the focus.
    fn column(&self, canvas: &Canvas<'_>, room: Rect, parts: &[Part], scroll: &mut Scroll) {
        let view = self.view;
        let width = room.width() - 2.0;
        let rows = FormRows::new(canvas, &view.form, width);
        let drawing = view.drawing.as_ref();
        let drawing =
            drawing.map(|shown| DrawingPlace::new(canvas, shown, vec2(width, room.height())));

        let mut tops = Vec::new();
        let mut height = 0.0;
        let mut focused_span = view.pages.is_focused.then_some(Rangef::point(0.0));
        for &part in parts {
            let (part_height, is_focused) = match (part, &view.pieces, &drawing) {
                (Part::Strip, Some(pieces), _) => {
                    (strip_tiling(pieces, width).height() + 8.0, pieces.is_focused)
                }
                (Part::TurnsAndColours, Some(pieces), _) => {
                    (turns_and_colours_height(pieces, width), pieces.colours.is_focused)
                }
                (Part::Drawing, _, Some(place)) => {
                    let has_cursor =
                        view.drawing.as_ref().is_some_and(|shown| shown.cursor.is_some());
                    (place.height(), has_cursor)
                }
                _ => (rows.height(), false),
            };
            if is_focused {
                focused_span = Some(Rangef::new(height, height + part_height));
            } else if let (Part::Rows, Some(row)) = (part, view.form.focus) {
                focused_span = Some(rows.span(row, height));
            }
            tops.push(height);
            height += part_height;
        }

        // No two things that can have the focus end at the same height.
        let span = focused_span.unwrap_or(Rangef::point(0.0));
        let focus = Focus { list: view.pages.current, item: span.max as usize };
        if focused_span.is_none() {
            // The focus is on a drawing that is outside the list, or has no cursor to bring into view.
            scroll.stay_for(focus);
        }
        let list = scroll.view(canvas, room, height, focus, span);
        for (&part, top) in parts.iter().zip(tops) {
            let canvas = &list.within(pos2(room.left(), top), 1.0);
            match (part, &view.pieces, &drawing) {
                (Part::Strip, Some(pieces), _) => {
                    strip(canvas, pieces, view.theme, width, self.text)
                }
                (Part::TurnsAndColours, Some(pieces), _) => {
                    turns_and_colours(canvas, pieces, view.theme, width, self.text)
                }
                (Part::Drawing, _, Some(place)) => {
                    place.show(canvas, view.theme, Brush::Clicks, self.text)
                }
                _ => rows.show(canvas, Pos2::ZERO, self.text),
            }
        }
    }
}

//! A form that fills the page, with a test board beside it if it has one.

use egui::{Rect, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::form::{Form, FormView, Spotlight, TestBoardView};

use super::form_row::FormRows;
use super::scroll::{Focus, Scroll};
use super::{footer, tabbed};
use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::colours::{FOCUS, QUIET, TEXT};
use crate::paint::hints::{HINT, Hint, hint_row};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::pills::PillRows;
use crate::paint::widgets::{panel, titled_panel};
use crate::play::board;

const WIDEST_FORM: f32 = 700.0;
const NOTE: Pen = Pen::new(14.0, QUIET);

pub fn show(
    canvas: &Canvas<'_>,
    view: &FormView<'_>,
    frame: &Frame<'_>,
    scroll: &mut Scroll,
    text: &Text,
) {
    // A phone has room only for whichever of the two has the keys.
    if let Some(shown) =
        view.test_board.as_ref().filter(|board| board.has_keys && canvas.is_phone())
    {
        board_alone(canvas, shown, frame);
        return;
    }
    tabbed::show(canvas, frame, None, text);
    let mut room = tabbed::room(canvas);
    let width =
        if canvas.is_upright() { room.width() } else { WIDEST_FORM.min(room.width() * 0.62) };
    if let Some(pages) = &view.pages {
        let pills_width = if canvas.is_phone() { room.width() } else { width };
        room.min.y = PillRows::new(canvas, pages, pills_width, 42.0).show(canvas, room.min);
        room.min.y += if canvas.is_phone() { 4.0 } else { 12.0 };
    }
    let (left, right) = room.split_left_right_at_x(room.left() + width);
    let right = right.with_min_x(right.left() + 20.0);
    panel(canvas, left);
    let mut list = left.shrink(if canvas.is_phone() { 7.0 } else { 14.0 });
    if canvas.is_sideways() {
        canvas.paragraph(right.min + vec2(0.0, 10.0), &view.note, NOTE.within(right.width()));
    } else if canvas.is_phone()
        || view.spotlight.as_ref().is_none_or(|shown| shown.about != view.note)
    {
        list.max.y -= note(canvas, list, &view.note);
    }
    rows(
        canvas,
        list,
        &view.form,
        view.pages.as_ref().map_or(0, |pages| pages.current),
        scroll,
        text,
    );
    if let Some(shown) = view.test_board.as_ref().filter(|_| !canvas.is_phone()) {
        test_board(canvas, right, shown, text);
    }
    if let Some(shown) = view.spotlight.as_ref().filter(|_| !canvas.is_phone()) {
        spotlight(canvas, right, shown);
    }
}

fn spotlight(canvas: &Canvas<'_>, room: Rect, view: &Spotlight) {
    const ABOUT_TOP: f32 = 72.0;
    let about_pen = NOTE.sized(16.0).within(room.width() - 48.0);
    let height = 80.0 + ABOUT_TOP + canvas.height_of(&view.about, about_pen);
    let inner = titled_panel(canvas, room.with_max_y(room.top() + height), &view.caption);
    // A few digits are set larger than a few words.
    let size = if view.headline.chars().count() <= 5 { 64.0 } else { 40.0 };
    let headline_pen = Pen::bold(size, TEXT).within(inner.width());
    canvas.text(inner.min + vec2(0.0, 24.0), &view.headline, headline_pen);
    canvas.paragraph(inner.min + vec2(0.0, ABOUT_TOP), &view.about, about_pen);
}

/// Writes the note at the foot of `room`, and gives the height that it takes.
pub fn note(canvas: &Canvas<'_>, room: Rect, words: &str) -> f32 {
    let pen = NOTE.sized(if canvas.is_phone() { 13.0 } else { 14.0 }).within(room.width() - 32.0);
    // Most notes get the same room, so that the list keeps still as the focus moves.
    let height = (canvas.height_of(words, pen) + 10.0).max(50.0);
    canvas.paragraph(room.left_bottom() + vec2(16.0, 10.0 - height), words, pen);
    height
}

fn board_alone(canvas: &Canvas<'_>, view: &TestBoardView<'_>, frame: &Frame<'_>) {
    let room = canvas.window().shrink(6.0);
    let (field_room, beside) = room.split_left_right_at_x(room.right() - 110.0);
    board::show_narrow(canvas, &view.game, field_room);
    footer::show(canvas, beside.with_max_y(beside.top() + FINGER), &frame.footer, None);
}

fn rows(
    canvas: &Canvas<'_>,
    room: Rect,
    form: &Form,
    page: usize,
    scroll: &mut Scroll,
    text: &Text,
) {
    let rows = FormRows::new(canvas, form, room.width() - 2.0);
    // While the pages have the focus, the list shows its first row.
    let focus = Focus { list: page, item: form.focus.map_or(0, |row| row + 1) };
    let list =
        &scroll.view(canvas, room, rows.height(), focus, rows.span(form.focus.unwrap_or(0), 0.0));
    rows.show(list, pos2(room.left(), 0.0), text);
}

fn test_board(canvas: &Canvas<'_>, rect: Rect, view: &TestBoardView<'_>, text: &Text) {
    let caption = text.get("test-board");
    let inner = rect.shrink(20.0);
    panel(canvas, rect);
    mouse::button(canvas, rect, &caption, &view.click);
    canvas.text(inner.min + vec2(4.0, 8.0), &caption, Pen::CAPTION);
    if view.has_keys {
        canvas.edge(rect, 14.0, 2.0, FOCUS);
    }
    // A finger has this among the footer's buttons.
    let hints = Hint::of_offers(view.offer.iter().filter(|_| !canvas.is_touch()));
    hint_row(canvas, inner.right_top() + vec2(0.0, 8.0), &hints, HINT.right());
    board::show(canvas, &view.game, inner.with_min_y(inner.top() + 30.0));
}

//! A form that fills the page, with a test board beside it if it has one.

use egui::{Rangef, Rect, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::form::{FormView, TestBoardView};

use super::form_row::{self, ROW_STEP};
use super::scroll::{Focus, Scroll};
use super::tabbed;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, QUIET};
use crate::paint::hints::{HINT, Hint, hint_row};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::{panel, pills};
use crate::play::board;

const WIDEST_FORM: f32 = 700.0;

pub fn show(
    canvas: &Canvas<'_>,
    view: &FormView<'_>,
    frame: &Frame<'_>,
    scroll: &mut Scroll,
    text: &Text,
) {
    tabbed::show(canvas, frame, None, text);
    let mut room = tabbed::room(canvas);
    let width =
        if canvas.is_narrow() { room.width() } else { WIDEST_FORM.min(room.width() * 0.62) };
    if let Some(pages) = &view.pages {
        pills(canvas, Rect::from_min_size(room.min, vec2(width, 42.0)), pages);
        room.min.y += 54.0;
    }

    let (left, right) = room.split_left_right_at_x(room.left() + width);
    if let Some(shown) = &view.test_board {
        if !canvas.is_narrow() {
            test_board(canvas, right.with_min_x(right.left() + 20.0), shown, text);
        } else if shown.has_keys {
            // A narrow window has room only for whichever of the two has the keys.
            test_board(canvas, left, shown, text);
            return;
        }
    }
    rows(canvas, left, view, scroll, text);
}

/// Paints the rows in a panel, with the note at its foot.
fn rows(canvas: &Canvas<'_>, rect: Rect, view: &FormView<'_>, scroll: &mut Scroll, text: &Text) {
    panel(canvas, rect);
    let inner = rect.shrink(14.0);
    let pen = Pen::new(14.0, QUIET).within(rect.width() - 60.0);
    // Most notes get the same room, so that the list keeps still as the focus moves.
    let usual_height = if canvas.is_narrow() { 70.0 } else { 50.0 };
    let note_height = (canvas.height_of(&view.note, pen) + 10.0).max(usual_height);
    let room = inner.with_max_y(inner.bottom() - note_height).with_max_x(inner.right() - 2.0);
    canvas.paragraph(room.left_bottom() + vec2(16.0, 10.0), &view.note, pen);

    // While the pages have the focus, the list shows its first row.
    let form = &view.form;
    let row = form.focus.unwrap_or(0);
    let focus = Focus { list: usize::from(form.focus.is_some()), item: row };
    let span = Rangef::new(ROW_STEP * row as f32, ROW_STEP * (row + 1) as f32);
    let list = &scroll.view(canvas, room, ROW_STEP * form.rows.len() as f32, focus, span);
    form_row::show_all(list, pos2(room.left(), 0.0), room.width(), form, text);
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
    let hints = Hint::of_offers(&view.offer);
    hint_row(canvas, inner.right_top() + vec2(0.0, 8.0), &hints, HINT.right());
    board::show(canvas, &view.game, inner.with_min_y(inner.top() + 30.0));
}

//! A room's chat, with the newest line just over the box to write in.

use egui::{Rect, Vec2, pos2, vec2};
use fangkuai_app::view::room::{ChatEntry, ChatRow, RoomView};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, QUIET, RAISED, TEXT, themed};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::titled_panel;

const ENTRY_HEIGHT: f32 = 45.0;
const LINE_GAP: f32 = 6.0;
/// The room that the panel takes round its lines, across and down.
const FRAME: Vec2 = vec2(48.0, 120.0);

/// How one thing that was said is laid out.
struct Line {
    name_pen: Pen,
    pen: Pen,
    indent: f32,
    height: f32,
}

impl Line {
    fn measure(canvas: &Canvas<'_>, row: &ChatRow, width: f32) -> Self {
        let name_pen = Pen::bold(15.0, themed(row.colour)).within(width * 0.45);
        let indent = canvas.width_of(&row.name, name_pen) + 12.0;
        let pen = Pen::new(15.0, TEXT).within(width - indent);
        Self { name_pen, pen, indent, height: canvas.height_of(&row.words, pen) }
    }
}

/// The height at which a panel of this width shows the whole of the newest line.
pub fn least_height(canvas: &Canvas<'_>, width: f32, room: &RoomView<'_>) -> f32 {
    let newest = room.chat.last().map(|row| Line::measure(canvas, row, width - FRAME.x));
    FRAME.y + newest.map_or(0.0, |line| line.height)
}

pub fn show(canvas: &Canvas<'_>, rect: Rect, room: &RoomView<'_>) {
    let inner = titled_panel(canvas, rect, &room.chat_caption);
    let (lines, entry_box) = inner.split_top_bottom_at_y(inner.bottom() - ENTRY_HEIGHT);
    entry(canvas, entry_box, &room.entry);

    let lines = lines.with_min_y(lines.top() - 10.0);
    let clipped = &canvas.clipped(lines);
    let mut bottom = lines.bottom() - LINE_GAP;
    for (age, row) in room.chat.iter().rev().enumerate() {
        let Line { name_pen, pen, indent, height } = Line::measure(canvas, row, lines.width());
        let top = bottom - height;
        // Only the newest line is shown in part, if even that is too long.
        if top < lines.top() && age > 0 {
            break;
        }
        let first_line = canvas.height_of("A", pen);
        clipped.text(pos2(lines.left(), top + first_line / 2.0), &row.name, name_pen);
        clipped.paragraph(pos2(lines.left() + indent, top), &row.words, pen);
        bottom = top - LINE_GAP;
    }
}

fn entry(canvas: &Canvas<'_>, rect: Rect, entry: &ChatEntry) {
    canvas.fill(rect, 10.0, RAISED);
    let inner = rect.shrink2(vec2(16.0, 0.0));
    if !entry.is_typing {
        mouse::button(canvas, rect, &entry.words, &entry.click);
        canvas.text(inner.left_center(), &entry.words, Pen::new(15.0, QUIET).within(inner.width()));
        return;
    }
    canvas.edge(rect, 10.0, 2.0, FOCUS);
    // A long line slides left, so that its end stays in view.
    let pen = Pen::new(15.0, TEXT);
    let width = canvas.width_of(&entry.words, pen);
    let end = inner.left() + width.min(inner.width() - 4.0);
    canvas.clipped(inner).text(pos2(end - width, inner.center().y), &entry.words, pen);
    let caret = Rect::from_center_size(pos2(end + 2.0, inner.center().y), vec2(2.0, 20.0));
    canvas.fill(caret, 0.0, FOCUS);
    canvas.accept_text(caret);
}

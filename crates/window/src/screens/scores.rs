//! The best scores: a list of tables, and the one in focus.

use eframe::egui::{Rect, lerp, pos2, vec2};
use fangkuai_app::{App, Command, Page, Scores, Text};

use super::{Scroll, frame};
use crate::paint::colours::{FOCUS, GOOD, QUIET, RAISED, TEXT};
use crate::paint::widgets::panel;
use crate::paint::{Canvas, Pen};

const LIST_WIDTH: f32 = 250.0;
const ITEM: f32 = 52.0;

pub fn show(canvas: &Canvas<'_>, app: &App, scores: &Scores, scroll: &mut Scroll) {
    frame::show(canvas, app, Command::Scores, None);
    let room = frame::room(canvas);
    let room = room.with_min_y(room.top() + 20.0);
    let item = |index: usize| {
        Rect::from_min_size(pos2(room.left(), ITEM * index as f32), vec2(LIST_WIDTH, ITEM - 4.0))
    };
    let (pages, focus) = (scores.pages(), scores.focus());
    let side = room.with_max_x(room.left() + LIST_WIDTH);
    let list =
        scroll.view(canvas, side, ITEM * pages.len() as f32 - 4.0, focus, item(focus).y_range());
    for (index, page) in pages.iter().enumerate() {
        let (rect, title) = (item(index), page.title(app.text()));
        let lit = list.button(rect, &title, Command::Focus(index)).over || index == focus;
        if index == focus {
            list.fill(rect, 12.0, RAISED);
            list.edge(rect, 12.0, 2.0, FOCUS);
        }
        let pen = Pen::bold(17.0, if lit { TEXT } else { QUIET }).within(LIST_WIDTH - 36.0);
        list.text(rect.left_center() + vec2(18.0, 0.0), &title, pen);
    }
    table(canvas, room.with_min_x(side.right() + 24.0), &pages[focus], app.text());
}

fn table(canvas: &Canvas<'_>, rect: Rect, page: &Page, text: &Text) {
    /// Where each column ends, as a share of the width.
    const ENDS: [f32; 4] = [0.3, 0.48, 0.67, 0.98];
    panel(canvas, rect);
    let inner = rect.shrink(24.0);
    canvas.text(
        inner.min + vec2(0.0, 14.0),
        &page.title(text),
        Pen::bold(26.0, TEXT).within(inner.width() * 0.6),
    );
    canvas.text(
        inner.right_top() + vec2(0.0, 14.0),
        &page.note(text),
        Pen::new(15.0, QUIET).right(),
    );
    let rows = page.rows(text);
    if rows.is_empty() {
        canvas.text(inner.center(), &text.get("no-scores"), Pen::new(18.0, QUIET).centred());
        return;
    }
    let x = |column: usize| lerp(inner.x_range(), ENDS[column]);
    for (column, label) in page.columns().into_iter().enumerate() {
        canvas.text(pos2(x(column), inner.top() + 66.0), &text.get(label), Pen::CAPTION.right());
    }
    for (index, cells) in rows.iter().enumerate() {
        let row = Rect::from_min_size(
            inner.min + vec2(0.0, 86.0 + 45.0 * index as f32),
            vec2(inner.width(), 40.0),
        );
        let y = row.center().y;
        canvas.fill(row, 9.0, RAISED);
        if page.is_ranking() {
            canvas.text(
                pos2(row.left() + 34.0, y),
                &(index + 1).to_string(),
                Pen::bold(15.0, QUIET).right(),
            );
        }
        let first = Pen::bold(19.0, if index == 0 && page.is_ranking() { GOOD } else { TEXT });
        let pens = [
            first.within(inner.width() * 0.23),
            Pen::new(16.0, TEXT),
            Pen::new(16.0, TEXT),
            Pen::new(15.0, QUIET),
        ];
        for (column, (words, pen)) in cells.iter().zip(pens).enumerate() {
            canvas.text(pos2(x(column), y), words, pen.right());
        }
    }
}

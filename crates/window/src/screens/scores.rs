//! The best scores: a list of tables, and the one in focus.

use eframe::egui::{Color32, Pos2, Rect, lerp, pos2, vec2};
use fangkuai_app::{App, Command, Page, Scores};

use super::{Scroll, frame};
use crate::paint::colours::{FOCUS, GOOD, QUIET, RAISED, TEXT};
use crate::paint::widgets::panel;
use crate::paint::{Canvas, Pen};

const LIST_WIDTH: f32 = 250.0;
const ITEM: f32 = 52.0;

pub fn show(canvas: &Canvas<'_>, app: &App, scores: &Scores, scroll: &mut Scroll) {
    frame::show(canvas, app, Command::Scores, None);
    let room = frame::room(canvas);
    let (pages, focus, narrow) = (scores.pages(), scores.focus(), canvas.is_narrow());
    // The list stands beside the table, or in a narrow window over it.
    let room = room.with_min_y(room.top() + if narrow { 6.0 } else { 20.0 });
    let (side, rest, columns) = if narrow {
        let side = room.with_max_y(room.top() + 2.0 * ITEM - 4.0);
        (side, room.with_min_y(side.bottom() + 12.0), 3)
    } else {
        let side = room.with_max_x(room.left() + LIST_WIDTH);
        (side, room.with_min_x(side.right() + 24.0), 1)
    };
    let step = vec2(side.width() / columns as f32, ITEM);
    let item = |index: usize| {
        let place = vec2((index % columns) as f32, (index / columns) as f32);
        Rect::from_min_size(pos2(side.left(), 0.0) + step * place, step - vec2(0.0, 4.0))
    };
    let list =
        scroll.view(canvas, side, item(pages.len() - 1).bottom(), focus, item(focus).y_range());
    for (index, page) in pages.iter().enumerate() {
        let (rect, title) = (item(index), page.title(app.text()));
        let lit = list.button(rect, &title, Command::Focus(index)).over || index == focus;
        if index == focus {
            list.fill(rect, 12.0, RAISED);
            list.edge(rect, 12.0, 2.0, FOCUS);
        }
        let pen = Pen::bold(17.0, if lit { TEXT } else { QUIET }).within(step.x - 30.0);
        list.text(rect.left_center() + vec2(18.0, 0.0), &title, pen);
    }
    table(canvas, rest, &pages[focus], app);
}

fn table(canvas: &Canvas<'_>, rect: Rect, page: &Page, app: &App) {
    let text = app.text();
    // Where each column ends, as a share of the width. A narrow window leaves out the date.
    let ends: &[f32] =
        if canvas.is_narrow() { &[0.5, 0.72, 0.96] } else { &[0.3, 0.48, 0.67, 0.98] };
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
    let columns = inner.with_max_x(inner.right() - if app.offers_downloads() { 34.0 } else { 0.0 });
    let x = |column: usize| lerp(columns.x_range(), ends[column]);
    for (column, label) in page.columns().into_iter().enumerate().take(ends.len()) {
        canvas.text(pos2(x(column), inner.top() + 66.0), &text.get(label), Pen::CAPTION.right());
    }
    let step = ((inner.height() - 80.0) / 10.0).min(45.0);
    for (index, (cells, entry)) in rows.iter().zip(page.entries()).enumerate() {
        let row = Rect::from_min_size(
            inner.min + vec2(0.0, 86.0 + step * index as f32),
            vec2(inner.width(), step - 5.0),
        );
        let y = row.center().y;
        canvas.fill(row, 9.0, RAISED);
        if app.offers_downloads() && entry.record.is_some() {
            let button = row.with_min_x(columns.right());
            let lit = canvas.button(button, &text.get("download"), Command::Download(index)).over;
            download_sign(canvas, button.center(), if lit { FOCUS } else { QUIET });
        }
        if page.is_ranking() {
            canvas.text(
                pos2(row.left() + 34.0, y),
                &(index + 1).to_string(),
                Pen::bold(15.0, QUIET).right(),
            );
        }
        let first = Pen::bold(19.0, if index == 0 && page.is_ranking() { GOOD } else { TEXT });
        let pens = [
            first.within(inner.width() * (ends[0] - 0.12)),
            Pen::new(16.0, TEXT),
            Pen::new(16.0, TEXT),
            Pen::new(15.0, QUIET),
        ];
        for (column, (words, pen)) in cells.iter().zip(pens).enumerate().take(ends.len()) {
            canvas.text(pos2(x(column), y), words, pen.right());
        }
    }
}

fn download_sign(canvas: &Canvas<'_>, centre: Pos2, colour: Color32) {
    for stroke in [
        &[(0.0, -7.0), (0.0, 3.0)][..],
        &[(-4.0, -1.0), (0.0, 3.0), (4.0, -1.0)],
        &[(-6.0, 7.0), (6.0, 7.0)],
    ] {
        canvas.line(stroke.iter().map(|&(x, y)| centre + vec2(x, y)), 1.8, colour);
    }
}

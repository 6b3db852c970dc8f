//! What a review opens with: a heading, and a page of cards or of figures.

use egui::{Rect, pos2, vec2};
use fangkuai_app::view::Frame;
use fangkuai_app::view::report::{PositionCard, ReportBody, ReportView};

use super::scroll::Scroll;
use super::{footer, report_card, report_round};
use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::colours::{QUIET, TEXT, themed};
use crate::paint::pen::Pen;
use crate::paint::pills::PillRows;
use crate::paint::toolbar::Toolbar;

const WIDEST: f32 = 1088.0;
const HEIGHT: f32 = 740.0;
const GAP: f32 = 16.0;
const PHONE_GAP: f32 = 10.0;
/// A page with fewer cards than this leaves room empty, since a wider card would look bare.
const FEWEST_COLUMNS: usize = 3;

pub fn show(canvas: &Canvas<'_>, report: &ReportView<'_>, frame: &Frame<'_>, scroll: &mut Scroll) {
    if canvas.is_phone() {
        on_phone(canvas, report, frame, scroll);
        return;
    }
    let window = canvas.window();
    let size = vec2(WIDEST.min(window.width() - 64.0), HEIGHT);
    let page = Rect::from_center_size(window.center(), size);
    let (mut room, foot) = page.split_top_bottom_at_y(page.bottom() - canvas.target(28.0));
    footer::show(canvas, foot, &frame.footer, frame.more.as_ref());
    room.max.y -= GAP;
    room.min.y += header(canvas, room, report);
    match &report.body {
        ReportBody::Empty(reason) => empty(canvas, room, reason),
        ReportBody::Cards { cards, focus } => cards_abreast(canvas, room, cards, *focus),
        ReportBody::Round(round) => report_round::show(canvas, room, round),
    }
}

/// Paints the heading, the note and the names of the pages, and gives the height taken.
fn header(canvas: &Canvas<'_>, room: Rect, report: &ReportView<'_>) -> f32 {
    const PILLS_WIDTH: f32 = 220.0;
    let width = room.width() - PILLS_WIDTH - GAP;
    canvas.text(room.min + vec2(0.0, 12.0), &report.caption, Pen::CAPTION.within(width));
    canvas.text(room.min + vec2(0.0, 48.0), &report.heading, Pen::bold(42.0, TEXT).within(width));
    let pills = PillRows::new(canvas, &report.pages, PILLS_WIDTH, 40.0);
    pills.show(canvas, pos2(room.right() - pills.width(), room.top() + 28.0));
    canvas.label(room.min + vec2(0.0, 90.0), &report.note, note_pen(report, 17.0, room.width()));
    116.0
}

fn note_pen(report: &ReportView<'_>, size: f32, width: f32) -> Pen {
    Pen::new(size, themed(report.note_mood.colour())).within(width)
}

fn empty(canvas: &Canvas<'_>, room: Rect, reason: &str) {
    canvas.label(room.center(), reason, Pen::new(18.0, QUIET).centred().within(room.width()));
}

fn cards_abreast(canvas: &Canvas<'_>, room: Rect, cards: &[PositionCard<'_>], focus: usize) {
    let step = (room.width() + GAP) / cards.len().max(FEWEST_COLUMNS) as f32;
    for (index, card) in cards.iter().enumerate() {
        let corner = room.min + vec2(step * index as f32, 0.0);
        let rect = Rect::from_min_size(corner, vec2(step - GAP, room.height()));
        report_card::upright(canvas, rect, card, index == focus);
    }
}

/// The heading scrolls away with the page, and the buttons stay.
fn on_phone(canvas: &Canvas<'_>, report: &ReportView<'_>, frame: &Frame<'_>, scroll: &mut Scroll) {
    let mut room = canvas.window().shrink2(vec2(12.0, 4.0));
    let toolbar = Toolbar::new(canvas, &frame.footer, frame.more.as_ref(), room.width(), 1);
    room.max.y -= toolbar.height();
    toolbar.show(canvas, room.left_bottom() + vec2(0.0, 3.0), None);
    room.max.y -= 4.0;

    let width = room.width();
    scroll.column(canvas, room, report.pages.current, |list| {
        let top = header_on_phone(list, width, report) + PHONE_GAP;
        let body = &list.within(pos2(0.0, top), 1.0);
        top + match &report.body {
            ReportBody::Empty(reason) => {
                body.paragraph(pos2(0.0, 0.0), reason, Pen::new(16.0, QUIET).within(width))
            }
            ReportBody::Cards { cards, focus } => cards_in_rows(body, width, cards, *focus),
            ReportBody::Round(round) => report_round::on_phone(body, width, round),
        }
    });
}

fn header_on_phone(canvas: &Canvas<'_>, width: f32, report: &ReportView<'_>) -> f32 {
    let pills = PillRows::new(canvas, &report.pages, 0.42 * width, FINGER);
    pills.show(canvas, pos2(width - pills.width(), 4.0));
    let beside = width - pills.width() - 6.0;
    let mut y = 4.0;
    y += canvas.paragraph(pos2(0.0, y), &report.caption, Pen::bold(12.0, QUIET).within(beside));
    y += canvas.paragraph(pos2(0.0, y), &report.heading, Pen::bold(22.0, TEXT).within(beside));
    y = y.max(4.0 + FINGER);
    if !report.note.is_empty() {
        y +=
            4.0 + canvas.paragraph(pos2(0.0, y + 4.0), &report.note, note_pen(report, 14.0, width));
    }
    y
}

/// Gives the height taken.
fn cards_in_rows(canvas: &Canvas<'_>, width: f32, cards: &[PositionCard<'_>], focus: usize) -> f32 {
    let columns = if width > 640.0 { 2 } else { 1 };
    let step = (width + PHONE_GAP) / columns as f32;
    let height_of = |card| report_card::height_on_phone(canvas, step - PHONE_GAP, card);
    let mut y = 0.0;
    for (row, row_of_cards) in cards.chunks(columns).enumerate() {
        let height = row_of_cards.iter().map(height_of).fold(0.0, f32::max);
        for (column, card) in row_of_cards.iter().enumerate() {
            let corner = pos2(step * column as f32, y);
            let rect = Rect::from_min_size(corner, vec2(step - PHONE_GAP, height));
            let is_focused = row * columns + column == focus && !canvas.is_touch();
            report_card::sideways(canvas, rect, card, is_focused);
        }
        y += height + PHONE_GAP;
    }
    y
}

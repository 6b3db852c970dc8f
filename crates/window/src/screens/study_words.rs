//! The words beside the field of a review or a practice. They scroll if they are too many.

use egui::{Rect, pos2, vec2};
use fangkuai_app::view::study::{StudyView, Tally};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{BACKGROUND, EDGE, FOCUS, QUIET, TEXT, themed};
use crate::paint::hints::{cap, cap_width};
use crate::paint::pen::Pen;
use crate::screens::scroll::Scroll;

pub fn show(canvas: &Canvas<'_>, room: Rect, study: &StudyView<'_>, scroll: &mut Scroll) {
    // Other words start from the top, and their length is the sign of that.
    let subject = study.heading.len() + study.lines.iter().map(String::len).sum::<usize>();
    scroll.column(canvas, room, subject, |column| words(column, room.width(), study));
}

/// Gives the height that they take.
fn words(canvas: &Canvas<'_>, width: f32, study: &StudyView<'_>) -> f32 {
    let colour = themed(study.mood.colour());
    let mut y;
    let size = if canvas.is_phone() { 14.0 } else { 20.0 };
    if canvas.is_phone() {
        y = canvas.paragraph(pos2(0.0, 0.0), &study.caption, Pen::bold(12.0, QUIET).within(width));
        y += canvas.paragraph(pos2(0.0, y), &study.heading, Pen::bold(20.0, colour).within(width));
    } else {
        canvas.label(pos2(0.0, 15.0), &study.caption, Pen::CAPTION.within(width));
        canvas.text(pos2(0.0, 56.0), &study.heading, Pen::bold(50.0, colour).within(width));
        y = 92.0;
    }
    for (index, line) in study.lines.iter().enumerate() {
        y += canvas.paragraph(
            pos2(0.0, y),
            line,
            Pen::new(size, if index == 0 { TEXT } else { QUIET }).within(width),
        );
    }
    y += presses(canvas, y, width, &study.presses, Pen::new(size.min(17.0), TEXT));
    if let Some(typed) = study.entry {
        entry(canvas, Rect::from_min_size(pos2(0.0, y + 12.0), vec2(width, 48.0)), typed);
        y += 62.0;
    }
    if let Some(tally) = study.tally.as_ref().filter(|_| canvas.is_phone()) {
        y += 8.0 + tally_in_words(canvas, y + 8.0, width, tally);
    }
    y
}

/// Paints key caps in order, on as many lines as they need, and gives the height taken.
fn presses(canvas: &Canvas<'_>, top: f32, width: f32, presses: &[String], pen: Pen) -> f32 {
    if presses.is_empty() {
        return 0.0;
    }
    let step = pen.size * 2.1;
    let mut at = pos2(0.0, top + 6.0 + step / 2.0);
    for press in presses {
        if at.x > 0.0 && at.x + cap_width(canvas, press, pen) > width {
            at = pos2(0.0, at.y + step);
        }
        at.x += cap(canvas, at, press, pen) + 8.0;
    }
    at.y + step / 2.0 - top
}

/// A phone has no room for the tally's bars. Gives the height taken.
fn tally_in_words(canvas: &Canvas<'_>, top: f32, width: f32, tally: &Tally) -> f32 {
    let figure = format!("{} {}", tally.figure, tally.unit);
    let mut y = top
        + canvas.paragraph(pos2(0.0, top), &tally.caption, Pen::bold(12.0, QUIET).within(width));
    y += canvas.paragraph(pos2(0.0, y), &figure, Pen::bold(15.0, TEXT).within(width));
    for bar in &tally.bars {
        let line = format!("{} {}", bar.label, bar.count);
        y += canvas.paragraph(
            pos2(0.0, y),
            &line,
            Pen::new(13.0, themed(bar.mood.colour())).within(width),
        );
    }
    y - top
}

fn entry(canvas: &Canvas<'_>, rect: Rect, typed: &str) {
    canvas.fill(rect, 10.0, BACKGROUND);
    canvas.edge(rect, 10.0, 1.0, EDGE);
    let pen = Pen::bold(20.0, TEXT).within(rect.width() - 36.0);
    let width = canvas.text(rect.left_center() + vec2(16.0, 0.0), typed, pen);
    let caret = rect.left_center() + vec2(19.0 + width, 0.0);
    canvas.fill(Rect::from_center_size(caret, vec2(2.0, 24.0)), 0.0, FOCUS);
}

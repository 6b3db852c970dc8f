//! The review and the practice room: a board, with words and buttons beside it.

use eframe::egui::{Pos2, Rect, lerp, pos2, vec2};
use fangkuai_app::{App, BUTTONS_A_ROW, Command, Front, Study, Tally, Timeline};

use crate::paint::colours::{BACKGROUND, DOT, EDGE, FOCUS, QUIET, RAISED, TEXT, themed};
use crate::paint::widgets::{HINT, Hint, Skin, cap, cap_width, hint_row, panel, titled_panel};
use crate::paint::{Canvas, Pen};
use crate::play;

const WIDEST: f32 = 1088.0;
const GAP: f32 = 16.0;
const TALLY_HEIGHT: f32 = 236.0;

pub fn show(canvas: &Canvas<'_>, app: &App, study: &Study<'_>) {
    let (window, narrow, text) = (canvas.window(), canvas.is_narrow(), app.text());
    let size = if narrow {
        window.size() - vec2(28.0, 16.0)
    } else {
        vec2(WIDEST.min(window.width() - 64.0), 740.0)
    };
    let mut page = Rect::from_center_size(window.center(), size);

    let mut footer = app.footer();
    if narrow && app.front() == Front::Touch {
        footer.retain(|choice| {
            let has_its_button = study.buttons.iter().any(|own| own.label == choice.label);
            matches!(choice.command, Command::Back | Command::Moment(_) | Command::OtherPlayer)
                && !has_its_button
        });
    }
    let hints = Hint::of_choices(&footer, text);
    for row in hints.chunks(if narrow { 3 } else { hints.len() }).rev() {
        hint_row(canvas, page.left_bottom() - vec2(0.0, 14.0), row, HINT.within(page.width()));
        page.max.y -= 34.0;
    }
    page.max.y -= 10.0;
    if let Some(shown) = &study.timeline {
        let strip = page.with_min_y(page.bottom() - if narrow { 40.0 } else { 64.0 });
        timeline(canvas, strip, shown, &text.get("seek"));
        page.max.y = strip.top() - if narrow { 8.0 } else { 24.0 };
    }

    if narrow {
        // The words shrink, and stand under the board.
        let (zoom, rows) = (0.66, study.buttons.len().div_ceil(3) as f32);
        let (board, rest) =
            page.split_top_bottom_at_y(page.bottom() - (206.0 + 56.0 * rows) * zoom);
        play::board(canvas, app, study.scene, board, Some(study));
        words(
            &canvas.within(rest.min, zoom),
            rest.width() / zoom,
            rest.height() / zoom,
            3,
            app,
            study,
        );
    } else {
        let (board, rest) = page.split_left_right_at_fraction(0.49);
        play::board(canvas, app, study.scene, board, Some(study));
        let rest = rest.with_min_x(rest.left() + 28.0).with_min_y(rest.top() + 20.0);
        let tally_top = rest.bottom() - study.tally.as_ref().map_or(0.0, |_| TALLY_HEIGHT);
        words(
            &canvas.within(rest.min, 1.0),
            rest.width(),
            tally_top - rest.top() - 8.0,
            BUTTONS_A_ROW,
            app,
            study,
        );
        study.tally.iter().for_each(|shown| tally(canvas, rest.with_min_y(tally_top), shown));
    }
}

/// From (0, 0). The buttons keep to the foot, so that they stay put as the words change.
fn words(canvas: &Canvas<'_>, width: f32, height: f32, a_row: usize, app: &App, study: &Study<'_>) {
    let is_crowded = study.buttons.len() > 4;
    let step =
        vec2((width + GAP) / a_row as f32, if is_crowded || a_row > 2 { 54.0 } else { 66.0 });
    let buttons_top = height - step.y * study.buttons.len().div_ceil(a_row).max(1) as f32;
    let a_row = if study.buttons.len() < a_row { BUTTONS_A_ROW } else { a_row };
    let (step, skin) = (
        vec2((width + GAP) / a_row as f32, step.y),
        Skin { pen: Pen::bold(17.0, TEXT), ..Skin::PLAIN },
    );
    for (index, &choice) in study.buttons.iter().enumerate() {
        let corner =
            pos2(0.0, buttons_top) + step * vec2((index % a_row) as f32, (index / a_row) as f32);
        skin.button(
            canvas,
            Rect::from_min_size(corner, step - vec2(GAP, 10.0)),
            choice,
            study.focus == Some(index),
            app.text(),
        );
    }

    let canvas =
        &canvas.clipped(Rect::from_min_max(pos2(-4.0, 0.0), pos2(width, buttons_top - 4.0)));
    canvas.text(pos2(0.0, 12.0), &study.caption, Pen::CAPTION.within(width));
    canvas.text(
        pos2(-2.0, 54.0),
        &study.heading,
        Pen::bold(50.0, themed(study.mood.colour())).within(width),
    );
    let mut y = 92.0;
    for (index, line) in study.lines.iter().enumerate() {
        let pen = Pen::new(20.0, if index == 0 { TEXT } else { QUIET }).within(width);
        canvas.paragraph(pos2(0.0, y), line, pen);
        y += canvas.height_of(line, pen);
    }
    let (pen, mut at) = (Pen::new(17.0, TEXT), pos2(0.0, y + 24.0));
    for press in &study.presses {
        if at.x + cap_width(canvas, press, pen) > width {
            at = pos2(0.0, at.y + 36.0);
        }
        at.x += cap(canvas, at, press, pen) + 8.0;
    }
    if let Some(typed) = study.entry {
        let rect = Rect::from_min_size(pos2(0.0, y + 12.0), vec2(width, 48.0));
        canvas.fill(rect, 10.0, BACKGROUND);
        canvas.edge(rect, 10.0, 1.0, EDGE);
        let end = canvas.text(
            rect.left_center() + vec2(16.0, 0.0),
            typed,
            Pen::bold(20.0, TEXT).within(width - 36.0),
        );
        canvas.fill(
            Rect::from_center_size(rect.left_center() + vec2(19.0 + end, 0.0), vec2(2.0, 24.0)),
            0.0,
            FOCUS,
        );
    }
}

fn tally(canvas: &Canvas<'_>, rect: Rect, Tally { caption, figure, bars }: &Tally) {
    let room = titled_panel(canvas, rect, caption);
    let taken = canvas.text(room.min + vec2(-2.0, 16.0), &figure[0], Pen::bold(50.0, TEXT));
    canvas.text(room.min + vec2(taken + 12.0, 27.0), &figure[1], Pen::new(17.0, QUIET));
    let all = bars.iter().map(|bar| bar.1).sum::<usize>().max(1) as f32;
    for ((label, count, mood), index) in bars.iter().zip(0u8..) {
        let y = room.top() + 74.0 + 37.0 * f32::from(index);
        let track =
            Rect::from_x_y_ranges(room.left() + 136.0..=room.right() - 52.0, y - 6.0..=y + 6.0);
        canvas.text(pos2(room.left(), y), label, Pen::new(16.0, TEXT).within(130.0));
        canvas.fill(track, 6.0, RAISED);
        if *count > 0 {
            let length = (track.width() * *count as f32 / all).max(12.0);
            canvas.fill(track.with_max_x(track.left() + length), 6.0, themed(mood.colour()));
        }
        canvas.text(pos2(room.right(), y), &count.to_string(), Pen::bold(16.0, TEXT).right());
    }
}

fn timeline(
    canvas: &Canvas<'_>,
    rect: Rect,
    Timeline { points, pieces, rounds, at }: &Timeline,
    label: &str,
) {
    panel(canvas, rect);
    let (plot, last) = (rect.shrink2(vec2(16.0, 11.0)), (pieces - 1).max(1) as f32);
    if let Some(share) = canvas.slider(plot.expand2(vec2(0.0, 11.0)), label) {
        canvas.send(Command::Moment((share * last).round() as usize));
    }
    let place = |index: usize, form: f32| -> Pos2 {
        pos2(lerp(plot.x_range(), index as f32 / last), lerp(plot.bottom()..=plot.top(), form))
    };
    let upright = |x: f32, colour| {
        canvas.fill(Rect::from_x_y_ranges(x - 1.0..=x + 1.0, rect.y_range()), 0.0, colour)
    };
    for &first in rounds {
        upright(place(first - 1, 0.0).x.midpoint(place(first, 0.0).x), DOT);
    }
    upright(place(*at, 0.0).x, TEXT);
    // A long game has many pieces to a pixel.
    let drawn = points.iter().enumerate().step_by(pieces.div_ceil(400));
    canvas.line(
        drawn.map(|(index, point)| place(index, point.0)),
        2.0,
        DOT.lerp_to_gamma(TEXT, 0.3),
    );
    for (index, &(form, mood)) in points.iter().enumerate() {
        mood.into_iter().for_each(|mood| {
            canvas.dot(
                place(index, form),
                if *pieces > 300 { 3.0 } else { 5.0 },
                themed(mood.colour()),
            )
        });
    }
}

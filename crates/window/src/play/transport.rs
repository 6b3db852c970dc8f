//! The strip under a replay: the keys as they were pressed, the seek bar and the controls.

use eframe::egui::{Rect, pos2, vec2};
use fangkuai_app::{App, Command, Replay, Transport};

use crate::paint::colours::{BACKGROUND, EDGE, FOCUS, PANEL, QUIET, RAISED, TEXT};
use crate::paint::widgets::{HINT, Hint, hint_row};
use crate::paint::{Canvas, Pen};

const WIDEST: f32 = 1168.0;

pub fn room_above(canvas: &Canvas<'_>) -> Rect {
    let window = canvas.window();
    window.with_max_y(window.bottom() - if canvas.is_narrow() { 176.0 } else { 124.0 })
}

pub fn show(canvas: &Canvas<'_>, app: &App, replay: &Replay) {
    let (text, narrow) = (app.text(), canvas.is_narrow());
    let strip = canvas.window().with_min_y(room_above(canvas).bottom());
    canvas.fill(strip, 0.0, PANEL);
    canvas.fill(strip.with_max_y(strip.top() + canvas.whole(1.0)), 0.0, EDGE);
    let strip = strip.shrink2(vec2(((strip.width() - WIDEST) / 2.0).max(18.0), 0.0));

    let players = replay.scene(app.now()).rules().players();
    let share = (strip.width() + 24.0) / players as f32;
    for player in 0..players {
        let corner = pos2(strip.left() + share * player as f32, strip.top() + 12.0);
        keys(
            canvas,
            Rect::from_min_size(corner, vec2(share - 24.0, 30.0)),
            &replay.buttons(player, text),
        );
    }

    let ([time, piece, speed], y) = (replay.status(text), strip.top() + 63.0);
    let (pen, below) = (Pen::bold(15.0, TEXT), if narrow { y + 26.0 } else { y });
    canvas.text(pos2(strip.left(), below), &time, pen);
    canvas.text(pos2(strip.right() - 52.0, below), &piece, Pen::new(14.0, QUIET).right());
    canvas.text(pos2(strip.right(), below), &speed, pen.right());
    let [left, right] =
        if narrow { [8.0; 2] } else { [canvas.width_of(&time, pen).max(120.0) + 30.0, 210.0] };
    let bar = Rect::from_x_y_ranges(strip.left() + left..=strip.right() - right, y - 3.0..=y + 3.0);
    if let Some(share) = canvas.slider(bar.expand2(vec2(0.0, 12.0)), &text.get("seek")) {
        canvas.send(Command::Transport(Transport::Seek(
            (share * f32::from(Transport::WHOLE_BAR)) as u16,
        )));
    }
    let played = bar.split_left_right_at_fraction(replay.share()).0;
    canvas.fill(bar, 3.0, EDGE);
    canvas.fill(played, 3.0, FOCUS);
    canvas.dot(played.right_center(), 8.0, TEXT);

    let hints = Hint::of_choices(&app.footer(), text);
    for (row, index) in hints.chunks(if narrow { 4 } else { hints.len() }).zip(1u8..) {
        let at = pos2(strip.center().x, below + 2.0 + 33.0 * f32::from(index));
        hint_row(canvas, at, row, HINT.centred().within(strip.width()));
    }
}

fn keys(canvas: &Canvas<'_>, room: Rect, buttons: &[(String, bool)]) {
    let pen = Pen::bold(13.0, QUIET).centred();
    let widths: Vec<f32> =
        buttons.iter().map(|(name, _)| canvas.width_of(name, pen).max(40.0) + 24.0).collect();
    let whole = widths.iter().sum::<f32>();
    let (canvas, mut left) =
        (&canvas.within(room.center(), (room.width() / whole).min(1.0)), -whole / 2.0);
    for ((name, down), width) in buttons.iter().zip(widths) {
        let key = Rect::from_min_size(
            pos2(left + 2.0, -room.height() / 2.0),
            vec2(width - 4.0, room.height()),
        );
        canvas.fill(key, 7.0, if *down { TEXT } else { RAISED });
        canvas.text(key.center(), name, if *down { pen.coloured(BACKGROUND) } else { pen });
        left += width;
    }
}

//! A replay: the game, over a strip with the buttons as they were pressed, a seek bar and the
//! controls.

use egui::{Rect, TextureHandle, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::game::{ButtonLight, ReplayView};
use fangkuai_app::view::widgets::Offer;

use super::game;
use crate::paint::canvas::Canvas;
use crate::paint::colours::{BACKGROUND, EDGE, FOCUS, PANEL, QUIET, RAISED, TEXT};
use crate::paint::hints::{HINT, Hint, hint_row};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::column_and_row;

const WIDEST: f32 = 1168.0;
/// The distance from one line of players' buttons to the next.
const LINE: f32 = 36.0;
/// Any more lines of buttons would leave too little room for the game.
const MOST_LINES: usize = 4;
const NAME_WIDTH: f32 = 90.0;

pub fn show(
    canvas: &Canvas<'_>,
    replay: &ReplayView<'_>,
    footer: &[Offer],
    picture: Option<&TextureHandle>,
    text: &Text,
) {
    let window = canvas.window();
    let players = ShownPlayers::choose(replay, canvas.is_narrow());
    let extra_height = LINE * (players.lines() - 1) as f32;
    let usual_height = if canvas.is_narrow() { 176.0 } else { 124.0 };
    let (room, strip) = window.split_top_bottom_at_y(window.bottom() - usual_height - extra_height);
    game::show(canvas, &replay.game, room, picture, text);

    canvas.fill(strip, 0.0, PANEL);
    canvas.fill(strip.with_max_y(strip.top() + canvas.whole_pixels(1.0)), 0.0, EDGE);
    let margin = ((strip.width() - WIDEST) / 2.0).max(18.0);
    let strip = strip.shrink2(vec2(margin, 0.0));
    players.show(canvas, replay, strip);

    let bar_y = strip.top() + 63.0 + extra_height;
    // A narrow window has no room for words beside the bar, so they go under it.
    let status_y = if canvas.is_narrow() { bar_y + 26.0 } else { bar_y };
    let time_width = status(canvas, replay, strip, status_y);
    let across = if canvas.is_narrow() {
        strip.left() + 8.0..=strip.right() - 8.0
    } else {
        strip.left() + (time_width.max(120.0) + 30.0)..=strip.right() - 210.0
    };
    seek_bar(canvas, replay, Rect::from_x_y_ranges(across, bar_y - 3.0..=bar_y + 3.0), text);

    let hints = Hint::of_offers(footer);
    let hints_a_row = if canvas.is_narrow() { 4 } else { hints.len().max(1) };
    for (index, row) in hints.chunks(hints_a_row).enumerate() {
        let at = pos2(strip.center().x, status_y + 2.0 + 33.0 * (index + 1) as f32);
        hint_row(canvas, at, row, HINT.centred().within(strip.width()));
    }
}

/// Writes the time, the piece and the speed, and gives the width of the time.
fn status(canvas: &Canvas<'_>, replay: &ReplayView<'_>, strip: Rect, y: f32) -> f32 {
    let pen = Pen::bold(15.0, TEXT);
    let time_width = canvas.text(pos2(strip.left(), y), &replay.time, pen);
    canvas.text(pos2(strip.right() - 52.0, y), &replay.piece, Pen::new(14.0, QUIET).right());
    canvas.text(pos2(strip.right(), y), &replay.speed, pen.right());
    time_width
}

fn seek_bar(canvas: &Canvas<'_>, replay: &ReplayView<'_>, bar: Rect, text: &Text) {
    if let Some(share) = mouse::slider(canvas, bar.expand2(vec2(0.0, 12.0)), &text.get("seek")) {
        canvas.send((replay.seek)(share));
    }
    let (played, _) = bar.split_left_right_at_fraction(replay.share);
    canvas.fill(bar, 3.0, EDGE);
    canvas.fill(played, 3.0, FOCUS);
    canvas.dot(played.right_center(), 8.0, TEXT);
}

/// The players whose buttons the strip has room for.
struct ShownPlayers {
    players: Vec<usize>,
    columns: usize,
    /// One or two players' buttons stand under their fields. Any more need their names.
    are_named: bool,
}

impl ShownPlayers {
    fn choose(replay: &ReplayView<'_>, is_narrow: bool) -> Self {
        let mut players: Vec<usize> = (0..replay.buttons.len()).collect();
        if players.len() <= 2 {
            return Self { columns: players.len().max(1), players, are_named: false };
        }
        let columns = if is_narrow { 1 } else { 2 };
        // The main fields' players come first, so that they are never among those left out.
        let fields = &replay.game.fields;
        players.sort_by_key(|&player| fields.get(player).is_none_or(|field| field.is_minor));
        players.truncate(columns * MOST_LINES);
        Self { players, columns, are_named: true }
    }

    fn lines(&self) -> usize {
        self.players.len().div_ceil(self.columns).max(1)
    }

    fn show(&self, canvas: &Canvas<'_>, replay: &ReplayView<'_>, strip: Rect) {
        let step = vec2((strip.width() + 24.0) / self.columns as f32, LINE);
        for (index, &player) in self.players.iter().enumerate() {
            let corner = strip.min + vec2(0.0, 12.0) + step * column_and_row(index, self.columns);
            let mut room = Rect::from_min_size(corner, vec2(step.x - 24.0, 30.0));
            if self.are_named
                && let Some(field) = replay.game.fields.get(player)
            {
                let pen = Pen::bold(14.0, TEXT).within(NAME_WIDTH - 6.0);
                canvas.text(room.left_center(), &field.name, pen);
                room.min.x += NAME_WIDTH;
            }
            button_lights(canvas, room, &replay.buttons[player]);
        }
    }
}

/// Paints one player's buttons in the middle of `room`, shrunk to fit it.
fn button_lights(canvas: &Canvas<'_>, room: Rect, buttons: &[ButtonLight]) {
    let pen = Pen::bold(13.0, QUIET).centred();
    let width_of = |button: &ButtonLight| canvas.width_of(&button.label, pen).max(40.0) + 24.0;
    let widths: Vec<f32> = buttons.iter().map(width_of).collect();
    let whole_width: f32 = widths.iter().sum();
    let canvas = &canvas.within(room.center(), (room.width() / whole_width).min(1.0));

    let mut left = -whole_width / 2.0;
    for (button, width) in buttons.iter().zip(widths) {
        let corner = pos2(left + 2.0, -room.height() / 2.0);
        let rect = Rect::from_min_size(corner, vec2(width - 4.0, room.height()));
        if button.is_down {
            canvas.fill(rect, 7.0, TEXT);
            canvas.text(rect.center(), &button.label, pen.coloured(BACKGROUND));
        } else {
            canvas.fill(rect, 7.0, RAISED);
            canvas.text(rect.center(), &button.label, pen);
        }
        left += width;
    }
}

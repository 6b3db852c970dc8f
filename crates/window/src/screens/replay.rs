//! A replay: the game, over a strip with the buttons as they were pressed, a seek bar and the
//! controls.

use egui::{Pos2, Rect, TextureHandle, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::Frame;
use fangkuai_app::view::game::{ButtonLight, ReplayView};

use crate::paint::canvas::{Canvas, FINGER};
use crate::paint::colours::{BACKGROUND, EDGE, FOCUS, PANEL, QUIET, RAISED, TEXT};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::toolbar::Toolbar;
use crate::paint::widgets::column_and_row;
use crate::play::game;
use crate::screens::footer;

const WIDEST: f32 = 1168.0;
/// The distance from one line of players' buttons to the next.
const LINE: f32 = 36.0;
/// Any more lines of buttons would leave too little room for the game.
const MOST_LINES: usize = 4;
const NAME_WIDTH: f32 = 90.0;

pub fn show(
    canvas: &Canvas<'_>,
    replay: &ReplayView<'_>,
    frame: &Frame<'_>,
    picture: Option<&TextureHandle>,
    text: &Text,
) {
    if canvas.is_phone() {
        on_phone(canvas, replay, frame, picture, text);
        return;
    }
    let window = canvas.window();
    let players = ShownPlayers::choose(replay, 2);
    let lights_height = 12.0 + LINE * players.lines() as f32;
    let bar_height = canvas.target(30.0);
    let foot_height = canvas.target(40.0) + 6.0;
    let (room, strip) =
        window.split_top_bottom_at_y(window.bottom() - lights_height - bar_height - foot_height);
    game::show(canvas, &replay.game, room, picture, text);
    canvas.fill(strip, 0.0, PANEL);
    canvas.fill(strip.with_max_y(strip.top() + canvas.whole_pixels(1.0)), 0.0, EDGE);
    let strip = strip.shrink2(vec2(((strip.width() - WIDEST) / 2.0).max(18.0), 0.0));
    players.show(canvas, replay, strip.min + vec2(0.0, 12.0), strip.width());
    let (line, foot) = strip
        .with_min_y(strip.top() + lights_height)
        .split_top_bottom_at_y(strip.bottom() - foot_height);
    // The room is fixed, so that the bar keeps its length as the numbers grow. A match also names a player.
    let status_width = if replay.game.fields.len() > 1 { 340.0 } else { 210.0 };
    let (bar, _) = line.split_left_right_at_x(line.right() - status_width);
    let time_width = status(canvas, replay, line, status_width - 20.0);
    let bar = bar.with_min_x(line.left() + time_width.max(120.0) + 30.0);
    seek_bar(canvas, replay, bar, text);
    footer::show(canvas, foot, &frame.footer, frame.more.as_ref());
}

/// The strip goes under the game, or beside it on a phone that is held sideways.
fn on_phone(
    canvas: &Canvas<'_>,
    replay: &ReplayView<'_>,
    frame: &Frame<'_>,
    picture: Option<&TextureHandle>,
    text: &Text,
) {
    const MARGIN: f32 = 8.0;
    const STATUS_HEIGHT: f32 = 20.0;
    let window = canvas.window();
    let width =
        if canvas.is_upright() { window.width() } else { (window.width() * 0.45).min(375.0) }
            - 2.0 * MARGIN;
    let players = ShownPlayers::choose(replay, 1);
    let toolbar = Toolbar::new(
        canvas,
        &frame.footer,
        frame.more.as_ref(),
        width,
        if canvas.is_upright() { 2 } else { 3 },
    );
    let lights_height = LINE * players.lines() as f32;
    let height = MARGIN + lights_height + STATUS_HEIGHT + FINGER + toolbar.height();
    let (room, strip) = if canvas.is_upright() {
        window.split_top_bottom_at_y(window.bottom() - height)
    } else {
        window.split_left_right_at_x(window.right() - width - 2.0 * MARGIN)
    };
    game::show(canvas, &replay.game, room, picture, text);
    canvas.fill(strip, 0.0, PANEL);

    let mut corner = pos2(strip.left() + MARGIN, strip.center().y - height / 2.0 + MARGIN);
    players.show(canvas, replay, corner, width);
    corner.y += lights_height;
    status(canvas, replay, Rect::from_min_size(corner, vec2(width, STATUS_HEIGHT)), width);
    corner.y += STATUS_HEIGHT;
    seek_bar(
        canvas,
        replay,
        Rect::from_min_size(corner, vec2(width, FINGER)).shrink2(vec2(10.0, 0.0)),
        text,
    );
    toolbar.show(canvas, corner + vec2(0.0, FINGER), None);
}

/// Writes the time at the left of a line, and the piece and the speed in at most `room` at its right.
/// Gives the width of the time.
fn status(canvas: &Canvas<'_>, replay: &ReplayView<'_>, line: Rect, room: f32) -> f32 {
    let pen = Pen::bold(if canvas.is_phone() { 13.0 } else { 15.0 }, TEXT);
    let time_width = canvas.text(line.left_center(), &replay.time, pen);
    let room = room.min(line.width() - time_width - 8.0);
    let piece = Pen::new(pen.size - 1.0, QUIET).right().within(room - 52.0);
    canvas.text(line.right_center() - vec2(52.0, 0.0), &replay.piece, piece);
    canvas.text(line.right_center(), &replay.speed, pen.right());
    time_width
}

fn seek_bar(canvas: &Canvas<'_>, replay: &ReplayView<'_>, grip: Rect, text: &Text) {
    if let Some(share) = mouse::slider(canvas, grip, &text.get("seek")) {
        canvas.send((replay.seek)(share));
    }
    let bar = Rect::from_center_size(grip.center(), vec2(grip.width(), 6.0));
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
    fn choose(replay: &ReplayView<'_>, columns: usize) -> Self {
        let mut players: Vec<usize> = (0..replay.buttons.len()).collect();
        if players.len() <= 2 {
            return Self { columns: players.len().clamp(1, columns), players, are_named: false };
        }

        // The main fields' players come first, so that they are never among those left out.
        let fields = &replay.game.fields;
        players.sort_by_key(|&player| fields.get(player).is_none_or(|field| field.is_minor));
        players.truncate(columns * MOST_LINES);
        Self { players, columns, are_named: true }
    }

    fn lines(&self) -> usize {
        self.players.len().div_ceil(self.columns).max(1)
    }

    fn show(&self, canvas: &Canvas<'_>, replay: &ReplayView<'_>, first: Pos2, width: f32) {
        let step = vec2((width + 24.0) / self.columns as f32, LINE);
        for (index, &player) in self.players.iter().enumerate() {
            let corner = first + step * column_and_row(index, self.columns);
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

/// Paints one player's buttons in the middle of `room`. Where that is narrow, their names take two lines.
fn button_lights(canvas: &Canvas<'_>, room: Rect, buttons: &[ButtonLight]) {
    let pen = Pen::bold(if canvas.is_phone() { 11.0 } else { 13.0 }, QUIET).centred();
    let least = Vec::from_iter(
        buttons.iter().map(|button| canvas.least_width_of(&button.label, pen) + 7.0),
    );
    let least_width: f32 = least.iter().sum();
    let growth = ((room.width() - least_width) / buttons.len() as f32).clamp(0.0, 56.0);
    let whole_width = least_width + growth * buttons.len() as f32;
    let canvas = &canvas.within(room.center(), (room.width() / whole_width).min(1.0));
    let mut left = -whole_width / 2.0;
    for (button, least) in buttons.iter().zip(least) {
        let rect = Rect::from_min_size(
            pos2(left + 1.0, -room.height() / 2.0),
            vec2(least + growth - 2.0, room.height()),
        );
        let pen = pen.within(rect.width() - 3.0);
        if button.is_down {
            canvas.fill(rect, 7.0, TEXT);
            canvas.label(rect.center(), &button.label, pen.coloured(BACKGROUND));
        } else {
            canvas.fill(rect, 7.0, RAISED);
            canvas.label(rect.center(), &button.label, pen);
        }
        left += least + growth;
    }
}

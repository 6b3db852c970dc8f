//! Rows of things to set.

use eframe::egui::{Pos2, Rect, pos2, vec2};
use fangkuai_app::{Command, Edit, Field, Row, Text};

use crate::paint::colours::{BACKGROUND, EDGE, FOCUS, GOOD, QUIET, RAISED, TEXT, WARNING};
use crate::paint::widgets::{cap, cap_width, sign};
use crate::paint::{Canvas, Pen};

/// From one row to the next.
pub const STEP: f32 = 46.0;
const MARGIN: f32 = 16.0;
const VALUE: Pen = Pen::bold(16.0, TEXT);
const ONWARD: &[&[(f32, f32)]] = &[&[(-3.0, -6.0), (3.0, 0.0), (-3.0, 6.0)]];

/// One row as it is being drawn.
struct Line<'a> {
    canvas: &'a Canvas<'a>,
    row: &'a Row,
    index: usize,
    /// The right-hand part, where its value goes.
    room: Rect,
    text: &'a Text,
}

pub fn row(
    canvas: &Canvas<'_>,
    rect: Rect,
    (index, row): (usize, &Row),
    focus: usize,
    text: &Text,
) {
    let inner = rect.shrink2(vec2(MARGIN, 0.0));
    let (left, room) =
        inner.split_left_right_at_fraction(if canvas.is_narrow() { 0.38 } else { 0.42 });
    let line = Line { canvas, row, index, room, text };
    let is_entered =
        matches!(row.field, Field::Switch(_) | Field::Keys(_) | Field::Text(..) | Field::Button);
    let commands = [Command::Focus(index), Command::Edit(Edit::Enter)];
    canvas.button_for(rect, &row.label, &commands[..1 + usize::from(is_entered)]);
    if index == focus {
        canvas.fill(rect, 10.0, RAISED);
        canvas.edge(rect, 10.0, 2.0, FOCUS);
    }
    let pen = match row.field {
        Field::Remark => Pen::new(15.0, QUIET).within(inner.width()),
        Field::Button => VALUE.within(inner.width()),
        _ => Pen::new(16.0, TEXT).within(left.width() - 8.0),
    };
    canvas.text(inner.left_center(), &row.label, pen);
    match &row.field {
        Field::Choice(words) => line.choice(words),
        Field::Slider(words, share) => line.slider(words, *share),
        Field::Switch(on) => line.switch(*on),
        Field::Keys(caps) => line.keys(caps),
        Field::Text(words, typing) => line.text_box(words, *typing),
        Field::Prompt(words) => {
            _ = canvas.text(
                room.right_center(),
                words,
                VALUE.coloured(FOCUS).right().within(room.width()),
            )
        }
        Field::Button => sign(canvas, room.right_center() - vec2(8.0, 0.0), ONWARD, QUIET),
        Field::Pages(..) | Field::Remark => {}
    }
}

impl Line<'_> {
    /// A small button with a sign, which tests and assistive tools know by the row's label and `name`.
    fn button(&self, centre: Pos2, name: &str, strokes: &[&[(f32, f32)]], edit: Edit) {
        let (rect, label) = (
            Rect::from_center_size(centre, vec2(34.0, self.room.height())),
            format!("{} {name}", self.row.label),
        );
        let over = self
            .canvas
            .button_for(rect, &label, &[Command::Focus(self.index), Command::Edit(edit)])
            .over;
        sign(self.canvas, centre, strokes, if over { TEXT } else { QUIET });
    }

    /// Gives the room between the arrows.
    fn arrows(&self, room: Rect) -> Rect {
        self.button(
            room.left_center() + vec2(8.0, 0.0),
            "<",
            &[&[(3.0, -6.0), (-3.0, 0.0), (3.0, 6.0)]],
            Edit::Step(-1),
        );
        self.button(room.right_center() - vec2(8.0, 0.0), ">", ONWARD, Edit::Step(1));
        room.shrink2(vec2(26.0, 0.0))
    }

    fn choice(&self, words: &str) {
        let label = format!("{} {words}", self.row.label);
        self.canvas.button_for(
            self.room,
            &label,
            &[Command::Focus(self.index), Command::Edit(Edit::Step(1))],
        );
        let between = self.arrows(self.room);
        self.canvas.text(between.center(), words, VALUE.centred().within(between.width()));
    }

    fn slider(&self, words: &str, share: f32) {
        let (track, value) = self.room.split_left_right_at_x(
            self.room.right() - if self.canvas.is_narrow() { 104.0 } else { 124.0 },
        );
        let between = self.arrows(value);
        self.canvas.text(between.center(), words, VALUE.centred().within(between.width() + 8.0));
        let track = Rect::from_min_max(
            track.left_top() + vec2(6.0, 0.0),
            track.right_bottom() - vec2(22.0, 0.0),
        );
        if let Some(share) = self.canvas.slider(track, &self.row.label) {
            self.canvas.send(Command::Focus(self.index));
            self.canvas.send(Command::Edit(Edit::Slide((share * 1000.0) as u16)));
        }
        let track = Rect::from_center_size(track.center(), vec2(track.width(), 4.0));
        let filled = track.split_left_right_at_fraction(share).0;
        self.canvas.fill(track, 2.0, EDGE);
        self.canvas.fill(filled, 2.0, FOCUS);
        self.canvas.dot(filled.right_center(), 7.0, TEXT);
    }

    fn switch(&self, on: bool) {
        let track =
            Rect::from_center_size(self.room.right_center() - vec2(22.0, 0.0), vec2(44.0, 24.0));
        self.canvas.fill(track, 12.0, if on { GOOD } else { EDGE });
        self.canvas.dot(
            track.center() + vec2(if on { 10.0 } else { -10.0 }, 0.0),
            9.0,
            if on { BACKGROUND } else { QUIET },
        );
        let words = self.text.get(if on { "on" } else { "off" });
        self.canvas.text(
            track.left_center() - vec2(12.0, 0.0),
            &words,
            Pen::new(14.0, QUIET).right(),
        );
    }

    fn keys(&self, caps: &[String]) {
        let mut right = self.room.right_center() - vec2(30.0, 0.0);
        let pen = Pen::new(16.0, if self.row.warning.is_some() { WARNING } else { TEXT });
        for key in caps.iter().rev() {
            right.x -= cap_width(self.canvas, key, pen) + 6.0;
            cap(self.canvas, right, key, pen);
        }
        if let Some(warning) = &self.row.warning {
            let room = right.x - 10.0 - self.room.left() + 60.0;
            self.canvas.text(
                right - vec2(10.0, 0.0),
                warning,
                Pen::new(14.0, WARNING).right().within(room),
            );
        }
        if !caps.is_empty() {
            let cross: &[&[(f32, f32)]] =
                &[&[(-4.0, -4.0), (4.0, 4.0)], &[(4.0, -4.0), (-4.0, 4.0)]];
            self.button(
                self.room.right_center() - vec2(8.0, 0.0),
                &self.text.get("remove-key"),
                cross,
                Edit::Remove,
            );
        }
    }

    fn text_box(&self, words: &str, typing: bool) {
        let rect = self.room.shrink2(vec2(0.0, 6.0));
        self.canvas.fill(rect, 7.0, BACKGROUND);
        let width = self.canvas.text(
            rect.left_center() + vec2(12.0, 0.0),
            words,
            VALUE.within(rect.width() - 24.0),
        );
        if typing {
            let caret = Rect::from_center_size(
                pos2(rect.left() + 14.0 + width, rect.center().y),
                vec2(2.0, 20.0),
            );
            self.canvas.fill(caret, 0.0, FOCUS);
            self.canvas.accept_text(caret);
        }
    }
}

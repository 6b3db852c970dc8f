//! The control of a row of a form, which suits the row's value.

use egui::{Pos2, Rect, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::form::{Edit, Form, Row, Value};

use crate::paint::canvas::Canvas;
use crate::paint::colours::{BACKGROUND, EDGE, FOCUS, GOOD, QUIET, TEXT, WARNING};
use crate::paint::hints::{cap, cap_width};
use crate::paint::mouse;
use crate::paint::pen::Pen;
use crate::paint::widgets::{Sign, sign};

pub const VALUE: Pen = Pen::bold(16.0, TEXT);
const BACKWARD: Sign<'_> = &[&[(3.0, -6.0), (-3.0, 0.0), (3.0, 6.0)]];
const ONWARD: Sign<'_> = &[&[(-3.0, -6.0), (3.0, 0.0), (-3.0, 6.0)]];
const CROSS: Sign<'_> = &[&[(-4.0, -4.0), (4.0, 4.0)], &[(4.0, -4.0), (-4.0, 4.0)]];
pub const MARGIN: f32 = 16.0;
/// A form that is narrower than this gives a row two lines where one is not enough.
pub const NARROW: f32 = 440.0;
/// The width of a slider's value, with its arrows.
pub const SLIDER_VALUE: f32 = 126.0;

/// The right-hand part of a row, which shows its value and changes it.
pub struct Control<'a> {
    pub canvas: &'a Canvas<'a>,
    pub form: &'a Form,
    pub row: &'a Row,
    pub index: usize,
    pub room: Rect,
    /// The whole row.
    pub whole: Rect,
    pub text: &'a Text,
}

impl Control<'_> {
    pub fn show(&self) {
        match &self.row.value {
            Value::Choice(words) => self.choice(words),
            Value::Slider(words, share) => self.slider(words, *share),
            Value::Switch(is_on) => self.switch(*is_on),
            Value::Keys(caps) => self.keys(caps),
            Value::Text(words, is_typing) => self.text_box(words, *is_typing),
            Value::Prompt(words) => self.prompt(words),
            Value::Button => {
                sign(self.canvas, self.room.right_center() - vec2(8.0, 0.0), ONWARD, QUIET);
            }
            Value::Remark => {}
        }
    }

    pub fn take_focus(&self) {
        self.canvas.send((self.form.set_focus)(self.index));
    }

    /// An edit goes to the row that has the focus, so this row takes the focus first.
    pub fn edit(&self, edit: Edit) {
        self.take_focus();
        self.canvas.send((self.form.edit)(edit));
    }

    /// Paints a small button. Tests and assistive tools know it by the row's label and `name`.
    fn button(&self, centre: Pos2, name: &str, shape: Sign<'_>, edit: Edit) {
        let rect =
            Rect::from_center_size(centre, vec2(self.canvas.target(34.0), self.room.height()));
        let pointer = mouse::sense(self.canvas, rect, &format!("{} {name}", self.row.label));
        if pointer.clicked {
            self.edit(edit);
        }
        sign(self.canvas, centre, shape, if pointer.is_over { TEXT } else { QUIET });
    }

    /// Paints an arrow at each end of `room`, and gives the room between them.
    fn arrows(&self, room: Rect) -> Rect {
        self.button(room.left_center() + vec2(8.0, 0.0), "<", BACKWARD, Edit::Step(-1));
        self.button(room.right_center() - vec2(8.0, 0.0), ">", ONWARD, Edit::Step(1));
        room.shrink2(vec2(8.0 + self.canvas.target(34.0) / 2.0, 0.0))
    }

    fn choice(&self, words: &str) {
        let between = self.arrows(self.room);
        if mouse::sense(self.canvas, between, &format!("{} {words}", self.row.label)).clicked {
            self.edit(if self.row.can_be_typed { Edit::Enter } else { Edit::Step(1) });
        }
        self.canvas.label(between.center(), words, VALUE.centred().within(between.width()));
    }

    fn slider(&self, words: &str, share: f32) {
        let (beside, value) = self.room.split_left_right_at_x(self.room.right() - SLIDER_VALUE);
        let between = self.arrows(value);
        self.canvas.text(between.center(), words, VALUE.centred().within(between.width() + 8.0));
        if self.row.can_be_typed {
            let label = format!("{} · {}", self.row.label, self.text.get("type-a-time"));
            if mouse::sense(self.canvas, between, &label).clicked {
                self.edit(Edit::Enter);
            }
        }

        let grip = if self.whole.width() < NARROW {
            self.whole.with_min_y(self.room.bottom()).shrink2(vec2(MARGIN + 6.0, 0.0))
        } else {
            beside.with_min_x(beside.left() + 6.0).with_max_x(beside.right() - 28.0)
        };
        if let Some(wanted) = mouse::slider(self.canvas, grip, &self.row.label) {
            self.edit(Edit::Slide((wanted * 1000.0) as u16));
        }
        let track = Rect::from_center_size(grip.center(), vec2(grip.width(), 4.0));
        let (filled, _) = track.split_left_right_at_fraction(share);
        self.canvas.fill(track, 2.0, EDGE);
        self.canvas.fill(filled, 2.0, FOCUS);
        self.canvas.dot(filled.right_center(), 7.0, TEXT);
    }

    fn switch(&self, is_on: bool) {
        let centre = self.room.right_center() - vec2(22.0, 0.0);
        let track = Rect::from_center_size(centre, vec2(44.0, 24.0));
        if is_on {
            self.canvas.fill(track, 12.0, GOOD);
            self.canvas.dot(track.center() + vec2(10.0, 0.0), 9.0, BACKGROUND);
        } else {
            self.canvas.fill(track, 12.0, EDGE);
            self.canvas.dot(track.center() - vec2(10.0, 0.0), 9.0, QUIET);
        }
        let words = self.text.get(if is_on { "on" } else { "off" });
        let at = track.left_center() - vec2(12.0, 0.0);
        self.canvas.text(at, &words, Pen::new(14.0, QUIET).right());
    }

    /// Paints key caps from the right.
    fn keys(&self, caps: &[String]) {
        let pen = Pen::new(16.0, if self.row.warning.is_some() { WARNING } else { TEXT });
        let mut at = self.room.right_center() - vec2(30.0, 0.0);
        for key in caps.iter().rev() {
            at.x -= cap_width(self.canvas, key, pen) + 6.0;
            cap(self.canvas, at, key, pen);
        }
        if !caps.is_empty() {
            let centre = self.room.right_center() - vec2(8.0, 0.0);
            self.button(centre, &self.text.get("remove-key"), CROSS, Edit::Remove);
        }
    }

    fn text_box(&self, words: &str, is_typing: bool) {
        let rect = self.room.shrink2(vec2(0.0, 6.0));
        self.canvas.fill(rect, 7.0, BACKGROUND);
        self.canvas.edge(rect, 7.0, 1.0, EDGE);
        let start = rect.left_center() + vec2(12.0, 0.0);
        let width = self.canvas.text(start, words, VALUE.within(rect.width() - 24.0));
        if is_typing {
            let centre = pos2(rect.left() + 14.0 + width, rect.center().y);
            let caret = Rect::from_center_size(centre, vec2(2.0, 20.0));
            self.canvas.fill(caret, 0.0, FOCUS);
            self.canvas.accept_text(caret);
        }
    }

    fn prompt(&self, words: &str) {
        let pen = VALUE.coloured(FOCUS).right().within(self.room.width());
        self.canvas.text(self.room.right_center(), words, pen);
    }
}

pub fn caps_width(canvas: &Canvas<'_>, caps: &[String]) -> f32 {
    caps.iter().map(|key| cap_width(canvas, key, Pen::new(16.0, TEXT)) + 6.0).sum()
}

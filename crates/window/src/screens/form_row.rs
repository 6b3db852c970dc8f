//! The rows of a form, each with its label and its control.

use egui::{Pos2, Rangef, Rect, pos2, vec2};
use fangkuai_app::Text;
use fangkuai_app::view::form::{Edit, Form, Row, Value};

use super::form_control::{Control, MARGIN, NARROW, SLIDER_VALUE, VALUE, caps_width};
use crate::paint::canvas::Canvas;
use crate::paint::colours::{FOCUS, QUIET, RAISED, TEXT, WARNING};
use crate::paint::mouse;
use crate::paint::pen::Pen;

const GAP: f32 = 4.0;
/// The height of a line that has only words.
const WORDS_HEIGHT: f32 = 24.0;
const LABEL: Pen = Pen::new(16.0, TEXT);
const REMARK: Pen = Pen::new(15.0, QUIET);
const WARNING_PEN: Pen = Pen::new(14.0, WARNING);

/// A form's rows, each as tall as it needs.
pub struct FormRows<'a> {
    form: &'a Form,
    /// With (0, 0) at the top left of the first.
    places: Vec<RowPlace>,
}

struct RowPlace {
    whole: Rect,
    label: Rect,
    control: Rect,
}

impl RowPlace {
    fn new(canvas: &Canvas<'_>, row: &Row, top: f32, width: f32) -> Self {
        let line =
            Rect::from_min_size(pos2(MARGIN, top), vec2(width - 2.0 * MARGIN, canvas.target(42.0)));
        let label_width = canvas.width_of(&row.label, LABEL) + 12.0;
        let control_width = match &row.value {
            Value::Remark | Value::Button => 16.0,
            Value::Switch(_) => 84.0,
            _ if width >= NARROW => line.width() * 0.58,
            Value::Choice(words) => (canvas.width_of(words, VALUE) + 66.0).max(150.0),
            Value::Slider(..) => SLIDER_VALUE,
            Value::Keys(caps) => caps_width(canvas, caps) + 36.0,
            Value::Text(..) => line.width(),
            Value::Prompt(words) => canvas.width_of(words, VALUE) + 2.0,
        };
        let (mut label, mut control) = line.split_left_right_at_x(line.right() - control_width);
        let mut bottom = line.bottom();
        if row.value == Value::Remark {
            bottom =
                bottom.max(top + canvas.height_of(&row.label, REMARK.within(label.width())) + 18.0);
        } else if width < NARROW && matches!(row.value, Value::Slider(..)) {
            // The track has a line of its own, under the label and the value.
            bottom += line.height();
        } else if width < NARROW && label_width > label.width() && row.value != Value::Button {
            label = line.with_max_y(top + WORDS_HEIGHT).translate(vec2(0.0, 4.0));
            control = line.translate(vec2(0.0, WORDS_HEIGHT));
            bottom = control.bottom();
        }
        if let Some(warning) = &row.warning {
            bottom += canvas.height_of(warning, WARNING_PEN.within(line.width())) + 2.0;
        }
        Self { whole: Rect::from_x_y_ranges(0.0..=width, top..=bottom), label, control }
    }
}

impl<'a> FormRows<'a> {
    pub fn new(canvas: &Canvas<'_>, form: &'a Form, width: f32) -> Self {
        let mut places: Vec<RowPlace> = Vec::new();
        for row in &form.rows {
            let top = places.last().map_or(0.0, |above| above.whole.bottom() + GAP);
            places.push(RowPlace::new(canvas, row, top, width));
        }
        Self { form, places }
    }

    pub fn height(&self) -> f32 {
        self.places.last().map_or(0.0, |last| last.whole.bottom() + GAP)
    }

    /// Where a row is, in a list whose first row is at `top`.
    pub fn span(&self, row: usize, top: f32) -> Rangef {
        match self.places.get(row) {
            Some(place) => Rangef::new(top + place.whole.top(), top + place.whole.bottom() + GAP),
            None => Rangef::point(0.0),
        }
    }

    pub fn show(&self, canvas: &Canvas<'_>, corner: Pos2, text: &Text) {
        let canvas = &canvas.within(corner, 1.0);
        for (index, place) in self.places.iter().enumerate() {
            show_row(canvas, place, self.form, index, text);
        }
    }
}

fn show_row(canvas: &Canvas<'_>, place: &RowPlace, form: &Form, index: usize, text: &Text) {
    let row = &form.rows[index];
    let control =
        Control { canvas, form, row, index, room: place.control, whole: place.whole, text };
    if mouse::sense(canvas, place.whole, &row.label).clicked {
        match row.value {
            Value::Switch(_) | Value::Keys(_) | Value::Text(..) | Value::Button => {
                control.edit(Edit::Enter)
            }
            Value::Choice(_) | Value::Slider(..) | Value::Prompt(_) | Value::Remark => {
                control.take_focus()
            }
        }
    }
    if form.focus == Some(index) {
        canvas.fill(place.whole, 10.0, RAISED);
        canvas.edge(place.whole, 10.0, 2.0, FOCUS);
    }
    let room = place.label.width();
    match row.value {
        Value::Remark => {
            _ = canvas.paragraph(place.label.min + vec2(0.0, 11.0), &row.label, REMARK.within(room))
        }
        Value::Button => canvas.label(place.label.left_center(), &row.label, VALUE.within(room)),
        _ => canvas.label(place.label.left_center(), &row.label, LABEL.within(room - 8.0)),
    }
    if let Some(warning) = &row.warning {
        let pen = WARNING_PEN.within(place.whole.width() - 2.0 * MARGIN);
        canvas.paragraph(pos2(MARGIN, place.control.bottom() - 2.0), warning, pen);
    }
    control.show();
}

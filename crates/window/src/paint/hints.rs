//! Key caps, and hints: caps followed by what they do.

use egui::{Pos2, Rect, pos2, vec2};
use fangkuai_app::command::Command;
use fangkuai_app::view::widgets::{KeyLine, Offer};

use super::canvas::Canvas;
use super::colours::{QUIET, TEXT};
use super::fonts::Face;
use super::mouse;
use super::pen::Pen;

/// The usual pen for hints.
pub const HINT: Pen = Pen::new(14.0, QUIET);
/// The height of a cap, as a multiple of the size of the text that it goes with.
pub const CAP_HEIGHT: f32 = 1.7;
/// The space after each cap of a hint.
const CAP_GAP: f32 = 4.0;
/// The space between hints in a row, as a multiple of the size of their text.
const HINT_GAP: f32 = 1.8;

/// The pen for the key's name, on a cap that goes with text of `pen`.
fn cap_pen(pen: Pen) -> Pen {
    match pen.face {
        Face::Pixel => Pen { face: Face::Pixel, ..Pen::new(pen.size, pen.colour) }.centred(),
        Face::Regular | Face::Bold => Pen::bold(pen.size * 0.86, pen.colour).centred(),
    }
}

pub fn cap_width(canvas: &Canvas<'_>, key: &str, pen: Pen) -> f32 {
    (canvas.width_of(key, cap_pen(pen)) + pen.size).max(pen.size * CAP_HEIGHT)
}

/// Paints a key cap to go with text of this pen, starting at `left`, and gives its width.
pub fn cap(canvas: &Canvas<'_>, left: Pos2, key: &str, pen: Pen) -> f32 {
    let size = vec2(cap_width(canvas, key, pen), pen.size * CAP_HEIGHT);
    let rect = Rect::from_center_size(left + vec2(size.x / 2.0, 0.0), size);
    let radius = if pen.face == Face::Pixel { 0.0 } else { pen.size * 0.36 };
    canvas.edge(rect, radius, pen.size / 14.0, pen.colour);
    canvas.text(rect.center(), key, cap_pen(pen));
    size.x
}

/// Key caps and what they do. A hint that has a command can also be clicked.
pub struct Hint<'a> {
    keys: &'a [String],
    label: &'a str,
    command: Option<&'a Command>,
}

impl<'a> Hint<'a> {
    pub fn of_offers(offers: impl IntoIterator<Item = &'a Offer>) -> Vec<Self> {
        let hint = |offer: &'a Offer| Self {
            keys: offer.cap.as_slice(),
            label: &offer.label,
            command: Some(&offer.command),
        };
        offers.into_iter().map(hint).collect()
    }

    pub fn of_keys(lines: &'a [KeyLine]) -> Vec<Self> {
        let hint = |line: &'a KeyLine| Self { keys: &line.keys, label: &line.label, command: None };
        lines.iter().map(hint).collect()
    }

    /// Words alone, among hints.
    pub fn of_words(label: &'a str) -> Self {
        Self { keys: &[], label, command: None }
    }

    /// The width of the caps, with the space before the label.
    fn caps_width(&self, canvas: &Canvas<'_>, pen: Pen) -> f32 {
        let caps: f32 = self.keys.iter().map(|key| cap_width(canvas, key, pen) + CAP_GAP).sum();
        if self.keys.is_empty() { 0.0 } else { caps + CAP_GAP }
    }

    fn width(&self, canvas: &Canvas<'_>, pen: Pen) -> f32 {
        self.caps_width(canvas, pen) + canvas.width_of(self.label, pen)
    }

    /// Paints the caps from `left`, and the label at `indent` from there.
    fn show(&self, canvas: &Canvas<'_>, left: Pos2, indent: f32, mut pen: Pen) {
        if let Some(command) = self.command {
            let size = vec2(indent + canvas.width_of(self.label, pen), pen.size * 2.0);
            let rect = Rect::from_min_size(left - vec2(0.0, pen.size), size);
            if mouse::button(canvas, rect, self.label, command).is_over {
                pen = pen.coloured(TEXT);
            }
        } else if self.keys.is_empty() {
            pen = pen.coloured(TEXT);
        }
        let mut at = left;
        for key in self.keys {
            at.x += cap(canvas, at, key, pen) + CAP_GAP;
        }
        canvas.label(left + vec2(indent, 0.0), self.label, pen.within(pen.room - indent));
    }
}

pub fn hint_row_width(canvas: &Canvas<'_>, hints: &[Hint<'_>], pen: Pen) -> f32 {
    let gap = pen.size * HINT_GAP;
    hints.iter().map(|hint| hint.width(canvas, pen) + gap).sum::<f32>() - gap
}

/// Paints hints side by side. The pen's alignment and room apply to the row as a whole, which
/// shrinks to fit.
pub fn hint_row(canvas: &Canvas<'_>, at: Pos2, hints: &[Hint<'_>], pen: Pen) {
    let hint_pen = Pen { face: pen.face, ..Pen::new(pen.size, pen.colour) };
    let width = hint_row_width(canvas, hints, hint_pen);
    let zoom = (pen.room / width.max(1.0)).min(1.0);
    let canvas = &canvas.within(at, zoom);
    let mut x = -width * pen.align.to_factor();
    for hint in hints {
        hint.show(canvas, pos2(x, 0.0), hint.caps_width(canvas, hint_pen), hint_pen);
        x += hint.width(canvas, hint_pen) + pen.size * HINT_GAP;
    }
}

/// Paints hints one under another, with their labels in line.
pub fn hint_column(canvas: &Canvas<'_>, first: Pos2, spacing: f32, hints: &[Hint<'_>], pen: Pen) {
    let indent = hints.iter().map(|hint| hint.caps_width(canvas, pen)).fold(0.0, f32::max);
    // In a narrow column, one wide cap must not squeeze every label.
    let is_roomy = hints.iter().all(|hint| indent + canvas.width_of(hint.label, pen) <= pen.room);
    for (row, hint) in hints.iter().enumerate() {
        let indent = if is_roomy { indent } else { hint.caps_width(canvas, pen) };
        hint.show(canvas, first + vec2(0.0, row as f32 * spacing), indent, pen);
    }
}

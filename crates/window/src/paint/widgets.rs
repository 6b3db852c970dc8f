//! Panels, key caps, buttons and hints.

use eframe::egui::{Color32, Pos2, Rect, pos2, vec2};
use fangkuai_app::{Choice, Command, KeyLine, Menu, Text};

use super::canvas::Pointer;
use super::colours::{BACKGROUND, EDGE, FOCUS, GLOW, PANEL, QUIET, RAISED, TEXT};
use super::fonts::Face;
use super::{Canvas, Pen};

pub const HINT: Pen = Pen::new(14.0, QUIET);

/// The window's background, lighter at the centre.
pub fn backdrop(canvas: &Canvas<'_>) {
    const STEPS: u32 = 12;
    let window = canvas.window();
    let corner = |index: u32| {
        let share = vec2((index % (STEPS + 1)) as f32, (index / (STEPS + 1)) as f32) / STEPS as f32;
        let distance = ((share - vec2(0.5, 0.42)).length() / 0.68).min(1.0);
        (window.lerp_inside(share), GLOW.lerp_to_gamma(BACKGROUND, distance))
    };
    canvas.blend(STEPS + 1, (0..(STEPS + 1).pow(2)).map(corner));
}

pub fn panel(canvas: &Canvas<'_>, rect: Rect) {
    canvas.fill(rect, 14.0, PANEL);
    canvas.edge(rect, 14.0, 1.0, EDGE);
}

/// A panel with a caption. Gives the room under the caption.
pub fn titled_panel(canvas: &Canvas<'_>, rect: Rect, caption: &str) -> Rect {
    noted_panel(canvas, rect, caption, None)
}

/// The same, with a note at the top right. The caption gets the room that it leaves.
pub fn noted_panel(canvas: &Canvas<'_>, rect: Rect, caption: &str, note: Option<&str>) -> Rect {
    panel(canvas, rect);
    let (corner, pen) = (rect.right_top() + vec2(-24.0, 28.0), Pen::new(13.0, QUIET).right());
    let taken = note.map_or(0.0, |note| canvas.text(corner, note, pen) + 12.0);
    let pen = Pen::CAPTION.within(rect.width() - 48.0 - taken);
    canvas.text(rect.min + vec2(24.0, 28.0), caption, pen);
    Rect::from_min_max(rect.min + vec2(24.0, 54.0), rect.max - vec2(24.0, 18.0))
}

/// The views of a page, side by side. A click on one sends [`Command::View`].
pub fn pills(canvas: &Canvas<'_>, rect: Rect, names: &[String], current: usize, focused: bool) {
    let pen = Pen::bold(16.0, QUIET).centred();
    let words: f32 = names.iter().map(|name| canvas.width_of(name, pen)).sum();
    // The margins give way first, so that the words shrink only when they must, and then all alike.
    let margins = ((rect.width() - words) / names.len() as f32).clamp(14.0, 36.0);
    let widths: Vec<f32> = names.iter().map(|name| canvas.width_of(name, pen) + margins).collect();
    let squeeze = (rect.width() / widths.iter().sum::<f32>()).min(1.0);
    let pen = Pen { size: pen.size * squeeze, ..pen };
    let mut left = rect.left();
    for (index, (name, width)) in names.iter().zip(widths).enumerate() {
        let pill = Rect::from_x_y_ranges(left..=left + width * squeeze, rect.y_range());
        let lit = canvas.button(pill, name, Command::View(index)).over || index == current;
        if index == current {
            canvas.fill(pill, 10.0, RAISED);
            canvas.edge(
                pill,
                10.0,
                if focused { 2.0 } else { 1.0 },
                if focused { FOCUS } else { EDGE },
            );
        }
        canvas.text(
            pill.center(),
            name,
            pen.coloured(if lit { TEXT } else { QUIET }).within(pill.width() - 10.0),
        );
        left = pill.right();
    }
}

/// Short strokes round `centre`, which make a small sign.
pub fn sign(canvas: &Canvas<'_>, centre: Pos2, strokes: &[&[(f32, f32)]], colour: Color32) {
    for stroke in strokes {
        canvas.line(stroke.iter().map(|&(x, y)| centre + vec2(x, y)), 1.8, colour);
    }
}

fn cap_pen(pen: Pen) -> Pen {
    let (face, share) =
        if pen.face == Face::Pixel { (Face::Pixel, 1.0) } else { (Face::Bold, 0.86) };
    Pen { face, ..Pen::new(pen.size * share, pen.colour) }.centred()
}

pub fn cap_width(canvas: &Canvas<'_>, key: &str, pen: Pen) -> f32 {
    (canvas.width_of(key, cap_pen(pen)) + pen.size).max(pen.size * 1.7)
}

/// A key cap to go with text of this pen, starting at `left`. Gives its width.
pub fn cap(canvas: &Canvas<'_>, left: Pos2, key: &str, pen: Pen) -> f32 {
    let size = vec2(cap_width(canvas, key, pen), pen.size * 1.7);
    let rect = Rect::from_center_size(left + vec2(size.x / 2.0, 0.0), size);
    let radius = if pen.face == Face::Pixel { 0.0 } else { pen.size * 0.36 };
    canvas.edge(rect, radius, pen.size / 14.0, pen.colour);
    canvas.text(rect.center(), key, cap_pen(pen));
    size.x
}

pub fn caps_width(canvas: &Canvas<'_>, line: &KeyLine, pen: Pen) -> f32 {
    line.keys.iter().map(|key| cap_width(canvas, key, pen) + 4.0).sum::<f32>() + 4.0
}

pub fn hint_width(canvas: &Canvas<'_>, line: &KeyLine, pen: Pen) -> f32 {
    caps_width(canvas, line, pen) + canvas.width_of(&line.label, pen)
}

/// Key caps, and what they do at `indent` from `left`.
fn hint_at(canvas: &Canvas<'_>, left: Pos2, line: &KeyLine, indent: f32, pen: Pen) {
    line.keys.iter().fold(left, |at, key| at + vec2(cap(canvas, at, key, pen) + 4.0, 0.0));
    canvas.text(left + vec2(indent, 0.0), &line.label, pen.within(pen.room - indent));
}

/// A hint that can also be clicked, if it has a command.
pub struct Hint {
    pub line: KeyLine,
    pub command: Option<Command>,
}

impl Hint {
    pub fn of_choices(choices: &[Choice], text: &Text) -> Vec<Self> {
        let hint = |&choice| Self { line: text.hint(choice), command: Some(choice.command) };
        choices.iter().map(hint).collect()
    }

    pub fn of_keys(lines: Vec<KeyLine>) -> Vec<Self> {
        lines.into_iter().map(|line| Self { line, command: None }).collect()
    }

    fn show(&self, canvas: &Canvas<'_>, left: Pos2, indent: f32, pen: Pen) {
        let width = indent + canvas.width_of(&self.line.label, pen);
        let rect = Rect::from_min_size(left - vec2(0.0, pen.size), vec2(width, pen.size * 2.0));
        let over =
            self.command.is_some_and(|command| canvas.button(rect, &self.line.label, command).over);
        hint_at(canvas, left, &self.line, indent, if over { pen.coloured(TEXT) } else { pen });
    }
}

pub fn hint_row_width(canvas: &Canvas<'_>, hints: &[Hint], pen: Pen) -> f32 {
    let gap = pen.size * 1.8;
    hints.iter().map(|hint| hint_width(canvas, &hint.line, pen) + gap).sum::<f32>() - gap
}

/// Hints side by side, placed by the pen's alignment and shrunk to its room.
pub fn hint_row(canvas: &Canvas<'_>, at: Pos2, hints: &[Hint], pen: Pen) {
    let plain = Pen { face: pen.face, ..Pen::new(pen.size, pen.colour) };
    let width = hint_row_width(canvas, hints, plain);
    let canvas = &canvas.within(at, (pen.room / width.max(1.0)).min(1.0));
    let mut x = -width * pen.align.to_factor();
    for hint in hints {
        hint.show(canvas, pos2(x, 0.0), caps_width(canvas, &hint.line, plain), plain);
        x += hint_width(canvas, &hint.line, plain) + pen.size * 1.8;
    }
}

/// Hints one under another, with their labels in line.
pub fn hint_column(canvas: &Canvas<'_>, first: Pos2, spacing: f32, hints: &[Hint], pen: Pen) {
    let indent = hints.iter().map(|hint| caps_width(canvas, &hint.line, pen)).fold(0.0, f32::max);
    for (hint, row) in hints.iter().zip(0u8..) {
        hint.show(canvas, first + vec2(0.0, f32::from(row) * spacing), indent, pen);
    }
}

/// The colours and measures of buttons and dialogs.
#[derive(Clone, Copy)]
pub struct Skin {
    pub fill: Color32,
    pub edge: Color32,
    pub accent: Color32,
    pub on_accent: Color32,
    pub quiet: Color32,
    pub radius: f32,
    pub pen: Pen,
    /// Whether it has the whole window to spread in, or only a theme's small picture.
    pub roomy: bool,
}

impl Skin {
    pub const PLAIN: Self = Self {
        fill: PANEL,
        edge: EDGE,
        accent: FOCUS,
        on_accent: BACKGROUND,
        quiet: QUIET,
        radius: 12.0,
        pen: Pen::bold(18.0, TEXT),
        roomy: true,
    };

    fn key_pen(&self) -> Pen {
        let size =
            if self.pen.face == Face::Pixel { self.pen.size * 0.75 } else { self.pen.size * 0.8 };
        Pen { size, ..self.pen }
    }

    pub fn button_width(&self, canvas: &Canvas<'_>, choice: Choice, text: &Text) -> f32 {
        let label = canvas.width_of(&text.get(choice.label), self.pen);
        label + cap_width(canvas, &text.cap(choice), self.key_pen()) + self.pen.size * 2.0
    }

    /// A menu's buttons, each in the rectangle that `place` gives for its number.
    pub fn buttons(
        &self,
        canvas: &Canvas<'_>,
        menu: &Menu,
        text: &Text,
        mut place: impl FnMut(usize) -> Rect,
    ) {
        for (index, &choice) in menu.choices().iter().enumerate() {
            let focused = index == menu.focus();
            if self.button(canvas, place(index), choice, focused, text).moved_onto && !focused {
                canvas.send(Command::Focus(index));
            }
        }
    }

    pub fn button(
        &self,
        canvas: &Canvas<'_>,
        rect: Rect,
        choice: Choice,
        focused: bool,
        text: &Text,
    ) -> Pointer {
        let (label, key) = (text.get(choice.label), text.cap(choice));
        let [fill, edge, words, key_colour] = match focused {
            true => [self.accent, self.accent, self.on_accent, self.on_accent],
            false => [self.fill, self.edge, self.pen.colour, self.quiet],
        };
        canvas.fill(rect, self.radius, fill);
        canvas.edge(rect, self.radius, self.pen.size / 18.0, edge);
        let margin = self.pen.size * if self.roomy && rect.width() > 160.0 { 1.0 } else { 0.7 };
        canvas.text(
            rect.left_center() + vec2(margin, 0.0),
            &label,
            self.pen
                .coloured(words)
                .within(rect.width() - 2.2 * margin - cap_width(canvas, &key, self.key_pen())),
        );
        let pen = self.key_pen().coloured(key_colour);
        cap(
            canvas,
            rect.right_center() - vec2(margin + cap_width(canvas, &key, pen), 0.0),
            &key,
            pen,
        );
        canvas.button(rect, &label, choice.command)
    }
}

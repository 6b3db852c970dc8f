//! The background, panels and small signs.

use egui::{Color32, Pos2, Rect, Vec2, vec2};
use fangkuai_app::view::shelves::Seal;

use super::canvas::Canvas;
use super::colours::{BACKGROUND, EDGE, FOCUS, GLOW, PANEL, QUIET, themed};
use super::light;
use super::pen::Pen;

/// The column and row of an item, among items that fill rows of `columns` from the left.
pub fn column_and_row(index: usize, columns: usize) -> Vec2 {
    vec2((index % columns) as f32, (index / columns) as f32)
}

/// Paints the window's background, which is lighter at the centre.
pub fn background(canvas: &Canvas<'_>) {
    const STEPS: u32 = 12;
    let window = canvas.window();
    let mut corners = Vec::new();
    for row in 0..=STEPS {
        for column in 0..=STEPS {
            let share = vec2(column as f32, row as f32) / STEPS as f32;
            let distance = ((share - vec2(0.5, 0.42)).length() / 0.68).min(1.0);
            corners.push((window.lerp_inside(share), GLOW.lerp_to_gamma(BACKGROUND, distance)));
        }
    }
    canvas.blend(STEPS + 1, corners);
}

pub fn panel(canvas: &Canvas<'_>, rect: Rect) {
    if canvas.is_scenic() {
        light::plate(canvas, rect, 14.0);
        return;
    }
    canvas.fill(rect, 14.0, PANEL);
    canvas.edge(rect, 14.0, 1.0, EDGE);
}

/// Paints a panel with a caption, and gives the room under the caption.
pub fn titled_panel(canvas: &Canvas<'_>, rect: Rect, caption: &str) -> Rect {
    noted_panel(canvas, rect, caption, None)
}

/// Paints a titled panel that may have a note at its top right. The caption gets the room that the
/// note leaves.
pub fn noted_panel(canvas: &Canvas<'_>, rect: Rect, caption: &str, note: Option<&str>) -> Rect {
    panel(canvas, rect);
    let mut caption_room = rect.width() - 48.0;
    if let Some(note) = note {
        let at = rect.right_top() + vec2(-24.0, 28.0);
        caption_room -= canvas.text(at, note, Pen::new(13.0, QUIET).right()) + 12.0;
    }
    canvas.label(rect.min + vec2(24.0, 28.0), caption, Pen::CAPTION.within(caption_room));
    Rect::from_min_max(rect.min + vec2(24.0, 54.0), rect.max - vec2(24.0, 18.0))
}

/// A small sign, as lines through points that are measured from its centre.
pub type Sign<'a> = &'a [&'a [(f32, f32)]];

pub fn sign(canvas: &Canvas<'_>, centre: Pos2, sign: Sign<'_>, colour: Color32) {
    for line in sign {
        canvas.line(line.iter().map(|&(x, y)| centre + vec2(x, y)), 1.8, colour);
    }
}

pub fn logo(canvas: &Canvas<'_>, square: Rect) {
    stamp(canvas, square, "方", FOCUS);
}

pub fn seal(canvas: &Canvas<'_>, square: Rect, seal: &Seal) {
    let colour = themed(seal.colour);
    if seal.is_lit {
        stamp(canvas, square, &seal.sign, colour);
    } else {
        canvas.edge(square, square.width() / 5.0, 1.5, colour.gamma_multiply(0.7));
        canvas.text(
            square.center(),
            &seal.sign,
            Pen::bold(square.width() * 0.58, colour).centred(),
        );
    }
}

/// Paints a square of colour with a character cut out of it.
fn stamp(canvas: &Canvas<'_>, square: Rect, sign: &str, colour: Color32) {
    canvas.fill(square, square.width() / 5.0, colour);
    canvas.text(square.center(), sign, Pen::bold(square.width() * 0.67, BACKGROUND).centred());
}

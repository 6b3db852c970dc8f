//! Light and shade: glows, soft shadows, lit words, and the plates that words stand on over scenery.

use std::f32::consts::TAU;

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};

use super::canvas::Canvas;
use super::pen::Pen;

/// A plate lets a little of the scenery through, and no more than leaves quiet words easy to read.
pub const PLATE: Color32 = Color32::from_rgba_premultiplied(9, 11, 19, 222);
pub const PLATE_EDGE: Color32 = Color32::from_rgba_premultiplied(26, 26, 30, 30);
/// Dark enough for a clear's name to be read against the brightest sky.
pub const SHADE: Color32 = Color32::from_rgba_premultiplied(4, 3, 10, 178);

pub fn plate(canvas: &Canvas<'_>, rect: Rect, radius: f32) {
    canvas.fill(rect, radius, PLATE);
    canvas.edge(rect, radius, 1.0, PLATE_EDGE);
}

/// Paints an oval of light, which has this colour at its centre and none at its rim.
pub fn glow(canvas: &Canvas<'_>, centre: Pos2, radii: Vec2, colour: Color32) {
    const SPOKES: u32 = 16;
    let mut corners = Vec::new();
    for (reach, strength) in [(0.0, 1.0), (0.3, 0.55), (0.62, 0.16), (1.0, 0.0)] {
        for spoke in 0..=SPOKES {
            let direction = Vec2::angled(TAU * spoke as f32 / SPOKES as f32);
            corners.push((centre + direction * radii * reach, colour.gamma_multiply(strength)));
        }
    }
    canvas.blend(SPOKES + 1, corners);
}

/// Fills `rect`, and lets the colour run out over `blur` on every side, as ink does on wet paper.
pub fn wash(canvas: &Canvas<'_>, rect: Rect, blur: Vec2, colour: Color32) {
    let steps = [(1.0, 0.0), (0.62, 0.2), (0.28, 0.72), (0.0, 1.0)];
    let cuts = |near: f32, far: f32, blur: f32| {
        let mut cuts = Vec::from(steps.map(|(reach, strength)| (near - reach * blur, strength)));
        for (reach, strength) in steps.into_iter().rev() {
            cuts.push((far + reach * blur, strength));
        }
        cuts
    };
    let across = cuts(rect.left(), rect.right(), blur.x);
    let mut corners = Vec::new();
    for (y, row_strength) in cuts(rect.top(), rect.bottom(), blur.y) {
        for &(x, column_strength) in &across {
            corners.push((pos2(x, y), colour.gamma_multiply(row_strength * column_strength)));
        }
    }
    canvas.blend(across.len() as u32, corners);
}

/// Writes words with a halo of some colour, and gives their width.
pub fn lit_text(canvas: &Canvas<'_>, at: Pos2, words: &str, pen: Pen, halo: Color32) -> f32 {
    let width = canvas.width_of(words, pen);
    let centre = at + vec2(width * (0.5 - pen.align.to_factor()), 0.0);
    let core = Rect::from_center_size(
        centre,
        vec2(width - pen.size * 0.5, pen.size * 0.2).max(Vec2::ZERO),
    );
    wash(canvas, core, Vec2::splat(pen.size * 0.8), halo);
    canvas.text(at, words, pen)
}

/// A number from 0 to 1 that looks random, and is always the same for one `quality` of one `thing`.
pub fn scatter(thing: u32, quality: u32) -> f32 {
    let mut bits = thing.wrapping_mul(0x9e37_79b9) ^ quality.wrapping_mul(0x85eb_ca6b);
    for _ in 0..2 {
        bits = (bits ^ (bits >> 15)).wrapping_mul(0x2c1b_3c6d);
    }
    (bits >> 8) as f32 / (1 << 24) as f32
}

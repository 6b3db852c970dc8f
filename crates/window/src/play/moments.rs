//! What is written large across a field: a level, a perfect clear or a knockout.

use egui::{Color32, Rect, Vec2, pos2, vec2};
use fangkuai_app::view::reward::{Moment, MomentKind};

use super::look::bold_pen;
use crate::paint::cells::Grid;
use crate::paint::colours::{DANGER, FOCUS, TEXT, WARNING};
use crate::paint::light;

/// The share of its time for which a moment rises into place.
const ARRIVAL: f32 = 0.15;

/// `field` is the field's place on the grid.
pub fn show(grid: &Grid<'_>, moment: &Moment, field: Rect) {
    let (colour, size) = match moment.kind {
        MomentKind::Level => (TEXT, 0.17),
        MomentKind::PerfectClear => (WARNING, 0.2),
        MomentKind::Knockout => (FOCUS.lerp_to_gamma(Color32::WHITE, 0.2), 0.16),
        MomentKind::KnockedOut => (DANGER.lerp_to_gamma(Color32::WHITE, 0.2), 0.34),
    };
    let canvas = &grid.canvas.faded(((1.0 - moment.age) * 3.0).min(1.0) * grid.theme.dress.motion);
    if moment.kind == MomentKind::Level {
        climb_the_walls(grid, field, moment.age);
    }
    let arrival = (1.0 - moment.age / ARRIVAL).max(0.0);
    let pen =
        bold_pen(grid.theme, field.width() * size, colour).centred().within(field.width() * 0.92);
    let words = moment.words.to_uppercase();
    // "Perfect clear" is larger on two lines.
    let lines = match words.split_once(' ') {
        Some((first, second)) if moment.kind == MomentKind::PerfectClear => vec![first, second],
        _ => vec![words.as_str()],
    };
    let mut at =
        pos2(field.center().x, field.top() + field.height() * (0.3 + 0.04 * arrival * arrival));
    for line in lines {
        light::lit_text(canvas, at, line, pen, colour.gamma_multiply(0.16));
        at.y += pen.size * 1.1;
    }
}

/// Sends a light up each wall.
fn climb_the_walls(grid: &Grid<'_>, field: Rect, age: f32) {
    let risen = (age * 1.8).min(1.0);
    let y = field.bottom() - field.height() * risen;
    let colour = WARNING.gamma_multiply((1.0 - risen * risen) * grid.theme.dress.motion);
    for x in [field.left() - 2.0, field.right() + 2.0] {
        let core = Rect::from_center_size(pos2(x, y), vec2(3.0, grid.side * 2.0));
        light::wash(&grid.canvas, core, vec2(0.3, 2.0) * Vec2::splat(grid.side), colour);
    }
}

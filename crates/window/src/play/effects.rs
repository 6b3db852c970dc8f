//! Motion. Each effect is a function of its age, so none has state or can delay play.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Vec2, vec2};
use fangkuai_app::view::field::{Clear, EffectKind, FieldView, PieceView};
use fangkuai_engine::Cell;

use crate::paint::cells::Grid;
use crate::paint::colours::WARNING;

const SPRING_SECONDS: f32 = 0.2;
const TRAIL_SECONDS: f32 = 0.12;
const FLASH_SECONDS: f32 = 0.08;
const WIPE_SECONDS: f32 = 0.2;
const SHARD_SECONDS: f32 = 0.55;
const GLOW_SECONDS: f32 = 0.8;

const LONGEST_TRAIL_ROWS: u32 = 12;

/// The strength of an effect that lasts so many seconds. It falls from 1 to 0, and then is absent.
fn strength(age: f32, seconds: f32) -> Option<f32> {
    if age < seconds { Some(1.0 - age / seconds) } else { None }
}

/// How far the field has swung on its spring, with motion at its full strength.
pub fn sway(field: &FieldView) -> Vec2 {
    let mut sway = Vec2::ZERO;
    for effect in &field.effects {
        let push = match effect.kind {
            EffectKind::HardDrop { .. } => vec2(0.0, 3.0),
            EffectKind::Rise { rows } => vec2(0.0, -2.0 - f32::from(rows.min(4))),
            EffectKind::Bump { direction } => vec2(2.0 * direction as f32, 0.0),
            EffectKind::Lock(_) | EffectKind::Clear(_) => continue,
        };
        if let Some(strength) = strength(effect.age, SPRING_SECONDS) {
            // Three quarters of a cycle take the field out, back past its rest, and to its rest.
            sway += push * strength * (TAU * 0.75 * effect.age / SPRING_SECONDS).cos();
        }
    }
    sway
}

pub fn show(grid: &Grid<'_>, field: &FieldView) {
    let motion = grid.theme.dress.motion;
    if motion <= 0.0 {
        return;
    }
    let grid = &grid.faded(motion);
    let rect = grid.field(field.columns, field.rows);
    for effect in &field.effects {
        match &effect.kind {
            EffectKind::HardDrop { piece, rows } => trail(grid, piece, *rows, effect.age),
            EffectKind::Lock(piece) => flash(grid, piece, effect.age),
            EffectKind::Clear(clear) => {
                shards(grid, clear, rect, effect.age);
                if clear.may_flash {
                    wipe(grid, clear, rect, effect.age);
                }
                if clear.may_flash && clear.is_perfect {
                    glow(grid, rect, effect.age);
                }
            }
            // These only sway the field.
            EffectKind::Bump { .. } | EffectKind::Rise { .. } => {}
        }
    }
}

/// Paints a streak above each column of a piece that has just fallen so many rows.
fn trail(grid: &Grid<'_>, piece: &PieceView, rows: u32, age: f32) {
    let Some(strength) = strength(age, TRAIL_SECONDS) else { return };
    let colour = grid.colour(piece.letter).gamma_multiply(0.32 * strength);
    for &Cell { x, y } in &piece.cells {
        let is_covered = piece.cells.iter().any(|other| other.x == x && other.y > y);
        if is_covered {
            continue;
        }
        let streak = grid.block(Cell { x, y: y + 1 }, 1, rows.min(LONGEST_TRAIL_ROWS) as i32);
        let corners = [
            (streak.left_top(), Color32::TRANSPARENT),
            (streak.right_top(), Color32::TRANSPARENT),
            (streak.left_bottom(), colour),
            (streak.right_bottom(), colour),
        ];
        grid.canvas.gradient(2, corners);
    }
}

/// Lights up a piece that has just locked.
fn flash(grid: &Grid<'_>, piece: &PieceView, age: f32) {
    let Some(strength) = strength(age, FLASH_SECONDS) else { return };
    let colour = Color32::WHITE.gamma_multiply(0.5 * strength);
    for &cell in &piece.cells {
        grid.canvas.fill(grid.rect(cell).shrink(1.0), 4.0, colour);
    }
}

/// Paints light that parts from the middle of each cleared row.
fn wipe(grid: &Grid<'_>, clear: &Clear, field: Rect, age: f32) {
    let Some(strength) = strength(age, WIPE_SECONDS) else { return };
    let brightness = if clear.is_big { 0.7 } else { 0.45 };
    let colour = Color32::WHITE.gamma_multiply(strength * brightness);
    let reach = field.width() / 2.0 * strength;
    for &y in &clear.rows {
        let row = Rect::from_x_y_ranges(field.x_range(), grid.rect(Cell { x: 0, y }).y_range());
        grid.canvas.fill(row.with_max_x(row.left() + reach), 0.0, colour);
        grid.canvas.fill(row.with_min_x(row.right() - reach), 0.0, colour);
    }
}

/// Lights the whole field in gold, for a perfect clear.
fn glow(grid: &Grid<'_>, field: Rect, age: f32) {
    let Some(strength) = strength(age, GLOW_SECONDS) else { return };
    grid.canvas.fill(field, 0.0, WARNING.gamma_multiply(0.3 * strength * strength));
}

/// Paints small squares that are thrown up from each cleared row, and fall.
fn shards(grid: &Grid<'_>, clear: &Clear, field: Rect, age: f32) {
    let Some(strength) = strength(age, SHARD_SECONDS) else { return };
    let shards_a_row = if clear.is_big { 14 } else { 4 };
    let force = if clear.is_big { 1.6 } else { 0.8 };
    let tint = grid.colour(clear.letter).lerp_to_gamma(Color32::WHITE, 0.35);
    let colour = tint.gamma_multiply(strength);
    for &y in &clear.rows {
        for shard in 0..shards_a_row {
            // Multiples of irrational numbers scatter evenly, and the same way in every frame.
            let scatter = |ratio: f32| ((y * shards_a_row + shard) as f32 * ratio).fract();
            let across = scatter(0.618);
            let start =
                grid.rect(Cell { x: 0, y }).left_center() + vec2(across * field.width(), 0.0);
            // Speeds are in cells a second. A shard flies away from the middle of its row.
            let throw = vec2((across - 0.5) * 9.0, -2.0 - 5.0 * scatter(0.755)) * force;
            let mean_speed = throw + vec2(0.0, 14.0 * age);
            let at = start + mean_speed * age * grid.side;
            let size = Vec2::splat(grid.side * (0.1 + 0.16 * scatter(0.57)));
            grid.canvas.fill(Rect::from_center_size(at, size), 1.5, colour);
        }
    }
}

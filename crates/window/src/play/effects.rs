//! Motion. Each effect is a function of its age, so none has state or can delay play.

use std::f32::consts::TAU;

use egui::{Color32, Rect, Vec2, pos2, vec2};
use fangkuai_app::view::field::{Clear, EffectKind, FieldView, PieceView};
use fangkuai_engine::Cell;

use crate::paint::cells::Grid;
use crate::paint::colours::WARNING;
use crate::paint::light;

const SPRING_SECONDS: f32 = 0.2;
const TRAIL_SECONDS: f32 = 0.12;
const FLASH_SECONDS: f32 = 0.08;
const WIPE_SECONDS: f32 = 0.2;
const BLOOM_SECONDS: f32 = 0.5;
const SHARD_SECONDS: f32 = 0.7;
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
                if clear.may_flash && clear.is_big {
                    bloom(grid, clear, rect, effect.age);
                }
                if clear.may_flash {
                    wipe(grid, clear, rect, effect.age, sway(field).y * motion);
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
        grid.canvas.blend(2, corners);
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

/// Paints a beam along each cleared row, which narrows to nothing. A stronger clear's is brighter, lasts
/// longer and reaches out through the walls. It keeps still while the field dips by `dip`, since a thin
/// bright line that shakes is a flicker.
fn wipe(grid: &Grid<'_>, clear: &Clear, field: Rect, age: f32, dip: f32) {
    let Some(strength) = strength(age, WIPE_SECONDS * (1.0 + 0.7 * clear.force)) else { return };
    let tint = grid.colour(clear.letter).lerp_to_gamma(Color32::WHITE, 0.8);
    let colour = tint.gamma_multiply(strength.sqrt() * (0.5 + 0.5 * clear.force.sqrt()));
    let reach = grid.side * (0.3 + 6.0 * clear.force) * (1.2 - strength * 0.6);
    for &y in &clear.rows {
        let middle = grid.row(y, 1).center().y - dip;
        let height = grid.side * 0.55 * strength * strength;
        let beam =
            Rect::from_center_size(pos2(field.center().x, middle), vec2(field.width(), height));
        light::wash(&grid.canvas, beam, vec2(reach, grid.side * 0.14), colour);
    }
}

/// Paints a soft light of the piece's colour round the rows of a big clear.
fn bloom(grid: &Grid<'_>, clear: &Clear, field: Rect, age: f32) {
    let Some(strength) = strength(age, BLOOM_SECONDS) else { return };
    let centre = pos2(field.center().x, grid.row(clear.rows[clear.rows.len() / 2], 1).center().y);
    let radii = vec2(1.0, 0.8) * field.width() * (0.7 + 0.5 * clear.force);
    let colour = grid.colour(clear.letter).gamma_multiply(strength * (0.3 + 0.3 * clear.force));
    light::glow(&grid.canvas, centre, radii, colour);
}

/// Lights the whole field in gold, for a perfect clear.
fn glow(grid: &Grid<'_>, field: Rect, age: f32) {
    let Some(strength) = strength(age, GLOW_SECONDS) else { return };
    grid.canvas.fill(field, 0.0, WARNING.gamma_multiply(0.3 * strength * strength));
}

/// Paints small squares that are thrown up from each cleared row, and fall.
fn shards(grid: &Grid<'_>, clear: &Clear, field: Rect, age: f32) {
    let Some(strength) = strength(age, SHARD_SECONDS) else { return };
    // A cloud of shards is as bright as a flash.
    let shards_a_row = if clear.may_flash { 4 + (26.0 * clear.force) as u32 } else { 2 };
    let force = 0.8 + 1.3 * clear.force;
    // A big clear throws the colours of every piece, and a small one only its own.
    let letters = if clear.is_big {
        [clear.letter, 'I', clear.letter, 'O', 'S', 'L']
    } else {
        [clear.letter; 6]
    };
    let colours = letters.map(|letter| {
        grid.colour(letter).lerp_to_gamma(Color32::WHITE, 0.2).gamma_multiply(strength.sqrt())
    });
    let mut squares = Vec::new();
    for &y in &clear.rows {
        for shard in 0..shards_a_row {
            let chance = |quality| light::scatter(y as u32 * shards_a_row + shard, quality);
            let across = chance(1);
            let start = grid.row(y, 1).left_center() + vec2(across * field.width(), 0.0);
            // Speeds are in cells a second. A shard flies away from the middle of its row.
            let throw = vec2((across - 0.5) * 9.0, -1.0 - 6.0 * chance(2)) * force;
            let mean_speed = throw + vec2(0.0, 14.0 * age);
            let at = start + mean_speed * age * grid.side;
            let size = Vec2::splat(grid.side * (0.08 + 0.22 * chance(3)));
            squares
                .push((Rect::from_center_size(at, size), colours[shard as usize % colours.len()]));
        }
    }
    grid.canvas.fill_many(squares);
}

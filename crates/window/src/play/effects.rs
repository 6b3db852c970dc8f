//! Motion. Each effect is a function of an event's age, so none has state or can delay play.

use std::f32::consts::TAU;

use eframe::egui::{Color32, Rect, Vec2, vec2};
use fangkuai_app::Happening;
use fangkuai_engine::{Cell, Event, Piece, Placed, Spin};

use super::Side;
use crate::paint::cells::Grid;
use crate::paint::colours::WARNING;

// How long each lasts, in seconds.
const SPRING: f32 = 0.2;
const TRAIL: f32 = 0.12;
const FLASH: f32 = 0.08;
const WIPE: f32 = 0.2;
const SHARDS: f32 = 0.55;
const GLORY: f32 = 0.8;

/// The player's recent events, each with its age in seconds.
fn aged<'a>(side: &'a Side<'_>) -> impl Iterator<Item = (&'a Happening, f32)> + 'a {
    side.scene
        .recent(side.player)
        .map(|happening| (happening, (side.scene.now - happening.at).as_secs_f32()))
}

/// From 1 down to 0 over `length`, and absent after it.
fn fading(age: f32, length: f32) -> Option<f32> {
    (age < length).then(|| 1.0 - age / length)
}

/// How far the board has swung on its spring.
pub fn sway(side: &Side<'_>) -> Vec2 {
    let swing = |(happening, age): (&Happening, f32)| {
        let push = match happening.event {
            Event::HardDropped(..) => vec2(0.0, 3.0),
            Event::Locked(placed) if placed.received > 0 => {
                vec2(0.0, -2.0 - f32::from(placed.received.min(4)))
            }
            Event::Bumped(wall) => vec2(2.0 * wall.step() as f32, 0.0),
            _ => return None,
        };
        Some(push * fading(age, SPRING)? * (TAU * 0.75 * age / SPRING).cos())
    };
    aged(side).filter_map(swing).fold(Vec2::ZERO, |sum, swing| sum + swing)
        * side.theme.dress.motion
}

pub fn show(side: &Side<'_>, grid: &Grid<'_>) {
    let (rules, grid) =
        (side.scene.rules(), &Grid { canvas: grid.canvas.faded(side.theme.dress.motion), ..*grid });
    let field = grid.block(Cell { x: 0, y: 0 }, rules.width().into(), rules.height().into());
    for (&Happening { event, flashes, .. }, age) in aged(side) {
        match event {
            Event::HardDropped(piece, rows) => _ = trail(grid, piece, rows, age),
            Event::Locked(placed) if placed.lines() > 0 => {
                shards(grid, &placed, field, age);
                if flashes {
                    wipe(grid, &placed, field, age);
                    glory(grid, &placed, field, age);
                }
            }
            Event::Locked(placed) if flashes => _ = flash(grid, &placed, age),
            _ => {}
        }
    }
}

fn glory(grid: &Grid<'_>, placed: &Placed, field: Rect, age: f32) -> Option<()> {
    let left = fading(age, GLORY).filter(|_| placed.perfect)?;
    grid.canvas.fill(field, 0.0, WARNING.gamma_multiply(0.3 * left * left));
    Some(())
}

fn trail(grid: &Grid<'_>, piece: Piece, rows: u32, age: f32) -> Option<()> {
    let colour = grid.colour(piece.letter()).gamma_multiply(0.32 * fading(age, TRAIL)?);
    let is_top = |cell: &Cell| !piece.cells().any(|other| other.x == cell.x && other.y > cell.y);
    for Cell { x, y } in piece.cells().filter(is_top) {
        let streak = grid.block(Cell { x, y: y + 1 }, 1, rows.min(12) as i32);
        let clear = Color32::TRANSPARENT;
        let above = [(streak.left_top(), clear), (streak.right_top(), clear)];
        let below = [(streak.left_bottom(), colour), (streak.right_bottom(), colour)];
        grid.canvas.blend(2, above.into_iter().chain(below));
    }
    Some(())
}

fn flash(grid: &Grid<'_>, placed: &Placed, age: f32) -> Option<()> {
    let piece = placed.piece.moved(0, placed.received.into());
    let colour = Color32::WHITE.gamma_multiply(0.5 * fading(age, FLASH)?);
    piece.cells().for_each(|cell| grid.canvas.fill(grid.rect(cell).shrink(1.0), 4.0, colour));
    Some(())
}

fn is_big(placed: &Placed) -> bool {
    placed.lines() >= 4 || placed.spin != Spin::None
}

/// Light that parts from the middle of each cleared row.
fn wipe(grid: &Grid<'_>, placed: &Placed, field: Rect, age: f32) -> Option<()> {
    let left = fading(age, WIPE)?;
    let colour = Color32::WHITE.gamma_multiply(left * if is_big(placed) { 0.7 } else { 0.45 });
    let reach = field.width() / 2.0 * left;
    for y in placed.rows() {
        let row = Rect::from_x_y_ranges(field.x_range(), grid.rect(Cell { x: 0, y }).y_range());
        grid.canvas.fill(row.with_max_x(row.left() + reach), 0.0, colour);
        grid.canvas.fill(row.with_min_x(row.right() - reach), 0.0, colour);
    }
    Some(())
}

fn shards(grid: &Grid<'_>, placed: &Placed, field: Rect, age: f32) -> Option<()> {
    let left = fading(age, SHARDS)?;
    let (count, force) = if is_big(placed) { (14, 1.6) } else { (4, 0.8) };
    let colour = grid.colour(placed.piece.letter()).lerp_to_gamma(Color32::WHITE, 0.35);
    for (y, shard) in placed.rows().flat_map(|y| (0..count).map(move |shard| (y, shard))) {
        // Multiples of irrational numbers scatter evenly, and the same way in every frame.
        let scatter = |ratio: f32| ((y * count + shard) as f32 * ratio).fract();
        let start =
            grid.rect(Cell { x: 0, y }).left_center() + vec2(scatter(0.618) * field.width(), 0.0);
        let throw = vec2((scatter(0.618) - 0.5) * 9.0, -2.0 - 5.0 * scatter(0.755)) * force;
        let at = start + (throw + vec2(0.0, 14.0 * age)) * age * grid.side;
        let size = Vec2::splat(grid.side * (0.1 + 0.16 * scatter(0.57)));
        grid.canvas.fill(Rect::from_center_size(at, size), 1.5, colour.gamma_multiply(left));
    }
    Some(())
}

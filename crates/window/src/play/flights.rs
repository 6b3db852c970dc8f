//! Attacks on their way from one well to another.

use egui::{Color32, Pos2, Rect, Vec2, pos2, vec2};
use fangkuai_app::view::reward::Flight;

use crate::paint::canvas::Canvas;
use crate::paint::colours::WARNING;
use crate::paint::light::{self, SHADE};
use crate::paint::pen::Pen;

const FLYING_SECONDS: f32 = 0.3;
/// After that, its number stays at the wall for so long, or until its rows have gone.
const WAITING_SECONDS: f32 = 0.7;
const CORE: Color32 = Color32::from_rgb(255, 244, 214);
/// An attack of so many rows is as large as any is drawn.
const LARGEST_ROWS: u8 = 10;

pub fn has_landed(flight: &Flight) -> bool {
    flight.age >= FLYING_SECONDS
}

/// The wells are in the window's units. `motion` is the strength of effects, from 0 to 1.
pub fn show(window: &Canvas<'_>, flight: &Flight, [from, to]: [Rect; 2], motion: f32) {
    let strength = (1.0 - (flight.age - FLYING_SECONDS) / WAITING_SECONDS).min(0.5) * 2.0;
    if strength <= 0.0 || motion <= 0.0 {
        return;
    }
    let canvas = &window.faded(strength * motion);
    let weight = f32::from(flight.rows.min(LARGEST_ROWS)) / f32::from(LARGEST_ROWS);
    // It is in proportion to the larger well, whichever way it flies.
    let radius = from.width().max(to.width()) * (0.018 + 0.03 * weight);
    let path = Path::between(from, to, radius * 3.0);
    let flown = (flight.age / FLYING_SECONDS).min(1.0);
    let head = path.at(flown);
    tail(canvas, &path, flight.age / FLYING_SECONDS, radius);
    light::glow(canvas, head, Vec2::splat(radius * 6.5), WARNING.gamma_multiply(0.6));
    canvas.dot(head, radius, WARNING.lerp_to_gamma(CORE, 0.35));

    let words = format!("+{}", flight.rows);
    let pen = Pen::bold((radius * 3.4).round().max(14.0), CORE).centred();
    let at = head - vec2(0.0, radius + pen.size * 0.75);
    let size = vec2(canvas.width_of(&words, pen), pen.size * 0.7);
    light::wash(canvas, Rect::from_center_size(at, size), Vec2::splat(pen.size * 0.6), SHADE);
    canvas.text(at, &words, pen);
}

/// Paints the last part of the way that a flight has come, narrowing behind it. `flown` is the share of
/// the way, which passes 1 as the tail draws in.
fn tail(canvas: &Canvas<'_>, path: &Path, flown: f32, radius: f32) {
    const LENGTH: f32 = 0.55;
    const STEPS: u8 = 14;
    let mut corners = Vec::new();
    for step in 0..=STEPS {
        let closeness = f32::from(step) / f32::from(STEPS);
        let share = (flown - LENGTH * (1.0 - closeness)).clamp(0.0, 1.0);
        let across =
            (path.at(share + 0.01) - path.at(share)).normalized().rot90() * radius * closeness;
        let colour = WARNING.lerp_to_gamma(CORE, 0.5).gamma_multiply(0.9 * closeness);
        for (reach, colour) in [
            (-1.4, Color32::TRANSPARENT),
            (-0.7, colour),
            (0.7, colour),
            (1.4, Color32::TRANSPARENT),
        ] {
            corners.push((path.at(share) + across * reach, colour));
        }
    }
    canvas.blend(4, corners);
}

/// An arc from the wall of one well to just outside the nearest wall of another.
struct Path {
    start: Pos2,
    bend: Pos2,
    end: Pos2,
}

impl Path {
    /// It stops `gap` short of the target, so that it covers nothing in that well.
    fn between(from: Rect, to: Rect, gap: f32) -> Self {
        let height = |well: Rect, share: f32| well.top() + well.height() * share;
        let (start_x, end_x) = if to.center().x > from.center().x {
            (from.right(), to.left() - gap)
        } else {
            (from.left(), to.right() + gap)
        };
        let start = pos2(start_x, height(from, 0.76));
        let end = pos2(end_x, height(to, 0.7));
        let bend = start.lerp(end, 0.5) - vec2(0.0, (end.x - start.x).abs() * 0.55);
        Self { start, bend, end }
    }

    fn at(&self, share: f32) -> Pos2 {
        self.start.lerp(self.bend, share).lerp(self.bend.lerp(self.end, share), share)
    }
}

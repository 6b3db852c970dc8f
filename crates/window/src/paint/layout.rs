//! Which layout suits a window, and how large its units are.

use egui::{Vec2, vec2};

/// The least room that each layout needs, in its own units.
const WIDE: Vec2 = vec2(1064.0, 800.0);
/// These two are a small phone's screen, less the room that its controls take in play.
const UPRIGHT: Vec2 = vec2(375.0, 380.0);
const SIDEWAYS: Vec2 = vec2(390.0, 320.0);
/// On a larger screen than this, a phone's layouts grow. Up to it, they show more.
const ROOMY_UPRIGHT_HEIGHT: f32 = 720.0;
const ROOMY_SIDEWAYS: Vec2 = vec2(844.0, 480.0);
/// With a mouse, the wide layout shrinks until its window is this small.
const SMALLEST_WIDE: Vec2 = vec2(640.0, 480.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    Wide,
    /// For a phone that is held upright, and any window of that shape.
    Upright,
    Sideways,
}

impl Layout {
    /// For a window of this size in points. A finger never gets a layout that has been shrunk, so
    /// that a unit is at least a point.
    pub fn for_window(size: Vec2, is_touch: bool) -> Self {
        let least = if is_touch { WIDE } else { SMALLEST_WIDE };
        let is_small = (size / least).min_elem() < 1.0;
        if size.x < 0.85 * size.y || (is_small && size.x < size.y) {
            Self::Upright
        } else if is_small {
            Self::Sideways
        } else {
            Self::Wide
        }
    }

    /// How many points make a unit, in a window of this size.
    pub fn zoom(self, size: Vec2) -> f32 {
        match self {
            Self::Wide => (size / WIDE).min_elem(),
            Self::Upright => {
                (size / UPRIGHT).min_elem().min((size.y / ROOMY_UPRIGHT_HEIGHT).max(1.0))
            }
            Self::Sideways => {
                (size / SIDEWAYS).min_elem().min((size / ROOMY_SIDEWAYS).min_elem().max(1.0))
            }
        }
    }
}

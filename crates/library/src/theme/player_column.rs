//! The panels of one of two players who share a field.

use super::colour::Colour;
use super::length::Px;
use super::panel::{Align, Panel};

/// The measures below are for a well of this height, and grow or shrink with the well.
const USUAL_HEIGHT: f32 = 660.0;
const WIDTH: f32 = 108.0;
const GAP: f32 = 14.0;

/// A player's name, hold, previews and keys, one under another beside the well.
#[derive(Clone, Debug)]
pub struct PlayerColumn {
    pub name: Panel,
    pub hold: Panel,
    pub next: Panel,
    pub keys: Panel,
}

impl PlayerColumn {
    /// The width of a column beside a well of this height, and its gap on either side.
    pub(super) fn width_and_gap(well_height: f32) -> (f32, f32) {
        let zoom = well_height / USUAL_HEIGHT;
        (WIDTH * zoom, GAP * zoom)
    }

    /// A column from a `corner` that is level with the top of the well. Its boxes have the colours
    /// of the theme's `previews`.
    pub(super) fn new(corner: [f32; 2], well_height: f32, previews: Option<&Panel>) -> Self {
        let zoom = well_height / USUAL_HEIGHT;
        let [left, top] = corner;
        let text = |y: f32, height: f32, text_size: f32| {
            let mut panel = Panel::default();
            panel.at = [Px(left), Px(top + y * zoom)];
            panel.size = [Px(WIDTH * zoom), Px(height * zoom)];
            panel.text_size = Px(text_size * zoom);
            panel
        };
        let quiet: Option<Colour> = previews.and_then(|look| look.small_caption);
        let pieces = |y: f32, height: f32| {
            let mut panel = text(y, height, 16.0);
            if let Some(look) = previews {
                panel.fill = look.fill;
                panel.edge = look.edge;
                panel.radius = look.radius;
                panel.bold = look.bold;
            }
            panel.small_caption = quiet;
            panel.padding = Px(10.0 * zoom);
            panel.spacing = Px(20.0 * zoom);
            panel.cell = Some(Px(21.0 * zoom));
            panel
        };

        let mut name = text(0.0, 24.0, 18.0);
        name.align = Align::Centre;
        name.bold = true;
        let mut keys = text(462.0, 198.0, 12.0);
        keys.colour = quiet;
        keys.spacing = Px(25.0 * zoom);
        keys.caps = true;
        Self { name, hold: pieces(38.0, 88.0), next: pieces(136.0, 310.0), keys }
    }
}

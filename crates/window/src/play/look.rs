//! A theme's measures and font, as egui's.

use egui::{Color32, Rect, Vec2, vec2};
use fangkuai_library::theme::{Font, Px, Theme};

use crate::paint::fonts::Face;
use crate::paint::pen::Pen;

pub fn vector([x, y]: [Px; 2]) -> Vec2 {
    vec2(x.0, y.0)
}

pub fn area(at: [Px; 2], size: [Px; 2]) -> Rect {
    Rect::from_min_size(vector(at).to_pos2(), vector(size))
}

/// The room that a theme has for the field.
pub fn well_area(theme: &Theme) -> Rect {
    area(theme.well.at, theme.well.size)
}

/// A pen in the theme's font.
pub fn pen(theme: &Theme, size: f32, colour: Color32) -> Pen {
    match theme.canvas.font {
        Font::Pixel => Pen { face: Face::Pixel, ..Pen::new(size, colour) },
        Font::Sans => Pen::new(size, colour),
    }
}

/// A bold pen in the theme's font. The pixel font has only one weight.
pub fn bold_pen(theme: &Theme, size: f32, colour: Color32) -> Pen {
    match theme.canvas.font {
        Font::Pixel => pen(theme, size, colour),
        Font::Sans => Pen::bold(size, colour),
    }
}

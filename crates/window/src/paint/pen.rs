//! The size, colour, face and alignment of text.

use egui::{Align, Color32};

use super::colours::QUIET;
use super::fonts::Face;

/// How text is written.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub colour: Color32,
    pub face: Face,
    pub align: Align,
    /// The width that the text must keep within.
    pub room: f32,
    /// Whether the text is written in spaced capitals.
    pub capitals: bool,
}

impl Pen {
    /// The pen for the small heading over a number or a panel.
    pub const CAPTION: Self = Self { capitals: true, ..Self::bold(12.0, QUIET) };

    pub const fn new(size: f32, colour: Color32) -> Self {
        Self {
            size,
            colour,
            face: Face::Regular,
            align: Align::Min,
            room: f32::INFINITY,
            capitals: false,
        }
    }

    pub const fn bold(size: f32, colour: Color32) -> Self {
        Self { face: Face::Bold, ..Self::new(size, colour) }
    }

    pub const fn centred(self) -> Self {
        Self { align: Align::Center, ..self }
    }

    pub const fn right(self) -> Self {
        Self { align: Align::Max, ..self }
    }

    pub const fn within(self, room: f32) -> Self {
        Self { room, ..self }
    }

    pub const fn coloured(self, colour: Color32) -> Self {
        Self { colour, ..self }
    }

    pub const fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }
}

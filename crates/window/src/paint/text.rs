//! Text on a canvas.

use std::sync::Arc;

use eframe::egui::text::LayoutJob;
use eframe::egui::{Align, Color32, FontId, Galley, Pos2, TextFormat, Vec2, vec2};

use super::fonts::Face;
use super::{Canvas, colours};

/// Larger glyphs would not fit egui's atlas.
const LARGEST_PIXELS: f32 = 400.0;
/// Text shrinks to this size to fit, or by a fifth if it is small already. Then it is cut short.
const SMALLEST_SIZE: f32 = 12.0;

/// How text is written.
#[derive(Clone, Copy)]
pub struct Pen {
    pub size: f32,
    pub colour: Color32,
    pub face: Face,
    pub align: Align,
    /// The width to keep within.
    pub room: f32,
    /// Spaced capitals.
    pub capitals: bool,
}

impl Pen {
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

    /// The small heading over a number or a panel.
    pub const CAPTION: Self = Self { capitals: true, ..Self::bold(12.0, colours::QUIET) };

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
}

impl Canvas<'_> {
    /// One line, whose middle is at the height of `at`. Gives its width.
    pub fn text(&self, at: Pos2, words: &str, pen: Pen) -> f32 {
        let galley = self.line_of(words, pen);
        let size = self.size_of(&galley);
        let corner = at - vec2(size.x * pen.align.to_factor(), size.y / 2.0);
        self.painter.galley(self.point(corner), galley, pen.colour);
        size.x
    }

    pub fn width_of(&self, words: &str, pen: Pen) -> f32 {
        self.size_of(&self.line_of(words, pen)).x
    }

    /// Wrapped to the pen's room, from its top left corner.
    pub fn paragraph(&self, corner: Pos2, words: &str, pen: Pen) {
        self.painter.galley(self.point(corner), self.wrapped(words, pen), pen.colour);
    }

    pub fn height_of(&self, words: &str, pen: Pen) -> f32 {
        self.size_of(&self.wrapped(words, pen)).y
    }

    fn size_of(&self, galley: &Galley) -> Vec2 {
        galley.size() / self.points(1.0)
    }

    fn line_of(&self, words: &str, pen: Pen) -> Arc<Galley> {
        let whole = self.painter.layout_job(self.job(words, pen));
        let share = pen.room / self.size_of(&whole).x;
        if share >= 1.0 || share.is_nan() {
            return whole;
        }
        let size = (pen.size * share).max(SMALLEST_SIZE.min(pen.size * 0.8)) - 0.5 / self.scale();
        let mut job = self.job(words, Pen { size, ..pen });
        job.wrap.max_width = self.points(pen.room.max(0.0));
        (job.wrap.max_rows, job.wrap.break_anywhere) = (1, true);
        self.painter.layout_job(job)
    }

    fn wrapped(&self, words: &str, pen: Pen) -> Arc<Galley> {
        let mut job = self.job(words, pen);
        (job.wrap.max_width, job.wrap.max_rows) = (self.points(pen.room), 8);
        for section in &mut job.sections {
            section.format.line_height = Some(self.points(pen.size * 1.5));
        }
        self.painter.layout_job(job)
    }

    fn job(&self, words: &str, pen: Pen) -> LayoutJob {
        // Spaced capitals are for Latin letters. Chinese has none, and needs the size instead.
        let capitals = pen.capitals && !words.chars().any(|c| c >= '\u{2e80}');
        let size = if pen.capitals && !capitals { pen.size * 1.15 } else { pen.size };
        // Half-pixel steps keep the atlas from filling with sizes while the window is dragged.
        let pixels = ((size * self.scale() * 2.0).round() / 2.0).clamp(1.0, LARGEST_PIXELS);
        let font = FontId::new(self.points(pixels / self.scale()), pen.face.family());
        let mut format = TextFormat::simple(font, pen.colour);
        format.extra_letter_spacing = if capitals { self.points(size * 0.1) } else { 0.0 };
        LayoutJob::single_section(
            if capitals { words.to_uppercase() } else { words.into() },
            format,
        )
    }
}

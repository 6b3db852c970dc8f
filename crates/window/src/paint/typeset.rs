//! Laying words out in a pen's room, as egui's galleys.

use std::sync::Arc;

use egui::text::LayoutJob;
use egui::{FontId, Galley, Painter, TextFormat, Vec2};

use super::pen::Pen;

/// The largest glyph, in pixels. Larger ones would not fit egui's atlas.
const LARGEST_PIXELS: f32 = 400.0;
/// Text shrinks to this size to fit, or by a fifth if it is small already. Then it is cut short.
const SMALLEST_SIZE: f32 = 12.0;
const MOST_LINES_A_PARAGRAPH: usize = 40;
/// A label shrinks by up to this share before it takes a second line.
const LABEL_SHRINKS_TO: f32 = 0.88;
/// Two lines of a label are no larger than this, so that they fit where a button has one.
const LARGEST_ON_TWO_LINES: f32 = 15.0;
/// Unicode's blocks for Chinese, Japanese and Korean start here.
const FIRST_CJK: char = '\u{2e80}';

/// Lays text out for one canvas, whose units its pens are in.
pub struct Typesetter<'a> {
    pub painter: &'a Painter,
    /// How many physical pixels make a unit.
    pub scale: f32,
}

impl Typesetter<'_> {
    /// Sets words on one line, which shrinks and is then cut short to fit the pen's room.
    pub fn line(&self, words: &str, pen: Pen) -> Arc<Galley> {
        let full_size = self.painter.layout_job(self.job(words, pen));
        let share = pen.room / self.size_of(&full_size).x;
        if share >= 1.0 || share.is_nan() {
            return full_size;
        }
        let smallest = SMALLEST_SIZE.min(pen.size * 0.8);
        // Sizes are rounded to half a pixel, and rounding up must not make the line too long again.
        let size = (pen.size * share).max(smallest) - 0.5 / self.scale;
        let mut job = self.job(words, pen.sized(size));
        job.wrap.max_width = self.points(pen.room.max(0.0));
        job.wrap.max_rows = 1;
        job.wrap.break_anywhere = true;
        self.painter.layout_job(job)
    }

    /// Sets words on one line if they fit it, and otherwise on two.
    pub fn label(&self, words: &str, pen: Pen) -> Arc<Galley> {
        let share = pen.room / self.size_of(&self.painter.layout_job(self.job(words, pen))).x;
        let size = if share >= 1.0 || share.is_nan() {
            pen.size
        } else if share >= LABEL_SHRINKS_TO && pen.size * share >= SMALLEST_SIZE {
            pen.size * share - 0.5 / self.scale
        } else if pen.size > 1.3 * LARGEST_ON_TWO_LINES {
            pen.size * 0.7
        } else {
            pen.size.min(LARGEST_ON_TWO_LINES)
        };
        let mut job = self.job(words, pen.sized(size));
        job.wrap.max_width = self.points(pen.room.max(0.0)) + 0.5;
        job.wrap.max_rows = 2;
        job.halign = pen.align;
        for section in &mut job.sections {
            section.format.line_height = Some(self.points(size * 1.2));
        }
        self.painter.layout_job(job)
    }

    /// Wraps words to the pen's room.
    pub fn paragraph(&self, words: &str, pen: Pen) -> Arc<Galley> {
        let mut job = self.job(words, pen);
        job.wrap.max_width = self.points(pen.room);
        job.wrap.max_rows = MOST_LINES_A_PARAGRAPH;
        for section in &mut job.sections {
            section.format.line_height = Some(self.points(pen.size * 1.5));
        }
        self.painter.layout_job(job)
    }

    /// The size of a galley, in the canvas's units.
    pub fn size_of(&self, galley: &Galley) -> Vec2 {
        galley.size() / self.points(1.0)
    }

    fn points(&self, length: f32) -> f32 {
        length * self.scale / self.painter.pixels_per_point()
    }

    fn job(&self, words: &str, pen: Pen) -> LayoutJob {
        if !pen.capitals {
            return LayoutJob::single_section(words.to_owned(), self.format(pen));
        }
        // Spaced capitals are for Latin letters. Chinese has none, and needs the size instead.
        if words.chars().any(|letter| letter >= FIRST_CJK) {
            let format = self.format(pen.sized(pen.size * 1.15));
            return LayoutJob::single_section(words.to_owned(), format);
        }
        let mut format = self.format(pen);
        format.extra_letter_spacing = self.points(pen.size * 0.1);
        LayoutJob::single_section(words.to_uppercase(), format)
    }

    fn format(&self, pen: Pen) -> TextFormat {
        // Half-pixel steps keep the atlas from filling with sizes while the window is dragged.
        let pixels = ((pen.size * self.scale * 2.0).round() / 2.0).clamp(1.0, LARGEST_PIXELS);
        let font = FontId::new(self.points(pixels / self.scale), pen.face.family());
        TextFormat::simple(font, pen.colour)
    }
}

/// Each way to make two lines of some words. Chinese breaks between any characters, but a word of up
/// to four is kept whole.
pub fn ways_to_break(words: &str) -> Vec<(&str, &str)> {
    let is_long = words.chars().count() > 4;
    let mut ways = Vec::new();
    for (start, letter) in words.char_indices().skip(1) {
        if letter == ' ' || (letter >= FIRST_CJK && is_long) {
            let (first, second) = words.split_at(start);
            ways.push((first, second.trim_start()));
        }
    }
    ways
}

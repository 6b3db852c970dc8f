//! Writing pages as digits.

use crate::action::Action;
use crate::comment;
use crate::digits::Writer;
use crate::fault::Fault;
use crate::field::Field;
use crate::grid::{HEIGHT, NO_CHANGE, cell_count};
use crate::page::{MOST_PAGES, Page};

/// Writes a fumen of version 115, in which every page locks its piece.
pub fn encode(pages: &[Page]) -> Result<String, Fault> {
    if pages.len() > MOST_PAGES {
        return Err(Fault::TooManyPages);
    }
    let mut encoder = Encoder::default();
    let mut last_comment = "";
    for (index, page) in pages.iter().enumerate() {
        encoder.write_field(&page.field);
        // A quiz would advance by itself, but not to pieces that it has not heard of.
        let has_comment = *page.comment != *last_comment || last_comment.starts_with("#Q=");
        let action =
            Action { piece: page.piece, coloured: index == 0, has_comment, ..Action::default() };
        action.write(&mut encoder.writer);
        if has_comment {
            comment::write(&page.comment, &mut encoder.writer);
        }
        encoder.field.lock(page.piece);
        last_comment = &page.comment;
    }
    Ok(encoder.writer.finish("v115@"))
}

#[derive(Default)]
struct Encoder {
    writer: Writer,
    /// The field that a reader has at this point.
    field: Field,
    /// If the last field was unchanged, the place of the digit that counts the pages after it which
    /// leave theirs out.
    repeat_digit: Option<usize>,
}

impl Encoder {
    fn write_field(&mut self, field: &Field) {
        let is_unchanged = *field == self.field;
        if is_unchanged
            && let Some(place) = self.repeat_digit
            && self.writer.increase_digit(place)
        {
            return;
        }
        let mut changes = Vec::new();
        for (new, old) in field.cells().zip(self.field.cells()) {
            changes.push(NO_CHANGE + new - old);
        }
        for run in changes.chunk_by(u8::eq) {
            self.writer.write(usize::from(run[0]) * cell_count(HEIGHT) + run.len() - 1, 2);
        }
        self.repeat_digit = None;
        if is_unchanged {
            self.repeat_digit = Some(self.writer.digit_count());
            self.writer.write(0, 1);
        }
        self.field = field.clone();
    }
}

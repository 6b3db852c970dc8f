//! Writing.

use crate::digits::Writer;
use crate::field::{HEIGHT, WIDTH};
use crate::mino::KINDS;
use crate::{Fault, Field, MOST_PAGES, Mino, Page, comment};

const CELLS: usize = (HEIGHT + 1) * WIDTH;
const COLOURED: usize = 4;
const HAS_COMMENT: usize = 8;

/// Every page locks its piece.
pub fn encode(pages: &[Page]) -> Result<String, Fault> {
    if pages.len() > MOST_PAGES {
        return Err(Fault::TooManyPages);
    }
    // The counter is the digit that says how many more pages leave out their field.
    let (mut writer, mut before, mut counter, mut said) =
        (Writer::default(), Field::default(), None::<usize>, "");
    for (index, page) in pages.iter().enumerate() {
        let mut field = page.field.clone();
        let is_same = field == before;
        if let Some(digit) = counter.filter(|&digit| is_same && writer.0[digit] < 63) {
            writer.0[digit] += 1;
        } else {
            let changes: Vec<u8> = field
                .cells_mut(HEIGHT)
                .zip(before.cells_mut(HEIGHT))
                .map(|(new, old)| 8 + *new - *old)
                .collect();
            changes
                .chunk_by(u8::eq)
                .for_each(|run| writer.write(usize::from(run[0]) * CELLS + run.len() - 1, 2));
            counter = is_same.then_some(writer.0.len());
            writer.write(0, is_same.into());
        }
        // A quiz would advance by itself, but not to pieces that it has not heard of.
        let has_comment = *page.comment != *said || said.starts_with("#Q=");
        let flags = usize::from(index == 0) * COLOURED + usize::from(has_comment) * HAS_COMMENT;
        writer.write(flags * KINDS * CELLS + page.piece.map_or(0, Mino::packed), 3);
        if has_comment {
            comment::write(&page.comment, &mut writer);
        }
        field.lock(page.piece);
        (before, said) = (field, &page.comment);
    }
    Ok(writer.finish("v115@"))
}

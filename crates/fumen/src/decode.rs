//! Reading pages from digits.

use crate::digits::Reader;
use crate::field::{LETTERS, WIDTH};
use crate::mino::KINDS;
use crate::{Field, Flaw, Mino, Page, Quiz, comment};

#[derive(Clone)]
pub struct Decoder {
    /// The rows of the field, which depend on the version.
    height: usize,
    /// What the next page has, unless it says otherwise.
    next: Page,
    /// How many more pages leave out their field.
    unchanged: usize,
}

impl Decoder {
    pub fn new(height: usize) -> Self {
        Self { height, next: Page::default(), unchanged: 0 }
    }

    /// Whether the pages so far have said that more follow.
    pub fn expects_more_pages(&self) -> bool {
        self.unchanged > 0
    }

    fn cells(&self) -> usize {
        (self.height + 1) * WIDTH
    }

    fn change(&mut self, reader: &mut Reader<'_>, field: &mut Field) -> Result<(), Flaw> {
        let (all, mut cells) = (self.cells(), field.cells_mut(self.height).peekable());
        while cells.peek().is_some() {
            let run = reader.read(2)?;
            let (change, length) = ((run / all) as i8 - 8, run % all + 1);
            for _ in 0..length {
                let cell = cells.next().ok_or(Flaw::Field)?;
                *cell = cell
                    .checked_add_signed(change)
                    .filter(|&new| usize::from(new) < LETTERS.len())
                    .ok_or(Flaw::Field)?;
            }
            if (change, length) == (0, all) {
                self.unchanged = reader.read(1)?;
            }
        }
        Ok(())
    }

    pub fn page(&mut self, reader: &mut Reader<'_>) -> Result<Page, Flaw> {
        let mut page = self.next.clone();
        match self.unchanged.checked_sub(1) {
            Some(left) => self.unchanged = left,
            None => self.change(reader, &mut page.field)?,
        }
        let (action, pieces) = (reader.read(3)?, KINDS * self.cells());
        let [rises, mirrors, _coloured, has_comment, floats] =
            std::array::from_fn(|bit| (action / pieces) >> bit & 1 == 1);
        page.piece = Mino::read(action % pieces, self.height)?;
        if has_comment {
            page.comment = comment::read(reader)?.into();
        }

        self.next = page.clone();
        if let Some(quiz) = Quiz::read(&page.comment) {
            self.next.comment = quiz.after(page.piece.filter(|_| !floats).map(Mino::letter)).into();
        }
        if !floats {
            self.next.field.lock(page.piece);
            if rises {
                self.next.field.rise();
            }
            if mirrors {
                self.next.field.mirror();
            }
        }
        Ok(page)
    }
}

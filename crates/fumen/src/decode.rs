//! Reading pages from digits.

use crate::action::Action;
use crate::comment;
use crate::digits::Reader;
use crate::fault::Flaw;
use crate::field::Field;
use crate::grid::{LETTERS, NO_CHANGE, cell_count};
use crate::mino::Mino;
use crate::page::Page;
use crate::quiz::Quiz;

#[derive(Clone)]
pub struct Decoder {
    /// The rows of the field, which depend on the version.
    height: usize,
    /// What the next page has, unless it says otherwise.
    next: Page,
    /// How many more pages leave out their field.
    unchanged_pages: usize,
}

impl Decoder {
    pub fn new(height: usize) -> Self {
        Self { height, next: Page::default(), unchanged_pages: 0 }
    }

    /// Whether the pages so far have said that more follow.
    pub fn expects_more_pages(&self) -> bool {
        self.unchanged_pages > 0
    }

    pub fn page(&mut self, reader: &mut Reader<'_>) -> Result<Page, Flaw> {
        let mut page = self.next.clone();
        if self.unchanged_pages > 0 {
            self.unchanged_pages -= 1;
        } else {
            self.read_changes(reader, &mut page.field)?;
        }
        let action = Action::read(reader, self.height)?;
        page.piece = action.piece;
        if action.has_comment {
            page.comment = comment::read(reader)?.into();
        }
        self.next = page_after(&page, action);
        Ok(page)
    }

    /// Reads runs until every cell of the field has had its change.
    fn read_changes(&mut self, reader: &mut Reader<'_>, field: &mut Field) -> Result<(), Flaw> {
        let cell_count = cell_count(self.height);
        let mut cells = field.cells_mut(self.height).peekable();
        while cells.peek().is_some() {
            let run = reader.read(2)?;
            let change = (run / cell_count) as i8 - NO_CHANGE as i8;
            let length = run % cell_count + 1;
            for _ in 0..length {
                let cell = cells.next().ok_or(Flaw::Field)?;
                *cell = match cell.checked_add_signed(change) {
                    Some(number) if usize::from(number) < LETTERS.len() => number,
                    _ => return Err(Flaw::Field),
                };
            }
            if change == 0 && length == cell_count {
                self.unchanged_pages = reader.read(1)?;
            }
        }
        Ok(())
    }
}

/// What a page leaves for the next to start from.
fn page_after(page: &Page, action: Action) -> Page {
    let mut next = page.clone();
    let locked = if action.floats { None } else { page.piece };
    if let Some(quiz) = Quiz::read(&page.comment) {
        next.comment = quiz.after(locked.map(Mino::letter)).into();
    }
    if !action.floats {
        next.field.lock(locked);
        if action.rises {
            next.field.rise();
        }
        if action.mirrors {
            next.field.mirror();
        }
    }
    next
}

//! Reading.

use crate::digits::Reader;
use crate::field::{HEIGHT, LETTERS, WIDTH};
use crate::mino::KINDS;
use crate::{Fault, Field, Flaw, LONGEST, MOST_PAGES, Mino, Page, Quiz, comment};

/// Each version, with the rows of its field.
const VERSIONS: [(&str, usize); 2] = [("115@", HEIGHT), ("110@", 21)];

/// Reads a fumen, bare or within a URL.
pub fn decode(text: &str) -> Result<Vec<Page>, Fault> {
    if text.len() > LONGEST {
        return Err(Fault::TooLong);
    }
    let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
    let mut marks = VERSIONS.iter().flat_map(|&(version, height)| {
        ['v', 'm', 'd'].map(|view| (format!("{view}{version}"), height))
    });
    let found = marks.find_map(|(mark, height)| Some((text.split_once(&mark)?.1, height)));
    let (data, height) = found.ok_or(Fault::NotAFumen)?;
    let reader = Reader::new(data.split(['&', '#']).next().unwrap_or(data));
    let mut decoder = Decoder { reader: reader?, height, next: Page::default(), unchanged: 0 };
    let mut pages = Vec::new();
    while pages.is_empty() || !decoder.reader.is_empty() {
        if pages.len() == MOST_PAGES {
            return Err(Fault::TooManyPages);
        }
        pages.push(decoder.page().map_err(|flaw| Fault::Broken(pages.len() + 1, flaw))?);
    }
    Ok(pages)
}

struct Decoder {
    reader: Reader,
    height: usize,
    /// What the next page has, unless it says otherwise.
    next: Page,
    /// How many more pages leave out their field.
    unchanged: usize,
}

impl Decoder {
    fn cells(&self) -> usize {
        (self.height + 1) * WIDTH
    }

    fn change(&mut self, field: &mut Field) -> Result<(), Flaw> {
        let (all, mut cells) = (self.cells(), field.cells_mut(self.height).peekable());
        while cells.peek().is_some() {
            let run = self.reader.read(2)?;
            let (change, length) = ((run / all) as i8 - 8, run % all + 1);
            for _ in 0..length {
                let cell = cells.next().ok_or(Flaw::Field)?;
                *cell = cell
                    .checked_add_signed(change)
                    .filter(|&new| usize::from(new) < LETTERS.len())
                    .ok_or(Flaw::Field)?;
            }
            if (change, length) == (0, all) {
                self.unchanged = self.reader.read(1)?;
            }
        }
        Ok(())
    }

    fn page(&mut self) -> Result<Page, Flaw> {
        let mut page = self.next.clone();
        match self.unchanged.checked_sub(1) {
            Some(left) => self.unchanged = left,
            None => self.change(&mut page.field)?,
        }
        let (action, pieces) = (self.reader.read(3)?, KINDS * self.cells());
        let [rises, mirrors, _coloured, has_comment, floats] =
            std::array::from_fn(|bit| (action / pieces) >> bit & 1 == 1);
        page.piece = Mino::read(action % pieces, self.height)?;
        if has_comment {
            page.comment = comment::read(&mut self.reader)?.into();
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

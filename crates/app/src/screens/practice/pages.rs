//! A fumen that was pasted, and one page of it.

use std::rc::Rc;

use fangkuai_datafile::printable;
use fangkuai_engine::{Cell, Well};
use fangkuai_fumen::{Mino, Page, Quiz};

use crate::fumen::{self, Refusal};
use crate::text::Text;
use crate::view::field::Mark;
use crate::view::study::StudyView;

#[derive(Clone, PartialEq)]
pub struct FumenPage {
    /// Never empty. Every step of the history shares them.
    pub all: Rc<[Page]>,
    /// Its place among them, from 0.
    pub place: usize,
}

impl FumenPage {
    pub fn first_of(all: Vec<Page>) -> Self {
        Self { all: all.into(), place: 0 }
    }

    pub fn has_others(&self) -> bool {
        self.all.len() > 1
    }

    /// The page so many on, if there is one.
    pub fn turned(&self, step: i8) -> Option<Self> {
        let place =
            self.place.checked_add_signed(step.into()).filter(|&place| place < self.all.len())?;
        Some(Self { all: self.all.clone(), place })
    }

    /// Gives a game the page's field, and the pieces that the fumen names.
    pub fn arrange(&self, well: &mut Well) -> Result<(), Refusal> {
        fumen::arrange(well, &self.all[self.place..])
    }

    pub fn piece(&self) -> Option<Mino> {
        self.all[self.place].piece
    }

    /// What the page says, apart from its pieces.
    pub fn words(&self) -> &str {
        Quiz::words_in(&self.all[self.place].comment)
    }

    /// The page's own piece is marked only while the position `is_as_pasted`.
    pub fn describe(&self, is_as_pasted: bool, study: &mut StudyView<'_>, text: &Text) {
        let number = (self.place + 1).to_string();
        let count = self.all.len().to_string();
        study.add_to_caption(&text.fill("page-of", &[("page", &number), ("pages", &count)]));
        if is_as_pasted && let Some(piece) = self.piece() {
            study.mark(piece.cells().into_iter().map(|(x, y)| (Cell { x, y }, Mark::Better)));
        }
        if !self.words().is_empty() {
            study.lines.truncate(1);
            study.lines.push(printable(self.words()));
        }
    }
}

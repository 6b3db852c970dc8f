//! A fumen that was pasted, and the page of it that is in view.

use fangkuai_datafile::printable;
use fangkuai_engine::Cell;
use fangkuai_fumen::{Page, Quiz};

use super::history::Cause;
use super::training::Training;
use crate::fumen::{self, Refusal};
use crate::text::Text;
use crate::view::field::Mark;
use crate::view::study::StudyView;

pub struct Pages {
    /// Never empty.
    all: Vec<Page>,
    shown: usize,
}

impl Pages {
    /// Puts the first page on the room's board.
    pub fn open(all: Vec<Page>, training: &mut Training) -> Result<Self, Refusal> {
        let mut pages = Self { all, shown: 0 };
        pages.turn(0, training)?;
        Ok(pages)
    }

    pub fn are_several(&self) -> bool {
        self.all.len() > 1
    }

    pub fn turn(&mut self, step: i8, training: &mut Training) -> Result<(), Refusal> {
        let wanted = self.shown.saturating_add_signed(step.into()).min(self.all.len() - 1);
        let mut well = training.board.history.well().clone();
        fumen::arrange(&mut well, &self.all[wanted..])?;
        self.shown = wanted;
        training.change(well, Cause::Arranged);
        Ok(())
    }

    pub fn describe(&self, training: &Training, study: &mut StudyView<'_>, text: &Text) {
        let number = (self.shown + 1).to_string();
        let count = self.all.len().to_string();
        study.add_to_caption(&text.fill("page-of", &[("page", &number), ("pages", &count)]));

        let page = &self.all[self.shown];
        // Until the position is changed, a page shows its own piece.
        if training.board.history.cause() == Cause::Arranged
            && let Some(piece) = page.piece
        {
            study.mark(piece.cells().into_iter().map(|(x, y)| (Cell { x, y }, Mark::Better)));
        }
        if !page.comment.is_empty() && Quiz::read(&page.comment).is_none() {
            study.lines.truncate(1);
            study.lines.push(printable(&page.comment));
        }
    }
}

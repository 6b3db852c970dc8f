//! Games that are over, and are not done with yet.

use std::path::Path;
use std::rc::Rc;

use fangkuai_library::files::{Files, Played};
use fangkuai_library::records::Entry;

use crate::coach::backlog::Backlog;
use crate::coach::game_review::GameReview;
use crate::outbox::Outbox;
use crate::stores::shared::Shared;
use crate::summary::Summary;

#[derive(Default)]
pub struct PastGames {
    /// The game that was left last, which can be retried and has results to look at.
    last: Option<Rc<Summary>>,
    pub backlog: Backlog,
    /// The reviews of the game that was opened last, one for each side that was asked for. A match
    /// takes seconds to review, and its screens lead back and forth.
    opened: Vec<Shared<GameReview>>,
}

impl PastGames {
    pub fn last(&self) -> Option<Rc<Summary>> {
        self.last.clone()
    }

    /// Notes the game that has just been left, and has it reviewed. One that was never played has no
    /// summary.
    pub fn remember(&mut self, summary: Option<Rc<Summary>>) {
        if let Some(summary) = &summary {
            self.backlog.push(summary.review.clone());
        }
        self.last = summary;
    }

    /// The review of one side of a game, if it is at hand.
    pub fn review_of(&self, played: &Played, player: usize) -> Option<Shared<GameReview>> {
        let last = self.last.as_ref().map(|last| &last.review);
        let mut all = self.opened.iter().chain(last).chain(self.backlog.begun());
        all.find(|review| review.borrow().is_of(played) && review.borrow().player == player)
            .cloned()
    }

    /// Keeps a review that has been opened. One whose notes are owed goes on after its screen is left.
    pub fn keep_review(&mut self, review: &Shared<GameReview>) {
        let played = review.borrow().played.clone();
        self.opened.retain(|other| other.borrow().is_of(&played) && !Rc::ptr_eq(other, review));
        self.opened.push(review.clone());
        if review.borrow().file().is_some() {
            self.backlog.push(review.clone());
        }
    }

    /// The player has taken another name in TETR.IO matches, so other sides of them are owed notes.
    pub fn forget_matches(&mut self) {
        self.opened.clear();
        self.backlog.forget_matches();
    }

    /// The player has deleted this game.
    pub fn forget(&mut self, entry: &Entry) {
        self.opened.clear();
        self.last.take_if(|last| last.entry.is_copy_of(entry));
        if let Some(path) = &entry.record {
            self.backlog.forget(path);
        }
    }

    /// Deletes one of the player's rule files, whose game can then no longer be retried.
    pub fn delete_rule_file(&mut self, path: &Path, files: &Files, outbox: &mut Outbox) {
        if outbox.report_deletion(files.remove(path)) {
            self.last.take_if(|last| last.game.path.as_deref() == Some(path));
        }
    }
}

//! Games that are over, and are not done with yet.

use std::path::Path;
use std::rc::Rc;

use fangkuai_library::records::Entry;

use crate::coach::backlog::Backlog;
use crate::summary::Summary;

#[derive(Default)]
pub struct PastGames {
    /// The game that was left last, which can be retried and has results to look at.
    last: Option<Rc<Summary>>,
    pub backlog: Backlog,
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

    /// The player has deleted this game.
    pub fn forget(&mut self, entry: &Entry) {
        self.last.take_if(|last| last.entry.is_copy_of(entry));
        if let Some(path) = &entry.record {
            self.backlog.forget(path);
        }
    }

    /// The player has deleted this rule file, so its game cannot be retried.
    pub fn forget_rule_file(&mut self, path: &Path) {
        self.last.take_if(|last| last.game.path.as_deref() == Some(path));
    }
}

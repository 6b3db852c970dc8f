//! The player's games that the coach has yet to finish with.
//!
//! Games are reviewed whether or not anyone looks, for the records and the puzzles. What is owed is
//! worked out from the library, as the recent games whose notes are missing or outdated, so a
//! review that was cut short in any way is taken up again.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use fangkuai_library::files::Played;
use fangkuai_library::records::{Library, Notebook, Notes};

use super::game_review::GameReview;
use crate::host::Host;
use crate::job::Job;
use crate::roster::own_side;
use crate::stores::shared::{Shared, share};

/// Older games than the last so many are reviewed only when the player asks.
const MOST_GAMES: usize = 100;

#[derive(Default)]
pub struct Backlog {
    /// The reviews that have begun. The last is worked on, and a screen may be showing it.
    begun: Vec<Shared<GameReview>>,
    /// The records of those that have not, the newest last.
    owed: Vec<PathBuf>,
    opening: Job<Option<(Played, PathBuf)>>,
    /// A record is opened only once a run, so that one that gives no notes is not tried for ever.
    tried: BTreeSet<PathBuf>,
}

impl Backlog {
    /// Has a review worked on before any other.
    pub fn push(&mut self, review: Shared<GameReview>) {
        self.begun.retain(|other| !Rc::ptr_eq(other, &review));
        self.begun.push(review);
    }

    /// Works out afresh what is owed.
    pub fn follow(&mut self, library: &Library) {
        let games = library.games().filter(|entry| entry.is_own() && entry.own.pieces > 0);
        let mut games = Vec::from_iter(games);
        games.sort_by_key(|entry| entry.date);
        let recent = &games[games.len().saturating_sub(MOST_GAMES)..];
        self.owed = recent.iter().filter_map(|entry| entry.record.clone()).collect();
        let is_owed = |path: &PathBuf| library.notes.of(path).is_none_or(Notes::is_outdated);
        self.owed.retain(|path| is_owed(path) && !self.tried.contains(path));
    }

    pub fn begun(&self) -> &[Shared<GameReview>] {
        &self.begun
    }

    /// Gives up all work on TETR.IO matches, since the player has taken another name in them.
    pub fn forget_matches(&mut self) {
        self.begun.retain(|review| review.borrow().tetrio_name().is_none());
        self.owed.clear();
        self.tried.clear();
        self.opening = Job::default();
    }

    /// Gives up the review of a record that has been deleted.
    pub fn forget(&mut self, record: &Path) {
        self.begun.retain(|review| review.borrow().file() != Some(record));
    }

    pub fn is_empty(&self) -> bool {
        self.begun.is_empty() && self.owed.is_empty() && !self.opening.is_pending()
    }

    /// Does a slice of the work, and says whether that finished a review.
    pub fn update(&mut self, host: &Host, notebook: &mut Notebook) -> bool {
        if let Some(Some((played, path))) = self.opening.poll() {
            let player = own_side(&played, notebook.tetrio_name());
            self.begun.insert(0, share(GameReview::new(played, player, Some(path))));
        }
        if let Some(review) = self.begun.last() {
            review.borrow_mut().update(host, notebook);
        } else if !self.opening.is_pending()
            && let Some(path) = self.owed.pop()
            && notebook.lacks(&host.files, &path)
        {
            self.tried.insert(path.clone());
            // A record that does not verify is reported when the player opens it.
            self.opening = Job::start(host, |files| Some((files.played(&path).ok()?, path)));
        }
        self.begun.pop_if(|review| review.borrow().is_done()).is_some()
    }
}

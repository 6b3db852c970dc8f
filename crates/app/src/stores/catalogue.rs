//! The games that can be started, and those that can be continued.

use std::path::PathBuf;

use fangkuai_engine::{FileError, RuleSet};
use fangkuai_library::catalogue::{self, Listing, Playable};
use fangkuai_library::records::suspended::{self, Suspended};
use fangkuai_library::theme::Scenery;

use super::scores::Scores;
use crate::host::Host;
use crate::job::Job;
use crate::outbox::Outbox;

pub struct Catalogue {
    /// They never change, so they are read only once.
    built_in: Vec<Listing>,
    /// The built-in games, and then the player's own.
    listings: Vec<Listing>,
    /// The games that were put aside, the newest first.
    suspended: Vec<Suspended>,
    /// Games put aside that turned out not to replay, and are not offered again.
    refused: Vec<PathBuf>,
    host: Host,
}

impl Catalogue {
    /// It lists nothing until [`Catalogue::refresh`].
    pub fn new(host: &Host) -> Self {
        Self {
            built_in: read_built_in(host),
            listings: Vec::new(),
            suspended: Vec::new(),
            refused: Vec::new(),
            host: host.clone(),
        }
    }

    /// Looks in the player's folders again, and gives the faulty files.
    pub fn refresh(&mut self, scores: &Scores) -> Vec<FileError> {
        self.listings = catalogue::with_own(&self.host.files, &self.built_in);
        let mut problems = Vec::new();
        for listing in &self.listings {
            if let Err(error) = &listing.game {
                problems.push(error.clone());
            }
        }
        self.suspended = suspended::list(&self.host.files, &mut problems);
        self.suspended.retain(|game| !self.refused.contains(&game.path));
        self.suspended.retain(|game| !scores.is_copy_of_unsaved(&game.path));
        self.drop_ended(scores);
        problems
    }

    /// A copy of a game that has ended may have been put back among those that were put aside.
    pub fn drop_ended(&mut self, scores: &Scores) {
        self.suspended.retain(|game| !scores.library.has_ended(&game.record));
    }

    pub fn refuse(&mut self, game: &Suspended) {
        self.refused.push(game.path.clone());
    }

    pub fn listings(&self) -> &[Listing] {
        &self.listings
    }

    pub fn suspended(&self) -> &[Suspended] {
        &self.suspended
    }

    /// Every game that works, as its file has it.
    pub fn games(&self) -> impl Iterator<Item = &Playable> {
        self.listings.iter().filter_map(|listing| listing.game.as_ref().ok())
    }

    pub fn named(&self, name: &str) -> Option<&Playable> {
        self.games().find(|game| game.rule_set.name() == name)
    }

    /// The scenery of the built-in games, which the menus share.
    pub fn scenery(&self) -> Option<&Scenery> {
        self.built_in.iter().find_map(|listing| listing.game.as_ref().ok()?.theme.scenery.as_ref())
    }

    /// A record's rules, in the theme that they have here. If that is lost, the player is told.
    pub fn playable_for(&self, rule_set: &RuleSet, outbox: &mut Outbox) -> Playable {
        let files = &self.host.files;
        // The game that is on offer under the record's name knows where its theme is.
        if let Some(game) = self.named(rule_set.name()) {
            let variant = game.with_variant(files, rule_set.clone());
            return variant.unwrap_or_else(|_| game.with(rule_set.clone()));
        }
        let (game, lost_theme) = Playable::recorded(files, rule_set);
        if let Some(error) = lost_theme {
            outbox.report_unreadable(&error);
        }
        game
    }
}

/// Reading them is most of a launch, so another thread takes the later ones.
fn read_built_in(host: &Host) -> Vec<Listing> {
    const READ_HERE: usize = 5;
    let mut later = Job::start(host, |_| {
        Vec::from_iter(RuleSet::built_in_names().skip(READ_HERE).filter_map(RuleSet::built_in))
    });
    let first = RuleSet::built_in_names().take(READ_HERE).filter_map(RuleSet::built_in);
    // The wait is lazy, so that the themes of the first are read while the other thread works.
    let later = std::iter::once_with(|| later.wait().unwrap_or_default()).flatten();
    catalogue::with_themes(&host.files, first.chain(later))
}

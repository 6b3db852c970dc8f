//! Following a link that names a game, as a browser's address can.

use std::time::Duration;

use fangkuai_engine::FileError;
use fangkuai_library::catalogue::{self, Playable};
use fangkuai_library::files::Files;

use super::App;
use crate::destination::{Destination, NewGame};

impl App {
    /// Starts the game that a link names, or takes it up if it was put aside, as by a reload.
    /// Any other game in progress is put aside.
    pub fn follow_link(&mut self, rules: &str, seed: Option<&str>, now: Duration) {
        self.put_aside(now);
        let link = read_link(rules, seed, &self.stores.host.files);
        let Some((game, chosen_seed)) = self.outbox.attempt("notice-bad-link", link) else {
            return;
        };
        self.outbox.withdraw(&["notice-bad-link"]);
        self.stack.pop_all();
        self.stores.scores.borrow_mut().catch_up(&mut self.outbox);
        self.stack.home.refresh();

        let game = game.as_chosen(&self.stores.host.files, &self.settings());
        let catalogue = self.stores.catalogue.borrow();
        let destination =
            match catalogue.suspended().iter().find(|old| old.is_game_of(&game, chosen_seed)) {
                Some(suspended) => Destination::Continue(Box::new(suspended.clone())),
                None => Destination::NewGame(Box::new(NewGame { game, chosen_seed, retry: None })),
            };
        drop(catalogue);
        self.router().open(destination);
    }
}

fn read_link(
    rules: &str,
    seed: Option<&str>,
    files: &Files,
) -> Result<(Playable, Option<u64>), FileError> {
    let game = catalogue::find(files, rules)?;
    let Some(seed) = seed else { return Ok((game, None)) };
    match seed.parse() {
        Ok(seed) => Ok((game, Some(seed))),
        Err(_) => {
            Err(FileError::new("", format!("the seed must be a whole number from 0, not `{seed}`")))
        }
    }
}

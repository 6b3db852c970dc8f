//! What a browser's address and history need: following a link, going back, and returning to a place.

use std::path::PathBuf;
use std::time::Duration;

use fangkuai_datafile::{error_in_file, words};
use fangkuai_engine::FileError;
use fangkuai_library::catalogue::{self, Playable};
use fangkuai_library::draft::Draft;
use fangkuai_library::files::Files;
use fangkuai_library::records::GameId;
use fangkuai_library::records::suspended::Suspended;
use fangkuai_online::link::ServerLink;
use fangkuai_room::link::Link;

use super::{App, tabs};
use crate::destination::{Destination, Load, NewGame};
use crate::notice::{ABOUT_ROOMS, Notice};
use crate::place::Place;
use crate::screens::home::command::HomeCommand;
use crate::screens::records::RecordsCommand;
use crate::screens::records::tables::Page;
use crate::tab::Tab;
use crate::visit::Invitation;
use crate::wording::rooms::link_fault;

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
        self.stack.overlay = None;
        self.stack.pop_all(&mut self.outbox);
        self.stores.scores.borrow_mut().catch_up(&mut self.outbox);
        self.stack.home.refresh();

        let game = game.as_chosen(&self.stores.host.files, &self.settings());
        let catalogue = self.stores.catalogue.borrow();
        let destination =
            match catalogue.suspended().iter().find(|old| old.is_game_of(&game, chosen_seed)) {
                Some(suspended) => Destination::Continue(Box::new(suspended.clone())),
                None => Destination::NewGame(Box::new(NewGame::new(game, chosen_seed))),
            };
        drop(catalogue);
        self.router().open(destination);
    }

    /// Goes into the room of a link, or to a server's match, entry or player. Any game in progress is put aside, and any other room is left.
    pub fn join(&mut self, link: &str, is_watcher: bool, now: Duration) {
        self.put_aside(now);
        self.outbox.withdraw(ABOUT_ROOMS);
        let read = match ServerLink::find(link) {
            Some(Ok(link)) => return self.router().open(Destination::Server(link.into())),
            Some(Err(fault)) => Err(fault),
            None => Link::read(link),
        };
        let link = match read {
            Ok(link) => link,
            Err(fault) => {
                self.outbox
                    .post(Notice::failure("notice-not-joined", link_fault(fault, &self.text)));
                return;
            }
        };
        let is_there =
            matches!(self.place(), Some(Place::Room(here, _)) if here == link.to_string());
        if !is_there {
            self.router().home();
            self.router().open(Destination::Room(Invitation { link, is_watcher, hosted: None }));
        }
    }

    /// Shows the game whose code a link has. Any game in progress is put aside.
    pub fn open_code(&mut self, code: &str, now: Duration) {
        self.put_aside(now);
        if self.stack.holds_game() && !matches!(self.place(), Some(Place::Room(..))) {
            self.router().home();
        }
        self.router().open(Destination::SharedGame(code.to_owned()));
    }

    /// How many times Back must be given to get home.
    pub fn depth(&self) -> usize {
        self.stack.depth()
    }

    /// Where the player is. Absent at home.
    pub fn place(&self) -> Option<Place> {
        self.stack.place()
    }

    /// Goes from home to where the player was before a reload, if that is still there.
    pub fn return_to(&mut self, place: &Place, now: Duration) {
        self.update(now);
        match place {
            Place::Tab(id) => {
                if let Some(tab) =
                    tabs::reachable(&self.stack).into_iter().find(|tab| tab.label == id)
                {
                    self.open_tab(tab);
                }
            }
            Place::History => {
                self.open_tab(Tab::RECORDS);
                self.obey(&RecordsCommand::OpenTable(0).into());
                self.obey(&RecordsCommand::TurnTo(Page::History as usize).into());
            }
            Place::NewGame(rules, seed) => {
                self.follow_link(rules, seed.map(|seed| seed.to_string()).as_deref(), now);
            }
            Place::Game(rules, seed) => self.return_to_game(rules, *seed),
            Place::Practice(card) => {
                if self.stack.home.show_card(card) {
                    self.obey(&HomeCommand::Practise.into());
                }
            }
            Place::Learn(activity) => {
                self.open_tab(Tab::LEARN);
                self.router().open(Destination::Learn(activity.clone()));
            }
            Place::Editor(name) => self.return_to_editor(name),
            Place::Room(link, is_watcher) => self.join(link, *is_watcher, now),
            Place::Replay(id) => self.return_to_record(*id, Load::WatchFile),
            Place::Review(id) => self.return_to_record(*id, Load::ReviewFile),
        }
    }

    fn return_to_editor(&mut self, name: &str) {
        self.router().open(Destination::OwnGame(name.to_owned()));
        let catalogue = self.stores.catalogue.borrow();
        let listing = catalogue.listings().iter().find(|listing| listing.name == name);
        let path = listing.and_then(|listing| listing.file.clone());
        drop(catalogue);
        if let Some(Ok(draft)) = path.map(|path| Draft::open(&self.stores.host.files, &path)) {
            self.router().open(Destination::Editor(Box::new(draft)));
        }
    }

    fn return_to_game(&mut self, rules: &str, seed: u64) {
        let is_it = |game: &&Suspended| {
            game.record.rule_set().name() == rules && game.record.seed() == seed
        };
        let found = self.stores.catalogue.borrow().suspended().iter().find(is_it).cloned();
        if let Some(suspended) = found {
            self.router().open(Destination::Continue(Box::new(suspended)));
        }
    }

    fn return_to_record(&mut self, id: GameId, load: fn(PathBuf) -> Load) {
        let mut scores = self.stores.scores.borrow_mut();
        scores.wait_until_loaded(&mut self.outbox);
        let entry = scores.library.games().find(|entry| entry.id == Some(id));
        let path = entry.and_then(|entry| entry.record.clone());
        drop(scores);
        if let Some(path) = path {
            self.load(load(path));
        }
    }
}

fn read_link(
    rules: &str,
    seed: Option<&str>,
    files: &Files,
) -> Result<(Playable, Option<u64>), FileError> {
    let game = catalogue::find_by_name(files, rules)?;
    let Some(seed) = seed else { return Ok((game, None)) };
    match seed.parse() {
        Ok(seed) => Ok((game, Some(seed))),
        Err(_) => Err(error_in_file(
            "",
            words!(
                "the seed must be a whole number from 0, not `{seed}`",
                "种子必须是不小于 0 的整数，不能是 `{seed}`"
            ),
        )),
    }
}

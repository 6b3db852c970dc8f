//! Builds the screen that a [`Destination`] asks for, and puts it on the stack.

use std::path::PathBuf;
use std::time::Duration;

use fangkuai_engine::{Playback, Record};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::records::Notebook;
use fangkuai_library::records::suspended::Suspended;
use fangkuai_library::seat::Seats;

use super::stack::Stack;
use super::stores::Stores;
use crate::coach::game_review::GameReview;
use crate::controls::keymap::{Keymap, MOST_HANDS};
use crate::destination::{Destination, NewGame, ReviewStart};
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::roster::Roster;
use crate::scene::load_media;
use crate::screens::play::PlayScreen;
use crate::screens::play::scored_game::ScoredGame;
use crate::screens::replay::ReplayScreen;
use crate::screens::results::ResultsScreen;
use crate::screens::review::ReviewScreen;
use crate::session::controller::Controller;
use crate::stores::shared::{Shared, share};

pub struct Router<'a> {
    pub stack: &'a mut Stack,
    pub stores: &'a Stores,
    pub outbox: &'a mut Outbox,
    pub now: Duration,
    /// Whether the last press came from a pad, so that a new game's hints name its buttons.
    pub for_pad: bool,
}

impl Router<'_> {
    pub fn open(&mut self, destination: Destination) {
        // Results can come by themselves, and must not take away a question that is being read.
        if !matches!(destination, Destination::Results) {
            self.stack.overlay = None;
        }
        match destination {
            Destination::NewGame(new_game) => self.new_game(*new_game),
            Destination::Continue(suspended) => self.continue_game(&suspended),
            Destination::Results => self.results(),
            Destination::Replay(playback) => self.replay(*playback),
            Destination::Review(review, start) => self.review(review, start),
            Destination::ReviewRecord(record, start) => self.review_record(*record, start),
        }
    }

    pub fn home(&mut self) {
        self.stack.pop_all(self.outbox);
        self.stores.scores.borrow_mut().reload_if_stale();
        self.stack.home.refresh();
    }

    fn new_game(&mut self, new_game: NewGame) {
        let NewGame { game, chosen_seed, retry } = new_game;
        let is_retry = retry.is_some();
        let retry = retry.unwrap_or_default();
        let host = &self.stores.host;
        self.stack.home.focus_on(&game);

        let mut controller = self.controller_for(&game);
        if let Some(before) = retry.controller {
            controller.inherit(before);
        }
        let media = retry.media.unwrap_or_else(|| load_media(&game, &host.files, self.outbox));
        let game =
            ScoredGame::new(game, chosen_seed, media, &self.stores.settings.borrow().values, host);
        let mut screen = self.play_screen(game, controller);
        screen.begin(is_retry, self.now, self.outbox);
        self.stack.pop_all(self.outbox);
        self.stack.push(Box::new(screen), None);
    }

    fn continue_game(&mut self, suspended: &Suspended) {
        let Stores { host, scores, catalogue, settings, .. } = self.stores;
        scores.borrow_mut().catch_up(self.outbox);
        let is_over = !host.files.exists(&suspended.path)
            || scores.borrow().library.has_ended(&suspended.record);
        let claim = if is_over { None } else { host.files.claim(&suspended.path) };
        let Some(claim) = claim else {
            self.stack.home.refresh();
            self.outbox.post(Notice::news("notice-in-play", String::new()));
            return;
        };

        let game = catalogue.borrow().playable_for(suspended.record.rule_set(), self.outbox);
        let game = game.seated(Seats::from_words(&suspended.record.label().seats));
        let controller = self.controller_for(&game);
        let restored = ScoredGame::restore(
            suspended,
            game,
            claim,
            &settings.borrow().values,
            host,
            self.outbox,
        );
        let Some(game) = self.outbox.attempt("notice-unreadable", restored) else {
            catalogue.borrow_mut().refuse(suspended);
            self.stack.home.refresh();
            return;
        };
        self.outbox.withdraw(&["notice-in-play"]);
        let mut screen = self.play_screen(game, controller);
        screen.begin_paused(self.now, self.outbox);
        self.stack.pop_all(self.outbox);
        self.stack.push(Box::new(screen), None);
    }

    fn controller_for(&self, game: &Playable) -> Controller {
        let settings = &self.stores.settings.borrow().values;
        let keymap = Keymap::new(game.keyed(), settings);
        let on_pad = if keymap.hands == 1 {
            [self.for_pad; MOST_HANDS]
        } else {
            std::array::from_fn(|hand| self.stores.pads.borrow().has_one_for(hand))
        };
        Controller::new(keymap, Roster::new(game, settings).locals()).with_pads(on_pad)
    }

    fn play_screen(&self, game: ScoredGame, controller: Controller) -> PlayScreen {
        let Stores { host, settings, scores, past_games, .. } = self.stores;
        PlayScreen::new(
            game,
            controller,
            settings.clone(),
            scores.clone(),
            past_games.clone(),
            host.clone(),
        )
    }

    /// A game that was never played has no results, and leads home.
    fn results(&mut self) {
        let last = self.stores.past_games.borrow().last();
        let Some(summary) = last else {
            self.home();
            return;
        };
        let screen = ResultsScreen::new(
            summary,
            self.stores.settings.clone(),
            self.stores.host.front(),
            self.now,
        );
        self.stack.pop_all(self.outbox);
        self.stack.push(Box::new(screen), None);
    }

    /// One replay takes another's place, so that they do not pile up.
    fn replay(&mut self, playback: Playback) {
        let Stores { host, catalogue, settings, .. } = self.stores;
        let game = catalogue.borrow().playable_for(playback.record().rule_set(), self.outbox);
        let screen = ReplayScreen::new(
            playback,
            game,
            &settings.borrow().values,
            host,
            self.now,
            self.outbox,
        );
        if self.stack.page_as::<ReplayScreen>().is_some() {
            self.stack.pop(self.outbox);
        }
        self.stack.push(Box::new(screen), None);
    }

    fn review(&mut self, review: Shared<GameReview>, start: ReviewStart) {
        let Stores { host, catalogue, settings, scores, .. } = self.stores;
        let game = catalogue.borrow().playable_for(review.borrow().record.rule_set(), self.outbox);
        let mut screen =
            ReviewScreen::new(review, &game, settings.clone(), scores.clone(), host.clone());
        screen.open_at(start);
        self.stack.push(Box::new(screen), None);
    }

    fn review_record(&mut self, record: Record, start: ReviewStart) {
        // A replay that was opened from this very review goes back to it.
        if let Some(behind) = self.stack.page_behind_as::<ReviewScreen>()
            && behind.is_of(&record)
        {
            behind.open_at(start);
            self.stack.pop(self.outbox);
            return;
        }
        let file = self.file_owed_notes(&record);
        let player = Roster::of_record(&record).me();
        let review = share(GameReview::new(record, player, file));
        // The review of one of the player's own games goes on after its screen is left, and is kept.
        if review.borrow().file().is_some() {
            self.stores.past_games.borrow_mut().backlog.push(review.clone());
        }
        self.review(review, start);
    }

    /// A record's file, if it is one of the player's own games and has no notes yet.
    fn file_owed_notes(&mut self, record: &Record) -> Option<PathBuf> {
        let mut scores = self.stores.scores.borrow_mut();
        scores.wait_until_loaded(self.outbox);
        let entry = scores.library.entry_of(record).filter(|entry| entry.is_own())?;
        entry.record.clone().filter(|path| Notebook::lacks(&self.stores.host.files, path))
    }
}

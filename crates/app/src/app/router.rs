//! Builds the screen that a [`Destination`] asks for, and puts it on the stack.

use std::path::PathBuf;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_learn::rules::USUAL_GAME;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::files::Played;
use fangkuai_library::records::suspended::Suspended;
use fangkuai_library::seat::Seats;

use super::stack::Stack;
use super::stores::Stores;
use crate::activity::Activity;
use crate::coach::game_review::GameReview;
use crate::controls::keymap::{Keymap, MOST_HANDS};
use crate::destination::{Destination, NewGame, ReviewStart};
use crate::device::Device;
use crate::drill::Drill;
use crate::ghost::Ghost;
use crate::notice::Notice;
use crate::online::connection::Purpose;
use crate::online::server_visit::{ServerVisit, VisitPurpose};
use crate::outbox::Outbox;
use crate::place::Place;
use crate::reel::Reel;
use crate::roster::{Roster, own_side};
use crate::scene::load_media;
use crate::screen::AnyScreen;
use crate::screens::achievements::AchievementsScreen;
use crate::screens::exercise::ExerciseScreen;
use crate::screens::leaderboards::LeaderboardsScreen;
use crate::screens::learn::LearnScreen;
use crate::screens::online::OnlineScreen;
use crate::screens::play::PlayScreen;
use crate::screens::play::scored_game::ScoredGame;
use crate::screens::player_page::PlayerScreen;
use crate::screens::practice::PracticeScreen;
use crate::screens::replay::ReplayScreen;
use crate::screens::report::ReportScreen;
use crate::screens::results::ResultsScreen;
use crate::screens::review::ReviewScreen;
use crate::screens::room::{RoomScreen, RoomStores};
use crate::screens::whose_name::WhoseNameScreen;
use crate::session::controller::Controller;
use crate::stores::shared::{Shared, share};
use crate::tab::Tab;
use crate::text::Text;
use crate::visit::Invitation;
use crate::wording::imports::doubtful_boards;

pub struct Router<'a> {
    pub stack: &'a mut Stack,
    pub stores: &'a Stores,
    pub outbox: &'a mut Outbox,
    pub now: Duration,
    pub text: &'a Text,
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
            Destination::Race(ghost) => self.race(ghost),
            Destination::Room(invitation) => self.room(invitation),
            Destination::Server(visit) => self.server(visit),
            Destination::Achievements => {
                let screen = AchievementsScreen::new(self.stores.scores.clone());
                self.stack.push(Box::new(screen), Some(Tab::RECORDS));
            }
            Destination::Learn(activity) => self.activity(activity),
            Destination::Pack(name) => self.pack(&name),
            Destination::Fumen(pages) => {
                if let Some(mut room) = self.practice_room(Drill::Free) {
                    room.open_fumen(pages, self.text, self.outbox);
                    self.stack.push(Box::new(room), None);
                }
            }
            Destination::GameNamed(name) => self.game_named(&name),
            Destination::Card(name) => {
                if self.may_leave_for_a_game() {
                    self.home();
                    self.stack.home.show_card(&name);
                }
            }
            Destination::Editor(draft) => self.editor(*draft),
            Destination::Puzzle(game, well) => self.puzzle_editor(&game, &well),
            Destination::OwnGame(name) => self.own_game(&name),
            Destination::Share(game) => self.share(*game),
            Destination::SharedGame(words) => self.shared_game(&words),
            Destination::Host(game) => self.host(&game),
            Destination::Results => self.results(),
            Destination::Replay(reel, player) => self.replay(*reel, player),
            Destination::Review(review, start) => self.review(review, start),
            Destination::ReviewGame(played, player, start) => {
                self.review_game(played, player, start)
            }
        }
    }

    pub fn home(&mut self) {
        self.stack.pop_all(self.outbox);
        self.stores.scores.borrow_mut().reload_if_stale();
        self.stack.home.refresh();
    }

    fn new_game(&mut self, new_game: NewGame) {
        let NewGame { game, chosen_seed, retry, ghost } = new_game;
        let is_retry = retry.is_some();
        let retry = retry.unwrap_or_default();
        let host = &self.stores.host;
        self.stack.home.focus_on(&game);

        let mut controller = self.controller_for(&game);
        if let Some(before) = retry.controller {
            controller.inherit(before);
        }
        let media = retry.media.unwrap_or_else(|| load_media(&game, &host.files, self.outbox));
        let mut game =
            ScoredGame::new(game, chosen_seed, media, &self.stores.settings.borrow().values, host);
        if let Some(ghost) = ghost {
            game.race(ghost);
        }
        let mut screen = self.play_screen(game, controller);
        screen.begin(is_retry, self.now, self.outbox);
        self.stack.pop_all(self.outbox);
        self.stack.push(Box::new(screen), None);
    }

    /// A game or a room that is open behind the page would be thrown away, so the player is told instead.
    pub(super) fn may_leave_for_a_game(&mut self) -> bool {
        if self.stack.holds_game() {
            self.outbox.post(Notice::news("notice-finish-first", String::new()));
        }
        !self.stack.holds_game()
    }

    /// The pieces are fresh ones, so that the game counts like any other.
    fn race(&mut self, ghost: Rc<Ghost>) {
        if !self.may_leave_for_a_game() {
            return;
        }
        let rule_set = ghost.record().rule_set();
        let game = self.stores.catalogue.borrow().playable_for(rule_set, self.outbox);
        self.new_game(NewGame { ghost: Some(ghost), ..NewGame::new(game, None) });
    }

    fn game_named(&mut self, name: &str) {
        let Stores { host, catalogue, settings, scores, .. } = self.stores;
        if catalogue.borrow().named(name).is_none() {
            catalogue.borrow_mut().refresh(&scores.borrow());
        }
        let as_chosen = |game: &Playable| game.as_chosen(&host.files, &settings.borrow().values);
        let game = catalogue.borrow().named(name).map(as_chosen);
        if let Some(game) = game
            && self.may_leave_for_a_game()
        {
            self.new_game(NewGame::new(game, None));
        }
    }

    /// One lesson or puzzle takes another's place, so that Back leads to where the first was chosen.
    fn activity(&mut self, activity: Activity) {
        let Stores { host, settings, learning, .. } = self.stores;
        if let Activity::Drill(drill) = activity {
            self.drill(drill);
            return;
        }
        let follows_another = self.stack.page_as::<ExerciseScreen>().is_some();
        if !follows_another {
            learning.borrow_mut().read_packs(self.outbox);
        }
        let Some(screen) = ExerciseScreen::open(activity, learning, settings, host, self.now)
        else {
            self.outbox.post(Notice::news("notice-no-such-lesson", String::new()));
            return;
        };
        if follows_another {
            self.stack.pop(self.outbox);
        }
        self.stack.push(Box::new(screen), None);
    }

    fn drill(&mut self, drill: Drill) {
        let Some(room) = self.practice_room(drill) else { return };
        if room.is_empty() {
            self.outbox.post(Notice::news("puzzles-none", self.text.get("puzzles-none-about")));
        } else {
            self.stack.push(Box::new(room), None);
        }
    }

    fn practice_room(&mut self, drill: Drill) -> Option<PracticeScreen> {
        let Stores { host, settings, scores, catalogue, .. } = self.stores;
        let game = catalogue.borrow().named(USUAL_GAME)?.clone();
        let room = PracticeScreen::new(&game, drill, settings.clone(), scores, host, self.outbox);
        Some(room.at(Place::Learn(Activity::Drill(drill))))
    }

    fn pack(&mut self, name: &str) {
        self.home();
        self.stores.learning.borrow_mut().read_packs(self.outbox);
        let front_page = LearnScreen::front_page(self.stores.for_learn());
        self.stack.push(Box::new(front_page), Some(Tab::LEARN));
        if let Some(page) = LearnScreen::of_players_pack(name, self.stores.for_learn()) {
            self.stack.push(Box::new(page), Some(Tab::LEARN));
        }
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
            // The hints name a pad's buttons if the last press came from one.
            [self.text.device == Device::Pad; MOST_HANDS]
        } else {
            std::array::from_fn(|hand| self.stores.pads.borrow().has_one_for(hand))
        };
        Controller::new(keymap, Roster::new(game, settings).locals()).with_pads(on_pad)
    }

    fn play_screen(&self, game: ScoredGame, controller: Controller) -> PlayScreen {
        let Stores { host, settings, scores, past_games, online, .. } = self.stores;
        PlayScreen::new(
            game,
            controller,
            online.clone(),
            settings.clone(),
            scores.clone(),
            past_games.clone(),
            host.clone(),
        )
    }

    fn server(&mut self, visit: ServerVisit) {
        let Stores { host, settings, online, .. } = self.stores;
        self.home();
        online.borrow_mut().connect(
            &visit.address,
            &settings.borrow().values.player1.name,
            self.outbox,
        );
        let mut page: Option<Box<dyn AnyScreen>> = None;
        match visit.purpose {
            VisitPurpose::LookRound => {}
            VisitPurpose::QuickMatch => online.borrow_mut().start_search(),
            VisitPurpose::NewRoom { rules, is_private } => {
                online.borrow_mut().make_room(*rules, is_private)
            }
            VisitPurpose::Watch(id) => online.borrow_mut().fetch(id, Purpose::Watch),
            VisitPurpose::Player(id) => {
                page = Some(Box::new(PlayerScreen::new(id, online.clone(), host)))
            }
            VisitPurpose::Leaderboard(board) => {
                page = Some(Box::new(LeaderboardsScreen::new(
                    Some(board),
                    online.clone(),
                    settings.clone(),
                    host.clone(),
                )));
            }
        }
        let screen = OnlineScreen::new(online.clone(), settings.clone(), host.clone());
        self.stack.push(Box::new(screen), Some(Tab::ONLINE));
        if let Some(page) = page {
            self.stack.push(page, Some(Tab::ONLINE));
        }
    }

    fn room(&mut self, invitation: Invitation) {
        // Nobody who is in a room is to be called away to another.
        self.stores.online.borrow_mut().stop_search();
        let nodes = self.stores.online.borrow().nodes_of(&invitation.link.address);
        let Stores { host, settings, scores, catalogue, past_games, open_room, .. } = self.stores;
        catalogue.borrow_mut().refresh(&scores.borrow());
        let stores = RoomStores {
            settings: settings.clone(),
            scores: scores.clone(),
            catalogue: catalogue.clone(),
            past_games: past_games.clone(),
            open_room: open_room.clone(),
            host: host.clone(),
        };
        self.stack.push(Box::new(RoomScreen::new(invitation, nodes, stores)), None);
    }

    /// A game's rules in their theme. A room's rules can name no theme of the player's.
    fn playable_for(&mut self, played: &Played) -> Playable {
        match played {
            Played::Room(_) => Playable::from_a_room(&self.stores.host.files, played.rule_set()),
            _ => self.stores.catalogue.borrow().playable_for(played.rule_set(), self.outbox),
        }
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
            self.stores.online.clone(),
            self.stores.settings.clone(),
            self.stores.host.clone(),
            self.now,
            self.outbox,
        );
        self.stack.pop_all(self.outbox);
        self.stack.push(Box::new(screen), None);
    }

    /// One replay takes another's place, so that they do not pile up.
    fn replay(&mut self, reel: Reel, player: Option<usize>) {
        let Stores { host, settings, .. } = self.stores;
        let played = reel.played().clone();
        let game = self.playable_for(&played);
        let screen =
            ReplayScreen::new(reel, player, game, settings.clone(), host, self.now, self.outbox);
        if self.stack.page_as::<ReplayScreen>().is_some() {
            self.stack.pop(self.outbox);
        }
        self.stack.push(Box::new(screen), None);
        if player.is_none() {
            self.greet_match(&played);
        }
    }

    /// Warns of a TETR.IO match's doubtful boards, and asks which player is theirs if that is not known.
    fn greet_match(&mut self, played: &Played) {
        let Played::Tetrio(replay) = played else { return };
        if !replay.doubts().is_empty() {
            self.outbox
                .post(Notice::failure("notice-doubtful", doubtful_boards(replay, self.text)));
        }
        if self.stores.settings.borrow().values.tetrio_name.is_none() {
            self.stack.page_mut().pause(self.now, self.outbox);
            self.stack.overlay = Some(Box::new(WhoseNameScreen::new(replay.names.clone())));
        }
    }

    /// A game's summary, its review piece by piece and its replay all lead to each other. A page that
    /// is already open is gone back to, so that they do not pile up.
    fn review(&mut self, review: Shared<GameReview>, start: ReviewStart) {
        match start {
            ReviewStart::Report => self.report(review),
            _ => self.review_by_piece(review, start),
        }
    }

    fn report(&mut self, review: Shared<GameReview>) {
        let Stores { host, settings, scores, .. } = self.stores;
        let played = review.borrow().played.clone();
        let is_wanted = |page: &ReportScreen| page.is_of(&played);
        if let Some(page) = self.stack.return_to(is_wanted, self.outbox) {
            page.show(review);
            return;
        }
        let game = self.playable_for(&played);
        let screen =
            ReportScreen::new(review, &game, settings.clone(), scores.clone(), host.clone());
        self.stack.push(Box::new(screen), None);
    }

    fn review_by_piece(&mut self, review: Shared<GameReview>, start: ReviewStart) {
        let Stores { host, settings, scores, .. } = self.stores;
        let played = review.borrow().played.clone();
        let is_wanted = |page: &ReviewScreen| page.is_of(&played);
        if let Some(page) = self.stack.return_to(is_wanted, self.outbox) {
            page.open_at(review, start);
            return;
        }
        let game = self.playable_for(&played);
        let screen =
            ReviewScreen::new(review, start, &game, settings.clone(), scores.clone(), host.clone());
        self.stack.push(Box::new(screen), None);
    }

    fn review_game(&mut self, played: Played, player: Option<usize>, start: ReviewStart) {
        let own_side =
            own_side(&played, self.stores.settings.borrow().values.tetrio_name.as_deref());
        let side = player.unwrap_or(own_side);
        let known = self.stores.past_games.borrow().review_of(&played, side);
        let review = known.unwrap_or_else(|| {
            let file = if side == own_side { self.file_owed_notes(&played) } else { None };
            share(GameReview::new(played.clone(), side, file))
        });
        self.stores.past_games.borrow_mut().keep_review(&review);
        self.review(review, start);
        if player.is_none() && matches!(start, ReviewStart::Report) {
            self.greet_match(&played);
        }
    }

    /// A game's file, if it is one of the player's own and its notes are missing or outdated.
    fn file_owed_notes(&mut self, played: &Played) -> Option<PathBuf> {
        let mut scores = self.stores.scores.borrow_mut();
        scores.wait_until_loaded(self.outbox);
        let library = &scores.library;
        let entry = library.entry_of_played(played).filter(|entry| entry.is_own())?;
        entry.record.clone().filter(|path| library.notes.lacks(&self.stores.host.files, path))
    }
}

//! Opening the screens on which games are made and shared.

use fangkuai_engine::Well;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::catalogue::naming::free_title;
use fangkuai_library::draft::Draft;
use fangkuai_library::share::{self, Refusal, SharedGame};
use fangkuai_room::rules::RoomRules;

use super::router::Router;
use super::stores::Stores;
use crate::destination::Destination;
use crate::notice::Notice;
use crate::online::server_visit::{ServerVisit, VisitPurpose};
use crate::screens::editor::EditorScreen;
use crate::screens::share::ShareScreen;
use crate::screens::shared_game::SharedGameScreen;
use crate::tab::Tab;
use crate::visit::Invitation;

const ABOUT_CODES: &[&str] = &["notice-bad-game-code", "notice-not-shared"];

impl Router<'_> {
    pub(super) fn editor(&mut self, draft: Draft) {
        let Stores { settings, host, .. } = self.stores;
        let screen = EditorScreen::new(draft, settings.clone(), host.clone());
        self.stack.push(Box::new(screen), Some(Tab::CREATE));
    }

    pub(super) fn puzzle_editor(&mut self, game: &Playable, well: &Well) {
        let Stores { catalogue, scores, host, .. } = self.stores;
        catalogue.borrow_mut().refresh(&scores.borrow());
        let language = self.text.language();
        let taken = Vec::from_iter(catalogue.borrow().games().map(|game| game.title(language)));
        let title = free_title(&self.text.get("my-puzzle"), &taken);
        let draft = Draft::puzzle(&host.files, game, well, &title);
        if let Some(draft) = self.outbox.attempt("notice-unreadable", draft) {
            self.editor(draft);
        }
    }

    pub(super) fn own_game(&mut self, name: &str) {
        if self.may_leave_for_a_game() {
            self.home();
            let mut screen = self.stores.create_screen();
            screen.show(name);
            self.stack.push(Box::new(screen), Some(Tab::CREATE));
        }
    }

    pub(super) fn share(&mut self, game: Playable) {
        let host = &self.stores.host;
        match share::code_of(&host.files, &game) {
            Ok(outgoing) => {
                let screen = ShareScreen::new(game, outgoing, self.site().as_deref(), host.clone());
                self.stack.push(Box::new(screen), Some(Tab::CREATE));
            }
            Err(refusal) => self.refuse("notice-not-shared", &refusal),
        }
    }

    /// A page that runs the game: the one that it is running in, or else its server's.
    fn site(&self) -> Option<String> {
        let online = self.stores.online.borrow();
        let of_the_server = online.client().map(|client| client.address().to_string());
        self.stores.host.network.page_link().or(of_the_server)
    }

    /// One code takes another's place, so that they do not pile up.
    pub(super) fn shared_game(&mut self, words: &str) {
        let Stores { settings, host, .. } = self.stores;
        self.outbox.withdraw(ABOUT_CODES);
        if !self.may_leave_for_a_game() {
            return;
        }
        let shared = match SharedGame::read(&host.files, words) {
            Ok(shared) => shared,
            Err(refusal) => return self.refuse("notice-bad-game-code", &refusal),
        };
        let screen = SharedGameScreen::new(shared, &settings.borrow().values, host.clone());
        if self.stack.page_as::<SharedGameScreen>().is_some() {
            self.stack.pop(self.outbox);
        }
        self.stack.page_mut().pause(self.now, self.outbox);
        self.stack.push(Box::new(screen), Some(Tab::CREATE));
    }

    fn refuse(&mut self, heading: &'static str, refusal: &Refusal) {
        let cause = refusal.words().get(self.text.language().tag()).to_owned();
        self.outbox.post(Notice::failure(heading, cause));
    }

    /// Opens a room for a game: on the server, if the player is connected to one, and else here.
    pub(super) fn host(&mut self, game: &Playable) {
        let Stores { host, settings, online, open_room, .. } = self.stores;
        let rules = RoomRules::of(&game.rule_set);
        let Some(rules) = self.outbox.attempt("notice-not-hosted", rules) else { return };
        if !self.may_leave_for_a_game() {
            return;
        }
        let server = online.borrow().client().map(|client| client.address().clone());
        if let Some(address) = server {
            let purpose = VisitPurpose::NewRoom { rules: Box::new(rules), is_private: true };
            return self.open(Destination::Server(ServerVisit { address, purpose }));
        }
        let hosted = match host.network.local() {
            Some(_) if open_room.borrow().is_some() => Err(self.text.get("host-has-a-room")),
            Some(local) => local.host(rules, settings.borrow().values.rooms.listen),
            None => Err(self.text.get("host-needs-a-server")),
        };
        match hosted {
            Ok(room) => {
                self.home();
                let link = room.link();
                self.open(Destination::Room(Invitation {
                    link,
                    is_watcher: false,
                    hosted: Some(room),
                }));
            }
            Err(cause) => self.outbox.post(Notice::failure("notice-not-hosted", cause)),
        }
    }
}

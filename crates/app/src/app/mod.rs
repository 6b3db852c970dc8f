//! The [`App`], which holds the stack of screens and the outbox, and what a front end can read of it.
//!
//! It knows the home screen, which is always at the bottom, and the dialogs that open from anywhere.
//! Other screens are built in [`router`] and [`tabs`], and after that it sees only a [`Screen`].
//!
//! What it does is in layers, and each calls only those below it:
//!
//! - [`input`], [`link`] and [`news`] take what a front end has to tell.
//! - [`upkeep`] takes the passing of time.
//! - [`navigation`] has a command obeyed, and follows the transition that comes of it.
//! - [`commands`] knows what can be asked for, and what a press means.

mod commands;
mod create_routes;
mod export;
mod frame;
mod imports;
mod input;
mod link;
mod loader;
mod navigation;
mod news;
mod router;
mod stack;
mod stores;
mod tabs;
mod upkeep;
mod wait;

use std::cell::Ref;
use std::time::Duration;

use fangkuai_engine::{Button, FileError};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::files::Played;
use fangkuai_library::settings::{Language, Settings};
use fangkuai_room::link::Link;

use self::commands::Commands;
use self::export::Exporter;
use self::imports::ImportQueue;
use self::loader::Loader;
use self::router::Router;
use self::stack::Stack;
use self::stores::Stores;
use self::wait::Wait;
use crate::controls::held::HeldControls;
use crate::cue::{Sound, Soundtrack};
use crate::destination::{Destination, NewGame};
use crate::device::Device;
use crate::front::{Front, Request};
use crate::host::Host;
use crate::notice::Notice;
use crate::online::connection::Online;
use crate::online::server_visit::ServerVisit;
use crate::outbox::Outbox;
use crate::past_games::PastGames;
use crate::reel::Reel;
use crate::screen::Screen;
use crate::screens::home::HomeScreen;
use crate::stores::catalogue::Catalogue;
use crate::stores::learning::Learning;
use crate::stores::scores::Scores;
use crate::stores::settings::SettingsStore;
use crate::stores::shared::{Shared, share};
use crate::text::Text;
use crate::view::frame::Frame;
use crate::view::game::TouchControl;
use crate::visit::Invitation;

/// How often to look whether work on another thread is done.
const LOOK_AGAIN: Duration = Duration::from_millis(10);

/// How this run starts. None of it is saved.
#[derive(Default)]
pub struct Launch {
    /// A game to go straight into, with the seed that the player chose.
    pub play: Option<(Playable, Option<u64>)>,
    pub watch: Option<Played>,
    /// A room to go straight into, and whether only to watch.
    pub join: Option<(Link, bool)>,
    pub server: Option<ServerVisit>,
    pub language: Option<Language>,
    /// The system's locale, for when neither this nor the settings give a language.
    pub locale: String,
    pub muted: bool,
}

/// Every method that takes `now` takes the time since launch, on a clock that never goes back.
pub struct App {
    stack: Stack,
    outbox: Outbox,
    stores: Stores,
    text: Text,
    now: Duration,
    held: HeldControls,
    loader: Loader,
    imports: ImportQueue,
    exporter: Exporter,
    wait: Wait,
    is_leaving: bool,
}

impl App {
    /// Also gives the settings, rule files and unfinished games that could not be read.
    pub fn new(host: Host, launch: Launch) -> (Self, Vec<FileError>) {
        let mut outbox = Outbox::default();
        let mut problems = Vec::new();
        // The scores come first, so that they load while the rest is read.
        let mut scores = Scores::new(&host);
        let mut settings =
            SettingsStore::load(&host.files, Language::for_locale(&launch.locale), &mut problems);
        settings.apply_flags(launch.language, launch.muted);
        let text = Text::new(settings.language());
        let mut catalogue = Catalogue::new(&host);
        let past_games: Shared<PastGames> = Shared::default();
        scores.poll(&mut outbox);
        scores.warn_if_nearly_full(&text, &mut outbox);
        past_games.borrow_mut().backlog.follow(&scores.library);

        let learning = Learning::load(&host, &mut problems);

        // Someone who asked for one game need not hear about the files of the others.
        let about_the_settings = problems.len();
        problems.extend(catalogue.refresh(&scores));
        let shown = if launch.play.is_some() { about_the_settings } else { problems.len() };
        for error in &problems[..shown] {
            outbox.report_unreadable(error);
        }

        let stores = Stores {
            online: share(Online::new(host.clone())),
            host,
            settings: share(settings),
            scores: share(scores),
            catalogue: share(catalogue),
            learning: share(learning),
            past_games,
            pads: Shared::default(),
            open_room: Shared::default(),
            last_folder: Shared::default(),
        };
        let name = stores.settings.borrow().values.player1.name.clone();
        stores.online.borrow_mut().connect_again(&name, &mut outbox);
        let mut app = Self::at_home(stores, text, outbox);
        if let Some((game, chosen_seed)) = launch.play {
            app.router().open(Destination::NewGame(Box::new(NewGame::new(game, chosen_seed))));
        }
        if let Some(played) = launch.watch {
            app.router().open(Destination::Replay(Box::new(Reel::new(played)), None));
        }
        if let Some((link, is_watcher)) = launch.join {
            app.router().open(Destination::Room(Invitation { link, is_watcher, hosted: None }));
        }
        if let Some(visit) = launch.server {
            app.router().open(Destination::Server(visit));
        }
        (app, problems)
    }

    fn at_home(stores: Stores, text: Text, outbox: Outbox) -> Self {
        let home = HomeScreen::new(
            stores.catalogue.clone(),
            stores.settings.clone(),
            stores.scores.clone(),
            stores.past_games.clone(),
            stores.learning.clone(),
            stores.host.clone(),
        );
        Self {
            stack: Stack::new(home),
            outbox,
            stores,
            text,
            now: Duration::ZERO,
            held: HeldControls::default(),
            loader: Loader::default(),
            imports: ImportQueue::default(),
            exporter: Exporter::default(),
            wait: Wait::default(),
            is_leaving: false,
        }
    }

    fn router(&mut self) -> Router<'_> {
        Router {
            stack: &mut self.stack,
            stores: &self.stores,
            outbox: &mut self.outbox,
            now: self.now,
            text: &self.text,
        }
    }

    /// Everything to paint.
    pub fn frame(&self) -> Frame<'_> {
        let is_online = self.stores.online.borrow().me().is_some();
        let catalogue = self.stores.catalogue.borrow();
        frame::frame(&self.commands(), self.notice(), catalogue.scenery(), is_online)
    }

    fn commands(&self) -> Commands<'_> {
        Commands { stack: &self.stack, settings: self.settings(), text: &self.text, now: self.now }
    }

    /// The names of the screens in view. This is for tests, which tell screens apart by it.
    pub fn screen_names(&self) -> (&'static str, Option<&'static str>) {
        (self.stack.page().name(), self.stack.overlay.as_ref().map(|overlay| overlay.name()))
    }

    /// The page in view, if it is an `S`. This is for tests: a front end paints the frame.
    pub fn screen<S: Screen>(&self) -> Option<&S> {
        self.stack.page_as()
    }

    /// The dialog over the page, if it is an `S`. This too is for tests.
    pub fn overlay<S: Screen>(&self) -> Option<&S> {
        self.stack.overlay_as()
    }

    pub fn text(&self) -> &Text {
        &self.text
    }

    pub fn settings(&self) -> Ref<'_, Settings> {
        Ref::map(self.stores.settings.borrow(), |store| &store.values)
    }

    pub fn front(&self) -> Front {
        self.stores.host.front()
    }

    pub fn device(&self) -> Device {
        self.text.device
    }

    /// Has the hints follow a device before it is pressed. This is for tests.
    pub fn set_device(&mut self, device: Device) {
        self.text.device = device;
    }

    pub fn now(&self) -> Duration {
        self.now
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.outbox.notices.shown()
    }

    /// Whether the player is steering a piece, or about to. Nothing may cover the field then.
    pub fn is_playing(&self) -> bool {
        self.stack.page().status().is_playing
    }

    /// Whether typed text is wanted. Only then may an input method be on.
    pub fn is_typing(&self) -> bool {
        self.stack.top().status().is_typing
    }

    /// Whether the next key is to be bound, so that a front end must pass on even its own.
    pub fn is_binding(&self) -> bool {
        self.stack.top().status().wants_binding
    }

    /// For the window or the browser's tab.
    pub fn title(&self) -> String {
        match self.stack.page().title(&self.text) {
            Some(title) => format!("{title} – Fangkuai"),
            None => "Fangkuai".into(),
        }
    }

    /// The music that belongs now.
    pub fn music(&self) -> Option<Soundtrack> {
        self.stack.page().music()
    }

    /// The controls that a page draws for fingers. A dialog has none, and takes their room.
    pub fn touch_controls(&self) -> Vec<TouchControl> {
        self.stack.top().touch_controls(&self.text)
    }

    /// The button that a lesson asks for next, whose control a page lights up.
    pub fn wanted_button(&self) -> Option<Button> {
        self.stack.top().wanted_button()
    }

    /// The sounds since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.outbox.sounds)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.outbox.requests)
    }

    pub fn wants_to_leave(&self) -> bool {
        self.is_leaving
    }

    /// Imports wait while a question is open, and while a question would cover a game.
    fn may_import(&self) -> bool {
        !self.stack.top().status().is_question && !self.is_playing()
    }

    /// Whether a record is being opened, or a file is on its way in or out.
    fn is_working_on_files(&self) -> bool {
        self.loader.is_busy()
            || self.exporter.is_busy()
            || (self.imports.is_busy() && self.may_import())
    }

    /// How long the screen will stay as it is without input: zero in play, and absent for ever.
    pub fn still_for(&self) -> Option<Duration> {
        let has_background_work = self.is_working_on_files()
            || self.stores.scores.borrow().is_loading()
            || self.stores.learning.borrow().is_saving()
            || !self.stores.past_games.borrow().backlog.is_empty();
        let is_moving = self.stack.page().status().is_moving || self.stack.top().status().is_moving;
        let due = [
            is_moving.then_some(self.now),
            has_background_work.then_some(self.now + LOOK_AGAIN),
            self.outbox.notices.expires(),
            self.stores.settings.borrow().save_due(),
            self.held.next_repeat(),
            self.stack.looks_again_in().map(|wait| self.now + wait),
            self.stores.online.borrow().looks_again_in().map(|wait| self.now + wait),
        ];
        due.into_iter().flatten().min().map(|due| due.saturating_sub(self.now))
    }
}

impl Drop for App {
    /// Closing a game tells its external bot to quit, and the program must not end before it has.
    fn drop(&mut self) {
        self.stack.pop_all(&mut self.outbox);
        self.stores.host.exit_gate.wait();
    }
}

//! The whole program's state, as a front end reads it. [`presses`] and [`inputs`] are what it is
//! told, [`commands`] and [`games`] the way between screens, and [`offers`] what each screen lists.

mod commands;
mod deleting;
mod errands;
mod frame;
mod games;
mod help;
mod inputs;
mod offers;
mod presses;
mod studies;
mod transfers;

use std::rc::Rc;
use std::time::Duration;

use errands::Errands;
use fangkuai_engine::{FileError, Playback};
use presses::Presses;
use transfers::Transfers;

use crate::backlog::Backlog;
use crate::catalogue::Playable;
use crate::desk::Desk;
use crate::{
    Confirm, Form, Front, Help, Home, Host, Language, Licences, Music, Notice, Options, Picker,
    Play, Practice, Records, Replay, Request, Results, Review, Scene, Settings, Setup, Sound,
    Stage, Study, Summary, Text, ThemeFiles,
};

/// How often to look whether work on another thread is done.
const LOOK_AGAIN: Duration = Duration::from_millis(10);

/// How this run starts. None of it is saved.
#[derive(Default)]
pub struct Launch {
    /// A game to go straight into, with the seed that the player chose.
    pub play: Option<(Playable, Option<u64>)>,
    /// A record to watch, which has been verified.
    pub watch: Option<Playback>,
    pub language: Option<Language>,
    /// The system's locale, for when neither this nor the settings give a language.
    pub locale: String,
    pub muted: bool,
}

pub enum Screen {
    /// Its cards are in [`App::home`], where they outlive a visit to another screen.
    Home,
    Play(Box<Play>),
    Results(Box<Results>),
    Records(Box<Records>),
    Settings(Box<Setup>),
    Replay(Box<Replay>),
    Review(Box<Review>),
    Practice(Box<Practice>),
}

/// It is drawn over the screen, and takes its keys.
pub enum Overlay {
    Help(Box<Help>),
    Options(Options),
    Confirm(Box<Confirm>),
    Picker(Picker),
    ThemeFiles(ThemeFiles),
    Licences(Licences),
}

/// Every method that takes `now` takes the time since launch, on a clock that never goes back.
pub struct App {
    desk: Desk,
    home: Home,
    screen: Screen,
    /// The screens that going back returns to, the nearest last. Home is behind them all.
    behind: Vec<Screen>,
    overlay: Option<Overlay>,
    last_game: Option<Rc<Summary>>,
    backlog: Backlog,
    errands: Errands,
    transfers: Transfers,
    presses: Presses,
    requests: Vec<Request>,
    leaving: bool,
}

impl App {
    /// Also gives the settings, rule files and unfinished games that could not be read.
    pub fn new(host: Host, launch: Launch) -> (Self, Vec<FileError>) {
        let mut problems = Vec::new();
        let mut app = Self {
            desk: Desk::new(host, &launch, &mut problems),
            home: Home::default(),
            screen: Screen::Home,
            behind: Vec::new(),
            overlay: None,
            last_game: None,
            backlog: Backlog::default(),
            errands: Errands::default(),
            transfers: Transfers::default(),
            presses: Presses::default(),
            requests: Vec::new(),
            leaving: false,
        };
        app.set_columns(5);
        app.desk.poll_library();
        app.backlog.follow(&app.desk.library);
        app.desk.warn_if_nearly_full();
        // Someone who asked for one game need not hear about the files of the others.
        let about_the_game = problems.len();
        problems.extend(app.home.refresh(&app.desk));
        let unfinished = app.home.cards().iter().position(|card| app.home.is_unfinished(card));
        app.home.set_focus(unfinished.unwrap_or(0));
        let shown = if launch.play.is_some() { about_the_game } else { problems.len() };
        problems[..shown].iter().for_each(|error| app.report(error));
        if let Some((game, seed)) = launch.play {
            app.start(game, seed, None);
        }
        launch.watch.into_iter().for_each(|playback| app.show_replay(playback));
        (app, problems)
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn overlay(&self) -> Option<&Overlay> {
        self.overlay.as_ref()
    }

    /// The game or replay that fills the screen.
    pub fn scene(&self) -> Option<Scene<'_>> {
        match &self.screen {
            Screen::Play(play) => Some(play.scene(self.now())),
            Screen::Replay(replay) => Some(replay.scene(self.now())),
            _ => None,
        }
    }

    /// The review or practice in view.
    pub fn study(&self) -> Option<Study<'_>> {
        match &self.screen {
            Screen::Review(review) => Some(review.study(self.text(), self.now())),
            Screen::Practice(practice) => Some(practice.study(self.text(), self.now())),
            _ => None,
        }
    }

    pub fn settings_form(&self, setup: &Setup) -> Form {
        setup.form(&self.desk)
    }

    /// The game in progress, which may be behind the settings.
    fn play_mut(&mut self) -> Option<(&mut Play, &mut Desk)> {
        let mut screens = self.behind.iter_mut().chain([&mut self.screen]);
        let play = screens
            .find_map(|screen| if let Screen::Play(play) = screen { Some(play) } else { None })?;
        Some((play, &mut self.desk))
    }

    fn play_behind(&self) -> Option<&Play> {
        self.behind
            .iter()
            .find_map(|screen| if let Screen::Play(play) = screen { Some(&**play) } else { None })
    }

    /// Whether typed text is wanted. Only then may an input method be on.
    pub fn is_typing(&self) -> bool {
        match &self.screen {
            Screen::Settings(setup) => setup.is_typing(),
            Screen::Practice(practice) => practice.is_typing(),
            _ => false,
        }
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.desk.notices.shown()
    }

    /// Whether the player is steering a piece, or about to. Nothing may cover the field then.
    pub fn is_playing(&self) -> bool {
        let Screen::Play(play) = &self.screen else { return false };
        matches!(play.stage(), Stage::Running { .. } | Stage::Countdown { .. })
    }

    pub fn text(&self) -> &Text {
        &self.desk.text
    }

    pub fn settings(&self) -> &Settings {
        &self.desk.settings
    }

    pub fn front(&self) -> Front {
        self.desk.front
    }

    pub fn now(&self) -> Duration {
        self.desk.now
    }

    /// For the window or the browser's tab.
    pub fn title(&self) -> String {
        let title = self.scene().map(|scene| scene.game().title(self.text().language()));
        title.map_or("Fangkuai".into(), |title| format!("{title} – Fangkuai"))
    }

    /// The music that belongs now, and whether it should be running rather than held.
    pub fn music(&self) -> Option<(&Music, bool)> {
        let (media, running) = match &self.screen {
            Screen::Play(play) => (play.media(), !play.is_paused()),
            Screen::Replay(replay) => (replay.media(), replay.is_running()),
            Screen::Settings(setup) => {
                let mut games = self.play_behind().into_iter().chain(setup.board());
                (games.find(|play| play.media().music.is_some())?.media(), setup.wants_music())
            }
            _ => return None,
        };
        Some((media.music.as_ref()?, running))
    }

    /// The sounds since the last call.
    pub fn take_sounds(&mut self) -> Vec<Sound> {
        std::mem::take(&mut self.desk.sounds)
    }

    pub fn take_requests(&mut self) -> Vec<Request> {
        std::mem::take(&mut self.requests)
    }

    pub fn wants_to_leave(&self) -> bool {
        self.leaving
    }

    /// How long the screen will stay as it is without input: zero in play, and absent for ever.
    pub fn still_for(&self) -> Option<Duration> {
        let is_moving = match &self.screen {
            Screen::Play(play) => play.is_moving(),
            Screen::Replay(replay) => replay.is_moving(),
            Screen::Review(review) => review.is_busy(),
            Screen::Practice(practice) => practice.is_moving(),
            Screen::Settings(setup) => setup.board().is_some_and(Play::is_moving),
            _ => false,
        };
        let (desk, now) = (&self.desk, self.desk.now);
        let is_waiting = desk.loading.is_pending()
            || self.has_errands()
            || !self.backlog.is_empty()
            || !desk.dismissed.is_empty();
        let due = [
            is_moving.then_some(now),
            is_waiting.then_some(now + LOOK_AGAIN),
            desk.notices.expires(),
            desk.settings_due,
            self.presses.next_repeat(),
        ];
        due.into_iter().flatten().min().map(|due| due.saturating_sub(now))
    }
}

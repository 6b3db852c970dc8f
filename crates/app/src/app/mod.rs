//! The whole program's state, as a front end reads it. [`inputs`] is what it is told, and
//! [`commands`] the way between screens.

mod commands;
mod inputs;

use std::collections::BTreeSet;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{FileError, Key};

use crate::catalogue::{self, Playable};
use crate::desk::Desk;
use crate::{
    Choice, Command, Front, Help, Home, Host, Language, Library, Music, Notice, Play, Request,
    Results, Scores, Settings, Sound, Stage, Summary, Text,
};

/// How this run starts. None of it is saved.
#[derive(Default)]
pub struct Launch {
    /// A game to go straight into, with the seed that the player chose.
    pub play: Option<(Playable, Option<u64>)>,
    pub language: Option<Language>,
    /// The system's locale, for when neither this nor the settings give a language.
    pub locale: String,
    pub muted: bool,
}

pub enum Screen {
    /// Its cards are in [`App::home`], where they outlive a visit to another screen.
    Home,
    Play(Box<Play>),
    Results(Results),
    Scores(Scores),
}

/// Every method that takes `now` takes the time since launch, on a clock that never goes back.
pub struct App {
    desk: Desk,
    home: Home,
    screen: Screen,
    help: Option<Help>,
    last_game: Option<Rc<Summary>>,
    /// A key that is already down is the system's repeat, and is ignored.
    down: BTreeSet<Key>,
    requests: Vec<Request>,
    leaving: bool,
}

impl App {
    /// Also gives the files that could not be read.
    pub fn new(host: Host, launch: Launch) -> (Self, Vec<FileError>) {
        let mut problems = Vec::new();
        let library = Library::load(&host.files, &mut problems);
        let mut settings = Settings::load(&host.files, &mut problems);
        settings.sound.muted |= launch.muted;
        let language = launch.language.or(settings.language);
        let desk = Desk {
            text: Text::new(language.unwrap_or(Language::for_locale(&launch.locale))),
            host,
            settings,
            library,
            notices: Default::default(),
            sounds: Vec::new(),
            front: Front::default(),
            unsaved: Vec::new(),
            now: Duration::ZERO,
        };
        let mut app = Self {
            desk,
            home: Home::default(),
            screen: Screen::Home,
            help: None,
            last_game: None,
            down: BTreeSet::new(),
            requests: Vec::new(),
            leaving: false,
        };
        app.set_columns(5);
        // Someone who asked for one game need not hear about the files of the others.
        let about_the_game = problems.len();
        problems.extend(app.home.refresh(&app.desk));
        let shown = if launch.play.is_some() { about_the_game } else { problems.len() };
        problems[..shown].iter().for_each(|error| app.report(error));
        if let Some((game, seed)) = launch.play {
            app.start(game, seed, None);
        }
        (app, problems)
    }

    pub fn screen(&self) -> &Screen {
        &self.screen
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    /// Drawn over the screen, and takes its keys.
    pub fn help(&self) -> Option<&Help> {
        self.help.as_ref()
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
        match &self.screen {
            Screen::Play(play) => {
                format!("{} – Fangkuai", play.game().title(self.text().language()))
            }
            _ => "Fangkuai".into(),
        }
    }

    /// The tabs over the menu screens.
    pub fn tabs(&self) -> [Choice; 3] {
        [
            Command::Home.choice().labelled("tab-play"),
            Command::Scores.choice(),
            Command::Help.choice(),
        ]
    }

    /// The commands to list at the foot of a menu screen.
    pub fn footer(&self) -> Vec<Choice> {
        let Screen::Home = self.screen else {
            return [Command::Home.choice()].into_iter().chain(self.anywhere()).collect();
        };
        let own = match self.front() {
            Front::Window => None,
            Front::Terminal { .. } => Some(Command::Leave.choice()),
            Front::Browser | Front::Touch => Some(Command::OpenFile.choice()),
        };
        let usual = [Command::Play, Command::NextShelf, Command::Scores].map(Command::choice);
        usual.into_iter().chain(self.anywhere()).chain(own).collect()
    }

    fn anywhere(&self) -> [Choice; 3] {
        let mute = if self.desk.settings.sound.muted { "unmute" } else { "mute" };
        [Command::Help.choice(), Command::Mute.choice().labelled(mute), Command::Language.choice()]
    }

    /// What the home screen offers besides its cards: a game put aside, and the one just left.
    pub fn offers(&self) -> Vec<(String, Vec<Choice>)> {
        let text = self.text();
        let last = self.last_game.as_ref().map(|summary| {
            let words =
                format!("{} · {}", summary.game.title(text.language()), summary.headline(text));
            (words, vec![Command::Retry.choice(), Command::Results.choice()])
        });
        let aside = self.home.suspended.first().map(|suspended| {
            let title = catalogue::title(suspended.record.rule_set(), text.language());
            (text.fill("unfinished", &[("title", &title)]), vec![Command::Continue.choice()])
        });
        aside.into_iter().chain(last).collect()
    }

    /// Whether a click on a game in a score table should hand over its record.
    pub fn offers_downloads(&self) -> bool {
        self.front().transfers_files()
    }

    /// The music that belongs now, and whether it should be running rather than held.
    pub fn music(&self) -> Option<(&Music, bool)> {
        let Screen::Play(play) = &self.screen else { return None };
        Some((play.media().music.as_ref()?, !play.is_paused()))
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
        match &self.screen {
            Screen::Play(play) if play.is_moving() => Some(Duration::ZERO),
            _ => self.desk.notices.expires().map(|end| end.saturating_sub(self.desk.now)),
        }
    }
}

//! The whole program's state, and the way between its screens.

use std::collections::BTreeSet;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::{FileError, Key, RuleSet};

use crate::catalogue::{self, Playable};
use crate::desk::Desk;
use crate::menu::chosen;
use crate::notice::Notices;
use crate::store::files::stem;
use crate::{
    Choice, Command, Cue, Help, Home, Host, Imported, Language, Library, Music, Notice, Play,
    Results, Scores, Settings, Sound, Summary, Text, WindowSize, import,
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
}

impl App {
    /// Also gives the files that could not be read, of which the player has been told.
    pub fn new(host: Host, launch: Launch) -> (Self, Vec<FileError>) {
        let mut problems = Vec::new();
        let library = Library::load(&host.files, &mut problems);
        let mut settings = Settings::load(&host.files, &mut problems);
        settings.sound.muted |= launch.muted;
        let language = launch.language.or(settings.language);
        let text = Text::new(language.unwrap_or(Language::for_locale(&launch.locale)));
        let (notices, sounds, now) = (Notices::default(), Vec::new(), Duration::ZERO);
        let mut desk = Desk { host, settings, text, library, notices, sounds, now };
        let mut home = Home::default();
        problems.extend(home.refresh(&desk));
        problems.iter().for_each(|error| desk.post(Notice::trouble("notice-unreadable", error)));
        let (screen, down) = (Screen::Home, BTreeSet::new());
        let mut app = Self { desk, home, screen, help: None, last_game: None, down };
        if let Some((game, seed)) = launch.play {
            app.start(game, seed, false);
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

    pub fn text(&self) -> &Text {
        &self.desk.text
    }

    pub fn settings(&self) -> &Settings {
        &self.desk.settings
    }

    pub fn now(&self) -> Duration {
        self.desk.now
    }

    /// The commands to list at the foot of a menu screen.
    pub fn footer(&self) -> Vec<Choice> {
        let own: &[Command] = match self.screen {
            Screen::Home => &[Command::Play, Command::NextShelf, Command::Scores],
            _ => &[Command::Home],
        };
        own.iter().map(|command| command.choice()).chain(self.anywhere()).collect()
    }

    fn anywhere(&self) -> [Choice; 3] {
        let mute = if self.desk.settings.sound.muted { "unmute" } else { "mute" };
        [Command::Help.choice(), Command::Mute.choice().labelled(mute), Command::Language.choice()]
    }

    /// What the home screen offers besides its cards: the game just left, and one put aside.
    pub fn offers(&self) -> Vec<(String, Vec<Choice>)> {
        let text = self.text();
        let last = self.last_game.as_ref().map(|summary| {
            let words =
                format!("{} · {}", summary.game.title(text.language()), summary.headline(text));
            (words, vec![Command::Retry.choice(), Command::Results.choice()])
        });
        let aside = self.home.suspended.as_ref().map(|suspended| {
            let title = catalogue::title(suspended.record.rule_set(), text.language());
            (text.fill("unfinished", &[("title", &title)]), vec![Command::Continue.choice()])
        });
        aside.into_iter().chain(last).collect()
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

    /// How long the screen will stay as it is without input: zero in play, and absent for ever.
    pub fn still_for(&self) -> Option<Duration> {
        match &self.screen {
            Screen::Play(play) if play.is_moving() => Some(Duration::ZERO),
            _ => self.desk.notices.expires().map(|end| end.saturating_sub(self.desk.now)),
        }
    }

    pub fn update(&mut self, now: Duration) {
        self.desk.now = now.max(self.desk.now);
        if self.desk.notices.expires().is_some_and(|end| end <= now) {
            self.desk.notices.dismiss(now);
        }
        if let Screen::Play(play) = &mut self.screen
            && let Some(command) = play.update(&mut self.desk)
        {
            self.obey(command);
        }
    }

    pub fn key_down(&mut self, key: Key, now: Duration) {
        self.update(now);
        if self.down.insert(key)
            && let Some(command) = self.command_for(key)
        {
            self.obey(command);
        }
    }

    pub fn key_up(&mut self, key: Key, now: Duration) {
        self.update(now);
        self.down.remove(&key);
        if let Screen::Play(play) = &mut self.screen {
            play.key_up(key, &mut self.desk);
        }
    }

    /// A click, or anything else that stands for a command.
    pub fn command(&mut self, command: Command, now: Duration) {
        self.update(now);
        self.obey(command);
    }

    /// Pauses, and lets go of every key, since their releases will go elsewhere.
    pub fn focus_lost(&mut self, now: Duration) {
        self.command(Command::Pause, now);
        self.down.clone().into_iter().for_each(|key| self.key_up(key, now));
    }

    /// The player may have been away editing a rule file.
    pub fn focus_gained(&mut self) {
        if let Screen::Home = self.screen {
            self.home.refresh(&self.desk);
        }
    }

    /// A file that was dropped on the window.
    pub fn import(&mut self, path: &Path, now: Duration) {
        self.command(Command::Pause, now);
        let desk = &mut self.desk;
        let imported = import(&desk.host.files, path, (desk.host.calendar)().timestamp());
        let Some(imported) = desk.attempt("notice-not-imported", imported) else { return };
        desk.post(Notice::news("notice-imported", imported.describe(&desk.text)));
        desk.library = Library::load(&desk.host.files, &mut Vec::new());
        self.home.refresh(desk);
        if let Imported::Rules { path, .. } = imported {
            self.home.focus_on(&stem(&path));
        }
    }

    /// A file that the front end could not decode.
    pub fn report(&mut self, error: &FileError) {
        self.desk.post(Notice::trouble("notice-unreadable", error));
    }

    /// Puts any game in progress aside, and remembers the window's size. Gives what could not be
    /// saved, as no screen is left to show it.
    pub fn close(&mut self, size: Option<WindowSize>, now: Duration) -> Option<String> {
        self.desk.notices = Notices::default();
        self.update(now);
        if let Some(size) = size.filter(|&size| size != self.desk.settings.window) {
            let [width, height] = [size.width, size.height].map(|length| i64::from(length).into());
            self.desk.save_settings(&[("window.width", width), ("window.height", height)]);
        }
        if let Screen::Play(play) = &mut self.screen {
            play.suspend(&mut self.desk);
        }
        self.notice().map(|notice| notice.detail.clone())
    }

    fn command_for(&mut self, key: Key) -> Option<Command> {
        let anywhere = chosen(self.anywhere(), key);
        if self.help.is_some() {
            let closes = matches!(key, Key::Escape | Key::Enter) || anywhere == Some(Command::Help);
            return if closes { Some(Command::CloseHelp) } else { anywhere };
        }
        let own = match &mut self.screen {
            Screen::Play(play) => return play.key_down(key, anywhere, &mut self.desk),
            Screen::Results(results) => results.command_for(key, self.desk.now),
            Screen::Scores(scores) => scores.command_for(key),
            Screen::Home => {
                let offers = self.offers().into_iter().flat_map(|(_, choices)| choices);
                let choices = offers.chain([Command::DismissNotice.choice()]);
                self.home.command_for(key).or(chosen(choices, key))
            }
        };
        own.or(chosen(self.footer(), key))
    }

    fn obey(&mut self, command: Command) {
        let desk = &mut self.desk;
        match (command, &mut self.screen) {
            (Command::Focus(index), _) => self.focus(index),
            (Command::NextShelf, _) => self.focus(self.home.next_shelf()),
            (Command::Play, Screen::Home) => match &self.home.focused().face {
                Ok(face) => self.start(face.game.clone(), None, false),
                Err(error) => desk.post(Notice::trouble("notice-unreadable", error)),
            },
            (Command::Continue, Screen::Home) => self.take_up(),
            (Command::Pause, Screen::Play(play)) => play.pause(desk),
            (Command::Resume, Screen::Play(play)) => play.resume(desk),
            (Command::Acknowledge, Screen::Play(play)) => play.acknowledge(desk),
            (Command::Escape, Screen::Play(play)) => {
                play.escape(desk).into_iter().for_each(|next| self.obey(next))
            }
            (Command::Retry, _) => self.retry(),
            (Command::Results, _) => self.show_results(),
            (Command::Home, _) => self.go_home(),
            (Command::Scores, _) => {
                self.screen = Screen::Scores(Scores::new(&self.home, &self.desk, self.in_view()));
            }
            (Command::Help, _) => self.show_help(),
            (Command::CloseHelp, _) => self.help = None,
            (Command::Language, _) => {
                desk.text = Text::new(desk.text.language().other());
                desk.save_settings(&[("language", desk.text.language().tag().into())]);
            }
            (Command::Mute, _) => {
                let muted = !desk.settings.sound.muted;
                desk.settings.sound.muted = muted;
                desk.post(Notice::news(
                    if muted { "sound-off" } else { "sound-on" },
                    String::new(),
                ));
                desk.save_settings(&[("sound.muted", muted.into())]);
            }
            (Command::DismissNotice, _) => desk.notices.dismiss(desk.now),
            // It belongs to a screen that has just gone.
            _ => {}
        }
    }

    fn focus(&mut self, index: usize) {
        match &mut self.screen {
            Screen::Home => self.home.set_focus(index),
            Screen::Play(play) => play.focus(index),
            Screen::Results(results) => results.menu.set_focus(index),
            Screen::Scores(scores) => scores.set_focus(index),
        }
        self.desk.sounds.push(Cue::Menu.into());
    }

    /// The rule set that the screen is about.
    fn in_view(&self) -> Option<&RuleSet> {
        match &self.screen {
            Screen::Home => Some(&self.home.focused().face.as_ref().ok()?.game.rule_set),
            Screen::Play(play) => Some(&play.game().rule_set),
            Screen::Results(results) => Some(&results.summary().game.rule_set),
            Screen::Scores(scores) => Some(scores.pages()[scores.focus()].table.rule_set()),
        }
    }

    fn show_help(&mut self) {
        self.obey(Command::Pause);
        let rule_set = self.in_view().or(self.home.games().next().map(|game| &game.rule_set));
        let folder = self.desk.host.files.rules_folder().display().to_string();
        self.help = rule_set.cloned().map(|rule_set| Help { rule_set, folder });
    }

    fn start(&mut self, game: Playable, seed: Option<u64>, retry: bool) {
        self.home.focus_on(game.rule_set.name());
        self.screen = Screen::Play(Box::new(Play::new(game, seed, retry, &mut self.desk)));
    }

    fn take_up(&mut self) {
        let Some(suspended) = self.home.suspended.take() else { return };
        let restored = Play::restore(&suspended.path, &mut self.desk);
        if let Some(play) = self.desk.attempt("notice-unreadable", restored) {
            self.screen = Screen::Play(Box::new(play));
        }
    }

    /// Leaves the screen in view. A game in progress ends, is scored, and is handed back.
    fn leave(&mut self) -> Option<Box<Play>> {
        let Screen::Play(mut play) = std::mem::replace(&mut self.screen, Screen::Home) else {
            return None;
        };
        play.quit(&mut self.desk);
        self.last_game = play.summary().cloned();
        Some(play)
    }

    fn retry(&mut self) {
        let left = self.leave();
        let again = match (&left, &self.last_game) {
            (Some(play), _) => (play.game().clone(), play.chosen_seed()),
            (None, Some(summary)) => (summary.game.clone(), summary.chosen_seed),
            (None, None) => return,
        };
        self.start(again.0, again.1, true);
        if let (Screen::Play(play), Some(before)) = (&mut self.screen, left) {
            play.inherit_keys(*before, &mut self.desk);
        }
    }

    fn show_results(&mut self) {
        self.leave();
        match self.last_game.clone() {
            Some(summary) => self.screen = Screen::Results(Results::new(summary, self.desk.now)),
            None => self.go_home(),
        }
    }

    fn go_home(&mut self) {
        if let Screen::Play(play) = &mut self.screen
            && play.leave(&mut self.desk).is_none()
        {
            return;
        }
        self.leave();
        self.home.refresh(&self.desk);
    }
}

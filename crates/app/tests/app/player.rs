//! An app in a folder of its own, on a clock that the test turns.

use std::cell::Cell;
use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use fangkuai_app::command::Command;
use fangkuai_app::screens::home::{HomeCommand, HomeScreen};
use fangkuai_app::screens::learn::{LearnCommand, LearnScreen};
use fangkuai_app::screens::play::{PlayScreen, Question, Stage};
use fangkuai_app::screens::practice::PracticeScreen;
use fangkuai_app::screens::replay::ReplayScreen;
use fangkuai_app::screens::results::ResultsScreen;
use fangkuai_app::screens::review::ReviewScreen;
use fangkuai_app::view::game::TouchAction;
use fangkuai_app::{App, Host, Launch, PadEvent, Request, Summary};
use fangkuai_engine::{Button, FileError, Key, Match, Rules, Well};
use fangkuai_library::catalogue;
use fangkuai_library::disk::Disk;
use fangkuai_library::files::Files;
use fangkuai_library::records::Library;
use fangkuai_library::settings::PadButton;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};
use tempfile::TempDir;

/// Four columns and only the I, so that every piece clears a row.
pub const ALWAYS_CLEARS: &str = "without = ['pieces']\nfield.width = 4\nspawn.x = 0\npieces.I = { grid = '####', turns = 'clockwise' }";

pub struct Folder(TempDir, pub fn() -> Zoned);

/// A second later every time that it is asked.
fn ticking() -> Zoned {
    static SECONDS: AtomicI64 = AtomicI64::new(1_800_000_000);
    Timestamp::from_second(SECONDS.fetch_add(1, Ordering::Relaxed)).unwrap().to_zoned(TimeZone::UTC)
}

thread_local!(static NEXT_SEED: Cell<u64> = const { Cell::new(0) });

/// Each game has a seed of its own, as real games do, and a folder's first is always the same.
fn next_seed() -> u64 {
    NEXT_SEED.replace(NEXT_SEED.get() + 1)
}

impl Folder {
    pub fn new() -> Self {
        NEXT_SEED.set(7);
        Self(tempfile::Builder::new().prefix("方块 test").tempdir().unwrap(), ticking)
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn files(&self) -> Files {
        Disk::files_in(self.0.path())
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, contents).unwrap();
        path
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn list(&self, folder: &str) -> Vec<PathBuf> {
        fs::read_dir(self.path(folder))
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path())
            .filter(|path| path.extension() != Some("lock".as_ref()))
            .collect()
    }

    /// The scores in a rule set's table, read afresh from the files.
    pub fn scores(&self, rules: &str) -> Vec<u64> {
        let game = catalogue::find(&self.files(), rules).unwrap();
        let table = Library::load(&self.files(), &mut Vec::new()).table(&game.rule_set);
        table.entries().iter().map(|entry| entry.totals.score).collect()
    }

    pub fn launch(&self, launch: Launch) -> Player {
        self.launch_on(self.host(self.files()), launch)
    }

    pub fn host(&self, files: Files) -> Host {
        Host { calendar: self.1, seed: next_seed, ..Host::scripted(files) }
    }

    pub fn launch_on(&self, host: Host, launch: Launch) -> Player {
        let (app, problems) = App::new(host, launch);
        Player { app, problems, now: Duration::ZERO }
    }

    /// Adds `race`: a Sprint of three lines, each of which is one hard drop.
    pub fn with_race(self) -> Self {
        let narrow = ALWAYS_CLEARS.replace("['pieces']", "['pieces', 'spins']");
        self.write("rules/race.toml", format!("extends = 'sprint'\n{narrow}\ngoal.lines = 3"));
        self
    }

    /// Runs that race with these waits before its drops, as far as the results.
    pub fn race(&self, waits: [u64; 3]) -> Player {
        let mut player = self.play("race");
        player.count_down();
        for wait in waits {
            player.wait(wait).tap("Space");
        }
        player.wait(2600).wait(500);
        player
    }

    pub fn open(&self) -> Player {
        self.launch(Launch::default())
    }

    pub fn play(&self, rules: &str) -> Player {
        let game = catalogue::find(&self.files(), rules).unwrap();
        self.launch(Launch { play: Some((game, None)), ..Launch::default() })
    }
}

pub struct Player {
    pub app: App,
    pub problems: Vec<FileError>,
    pub now: Duration,
}

impl Player {
    pub fn wait(&mut self, millis: u64) -> &mut Self {
        self.now += Duration::from_millis(millis);
        self.app.update(self.now);
        self
    }

    pub fn press(&mut self, key: &str) -> &mut Self {
        self.app.key_down(key.parse::<Key>().unwrap(), self.now);
        self
    }

    pub fn release(&mut self, key: &str) -> &mut Self {
        self.app.key_up(key.parse::<Key>().unwrap(), self.now);
        self
    }

    /// Taps each of some keys, named with spaces between.
    pub fn tap(&mut self, keys: &str) -> &mut Self {
        for key in keys.split(' ') {
            self.press(key).release(key);
        }
        self
    }

    /// Gives a command, as a click does.
    pub fn click(&mut self, command: impl Into<Command>) -> &mut Self {
        self.app.command(command, self.now);
        self
    }

    /// Lets Marathon's countdown run out.
    pub fn count_down(&mut self) -> &mut Self {
        assert!(matches!(self.game().stage(), Stage::Countdown(_)));
        while !self.is_running() {
            self.wait(1);
        }
        self
    }

    /// Lets gravity alone play until `done`.
    pub fn wait_until(&mut self, done: impl Fn(&PlayScreen) -> bool) -> &mut Self {
        for _ in 0..100_000 {
            if done(self.wait(10).game()) {
                return self;
            }
        }
        panic!("it never happened");
    }

    pub fn lose(&mut self) -> &mut Self {
        self.wait_until(|play| play.state().ending().is_some())
    }

    pub fn clear_lines(&mut self, lines: u32) -> &mut Self {
        self.wait_until(|play| play.state().games()[0].well().tally().lines == lines)
    }

    pub fn game(&self) -> &PlayScreen {
        self.app.screen().expect("no game is in view")
    }

    /// The engine's state behind the game, replay, review or practice in view.
    pub fn state(&self) -> &Match {
        if let Some(replay) = self.app.screen::<ReplayScreen>() {
            replay.reel().state()
        } else if let Some(review) = self.app.screen::<ReviewScreen>() {
            review.state()
        } else if let Some(practice) = self.app.screen::<PracticeScreen>() {
            practice.state()
        } else {
            self.game().state()
        }
    }

    pub fn rules(&self) -> &Rules {
        self.well(0).rules()
    }

    /// The game whose results are in view.
    pub fn summary(&self) -> &Summary {
        self.app.screen::<ResultsScreen>().expect("no results are in view").summary()
    }

    /// Lets work in the background finish.
    pub fn settle(&mut self) -> &mut Self {
        for _ in 0..100 {
            self.wait(0);
        }
        self
    }

    /// Drops files on the window, and waits until they are imported or a question is asked.
    pub fn drop_files(&mut self, paths: &[&PathBuf]) -> &mut Self {
        for path in paths {
            self.app.import(path, self.now);
        }
        self.wait(100).settle()
    }

    /// The heading and the detail of the notice in view.
    pub fn notice(&self) -> String {
        let notice = self.app.notice().expect("there is no notice");
        format!("{}|{}", self.app.text().get(notice.heading), notice.detail_in(self.app.text()))
    }

    /// The lead of each game in the history of all games, or of the table in view.
    pub fn history(&mut self) -> Vec<String> {
        self.tap("B Right").listed_games().into_iter().map(|line| line.lead).collect()
    }

    pub fn time(&self) -> Duration {
        self.rules().tick_rate().duration(self.state().now())
    }

    /// The home screen's card with this title gets the focus.
    pub fn focus(&mut self, title: &str) -> &mut Self {
        let card = self.titles().iter().position(|listed| listed == title).unwrap();
        self.click(HomeCommand::Focus(self.first_game() + card))
    }

    /// Under the Learn tab, or on the page of it that is in view, the card with this title gets the focus.
    pub fn focus_in_learn(&mut self, title: &str) -> &mut Self {
        if self.app.screen::<LearnScreen>().is_none() {
            self.tap("5");
        }
        let card = self.shelves().cards.iter().rposition(|card| card.title == title).unwrap();
        self.click(LearnCommand::Focus(card))
    }

    /// Under the Versus tab, the card that plays this game against the computer gets the focus.
    pub fn focus_against_computer(&mut self, title: &str) -> &mut Self {
        let heading = self.app.text().get("shelf-against");
        let view = self.tap("2").shelves();
        let shelf = view.shelves.iter().find(|shelf| shelf.heading == heading).unwrap();
        let card = shelf.plan.cards.clone().find(|&card| view.cards[card].title == title).unwrap();
        self.click(HomeCommand::Focus(card))
    }

    /// Goes down the settings to the row with this label.
    pub fn go_to(&mut self, label: &str) -> &mut Self {
        for _ in 0..30 {
            if self.tap("Down").form().form.focus.is_some() && self.row().label == label {
                return self;
            }
        }
        panic!("no row is called {label}");
    }

    pub fn pad(&mut self, number: usize, event: PadEvent) -> &mut Self {
        self.app.pad(number, &event, self.now);
        self
    }

    pub fn plug(&mut self, number: usize, name: &str) -> &mut Self {
        self.pad(number, PadEvent::Connected(name.into()))
    }

    /// Taps buttons of pad 0.
    pub fn thumb(&mut self, buttons: &[PadButton]) -> &mut Self {
        for &button in buttons {
            self.pad(0, PadEvent::Button(button, true))
                .pad(0, PadEvent::Button(button, false))
                .wait(50);
        }
        self
    }

    /// Taps one of the first hand's touch controls.
    pub fn finger(&mut self, button: Button) -> &mut Self {
        for is_down in [true, false] {
            self.app.touch(TouchAction::Button { hand: 0, button }, is_down, self.now);
        }
        self
    }

    /// Types the pieces to come, in the practice room.
    pub fn set_pieces(&mut self, letters: &str) -> &mut Self {
        self.tap("Q").app.typed(letters);
        self.tap("Enter")
    }

    pub fn paste(&mut self, words: &str) -> &mut Self {
        self.app.pasted(words, self.now);
        self
    }

    /// What has been put on the clipboard since the last call.
    pub fn copied(&mut self) -> String {
        let Some(Request::Copy(fumen)) = self.app.take_requests().pop() else {
            panic!("nothing was copied")
        };
        fumen
    }

    pub fn well(&self, player: usize) -> &Well {
        self.state().games()[player].well()
    }

    /// The first player's piece's leftmost column.
    pub fn x(&self) -> i32 {
        self.well(0).piece().unwrap().cells().map(|cell| cell.x).min().unwrap()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.game().stage(), Stage::Running)
    }

    pub fn is_home(&self) -> bool {
        self.app.screen::<HomeScreen>().is_some()
    }

    pub fn is_at_replay(&self) -> bool {
        self.app.screen::<ReplayScreen>().is_some()
    }

    pub fn is_at_results(&self) -> bool {
        self.app.screen::<ResultsScreen>().is_some()
    }

    pub fn question(&self) -> Question {
        let Stage::Dialog(dialog) = self.game().stage() else { panic!("no dialog is open") };
        dialog.question
    }
}

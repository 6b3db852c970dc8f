//! An app in a folder of its own, on a clock that the test turns.

use std::fs;
use std::path::PathBuf;
use std::sync::atomic::{AtomicI64, Ordering};
use std::time::Duration;

use fangkuai_app::{
    App, Disk, Files, Host, Launch, Library, Play, Question, Screen, Stage, catalogue,
};
use fangkuai_engine::{FileError, Key, Well};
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

impl Folder {
    pub fn new() -> Self {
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
            .collect()
    }

    /// The scores in a rule set's table, read afresh from the files.
    pub fn scores(&self, rules: &str) -> Vec<u64> {
        let game = catalogue::find(&self.files(), rules).unwrap();
        let table = Library::load(&self.files(), &mut Vec::new()).table(&game.rule_set);
        table.entries().iter().map(|entry| entry.score).collect()
    }

    pub fn launch(&self, launch: Launch) -> Player {
        let host = Host { files: self.files(), calendar: self.1, seed: || 7 };
        let (app, problems) = App::new(host, launch);
        Player { app, problems, now: Duration::ZERO }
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
        keys.split(' ').fold(self, |player, key| player.press(key).release(key))
    }

    /// Lets Marathon's countdown run out.
    pub fn count_down(&mut self) -> &mut Self {
        assert!(matches!(self.game().stage(), Stage::Countdown { .. }));
        while !self.is_running() {
            self.wait(1);
        }
        self
    }

    /// Lets gravity alone play until `done`.
    pub fn wait_until(&mut self, done: impl Fn(&Play) -> bool) -> &mut Self {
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

    pub fn game(&self) -> &Play {
        let Screen::Play(play) = self.app.screen() else { panic!("no game is in view") };
        play
    }

    pub fn well(&self, player: usize) -> &Well {
        self.game().state().games()[player].well()
    }

    /// The first player's piece's leftmost column.
    pub fn x(&self) -> i32 {
        self.well(0).piece().unwrap().cells().map(|cell| cell.x).min().unwrap()
    }

    pub fn is_running(&self) -> bool {
        matches!(self.game().stage(), Stage::Running { .. })
    }

    pub fn is_home(&self) -> bool {
        matches!(self.app.screen(), Screen::Home)
    }

    pub fn is_at_results(&self) -> bool {
        matches!(self.app.screen(), Screen::Results(_))
    }

    pub fn question(&self) -> Question {
        let Stage::Dialog(dialog) = self.game().stage() else { panic!("no dialog is open") };
        dialog.question()
    }

    /// The open dialog's words, with `|` between the lines.
    pub fn words(&self) -> String {
        let message = self.game().message(self.app.text()).unwrap();
        [vec![message.heading], message.lines].concat().join("|")
    }

    pub fn titles(&self) -> Vec<String> {
        self.app.home().cards().iter().map(|card| card.title(self.app.text())).collect()
    }
}

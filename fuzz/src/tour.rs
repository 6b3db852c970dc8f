//! A way through every screen, for each front end's tests to draw.

use std::cell::Cell;
use std::fs;
use std::path::Path;
use std::time::Duration;

use fangkuai_app::{App, Command, Disk, Drill, Host, Launch, Screen, Tab, Tool, Transport};
use fangkuai_engine::Key;

thread_local!(static DOES_BACKGROUND_WORK: Cell<bool> = const { Cell::new(true) });

/// An app in a folder that is given these files first.
pub fn app(home: &Path, locale: &str, files: &[(impl AsRef<Path>, impl AsRef<[u8]>)]) -> App {
    for (name, contents) in files {
        let path = home.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }
    let spawn = |work: Box<dyn FnOnce() + Send>| _ = DOES_BACKGROUND_WORK.get().then(work);
    let host = Host { spawn, ..Host::scripted(Disk::files_in(home)) };
    App::new(host, Launch { locale: locale.into(), ..Launch::default() }).0
}

pub trait Screens: Sized {
    fn app(&mut self) -> &mut App;

    /// Draws a frame, and checks it.
    fn look(&mut self);

    fn order(
        &mut self,
        commands: impl IntoIterator<Item = impl Into<fangkuai_app::command::Command>>,
    ) {
        for command in commands {
            let now = self.app().now();
            self.app().command(command, now);
            self.look();
        }
    }

    fn wait(&mut self, seconds: u64) {
        let later = self.app().now() + Duration::from_secs(seconds);
        self.app().update(later);
        self.look();
    }

    /// Plays each game whose title has one of `titles` in it, and then opens the other tabs.
    fn tour(&mut self, titles: &[&str]) {
        let mut played = 0;
        for tab in [Tab::TwoPlayers, Tab::Play] {
            self.order([Command::Open(tab)]);
            for card in 0..self.app().home().cards().len() {
                let app = self.app();
                let title = app.home().cards()[card].title(app.text());
                if titles.iter().any(|wanted| title.contains(wanted)) {
                    visit(self, card, played % 16 == 0);
                    played += 1;
                }
            }
        }
        assert!(played >= titles.len(), "some of {titles:?} are missing");
        for (tab, views) in [(Tab::Records, 5), (Tab::Settings, 7)] {
            self.order([Command::Open(tab), Command::Help, Command::Back]);
            for view in 0..views {
                self.order([
                    Command::View(view),
                    Command::Focus(3),
                    Command::Focus(99),
                    Command::Try,
                ]);
            }
        }
        self.tour_overlays();
    }

    /// The picker, the licences, and the question before a game is deleted.
    fn tour_overlays(&mut self) {
        use Command::{Back, Delete, DeleteTheme, Focus, Licences, Open, OpenFile, Row, View};
        self.order([OpenFile, Focus(usize::MAX), Back]);
        self.order([DeleteTheme, Focus(usize::MAX), Back]);
        self.order([Licences, Focus(50), Focus(usize::MAX), Back]);
        self.order([Open(Tab::Records), Focus(0), View(1), Row(0), Delete, Focus(1), Back]);
    }
}

/// Reviewing every game to its end would be most of a tour's time, so only some are `thorough`.
fn visit(screens: &mut impl Screens, card: usize, thorough: bool) {
    use Command::{
        Acknowledge, Back, BetterLine, Focus, Help, Home, Moment, Options, Pause, Play, Practise,
        Results, Resume, Review, Watch,
    };
    screens.order([Focus(card), Practise]);
    let notice = screens.app().notice().cloned();
    let has_no_puzzles = screens.app().home().cards()[card].drill == Some(Drill::Mistakes)
        && notice.as_ref().is_some_and(|notice| notice.heading == "puzzles-none");
    assert!(has_no_puzzles || matches!(screens.app().screen(), Screen::Practice(_)), "{notice:?}");
    if thorough {
        screens.order([Help, Back]);
    }
    screens.order([Tool::Hint, Tool::Paint, Tool::Pieces].map(Command::Tool));
    screens.order([Home]);
    if screens.app().home().cards()[card].drill.is_some() {
        return;
    }
    screens.order([Focus(card), Help, Back, Options, Play, Resume]);
    screens.wait(3);
    for key in [Key::Char('C'), Key::Up, Key::Left, Key::Space] {
        let now = screens.app().now();
        screens.app().tap(key, now);
    }
    screens.order([Resume, Pause, Resume]);
    screens.wait(if thorough { 60 } else { 400 });

    DOES_BACKGROUND_WORK.set(thorough);
    screens.order([Acknowledge, Results]);
    let now = screens.app().now();
    (0..20).for_each(|_| screens.app().update(now));
    screens.look();
    DOES_BACKGROUND_WORK.set(true);
    // In too small a terminal, a game never begins.
    if matches!(screens.app().screen(), Screen::Home) {
        return;
    }
    screens.order([Watch]);
    assert!(matches!(screens.app().screen(), Screen::Replay(_)));
    screens.order([Transport::Seek(Transport::WHOLE_BAR / 2)].map(Command::Transport));
    if thorough {
        screens.order([Help, Back, Review, Help, Back, Back]);
    }
    screens.app().command(Review, now);
    DOES_BACKGROUND_WORK.set(thorough);
    screens.order([Moment(1), BetterLine, Home]);
    DOES_BACKGROUND_WORK.set(true);
}

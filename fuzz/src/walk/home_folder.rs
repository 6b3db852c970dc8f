//! The files of someone who has played a little, so that the walk finds screens with something on them.

use std::cell::Cell;

use fangkuai_app::app_command::AppCommand;
use fangkuai_app::screens::home::HomeCommand;
use fangkuai_app::screens::play::PlayCommand;
use fangkuai_app::view::results::PosterView;
use fangkuai_app::{App, Host, Launch, Picture, Tab};
use fangkuai_library::files::file_name;
use jiff::tz::TimeZone;
use jiff::{Timestamp, Zoned};

use super::step::{Step, take};
use crate::memory;
use crate::rooms::neighbourhood::Neighbourhood;

/// A TETR.IO match, which has not been imported.
pub const MATCH: &str = "match.ttrm";

/// The names are as long as names can be.
const WRITTEN: [(&str, &str); 5] = [
    (
        "settings.toml",
        "player1.name = 'Maximiliane Wolf'\nplayer2.name = '欧阳明月和她的好朋友'\nkeys.modern.player1.hold = ['C', 'LeftShift', 'X']",
    ),
    ("rules/broken.toml", "extends = 'modern'\nfield.widht = 12"),
    ("rules/still.toml", "extends = 'marathon'\nflow.pause = 'still'"),
    ("themes/dusk.toml", "extends = 'modern'"),
    (MATCH, include_str!("../../../tests/matches/two-rounds.ttrm")),
];

thread_local!(static NEXT_SEED: Cell<u64> = const { Cell::new(0) });

/// Games that share a seed are taken for copies of each other.
fn next_seed() -> u64 {
    NEXT_SEED.replace(NEXT_SEED.get() + 1)
}

pub struct HomeFolder(Vec<(String, String)>);

impl HomeFolder {
    pub fn of_a_player() -> Self {
        let mut folder =
            Self(WRITTEN.map(|(name, text)| (name.to_owned(), text.to_owned())).into());
        let host = folder.host();
        NEXT_SEED.set(1000);
        let files = host.files.clone();
        let (mut app, _) = App::new(host, Launch::default());
        for rules in ["zen", "duel"] {
            app.follow_link(rules, None, app.now());
            play_to_the_end(&mut app);
        }
        // The thing to do next under this tab is a match against the computer.
        app.command(AppCommand::OpenTab(Tab::VERSUS), app.now());
        app.command(HomeCommand::PlayAsChosen, app.now());
        play_to_the_end(&mut app);
        app.follow_link("ultra", Some("5"), app.now());
        take_alone(&Step::Wait, &mut app);
        take_alone(&Step::Drop(2), &mut app);
        app.close().unwrap();

        for name in ["records", "suspended", "coach"] {
            for path in files.list_all(&files.records_folder().with_file_name(name)).unwrap() {
                let text = files.record(&path).unwrap().text().to_owned();
                folder.0.push((format!("{name}/{}", file_name(&path)), text));
            }
        }
        folder
    }

    /// A host with its own copy of the files, which deals the same games every time.
    pub fn host(&self) -> Host {
        NEXT_SEED.set(1);
        let files =
            Vec::from_iter(self.0.iter().map(|(name, text)| (name.as_str(), text.as_bytes())));
        // The results then offer a picture, as they do in the real program.
        let paint =
            |_: &PosterView<'_>| Picture { size: [1, 1], rgba: vec![0; 4], png: Vec::new() };
        Host {
            seed: next_seed,
            calendar,
            paint_poster: Some(paint),
            ..Host::scripted(memory::files(&files))
        }
    }
}

fn calendar() -> Zoned {
    Timestamp::from_second(1_800_000_000 + NEXT_SEED.get() as i64).unwrap().to_zoned(TimeZone::UTC)
}

fn play_to_the_end(app: &mut App) {
    take_alone(&Step::Wait, app);
    take_alone(&Step::Drop(if app.title().starts_with("Zen") { 24 } else { 200 }), app);
    app.command(PlayCommand::Home, app.now());
    take_alone(&Step::Wait, app);
}

fn take_alone(step: &Step, app: &mut App) {
    take(step, app, &Neighbourhood::default());
}

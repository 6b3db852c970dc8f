//! Targets that start the whole app: on a damaged file of its own, on an export, and on text that a
//! player pastes. They must hold to the same as those in [`readers`](crate::readers).

use std::time::Duration;

use fangkuai_app::app_command::AppCommand;
use fangkuai_app::{App, Host, Launch, Place, Tab};
use fangkuai_engine::Key;
use fangkuai_library::files::Files;
use fangkuai_library::identities::Identity;
use fangkuai_library::practice;
use fangkuai_library::records::Library;
use fangkuai_library::tickets::Ticket;
use jiff::Timestamp;

use crate::memory;
use crate::readers::{accepted, assert_inert, bring_in};
use crate::tour::shelves;

const NOW: Duration = Duration::ZERO;
const GAME: &[u8] = include_bytes!("../../tests/stored/2/records/2027-01-02T13-41-20Z-my-game.fkr");
/// The files that only the game writes, apart from those that have targets of their own.
const KEPT_FILES: [&str; 5] = [
    "coach/game.toml",
    "identities/eb621a2d33712f89.toml",
    "imported-scores.toml",
    "practice.toml",
    "tickets/seat.toml",
];

/// The first line says which of [`KEPT_FILES`] the rest is.
pub fn kept_file(bytes: &[u8]) -> bool {
    for name in KEPT_FILES {
        if let Some(contents) = bytes.strip_prefix(format!("{name}\n").as_bytes()) {
            let files = memory::files(&[("records/game.fkr", GAME), (name, contents)]);
            // A launch takes a hundred times as long as reading, so only what can be read gets one.
            return can_read(&files, name) && use_folder(files);
        }
    }
    false
}

fn can_read(files: &Files, name: &str) -> bool {
    let library = || Library::load(files, &mut Vec::new());
    match name {
        "coach/game.toml" => library().notes.of(&files.records_folder().join("game.fkr")).is_some(),
        "imported-scores.toml" => library().tables().len() > 1,
        "practice.toml" => accepted(practice::load(files, "drill-free daily")).is_some(),
        "tickets/seat.toml" => !Ticket::all(files, Timestamp::UNIX_EPOCH).is_empty(),
        _ => Identity::last_server(files).is_some(),
    }
}

pub fn archive(bytes: &[u8]) -> bool {
    let Some((files, _)) = bring_in("export.zip", bytes) else { return false };
    use_folder(files)
}

/// The text is pasted at home and in the practice room, and is also taken for the place that a browser
/// keeps over a reload. It counts as accepted if it leads away from home.
pub fn pasted(bytes: &[u8]) -> bool {
    let words = String::from_utf8_lossy(bytes);
    let (mut app, _) = App::new(Host::scripted(memory::files(&[])), Launch::default());
    app.pasted(&words, NOW);
    if let Some(place) = Place::from_text(&words) {
        app.return_to(&place, NOW);
    }
    let has_left_home = app.depth() > 0;
    look(&mut app);
    if !has_left_home {
        app.return_to(&Place::Practice("marathon".into()), NOW);
        app.pasted(&words, NOW);
        tap(&mut app, Key::Space);
    }
    has_left_home
}

/// Goes to each screen that reads what is kept, and says whether all went without a complaint.
fn use_folder(files: Files) -> bool {
    let (mut app, problems) = App::new(Host::scripted(files), Launch::default());
    app.return_to(&Place::Practice("daily".into()), NOW);
    tap(&mut app, Key::Space);
    tap(&mut app, Key::Escape);
    for tab in [Tab::ROOMS, Tab::ONLINE, Tab::RECORDS, Tab::LEARN] {
        app.command(AppCommand::OpenTab(tab), NOW);
        look(&mut app);
    }
    let is_sound = problems.is_empty() && app.notice().is_none();
    let title = app.text().get("drill-mistakes");
    open_card(&mut app, &title);
    tap(&mut app, Key::Space);
    is_sound
}

fn open_card(app: &mut App, title: &str) {
    let shelves = shelves(app);
    let index = shelves.cards.iter().position(|card| card.title == title).unwrap();
    let focus = (shelves.set_focus)(index);
    app.command(focus, NOW);
    tap(app, Key::Enter);
}

fn tap(app: &mut App, key: Key) {
    app.key_down(key, NOW);
    app.key_up(key, NOW);
    look(app);
}

fn look(app: &mut App) {
    app.update(NOW);
    app.frame();
    assert_inert(&app.title());
    if let Some(notice) = app.notice() {
        assert_inert(&notice.detail.replace('\n', " "));
    }
}

//! What a released version stored must open whole. Nothing in `tests/stored` is ever changed.

use std::fs;
use std::path::{Path, PathBuf};

use fangkuai_app::screens::play::Question;
use fangkuai_engine::SoftDropSpeed;
use fangkuai_learn::pack::built_in::{BOOK, PUZZLES, first_lesson};
use fangkuai_library::identities::Identity;
use fangkuai_library::import::import;
use fangkuai_library::records::Library;
use fangkuai_library::settings::{Colours, Language, SceneryChoice};
use fangkuai_library::theme::Figure;
use fangkuai_library::tickets::Ticket;
use fangkuai_library::{catalogue, learning, packs};
use jiff::Timestamp;

use crate::player::Folder;

fn stored(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored").join(name)
}

fn copy(from: &Path, to: &Path) {
    fs::create_dir_all(to).unwrap();
    for entry in fs::read_dir(from).unwrap().flatten() {
        let from = entry.path();
        let to = to.join(entry.file_name());
        if from.is_dir() { copy(&from, &to) } else { _ = fs::copy(from, to).unwrap() }
    }
}

#[test]
fn a_folder_of_format_1_opens_whole() {
    let folder = Folder::new();
    copy(&stored("1"), &folder.path(""));
    let mut player = folder.open();
    assert_eq!((&player.problems[..], player.app.notice()), (&[][..], None));

    let settings = player.app.settings().clone();
    assert_eq!(
        (player.app.text().language(), &settings.player1.name[..]),
        (Language::Chinese, "小明")
    );
    assert_eq!((settings.look.palette, settings.sound.music), (Colours::RedGreen, 35));
    assert_eq!(
        (settings.player1.handling.das_ms, settings.player2.handling.soft_drop),
        (90, SoftDropSpeed::Instant)
    );
    let sprint = catalogue::find_as_chosen(&folder.files(), "sprint", false, &[]).unwrap();
    assert_eq!(sprint.rule_set.rules().goal().lines, Some(20));

    let library = Library::load(&folder.files(), &mut Vec::new());
    assert_eq!((library.tables().len(), folder.scores("tris")), (4, vec![900, 500]));
    assert_eq!(["marathon", "whole"].map(|rules| folder.scores(rules).len()), [1, 1]);
    assert!(player.tap("L").focus_in_learn("My mistakes").best_in_focus().is_some());

    assert_eq!(player.tap("1 C").question(), Question::Paused);
    assert_eq!((player.well(0).rules().width(), player.well(0).tally().pieces), (12, 3));
    let x = player.tap("Enter").count_down().x();
    assert_eq!(player.tap("J").x(), x - 1, "the player's own key");
}

#[test]
fn a_folder_of_format_2_opens_whole() {
    let folder = Folder::new();
    copy(&stored("2"), &folder.path(""));
    let files = folder.files();

    let [ticket] = &Ticket::all(&files, "2027-01-02T14:00:00Z".parse().unwrap())[..] else {
        panic!("the way back into the room is lost");
    };
    assert_eq!(ticket.link.to_string(), "http://127.0.0.1:7461/#join=KM9-WWR");
    assert_eq!(ticket.token, 2_639_968_652_942_429_420);
    let identity = Identity::at(&files, &ticket.link.address).unwrap().unwrap();
    assert_eq!(identity.secret.code(), "NRWRH-CX67R-VJF3H-46JDM-JVJCW-RK444");

    assert_has_all_of_format_2(&folder);
}

#[test]
fn an_export_of_that_folder_opens_whole() {
    let folder = Folder::new();
    let complain = |doubt: &_| panic!("{doubt:?}");
    import(&folder.files(), &stored("export-1.zip"), false, Timestamp::UNIX_EPOCH, complain)
        .unwrap();
    assert_has_all_of_format_2(&folder);
}

/// All but the secrets, which an export leaves out.
fn assert_has_all_of_format_2(folder: &Folder) {
    assert_has_the_games_of_format_2(folder);
    assert_has_the_learning_of_format_2(folder);

    let mut player = folder.open();
    assert_eq!((&player.problems[..], player.app.notice()), (&[][..], None));
    let settings = player.app.settings().clone();
    assert_eq!(settings.player1.handling.soft_drop_delay_ms, 100);
    assert_eq!((settings.tetrio_name.as_deref(), settings.times_in_frames), (Some("ming"), true));
    assert_eq!(
        (settings.look.scenery, settings.look.figures[0]),
        (SceneryChoice::Plain, Figure::Finesse)
    );

    assert!(player.tap("5").focus_in_learn("My mistakes").best_in_focus().is_some());
    player.tap("1").focus("Daily Sprint").tap("P");
    assert_eq!(player.well(0).board().garbage_rows(), 4, "the position that was pasted");

    assert_eq!(player.tap("Esc C").question(), Question::Paused);
    assert!(player.well(0).next_rise().is_some());
    assert_eq!(player.well(0).tally().pieces, 2);
}

fn assert_has_the_games_of_format_2(folder: &Folder) {
    let files = folder.files();
    let mut problems = Vec::new();
    let library = Library::load(&files, &mut problems);
    assert_eq!((library.games().count(), problems), (4, Vec::new()));
    assert_eq!(folder.scores("my-game"), [254]);
    let in_a_room = library.games().find_map(|game| game.room.as_ref()).unwrap();
    assert_eq!((&in_a_room.own().name[..], in_a_room.own().place), ("小明", 2));
    assert!(library.games().any(|game| !game.tetrio_totals.is_empty()));
    let flood = catalogue::find(&files, "flood").unwrap();
    assert_eq!(flood.theme.scenery.as_ref().unwrap().nth_landscape(0).ranges, 3);
}

fn assert_has_the_learning_of_format_2(folder: &Folder) {
    let progress = learning::load(&folder.files()).unwrap();
    assert!(progress.is_done(first_lesson()));
    assert_eq!((progress.count_solved(&PUZZLES.puzzles), progress.puzzle_rating()), (1, 890));
    let opener = BOOK.openers.iter().find(|opener| opener.name == "tki-3").unwrap();
    assert_eq!(progress.tries_at(opener).successes(), 1);

    let mut problems = Vec::new();
    let own_packs = packs::list(&folder.files(), &mut problems);
    assert_eq!((own_packs.len(), problems), (1, Vec::new()));
}

//! Deleting a game removes all of it, and nothing else.

use fangkuai_engine::Record;
use fangkuai_library::records::Standing::Ranked;

use crate::games::{day, game, listed, seeds};
use crate::home::{Home, assert_says};
use crate::notes::{reviewed, waiting};

fn delete(home: &Home, record: &Record) {
    let library = home.library();
    library.delete(&home.files, library.entry_of(record).unwrap()).unwrap();
}

#[test]
fn a_game_goes_with_its_copies_its_notes_and_the_files_it_was_put_aside_in() {
    let home = Home::new();
    for seed in [1, 2] {
        let record = reviewed(&home, seed, &[seed.into()]);
        home.write(format!("imported/copy-{seed}.fkr"), home.read(record));
        home.write(format!("suspended/{seed}.fkr"), game(seed).put_aside().to_text());
    }
    delete(&home, &game(1).finished());
    assert_eq!(seeds(home.library().games()), [2]);
    assert_eq!(home.names_in("imported"), ["copy-2.fkr"]);
    assert_eq!(home.names_in("suspended"), ["2.fkr"]);
    assert_eq!(home.names_in("coach"), ["2026-01-02T12-00-00Z-rows.toml"]);
}

#[test]
fn deleting_someone_elses_record_leaves_the_players_notes_and_open_game() {
    let home = Home::new();
    reviewed(&home, 1, &[7]);
    let open = home.save_in("suspended", &game(2).put_aside());
    // This has the file name of the first game, and the identity of the second.
    let theirs = game(2).pieces(3).on_day(1).finished();
    home.save_in("imported", &theirs);
    delete(&home, &theirs);
    assert_eq!(listed(&home.library()), [(100, Ranked)]);
    assert_eq!(waiting(&home), [7]);
    assert!(home.has(open));
}

#[test]
fn deleting_an_unfinished_record_leaves_the_game_open() {
    let home = Home::new();
    let open = home.save_in("suspended", &game(1).pieces(2).put_aside());
    home.save(&game(1).put_aside());
    delete(&home, &game(1).put_aside());
    assert!(home.has(open));
}

#[test]
fn a_deletion_that_fails_half_way_keeps_the_record() {
    let home = Home::new();
    let path = home.save(&game(1).finished());
    home.save_in("suspended", &game(1).put_aside());
    home.storage().read_only = Some("suspended".into());
    let library = home.library();
    let error = library.delete(&home.files, library.games().next().unwrap()).unwrap_err();
    assert_says(error, "cannot be removed");
    assert!(home.has(path));
}

#[test]
fn one_imported_score_goes_at_a_time() {
    let home = Home::new();
    home.import("scores.txt", "900 500 500");
    let library = home.library();
    let entry = library.games().find(|entry| entry.totals.score == 500).unwrap();
    library.delete(&home.files, entry).unwrap();
    assert_eq!(listed(&home.library()), [(900, Ranked), (500, Ranked)]);
}

#[test]
fn deleting_a_game_that_was_never_saved_takes_no_imported_score_with_it() {
    let home = Home::new();
    home.import("scores.txt", "100");
    let mut library = home.library();
    let unsaved = library.add(&home.files, &game(28).finished(), day(28), None);
    library.delete(&home.files, &unsaved).unwrap();
    assert_eq!(listed(&home.library()), [(100, Ranked)]);
}

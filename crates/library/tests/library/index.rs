//! The index spares reading records, and never changes what the tables say.

use std::hash::Hasher;

use fangkuai_library::records::Entry;
use fangkuai_library::records::Standing::{Imported, Ranked};
use fnv::FnvHasher;

use crate::games::{game, listed, rows, rules, seeds};
use crate::home::{Home, MIB};

/// Three games of 100, 200 and 300 points, which have been indexed.
fn indexed_home() -> Home {
    let home = Home::new();
    for seed in 1..=3 {
        let record = game(seed).pieces(seed.into()).finished();
        home.write(format!("records/{seed}.fkr"), record.to_text());
    }
    home.library();
    home
}

/// Launches, and gives the games and how many records were read for them.
fn launch(home: &Home) -> (Vec<Entry>, usize) {
    home.storage().opened.clear();
    let games = home.library().games().cloned().collect();
    let storage = home.storage();
    let records = storage.opened.iter().filter(|path| path.extension().unwrap() == "fkr");
    (games, records.count())
}

#[test]
fn a_second_launch_reads_one_record_a_table_and_lists_the_same() {
    let home = Home::new();
    let other = rules("other", "");
    for seed in [1, 3, 5] {
        home.save(&game(seed).finished());
        home.save(&game(seed + 1).of(&other).finished());
    }
    home.save_in("imported", &game(7).finished());
    let (first_games, first_reads) = launch(&home);
    let (second_games, second_reads) = launch(&home);
    assert_eq!((first_reads, second_reads), (7, 2));
    assert_eq!(first_games, second_games);
    assert_eq!(home.changes("index.json"), 1);
}

#[test]
fn records_that_came_went_or_changed_are_seen() {
    let home = indexed_home();
    home.files.remove("records/2.fkr".as_ref()).unwrap();
    home.write("records/3.fkr", game(3).pieces(7).finished().to_text());
    home.write("records/4.fkr", game(4).pieces(4).finished().to_text());
    assert_eq!(home.library().table(&rows()).best_three(), [700, 400, 100]);
    assert_eq!(launch(&home).1, 1);
    assert!(!home.read("index.json").contains("2.fkr"));
}

#[test]
fn games_keep_their_tables_when_a_new_table_comes_before_theirs() {
    let home = indexed_home();
    let other = rules("other", "");
    home.write("records/0.fkr", game(9).of(&other).finished().to_text());
    for _ in 0..2 {
        let library = home.library();
        assert_eq!(seeds(library.table(&rows()).entries()), [3, 2, 1]);
        assert_eq!(seeds(library.table(&other).entries()), [9]);
    }
}

#[test]
fn an_imported_record_is_not_taken_for_the_players_of_the_same_name() {
    let home = indexed_home();
    home.write("imported/2.fkr", game(9).pieces(9).finished().to_text());
    for _ in 0..2 {
        let expected = [(900, Imported), (300, Ranked), (200, Ranked), (100, Ranked)];
        assert_eq!(listed(&home.library()), expected);
    }
}

#[test]
fn an_index_that_is_edited_or_damaged_is_made_again_without_a_word() {
    let home = indexed_home();
    let sound = home.read("index.json");
    let edited = sound.replace(r#""score":300"#, r#""score":999"#);
    assert_ne!(edited, sound);
    for spoilt in [&edited, &sound[..sound.len() / 2], "", "[]"] {
        home.write("index.json", spoilt);
        assert_eq!(home.library().table(&rows()).best_three(), [300, 200, 100]);
        assert_eq!(home.read("index.json"), sound);
    }
}

#[test]
fn a_sealed_index_is_trusted_only_by_the_version_that_wrote_it() {
    let home = indexed_home();
    let file: serde_json::Value = serde_json::from_str(&home.read("index.json")).unwrap();
    for (version, best) in [(env!("CARGO_PKG_VERSION"), 999), ("0.0.1", 300)] {
        let mut index = file["index"].clone();
        index["version"] = version.into();
        index["records"]["3.fkr"]["entry"]["totals"]["score"] = 999.into();
        let mut seal = FnvHasher::default();
        seal.write(index.to_string().as_bytes());
        home.write("index.json", format!(r#"{{"seal":"{:016x}","index":{index}}}"#, seal.finish()));
        assert_eq!(home.library().table(&rows()).best_three()[0], best, "{version}");
    }
}

#[test]
fn an_index_that_cannot_be_saved_costs_no_game() {
    let home = Home::new();
    home.save(&game(1).finished());
    home.leave_room(0);
    assert_eq!(listed(&home.library()), [(100, Ranked)]);
    assert!(!home.has("index.json"));
}

#[test]
fn the_index_gives_up_its_room_to_a_game() {
    let home = indexed_home();
    let record = game(4).finished();
    home.leave_room(record.to_text().len() - 1);
    home.save(&record);
    assert!(!home.has("index.json"));
    assert_eq!(home.library().games().count(), 4);
}

#[test]
fn the_index_stays_when_a_save_fails_for_another_reason() {
    let home = indexed_home();
    home.storage().read_only = Some("records".into());
    assert!(home.files.add_record("records".as_ref(), &game(4).finished()).is_err());
    assert!(home.has("index.json"));
}

#[test]
fn the_library_is_stale_once_another_copy_has_added_a_game_of_any_kind() {
    for path in ["records/4.fkr", "imported/4.fkr", "imported-scores.toml"] {
        let home = indexed_home();
        let library = home.library();
        home.write("settings.toml", "");
        assert!(!library.is_stale(&home.files));
        home.write(path, "");
        assert!(library.is_stale(&home.files), "{path}");
    }
}

#[test]
fn a_changed_record_is_seen_on_a_storage_that_has_no_stamps() {
    let home = Home::minimal();
    home.write("records/1.fkr", game(1).finished().to_text());
    home.write("records/2.fkr", game(2).pieces(2).finished().to_text());
    home.library();
    home.write("records/2.fkr", game(2).pieces(7).finished().to_text());
    assert_eq!(home.library().table(&rows()).best_three(), [700, 100, 0]);
}

#[test]
fn an_index_as_large_as_that_of_thousands_of_games_still_spares_reading() {
    let home = indexed_home();
    // The seal does not cover space at the end of the file.
    home.write("index.json", home.read("index.json") + &" ".repeat(2 * MIB));
    assert_eq!(launch(&home).1, 1);
}

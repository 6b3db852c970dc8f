//! Naming, listing and saving files, on any storage.

use std::path::{Path, PathBuf};

use fangkuai_library::files::record_name;

use crate::games::{game, rules};
use crate::home::{Home, assert_says};

#[test]
fn adding_a_file_never_replaces_another_and_never_repeats_one() {
    let home = Home::new();
    let add = |text| home.files.add(Path::new("a.b.zip"), text).unwrap();
    assert_eq!(add("one"), ("a.b.zip".into(), true));
    assert_eq!(add("two"), ("a.b-2.zip".into(), true));
    assert_eq!(add("on"), ("a.b-3.zip".into(), true));
    assert_eq!(add("two"), ("a.b-2.zip".into(), false));
    assert_eq!(home.read("a.b.zip"), "one");
}

#[test]
fn a_records_name_is_short_and_stays_in_its_folder_whatever_the_record_says() {
    let record = game(1).of(&rules(&"方".repeat(50), "")).dated("../../x").finished();
    assert_eq!(record_name(&record), format!("------x-{}.fkr", "方".repeat(40)));
}

#[test]
fn a_listing_is_in_order_and_has_no_hidden_files() {
    let home = Home::with(&[("rules/b.toml", ""), ("rules/.a.toml", ""), ("rules/a.png", "")]);
    let listed = home.files.list_all(Path::new("rules")).unwrap();
    assert_eq!(listed, ["rules/a.png", "rules/b.toml"].map(PathBuf::from));
}

#[test]
fn a_folder_that_cannot_be_listed_is_reported() {
    let home = Home::new();
    home.storage().unreadable = Some("records".into());
    assert_says(home.library_and_problems().1, "records: cannot be listed");
}

#[test]
fn a_bots_game_replaces_only_an_empty_file_or_another_bots_game() {
    let bots = game(1).seats(&["computer-1"]).finished();
    for (earlier, is_replaced) in [
        (String::new(), true),
        (game(2).seats(&["outsider"]).finished().to_text(), true),
        (game(2).finished().to_text(), false),
        ("a letter".to_owned(), false),
    ] {
        let home = Home::with(&[("out.fkr", &earlier)]);
        assert_eq!(home.files.save_as(Path::new("out.fkr"), &bots).is_ok(), is_replaced);
        assert_eq!(home.read("out.fkr"), if is_replaced { bots.to_text() } else { earlier });
    }
    Home::new().files.save_as(Path::new("new.fkr"), &bots).unwrap();
}

#[test]
fn a_record_is_verified_by_playing_it_again() {
    let home = Home::new();
    let path = home.save(&game(1).pieces(2).finished());
    assert_eq!(home.files.verified(&path).unwrap().outcome().leader().score, 200);
    home.write(&path, home.read(&path).replace("score = 200", "score = 900"));
    assert_says(home.files.verified(&path).unwrap_err(), "the inputs give 200, not 900");
}

#[test]
fn only_a_storage_with_a_fixed_room_says_how_full_it_is() {
    let home = Home::with(&[("a.txt", "abc")]);
    home.leave_room(1);
    assert_eq!(home.files.percent_used(), Some(75));
    assert_eq!(Home::minimal().files.percent_used(), None);
}

#[test]
fn a_storage_that_has_no_folders_to_look_through_lists_none() {
    assert_eq!(Home::minimal().files.list_folders(Path::new("")), Ok(Vec::new()));
}

//! Making an archive, and saving it without losing an earlier one.

use std::io::Cursor;
use std::path::Path;

use fangkuai_library::archive::Export;
use zip::ZipArchive;

use crate::games::{game, seeds};
use crate::home::{Home, MIB, assert_says, lines};

pub fn export(home: &Home) -> Export {
    Export::of(&home.files, &[]).unwrap()
}

fn names(export: &Export) -> Vec<String> {
    let zip = ZipArchive::new(Cursor::new(&export.bytes)).unwrap();
    zip.file_names().map(|name| name.unwrap().to_string()).collect()
}

#[test]
fn an_export_has_the_players_files_and_no_caches_or_strays() {
    let exported = [
        "settings.toml",
        "themes/sky.png",
        "rules/mine.toml",
        "records/a.fkr",
        "suspended/b.fkr",
        "imported/c.fkr",
        "coach/a.toml",
        "arena/d.fkr",
    ];
    let left_out = ["index.json", "records/a.txt", "coach/a.png", "rules/.mine.toml"];
    let home = Home::new();
    for path in exported.iter().chain(&left_out) {
        home.write(path, "x");
    }
    home.import("scores.txt", "30 20");
    let export = export(&home);
    let mut expected = vec!["fangkuai.toml"];
    expected.extend(exported);
    expected.insert(2, "imported-scores.toml");
    assert_eq!(names(&export), expected);
    assert_eq!(export.games, 6);
    assert_eq!(lines(&export.problems), "");
}

#[test]
fn a_file_that_cannot_be_exported_is_named_and_the_rest_are() {
    let home = Home::with(&[("records/a.fkr", "x"), ("rules/big.toml", &" ".repeat(MIB + 1))]);
    home.storage().unreadable = Some("themes".into());
    let export = export(&home);
    assert_eq!(names(&export), ["fangkuai.toml", "records/a.fkr"]);
    assert_says(lines(&export.problems), "big.toml: is larger than the limit");
    assert_says(lines(&export.problems), "themes: cannot be listed");
}

#[test]
fn games_that_had_no_room_are_exported_too() {
    let unsaved = [game(1).finished(), game(2).on_day(1).finished()];
    let export = Export::of(&Home::new().files, &unsaved).unwrap();
    assert_eq!(export.games, 2);
    let other = Home::new();
    other.import("all.zip", export.bytes);
    let mut merged = seeds(other.library().tables()[0].entries());
    merged.sort();
    assert_eq!(merged, [1, 2]);
}

#[test]
fn an_export_replaces_an_earlier_one_only_if_nothing_lasting_is_lost() {
    let path = Path::new("all.zip");
    for (only_in_earlier, is_lasting) in [
        ("records/a.fkr", true),
        ("rules/a.toml", true),
        ("themes/a.png", true),
        ("suspended/a.fkr", false),
        ("settings.toml", false),
    ] {
        let earlier = export(&Home::with(&[("records/b.fkr", "x"), (only_in_earlier, "x")]));
        let home = Home::with(&[("records/b.fkr", "x"), ("records/c.fkr", "x")]);
        home.write(path, earlier.bytes);
        let saved = export(&home).save_as(&home.files, path, false);
        assert_eq!(saved.is_err(), is_lasting, "{only_in_earlier}");
        assert_eq!(home.changes("all.zip"), if is_lasting { 1 } else { 2 });
        export(&home).save_as(&home.files, path, true).unwrap();
    }
}

#[test]
fn an_export_never_replaces_a_file_of_another_kind() {
    let home = Home::with(&[("thesis.zip", "years of work"), ("empty.zip", "")]);
    let save_as = |name| export(&home).save_as(&home.files, Path::new(name), true);
    assert_says(save_as("thesis.zip").unwrap_err(), "already holds something else");
    assert_eq!(save_as("empty.zip"), Ok(()));
    assert_eq!(save_as("new.zip"), Ok(()));
    assert!(home.has("new.zip"));
}

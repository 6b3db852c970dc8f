//! Importing one record, rule file, theme or picture.

use std::path::{Path, PathBuf};

use fangkuai_engine::Record;
use fangkuai_library::files::Played;
use fangkuai_library::import::{
    Answers, Clash, Differences, Doubt, Imported, Incoming, Setback, import, is_likely,
};
use fangkuai_library::records::Standing;

use crate::games::{ROWS, day, game, listed};
use crate::home::{Home, MIB, assert_says};

const THEME: &str = "extends = 'tris'\nsound.volume = 5";

fn rules_at(path: &str, new: bool) -> Imported {
    Imported::Rules { path: path.into(), new }
}

fn edited_rows() -> String {
    format!("{ROWS}# Edited.\n")
}

#[test]
fn someone_elses_record_is_kept_once_and_never_ranked() {
    let home = Home::new();
    let text = game(1).pieces(2).finished().to_text();
    let path = PathBuf::from("imported/2026-01-01T12-00-00Z-rows.fkr");
    let expected = Imported::Record { path, new: true, score: 200, lines: 2 };
    assert_eq!(home.import("theirs.fkr", &text), expected);
    for name in ["again.fkr.txt", "pasted.txt", "no-extension"] {
        assert!(!home.import(name, &text).is_new(), "{name}");
    }
    assert_eq!(listed(&home.library()), [(200, Standing::Imported)]);
}

#[test]
fn the_players_own_record_is_not_imported() {
    let home = Home::new();
    home.save(&game(2).on_day(1).finished());
    let own = home.save(&game(1).finished());
    let imported = home.import("mine.fkr", home.read(&own).replace('\n', "\r\n"));
    assert_eq!(imported, Imported::Record { path: own, new: false, score: 100, lines: 1 });
    assert!(home.names_in("imported").is_empty());
}

#[test]
fn a_record_that_cannot_be_saved_can_still_be_watched() {
    let home = Home::new();
    home.leave_room(0);
    let setback = home.import_with("a.fkr", game(7).finished().to_text(), Answers::default());
    let Err(Setback::NotKept(Played::Record(record), _)) = setback else { panic!("{setback:?}") };
    assert_eq!(record.seed(), 7);
}

#[test]
fn a_file_that_is_refused_says_why_and_leaves_nothing() {
    let home = Home::new();
    let edited = game(1).finished().to_text().replace("score = 100", "score = 900");
    assert_says(home.refusal("a.fkr", edited), "the inputs give 100, not 900");
    assert_says(home.refusal("a.fkr", game(1).dated("").finished().to_text()), "no valid date");
    assert_says(home.refusal("a.exe", b"MZ\0\0"), "is not a record, a rule file");
    assert_says(home.refusal("a.toml", " \n"), "the file is empty");
    assert_says(home.refusal("a.toml", "extends = 'tris'\nfield.width = 0"), "a.toml:2");
    assert_says(home.refusal("a.toml", vec![b' '; MIB + 1]), "the limit of 1 MiB");
    assert_eq!(home.changes(""), 0);
}

#[test]
fn an_empty_file_of_any_kind_is_called_empty_and_replaces_nothing() {
    let home = Home::with(&[("themes/sky.png", "picture")]);
    for name in ["sky.png", "a.fkr", "a.zip", "shapes.txt", "a.txt"] {
        for blank in ["", " \r\n"] {
            assert_says(home.refusal(name, blank), "the file is empty");
        }
    }
    assert_eq!(home.read("themes/sky.png"), "picture");
}

#[test]
fn music_may_have_several_mebibytes() {
    assert!(Home::new().import("song.ogg", vec![1; 5 * MIB]).is_new());
}

#[test]
fn a_browsers_file_that_was_cut_short_is_refused() {
    let mut bytes = vec![0; Record::LARGEST + 1];
    bytes[..4].copy_from_slice(b"PK\x03\x04");
    let incoming = Incoming::from_browser("all.zip".into(), bytes);
    let Err(Setback::Failed(error)) =
        incoming.import(&Home::new().files, Answers::default(), day(1))
    else {
        panic!("the file was not refused");
    };
    assert_says(error, "the limit of 64 MiB");
}

#[test]
fn each_kind_of_file_goes_to_its_folder_under_a_name_that_will_be_listed() {
    let home = Home::new();
    let theme_at = |path: &str| Imported::Theme { path: path.into(), new: true };
    assert_eq!(home.import("mine.toml.txt", ROWS), rules_at("rules/mine.toml", true));
    assert_eq!(home.import("pasted.txt", ROWS), rules_at("rules/pasted.toml", true));
    assert_eq!(home.import("b.txt", "extends = 'mine'"), rules_at("rules/b.toml", true));
    assert_eq!(home.import(".dot.toml", ROWS), rules_at("rules/dot.toml", true));
    assert_eq!(home.import("Sprint.toml", ROWS), rules_at("rules/my-Sprint.toml", true));
    assert_eq!(home.import("look.toml", THEME), theme_at("themes/look.toml"));
    assert_eq!(home.import("rush.toml", THEME), theme_at("themes/my-rush.toml"));
    let picture = Imported::Media { path: "themes/sky.PNG".into(), new: true };
    assert_eq!(home.import(".sky.PNG", vec![1; MIB + 1]), picture);
}

#[test]
fn the_same_file_again_changes_nothing_whatever_its_line_endings() {
    let home = Home::with(&[("rules/Mine.toml", &ROWS.replace('\n', "\r\n"))]);
    for clash in [Clash::Ask, Clash::Replace, Clash::KeepBoth] {
        let imported = home.import_answering("mine.toml", ROWS, clash);
        assert_eq!(imported, rules_at("rules/Mine.toml", false));
    }
}

#[test]
fn another_version_is_asked_about_and_can_be_kept_beside_and_later_replace_the_first() {
    let home = Home::with(&[("rules/Mine.toml", ROWS)]);
    let differences = Differences { files: vec!["rules/Mine.toml".into()], ..Default::default() };
    assert_eq!(home.doubt("mine.toml", edited_rows()), Doubt::Differs(differences));

    let kept = home.import_answering("mine.toml", edited_rows(), Clash::KeepBoth);
    assert_eq!(kept, rules_at("rules/Mine-2.toml", true));
    assert_eq!(home.import("mine.toml", edited_rows()), rules_at("rules/Mine-2.toml", false));
    assert_eq!(home.read("rules/Mine.toml"), ROWS);

    let replaced = home.import_answering("mine.toml", edited_rows(), Clash::Replace);
    assert_eq!(replaced, rules_at("rules/Mine.toml", true));
    assert_eq!(home.read("rules/Mine.toml"), edited_rows());
}

#[test]
fn a_second_download_is_a_version_of_the_first() {
    let home = Home::with(&[("rules/mine.toml", ROWS)]);
    let replace = |name| home.import_answering(name, edited_rows(), Clash::Replace);
    assert_eq!(replace("mine (hard).toml"), rules_at("rules/mine (hard).toml", true));
    assert_eq!(replace("mine (1).toml"), rules_at("rules/mine.toml", true));
}

#[test]
fn a_file_never_replaces_the_one_that_it_extends() {
    let home = Home::with(&[("rules/mine.toml", ROWS), ("themes/look.toml", THEME)]);
    home.import_answering("mine.toml", "extends = 'mine'", Clash::Replace);
    home.import_answering("look.toml", "extends = 'look'\nsound.volume = 6", Clash::Replace);
    assert_eq!(home.names_in("rules"), ["mine-2.toml", "mine.toml"]);
    assert_eq!(home.names_in("themes"), ["look-2.toml", "look.toml"]);
}

#[test]
fn a_rule_file_cannot_depend_on_a_file_that_stays_behind() {
    let home = Home::with(&[("downloads/base.toml", ROWS)]);
    assert_says(home.refusal("child.toml", "extends = 'base'"), "must be imported too");
    home.import("base.toml", ROWS);
    assert!(home.import("child.toml", "extends = 'base'").is_new());
}

#[test]
fn with_nobody_to_ask_each_doubt_is_told_and_settled_without_loss() {
    let home = Home::with(&[("rules/mine.toml", ROWS), ("downloads/mine.toml", &edited_rows())]);
    let mut doubts = 0;
    let mut run = |replaces| {
        import(&home.files, Path::new("downloads/mine.toml"), replaces, day(1), |_| doubts += 1)
    };
    assert_eq!(run(false), Ok(rules_at("rules/mine-2.toml", true)));
    assert_eq!(run(true), Ok(rules_at("rules/mine.toml", true)));
    assert_eq!(doubts, 1);
}

#[test]
fn only_files_that_might_be_imported_are_offered_and_only_toml_waits_for_others() {
    for name in ["a.fkr", "a.TOML", "a.txt", "a.zip", "a.ogg"] {
        assert!(is_likely(Path::new(name)), "{name}");
    }
    assert!(!is_likely(Path::new("a.pdf")));
    let waits =
        |name: &str, text: &str| Incoming::from_browser(name.into(), text.into()).may_need_others();
    assert!(waits("a.toml", ROWS) && waits("a.toml", THEME));
    assert!(!waits("a.png", "picture"));
}

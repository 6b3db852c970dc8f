//! Merging an archive into what the player has.

use std::io::{Cursor, Write};
use std::path::PathBuf;

use fangkuai_library::import::{Clash, Differences, Doubt, Imported, Merged};
use fangkuai_library::records::{Notebook, Standing};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::export::export;
use crate::games::{game, listed};
use crate::home::{Home, MIB, assert_says, lines};
use crate::notes::{notes, reviewed, waiting};
use crate::settings;

const MANIFEST: (&str, &str) = ("fangkuai.toml", "format = 1");

fn merge_bytes(home: &Home, archive: &[u8], clash: Clash) -> Merged {
    match home.import_answering("all.zip", archive, clash) {
        Imported::Archive(merged) => merged,
        other => panic!("not taken for an archive: {other:?}"),
    }
}

fn merge(from: &Home, into: &Home) -> Merged {
    merge_bytes(into, &export(from).bytes, Clash::Ask)
}

/// A zip file that some other program has made. It is not compressed, so a test can damage it.
fn zip(members: &[(&str, &str)]) -> Vec<u8> {
    let options = SimpleFileOptions::default().compression_method(CompressionMethod::Stored);
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in members {
        writer.start_file(*name, options).unwrap();
        writer.write_all(text.as_bytes()).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

/// Makes a zip file's directory state another unpacked size for its last member.
fn misstate_last_size(zip: &mut [u8], size: u32) {
    const SIZE_IN_HEADER: usize = 24;
    let header = zip.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    zip[header + SIZE_IN_HEADER..][..4].copy_from_slice(&size.to_le_bytes());
}

fn full_home() -> Home {
    let home = Home::with(&[
        ("settings.toml", "sound.music = 5"),
        ("rules/mine.toml", "half written"),
        ("themes/sky.png", "picture"),
    ]);
    reviewed(&home, 1, &[7]);
    home.save_in("suspended", &game(2).put_aside());
    home.save_in("imported", &game(3).pieces(3).finished());
    home.save_in("arena", &game(4).seats(&["outsider"]).finished());
    home
}

#[test]
fn everything_reaches_a_new_device_and_a_second_merge_changes_nothing() {
    let old = full_home();
    old.import("scores.txt", "50");
    let new = Home::new();
    let expected = Merged { games: 5, own_files: 2, has_settings: true, ..Merged::default() };
    assert_eq!(merge(&old, &new), expected);
    assert_eq!(listed(&new.library()), listed(&old.library()));
    assert_eq!(waiting(&new), [7]);
    assert_eq!(settings::load(&new), settings::load(&old));

    let changes = new.changes("");
    assert_eq!(merge(&old, &new), Merged::default());
    assert_eq!(new.changes(""), changes);
    assert_eq!(merge(&new, &old), Merged::default());
}

#[test]
fn a_merge_is_news_if_it_brings_a_game_a_file_or_a_setting() {
    let is_new = |merged| Imported::Archive(merged).is_new();
    assert!(!is_new(Merged::default()));
    assert!(is_new(Merged { games: 1, ..Merged::default() }));
    assert!(is_new(Merged { own_files: 1, ..Merged::default() }));
    assert!(is_new(Merged { has_settings: true, ..Merged::default() }));
}

#[test]
fn a_merge_that_a_crash_cuts_short_is_completed_by_the_next() {
    let archive = export(&full_home()).bytes;
    for writes in [2, 4, 6] {
        let home = Home::new();
        home.storage().writes_until_crash = Some(writes);
        assert!(!merge_bytes(&home, &archive, Clash::Ask).problems.is_empty());
        home.storage().writes_until_crash = None;
        merge_bytes(&home, &archive, Clash::Ask);
        assert_eq!(waiting(&home), [7]);
        for folder in ["rules", "themes", "records", "suspended", "imported", "arena"] {
            assert_eq!(home.names_in(folder).len(), 1, "{folder} after {writes} writes");
        }
    }
}

#[test]
fn two_games_of_one_name_are_both_kept_each_with_its_own_notes() {
    let here = Home::new();
    let ours = reviewed(&here, 1, &[1]);
    let there = Home::new();
    let theirs = there.save(&game(2).on_day(1).finished());
    assert_eq!(ours, theirs);
    Notebook::default().add(&there.files, &theirs, notes(&[2])).unwrap();

    assert_eq!(merge(&there, &here).games, 1);
    let notebook = here.library().notes;
    assert_eq!(notebook.of(&ours), Some(&notes(&[1])));
    assert_eq!(notebook.of("2026-01-01T12-00-00Z-rows-2.fkr".as_ref()), Some(&notes(&[2])));
}

#[test]
fn a_game_under_another_name_is_not_added_and_what_was_solved_there_is_solved_here() {
    let here = Home::new();
    reviewed(&here, 1, &[1, 2]);
    let there = Home::with(&[("records/best.fkr", &game(1).finished().to_text())]);
    let mut solved = notes(&[1, 2]);
    solved.puzzles[0].owed = 0;
    Notebook::default().add(&there.files, "best.fkr".as_ref(), solved).unwrap();
    assert_eq!(merge(&there, &here).games, 0);
    assert_eq!(waiting(&here), [2]);
}

#[test]
fn a_record_is_the_players_own_if_either_side_has_it_as_such() {
    let played = Home::new();
    played.save(&game(1).finished());
    let watched = Home::new();
    watched.save_in("imported", &game(1).finished());
    assert_eq!(merge(&watched, &played).games, 0);
    assert_eq!(merge(&played, &watched).games, 1);
    assert_eq!(listed(&watched.library()), [(100, Standing::Ranked)]);
}

#[test]
fn a_suspended_game_comes_only_if_it_is_further_on_and_has_not_ended() {
    let open = |pieces| game(1).pieces(pieces).on_day(9).put_aside();
    for (folder, here, is_taken) in [
        ("suspended", open(1), true),
        ("suspended", open(2), false),
        ("suspended", open(3), false),
        ("records", game(1).finished(), false),
    ] {
        let there = Home::new();
        there.save_in("suspended", &game(1).pieces(2).put_aside());
        let home = Home::new();
        home.save_in(folder, &here);
        assert_eq!(merge(&there, &home).games, usize::from(is_taken), "{:?}", here.outcome());
    }
}

#[test]
fn a_game_that_the_archive_itself_has_ended_does_not_come_back_open() {
    let open = game(1).put_aside().to_text();
    let ended = game(1).pieces(2).finished().to_text();
    let home = Home::new();
    let archive = zip(&[("suspended/a.fkr", &open), ("records/a.fkr", &ended), MANIFEST]);
    assert_eq!(merge_bytes(&home, &archive, Clash::Ask).games, 1);
    assert!(home.names_in("suspended").is_empty());
}

#[test]
fn different_versions_are_asked_about_before_anything_is_written() {
    let here = Home::with(&[("rules/a.toml", "ours"), ("rules/b.toml", "same")]);
    let there = Home::with(&[("rules/A.toml", "theirs"), ("rules/b.toml", "same")]);
    there.save(&game(1).finished());
    let archive = export(&there).bytes;
    let files = vec![PathBuf::from("rules/a.toml")];
    let differences = Differences { files, has_settings: false, is_export: true };
    assert_eq!(here.doubt("all.zip", &archive), Doubt::Differs(differences));
    assert!(here.names_in("records").is_empty());

    let kept = merge_bytes(&here, &archive, Clash::KeepBoth);
    assert_eq!(kept.renamed, [PathBuf::from("rules/a-2.toml")]);
    assert_eq!(here.read("rules/a.toml"), "ours");
    assert_eq!(merge(&there, &here), Merged::default());

    assert_eq!(merge_bytes(&here, &archive, Clash::Replace).own_files, 1);
    assert_eq!(here.read("rules/a.toml"), "theirs");
}

#[test]
fn a_question_names_every_file_that_replacing_would_change() {
    let here = Home::with(&[
        ("rules/a.toml", "ours"),
        ("rules/a-2.toml", "theirs, which was kept beside ours"),
        ("rules/b.toml", "ours"),
    ]);
    let there = Home::with(&[
        ("rules/a.toml", "theirs, which was kept beside ours"),
        ("rules/b.toml", "theirs"),
    ]);
    let files = vec![PathBuf::from("rules/a.toml"), PathBuf::from("rules/b.toml")];
    let differences = Differences { files, has_settings: false, is_export: true };
    assert_eq!(here.doubt("all.zip", export(&there).bytes), Doubt::Differs(differences));
}

#[test]
fn settings_are_asked_about_only_where_both_sides_have_changed_one() {
    let here = Home::with(&[("settings.toml", "sound.music = 1 # mine\n")]);
    assert!(merge(&Home::with(&[("settings.toml", "sound.muted = true")]), &here).has_settings);

    let archive = export(&Home::with(&[("settings.toml", "sound.music = 2")])).bytes;
    let differences = Differences { files: Vec::new(), has_settings: true, is_export: true };
    assert_eq!(here.doubt("all.zip", &archive), Doubt::Differs(differences));
    assert!(!merge_bytes(&here, &archive, Clash::KeepBoth).has_settings);
    assert!(merge_bytes(&here, &archive, Clash::Replace).has_settings);
    assert_eq!(here.read("settings.toml"), "sound.music = 2 # mine\nsound.muted = true\n");
}

#[test]
fn an_archive_that_was_unpacked_and_zipped_again_is_merged() {
    let home = Home::new();
    let archive = zip(&[
        ("backup/", ""),
        ("backup/rules/fangkuai.toml", "a game of that name"),
        ("backup/fangkuai.toml", "format = 1"),
        ("backup/rules/", ""),
        ("backup\\rules\\a.toml", "x"),
        ("__MACOSX/backup/rules/._a.toml", "x"),
    ]);
    let merged = merge_bytes(&home, &archive, Clash::Ask);
    assert_eq!(lines(&merged.problems), "");
    assert_eq!(home.names_in("rules"), ["a.toml", "fangkuai.toml"]);
}

#[test]
fn a_member_that_does_not_belong_is_named_and_is_written_nowhere() {
    let strays = [
        "../a.toml",
        "/rules/a.toml",
        "rules/../a.toml",
        "rules/deep/a.toml",
        "rules/c:a.toml",
        "rules",
        "records/a.exe",
        "settings.toml/a.toml",
        "index.json",
    ];
    let mut members = vec![MANIFEST];
    members.extend(strays.map(|name| (name, "x")));
    let home = Home::new();
    let merged = merge_bytes(&home, &zip(&members), Clash::Ask);
    let problems = lines(&merged.problems);
    assert_eq!(problems.matches("is not one of a player's files").count(), strays.len());
    assert_eq!(home.changes(""), 0);
}

#[test]
fn a_faulty_member_is_named_and_the_others_are_taken() {
    let mut archive = zip(&[
        MANIFEST,
        ("records/cut.fkr", "format = 1"),
        ("records/sound.fkr", &game(1).finished().to_text()),
        ("coach/sound.toml", "damaged notes are not worth a word"),
        ("rules/big.toml", &" ".repeat(MIB + 1)),
        ("rules/short.toml", "longer than it states"),
    ]);
    misstate_last_size(&mut archive, 3);
    let merged = merge_bytes(&Home::new(), &archive, Clash::Ask);
    assert_eq!((merged.games, merged.own_files, merged.problems.len()), (1, 0, 3));
    for words in ["cut.fkr", "big.toml: is larger than the limit", "short.toml: cannot be unpacked"]
    {
        assert_says(lines(&merged.problems), words);
    }
}

#[test]
fn a_zip_file_that_is_not_a_whole_export_of_a_known_format_is_refused() {
    let home = Home::new();
    let mut archive = zip(&[MANIFEST, ("rules/a.toml", "x")]);
    assert_says(home.refusal("a.zip", &archive[..archive.len() / 2]), "damaged or cut short");
    assert_says(home.refusal("a.zip", zip(&[("my-fangkuai.toml", "")])), "is not an export");
    assert_says(home.refusal("a.zip", zip(&[("fangkuai.toml", "format = 2")])), "format");
    misstate_last_size(&mut archive, 1 << 30);
    assert_says(home.refusal("a.zip", archive), "more than the limit of 1 GiB");
    assert_eq!(home.changes(""), 0);
}

#[test]
fn where_room_is_short_games_come_before_pictures() {
    let record = game(1).finished().to_text();
    let home = Home::new();
    home.leave_room(record.len());
    let archive = zip(&[MANIFEST, ("themes/sky.png", "picture"), ("records/a.fkr", &record)]);
    let merged = merge_bytes(&home, &archive, Clash::Ask);
    assert_eq!(merged.games, 1);
    assert_says(lines(&merged.problems), "sky.png: cannot be saved");
}

#[test]
fn a_merge_takes_a_thousand_rule_files_at_most() {
    let names: Vec<String> = (0..=1000).map(|number| format!("rules/{number}.toml")).collect();
    for (count, is_too_many) in [(1000, false), (1001, true)] {
        let mut members = vec![MANIFEST];
        members.extend(names[..count].iter().map(|name| (name.as_str(), "x")));
        // Nothing is stored, so each file that is taken is one problem, and the test stays quick.
        let home = Home::new();
        home.leave_room(0);
        let problems = lines(&merge_bytes(&home, &zip(&members), Clash::KeepBoth).problems);
        assert_eq!(problems.matches("cannot be saved").count(), 1000);
        assert_eq!(problems.contains("only 1000 are taken"), is_too_many);
    }
}

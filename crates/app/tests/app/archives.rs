//! Exporting all that the player has, and merging it elsewhere.

use std::fs;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use fangkuai_app::app_command::AppCommand;
use fangkuai_app::{Front, Request};
use fangkuai_library::archive::Export;
use fangkuai_library::import::{Imported, import};
use jiff::Timestamp;

use crate::player::Folder;

const PICTURE: &[u8] = include_bytes!("../../../library/themes/meadow.png");

/// A player with one of everything.
fn full_folder() -> Folder {
    let folder = Folder::new();
    folder.write("settings.toml", "player1.name = '小明'\nsound.music = 10");
    folder.write("rules/我的.toml", "extends = 'midnight'\ntheme = 'look'");
    folder.write("themes/look.toml", "extends = 'melody'\ncanvas.picture = 'sky.png'");
    folder.write("themes/sky.png", PICTURE);
    folder.play("marathon").count_down().tap("Space Space Space Space Esc Q Y").settle();
    folder.play("我的").tap("Space").app.close().unwrap();
    folder.open().drop_files(&[&folder.write("downloads/scores.txt", "900 900")]);
    let corpus = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/stored/1/imported");
    folder.open().drop_files(&[&fs::read_dir(corpus).unwrap().next().unwrap().unwrap().path()]);
    folder
}

fn exported(from: &Folder, to: &Folder) -> PathBuf {
    to.write("downloads/all.zip", Export::of(&from.files(), &[]).unwrap().bytes)
}

fn zipped(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in members {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn bring(folder: &Folder, bytes: &[u8]) -> Result<Imported, String> {
    let path = folder.write("downloads/all.zip", bytes);
    import(&folder.files(), &path, false, Timestamp::UNIX_EPOCH, |_| {})
        .map_err(|error| error.to_string())
}

#[test]
fn an_export_carries_every_file_and_merging_it_again_changes_nothing() {
    let old = full_folder();
    let new = Folder::new();
    let archive = exported(&old, &new);
    let mut player = new.open();
    assert_eq!(
        player.drop_files(&[&archive]).notice(),
        "Imported|Games added: 5. Rule files and themes added: 3. Its settings were merged with yours."
    );
    let contents = |folder: &Folder, part: &str| {
        let mut paths = folder.list(part);
        paths.sort();
        Vec::from_iter(
            paths
                .iter()
                .map(|path| (path.file_name().unwrap().to_owned(), fs::read(path).unwrap())),
        )
    };
    for part in ["records", "suspended", "imported", "coach", "rules", "themes"] {
        assert!(
            !old.list(part).is_empty() && contents(&new, part) == contents(&old, part),
            "{part}"
        );
    }
    assert_eq!(new.scores("tris"), [900, 900]);
    assert_eq!(player.app.settings().player1.name, "小明", "with no restart");
    assert_eq!(player.reminders()[0], "我的 · unfinished");
    assert!(player.drop_files(&[&archive]).notice().starts_with("Nothing new"));
}

#[test]
fn a_game_that_was_finished_since_the_export_is_not_put_aside_again() {
    let folder = full_folder();
    let archive = exported(&folder, &folder);
    folder.open().tap("C Enter").lose();
    assert!(folder.open().drop_files(&[&archive]).notice().starts_with("Nothing new"));
    assert!(folder.list("suspended").is_empty());
}

#[test]
fn what_differs_is_asked_about_and_replaced_only_on_a_yes() {
    let theirs = Folder::new();
    theirs.write("rules/mine.toml", "extends = 'tris'");
    theirs.write("settings.toml", "sound.music = 10\nsound.effects = 20");
    for (answer, rules, music) in [("Esc", 1, 30), ("K", 2, 30), ("Y", 1, 10)] {
        let ours = Folder::new();
        ours.write("rules/mine.toml", "extends = 'midnight'");
        ours.write("settings.toml", "# mine\nsound.music = 30");
        let mut player = ours.open();
        let question = player.drop_files(&[&exported(&theirs, &ours)]).asked().unwrap();
        assert!(
            question.contains("differ from yours. You already have another version of mine.toml"),
            "{question}"
        );
        let sound = player.tap(answer).settle().app.settings().sound;
        assert_eq!((ours.list("rules").len(), sound.music), (rules, music), "{answer}");
        assert_eq!(sound.effects, if answer == "Esc" { 80 } else { 20 });
        assert_eq!(ours.read("rules/mine.toml").contains("tris"), answer == "Y");
        assert!(ours.read("settings.toml").starts_with("# mine"));
    }
}

#[test]
fn an_archive_names_no_program_and_reaches_no_other_folder() {
    let folder = Folder::new();
    let archive = zipped(&[
        ("fangkuai.toml", b"format = 1"),
        ("settings.toml", b"opponent = { command = ['sh'], outside = true, level = 4 }"),
        ("rules/../outside.toml", b"extends = 'tris'"),
        ("rules/..\\outside.toml", b"extends = 'tris'"),
        ("index.json", b"{}"),
        ("records/cut.fkr", b"format = 1"),
    ]);
    let Ok(Imported::Archive(merged)) = bring(&folder, &archive) else { panic!("it merges") };
    assert_eq!((merged.problems.len(), merged.games, merged.own_files), (4, 0, 0));
    let settings = folder.read("settings.toml");
    assert!(settings.contains("level = 4") && settings.contains("command = []"), "{settings}");
    assert!(!folder.path("outside.toml").exists() && folder.list("rules").is_empty());
}

#[test]
fn an_archive_that_was_unpacked_and_zipped_again_with_its_folder_merges() {
    let folder = Folder::new();
    let archive = zipped(&[
        ("backup/fangkuai.toml", b"format = 1"),
        ("backup/rules/mine.toml", b"extends = 'tris'"),
        ("backup/.DS_Store", b""),
        ("__MACOSX/backup/._fangkuai.toml", b""),
    ]);
    let Ok(Imported::Archive(merged)) = bring(&folder, &archive) else { panic!("it merges") };
    assert_eq!((merged.own_files, merged.problems), (1, Vec::new()));
}

#[test]
fn an_archive_that_cannot_be_used_is_refused_by_name() {
    let folder = Folder::new();
    let whole = zipped(&[("fangkuai.toml", b"format = 1"), ("rules/a.toml", b"extends = 'tris'")]);
    // The size of the last file is 24 bytes into its entry in the directory at the end.
    let mut huge = whole.clone();
    let entry = huge.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap();
    huge[entry + 24..entry + 28].copy_from_slice(&(1u32 << 30).to_le_bytes());
    for (archive, cause) in [
        (whole[..whole.len() / 2].to_vec(), "is damaged or cut short"),
        (zipped(&[("photo.jpg", b"")]), "is not an export of Fangkuai"),
        (zipped(&[("fangkuai.toml", b"format = 2")]), "format 2 comes from a newer Fangkuai"),
        (huge, "limit of 1 GiB"),
    ] {
        let refusal = bring(&folder, &archive).unwrap_err();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert!(folder.list("rules").is_empty());
}

#[test]
fn the_button_saves_the_archive_and_says_where_and_a_browser_downloads_it() {
    let folder = full_folder();
    let mut player = folder.open();
    let notice =
        player.tap("S Left Left").go_to("Export everything").tap("Enter").settle().notice();
    let (words, path) = notice.split_once(" are in ").unwrap();
    assert_eq!(words, "Exported|Your files, with 5 games,");

    player.app.set_front(Front::Browser);
    player.click(AppCommand::Export);
    let [Request::Download { bytes, .. }] = &player.app.take_requests()[..] else {
        panic!("no download")
    };
    assert_eq!(*bytes, fs::read(path).unwrap());
}

#[test]
fn a_game_that_could_not_be_saved_is_in_the_export() {
    let stuck = Folder::new();
    let other = Folder::new();
    let mut player = stuck.play("midnight");
    stuck.write("records", "a file where the folder should be");
    player.lose().app.set_front(Front::Browser);
    player.click(AppCommand::Export);
    let [Request::Download { bytes, .. }] = &player.app.take_requests()[..] else {
        panic!("no download")
    };
    bring(&other, bytes).unwrap();
    assert_eq!(other.scores("midnight").len(), 1);
}

#[test]
fn the_question_names_every_file_that_replace_would_change() {
    let ours = Folder::new();
    let theirs = Folder::new();
    ours.write("rules/mine.toml", "extends = 'midnight'");
    theirs.write("rules/mine.toml", "extends = 'tris'");
    let mut player = ours.open();
    let notice = player.drop_files(&[&exported(&theirs, &ours)]).tap("K").settle().notice();
    assert!(notice.contains("Kept beside yours: mine-2.toml."), "{notice}");
    assert_eq!(player.drop_files(&[&exported(&theirs, &ours)]).asked(), None);

    ours.write("settings.toml", "sound.music = 30");
    theirs.write("settings.toml", "sound.music = 10");
    let question = player.drop_files(&[&exported(&theirs, &ours)]).asked().unwrap();
    assert!(
        question.contains("differ from yours. You already have another version of mine.toml"),
        "{question}"
    );
}

#[test]
fn a_game_that_is_traded_while_put_aside_leaves_nothing_to_come_back() {
    let desktop = Folder::new();
    let browser = Folder::new();
    desktop.play("midnight").tap("Space").app.close().unwrap();
    let early = exported(&desktop, &browser);
    browser.open().drop_files(&[&early]);
    browser.open().tap("C Enter").wait(100).tap("Space").app.close().unwrap();
    assert!(browser.open().drop_files(&[&early]).notice().starts_with("Nothing new"));

    browser.open().tap("C Enter").lose();
    let mut player = desktop.open();
    player.drop_files(&[&exported(&browser, &desktop)]).focus("Midnight").tap("B Enter Delete Y");
    assert_eq!((desktop.list("records").len(), desktop.list("suspended").len()), (0, 0));
}

#[test]
fn an_archive_gives_a_thousand_rule_files_at_most() {
    let names = Vec::from_iter((0..1001).map(|number| format!("rules/game{number}.toml")));
    let mut members = vec![("fangkuai.toml", &b"format = 1"[..])];
    members.extend(names.iter().map(|name| (name.as_str(), &b"extends = 'tris'"[..])));
    let Ok(Imported::Archive(merged)) = bring(&Folder::new(), &zipped(&members)) else {
        panic!("it merges")
    };
    assert_eq!(merged.own_files, 1000);
    assert!(merged.problems[0].to_string().contains("has 1001 rule files"));
}

#[test]
fn an_archive_that_is_too_large_for_a_browser_is_not_called_damaged() {
    let mut cut = b"PK\x03\x04".to_vec();
    cut.resize((64 << 20) + 1, 0);
    let mut player = Folder::new().open();
    player.app.import_bytes("all.zip", &cut, player.now);
    assert!(player.wait(100).settle().notice().ends_with("larger than the limit of 64 MiB"));
}

//! `shapes.txt`, `scores.txt`, rule files and records.

use fangkuai_library::catalogue;
use fangkuai_library::import::{Imported, import};
use jiff::Timestamp;

use crate::player::Folder;

const DOT: &str = "0 0 0 0\n0 1 0 0\n0 0 0 0\n0 0 0 0\n\n";
const FULL: &str = "1 1 1 1\n1 1 1 1\n1 1 1 1\n1 1 1 1\n\n";

fn bring(folder: &Folder, name: &str, contents: impl AsRef<[u8]>) -> Result<Imported, String> {
    let path = folder.write(&format!("downloads/{name}"), contents);
    import(&folder.files(), &path, false, Timestamp::UNIX_EPOCH, |_| {})
        .map_err(|error| error.to_string())
}

fn utf16(text: &str) -> Vec<u8> {
    format!("\u{feff}{text}")
        .replace('\n', "\r\n")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[test]
fn shapes_make_a_tris_whose_whole_grids_turn() {
    let folder = Folder::new();
    let shapes = DOT.to_owned() + &FULL.repeat(6) + "anything after them";
    let path = folder.path("rules/shapes.toml");
    assert_eq!(
        bring(&folder, "shapes.txt", &shapes),
        Ok(Imported::Rules { path: path.clone(), new: true })
    );
    assert_eq!(
        bring(&folder, "shapes.txt", utf16(&shapes)),
        Ok(Imported::Rules { path, new: false })
    );

    let game = catalogue::find(&folder.files(), "shapes").unwrap();
    let rules = game.rule_set.rules();
    let dot =
        [0, 1, 2, 3].map(|state| rules.spawn('I', state).unwrap().shape().cells().next().unwrap());
    assert_eq!((rules.width(), dot), (15, [(1, 1), (1, 2), (2, 2), (2, 1)]));
    assert_eq!(rules.spawn('L', 0).unwrap().cells().count(), 16);
}

#[test]
fn other_shapes_under_the_same_name_replace_nothing() {
    let folder = Folder::new();
    bring(&folder, "shapes.txt", DOT.repeat(7)).unwrap();
    let second = bring(&folder, "shapes.txt", FULL.repeat(7));
    assert_eq!(second, Ok(Imported::Rules { path: folder.path("rules/shapes-2.toml"), new: true }));
}

#[test]
fn bad_shapes_and_scores_name_the_line_and_change_nothing() {
    let folder = Folder::new();
    for (name, text, error) in [
        (
            "shapes.txt",
            DOT.repeat(2),
            "shapes.txt:9: the file ends after 32 numbers; seven grids need 112",
        ),
        ("shapes.txt", String::new(), "shapes.txt:1: the file is empty"),
        (
            "shapes.txt",
            DOT.to_owned() + &DOT.replace('1', "0") + &DOT.repeat(5),
            "shapes.txt:6: grid 2 is empty",
        ),
        (
            "shapes.txt",
            DOT.replace('1', "one").repeat(7),
            "shapes.txt:2: expected 0 or 1, not `one`",
        ),
        (
            "scores.txt",
            "900\n\nlots 300".into(),
            "scores.txt:3: expected a score from 0 to 4294967295, not `lots`",
        ),
        ("scores.txt", "900, 800".into(), "not `900,`"),
        ("scores.txt", "900 800 1,200".into(), "not `1,200`"),
        ("scores.txt", "lots".into(), "not `lots`"),
    ] {
        let refusal = bring(&folder, name, text).unwrap_err();
        assert!(refusal.ends_with(error), "{refusal}");
    }
    assert_eq!((folder.list("rules").len(), folder.scores("tris").len()), (0, 0));
}

#[test]
fn whatever_follows_the_numbers_is_ignored_as_the_original_ignores_it() {
    let gbk_remark = b"\r\n//\xb7\xbd\xbf\xe9 2024";
    for ending in [&gbk_remark[..], b"//end", b"\x1a", b"\r\n\x1a", b" the end"] {
        for (numbers, scores) in [("900 500 100", &[900, 500, 100][..]), ("900", &[900])] {
            let folder = Folder::new();
            bring(&folder, "scores.txt", [numbers.as_bytes(), ending].concat()).unwrap();
            assert_eq!(folder.scores("tris"), scores);
        }
        let folder = Folder::new();
        bring(&folder, "shapes.txt", FULL.repeat(7)).unwrap();
        let again =
            bring(&folder, "shapes.txt", [FULL.repeat(7).trim().as_bytes(), ending].concat());
        assert!(matches!(again, Ok(Imported::Rules { new: false, .. })), "{again:?}");
    }
}

#[test]
fn a_file_is_known_though_an_editor_or_mail_has_made_it_a_txt() {
    let friend = Folder::new();
    let folder = Folder::new();
    friend.play("midnight").lose();
    let record = std::fs::read(&friend.list("records")[0]).unwrap();
    for name in ["game.fkr.txt", "scores of a game.TXT"] {
        assert!(matches!(bring(&folder, name, &record), Ok(Imported::Record { .. })), "{name}");
    }
    for name in ["mine.toml.txt", "mine.TOML.txt", "mine.txt"] {
        let imported = bring(&folder, name, "extends = 'tris'");
        assert!(
            matches!(imported, Ok(Imported::Rules { path, .. }) if path.ends_with("mine.toml"))
        );
    }
    let theme = bring(&folder, "look.toml.txt", "extends = 'tris'\nsound.volume = 5");
    assert_eq!(theme, Ok(Imported::Theme { path: folder.path("themes/look.toml"), new: true }));
}

#[test]
fn scores_merge_into_the_table_of_tris_once() {
    let folder = Folder::new();
    assert_eq!(bring(&folder, "scores.txt", "900 900\n0"), Ok(Imported::Scores { added: 2 }));
    assert_eq!(
        bring(&folder, "SCORES.TXT", utf16("900\n900\n")),
        Ok(Imported::Scores { added: 0 })
    );
    assert_eq!(bring(&folder, "old.txt", "1200 900 300"), Ok(Imported::Scores { added: 2 }));
    assert_eq!(folder.scores("tris"), [1200, 900, 900, 300]);
    assert_eq!(folder.play("tris").game_view().best_three.unwrap().scores, [1200, 900, 900]);
}

#[test]
fn a_damaged_file_of_imported_scores_is_not_overwritten() {
    let folder = Folder::new();
    folder.write("imported-scores.toml", "[[scores");
    assert!(bring(&folder, "scores.txt", "900").unwrap_err().contains("imported-scores.toml:1"));
    assert_eq!(folder.read("imported-scores.toml"), "[[scores");
}

#[test]
fn a_friends_record_is_kept_but_never_ranked() {
    let friend = Folder::new();
    let folder = Folder::new();
    friend.play("midnight").lose();
    let record = std::fs::read_to_string(&friend.list("records")[0]).unwrap();
    assert!(matches!(bring(&folder, "game.fkr", &record), Ok(Imported::Record { new: true, .. })));
    assert!(matches!(
        bring(&folder, "again.fkr", utf16(&record)),
        Ok(Imported::Record { new: false, .. })
    ));
    assert!(bring(&folder, "cut.fkr", &record[..400]).is_err());
    assert_eq!((folder.list("imported").len(), folder.scores("midnight").len()), (1, 0));
}

#[test]
fn a_rule_file_dropped_on_the_window_gets_the_focus() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.drop_files(&[&folder.write("downloads/duel.toml", "extends = 'duel'")]);
    assert_eq!(player.tap("Enter").game().playable().rule_set.name(), "my-duel");
}

#[test]
fn a_rule_file_is_not_imported_without_the_file_that_it_extends() {
    let folder = Folder::new();
    folder.write("downloads/base.toml", "extends = 'tris'");
    assert!(
        bring(&folder, "mine.toml", "extends = 'base'")
            .unwrap_err()
            .contains("unknown rule set `base`")
    );
    assert!(folder.list("rules").is_empty());
}

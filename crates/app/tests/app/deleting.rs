//! Deleting records, imported scores and the player's own games.

use std::fs;

use fangkuai_library::settings::PadButton;

use crate::player::Folder;

#[test]
fn a_record_goes_with_its_copies_and_notes_and_only_after_a_yes() {
    let folder = Folder::new();
    for keys in ["Space Esc Q Y", "Space Space Space Esc Q Y"] {
        folder.play("marathon").count_down().tap(keys).settle();
    }
    let scores = folder.scores("marathon");
    let mut records = folder.list("records");
    records.sort();
    fs::copy(&records[1], records[1].with_extension("(1).fkr")).unwrap();

    let mut player = folder.open();
    let question = player.tap("B Enter Delete").asked().unwrap();
    assert!(
        question.starts_with(&format!("Delete this game?|Marathon · 150 lines · {} · ", scores[0])),
        "{question}"
    );
    for refusal in ["Enter", "Delete Esc", "Delete N"] {
        assert_eq!(player.tap(refusal).asked(), None);
        assert_eq!(folder.scores("marathon"), scores);
    }
    player.tap("Delete Y");
    assert_eq!(folder.scores("marathon"), scores[1..]);
    assert_eq!((folder.list("records").len(), folder.list("coach").len()), (1, 1));

    player.tap("Delete Right Enter");
    assert_eq!((folder.list("records").len(), folder.list("coach").len()), (0, 0));
}

#[test]
fn an_imported_score_is_deleted_with_a_pad() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.drop_files(&[&folder.write("downloads/scores.txt", "900 900 500")]);
    player.focus("Tris").tap("B").plug(0, "Pad");
    player.thumb(&[PadButton::South, PadButton::North, PadButton::North]);
    assert_eq!(folder.scores("tris").len(), 3, "a double press only asks");
    player.thumb(&[PadButton::Right, PadButton::South]);
    assert_eq!(folder.scores("tris"), [900, 500]);
}

#[test]
fn an_own_game_is_deleted_even_if_broken_and_its_records_stay() {
    let folder = Folder::new();
    folder.write("rules/mine.toml", "extends = 'midnight'");
    folder.write("rules/broken.toml", "extends =");
    folder.play("mine").lose();
    let mut player = folder.open();
    assert_eq!(player.focus("Midnight").tap("Delete").asked(), None, "a built-in game stays");
    assert!(player.focus("mine").tap("Delete").asked().unwrap().starts_with("Delete “mine”?"));
    player.tap("Y").focus("broken").tap("O Delete Y");
    assert_eq!((folder.list("rules").len(), folder.list("records").len()), (0, 1));
    assert_eq!(player.titles().last().unwrap(), "Cascade");
}

#[test]
fn a_theme_or_its_picture_is_deleted_from_the_settings_after_a_yes() {
    let folder = Folder::new();
    let look = folder.write("themes/look.toml", "extends = 'tris'");
    folder.write("themes/photo.png", "any bytes");
    let mut player = folder.open();
    player.tap("S Left Left").go_to("Delete a theme");
    assert!(player.tap("Enter Down Enter").asked().unwrap().starts_with("Delete “photo.png”?"));
    assert_eq!(folder.list("themes").len(), 2);
    player.tap("Y");
    assert_eq!(folder.list("themes"), [look]);
    assert_eq!(player.tap("Enter Y Enter").asked(), None, "the list is empty");
    assert!(folder.list("themes").is_empty());
}

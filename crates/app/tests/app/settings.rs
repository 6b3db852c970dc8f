//! The settings screen and its file.

use fangkuai_app::view::form::Value;
use fangkuai_engine::{Recording, SoftDropSpeed};
use fangkuai_library::settings::Language;

use crate::player::{Folder, Player};

fn board_x(player: &Player) -> i32 {
    let field = player.form().test_board.unwrap().game.fields.swap_remove(0);
    field.piece.unwrap().cells.iter().map(|cell| cell.x).min().unwrap()
}

#[test]
fn the_presets_are_default_fast_and_sprinter() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("S").go_to("Preset");
    let presets = [(); 3].map(|()| {
        let handling = player.tap("Right").app.settings().player1.handling;
        (
            handling.das_ms,
            handling.arr_ms,
            handling.soft_drop,
            handling.das_cut_ms,
            handling.turn_at_spawn && handling.hold_at_spawn,
        )
    });
    let expected = [
        (133, 10, SoftDropSpeed::Times(40), 0, false),
        (100, 0, SoftDropSpeed::Instant, 17, true),
        (167, 33, SoftDropSpeed::Times(20), 0, false),
    ];
    assert_eq!(presets, expected);
    assert_eq!(player.tap("Down Left Up").row().value, Value::Choice("Your own".into()));
}

#[test]
fn the_test_board_plays_with_the_handling_in_view_and_is_never_saved() {
    let folder = Folder::new();
    let mut player = folder.open();
    let x = board_x(player.tap("S").go_to("Preset").tap("Left T"));
    assert_eq!(board_x(player.press("Left").wait(99)), x - 1);
    assert_eq!(board_x(player.wait(2)), 0);
    player.release("Left").tap("Space").wait(9000).wait(9000).tap("Esc Esc").app.close().unwrap();
    assert!(
        player.is_home()
            && folder.list("records").is_empty()
            && folder.list("suspended").is_empty()
    );
}

#[test]
fn handling_that_changes_in_a_pause_counts_at_once_and_replays() {
    let folder = Folder::new();
    let mut player = folder.play("marathon");
    player.count_down().wait(100).tap("Esc S").go_to("Preset").tap("Left Esc Esc").count_down();
    assert_eq!(player.press("Left").wait(101).x(), 0);
    let state = player.lose().game().state().clone();
    let source = folder.files().record(&folder.list("records")[0]).unwrap();
    assert_eq!(Recording::replay(source, |_| {}).unwrap().1.state(), &state);
}

#[test]
fn comments_and_unknown_keys_survive_saving() {
    let folder = Folder::new();
    let text = "# Mine\nfrom_the_future = [1, 2]\n\n[player1.handling]\ndas_ms = 90 # quick\nwobble = true\n";
    folder.write("settings.toml", text);
    folder.open().tap("S").go_to("Repeat delay (DAS)").tap("Right Right").wait(400);
    assert_eq!(folder.read("settings.toml"), text.replace("90", "92"));
}

#[test]
fn every_row_of_every_page_can_be_changed_and_read_back() {
    for language in ["en", "zh-CN"] {
        let folder = Folder::new();
        folder.write("settings.toml", format!("language = '{language}'"));
        let mut player = folder.open();
        let before = player.tap("S").app.settings().clone();
        for _ in 0..6 {
            while player.tap("Down").form().form.focus.is_some() {
                player.tap("Left");
            }
            player.tap("Right");
        }
        let after = player.wait(400).app.settings().clone();
        let again = folder.open();
        assert_ne!(before, after);
        assert_eq!((&*again.app.settings(), &again.problems[..]), (&after, &[][..]));
    }
}

#[test]
fn an_action_takes_several_keys_for_its_whole_family_and_a_clash_is_shown() {
    let folder = Folder::new();
    let mut player = folder.open();
    player.tap("S Right").go_to("Hold").tap("Enter LeftShift Enter F1 Z");
    assert_eq!(player.row().value, Value::Keys(["C", "LeftShift", "Z"].map(String::from).into()));
    assert_eq!(player.row().warning.as_deref(), Some("Also: Turn left"));
    assert_eq!(player.tap("Backspace").row().warning, None);
    assert_eq!(player.go_to("Retry").tap("Backspace").row().warning.as_deref(), Some("Has none"));
    player.tap("Enter F4").wait(400);

    let mut sprint = folder.play("sprint");
    assert!(sprint.count_down().tap("LeftShift R").well(0).held().is_some());
    assert!(sprint.tap("F4").well(0).held().is_none());
    assert_eq!(
        folder.play("midnight").tap("Space").press("F4").wait(400).well(0).tally().pieces,
        1
    );

    player.go_to("Restore the usual keys").tap("Enter Y").wait(400);
    assert!(folder.play("sprint").count_down().tap("LeftShift").well(0).held().is_none());
}

#[test]
fn a_name_is_typed_with_no_letter_acting_as_a_command() {
    let folder = Folder::new();
    let mut player = folder.open();
    assert!(!player.tap("S Left").go_to("Name of player 2").app.is_typing());
    assert!(player.tap("Enter L M").app.is_typing());
    player.app.typed("小明\u{1b}\r \"the quick brown fox\"");
    assert!(!player.tap("Backspace Enter").wait(400).app.is_typing());
    let app = folder.open().app;
    assert_eq!(
        (&app.settings().player2.name[..], app.text().language()),
        ("小明 \"the quick b", Language::English)
    );
}

#[test]
fn a_names_accents_do_not_count_towards_its_length() {
    let folder = Folder::new();
    for (letters, faults) in [(16, 0), (17, 1)] {
        folder.write("settings.toml", format!("player1.name = '{}'", "e\u{301}".repeat(letters)));
        assert_eq!(folder.open().problems.len(), faults);
    }
}

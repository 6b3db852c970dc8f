//! No single press or tap throws away a game or a setting.

use fangkuai_app::Launch;
use fangkuai_app::screens::play::Question;
use fangkuai_app::view::View;
use fangkuai_app::view::form::Value;
use fangkuai_library::catalogue::{self, full_title};
use fangkuai_library::settings::Language;

use crate::player::{Folder, Player};

/// What is chosen in the options of the card in focus.
fn options(player: &mut Player) -> Vec<String> {
    player.tap("O");
    let Some(View::Options(options)) = player.app.frame().overlay else {
        panic!("no options are open")
    };
    let words = |value| if let Value::Choice(words) = value { words } else { String::new() };
    let chosen = options.form.rows.into_iter().map(|row| words(row.value)).collect();
    player.tap("Esc");
    chosen
}

#[test]
fn a_sprint_for_two_is_retried_only_by_holding_the_key() {
    let folder = Folder::new();
    let game = catalogue::find_as_chosen(&folder.files(), "sprint", true, &[]).unwrap();
    let mut player = folder.launch(Launch { play: Some((game, None)), ..Launch::default() });
    assert_eq!(player.count_down().tap("W R").wait(1000).well(0).tally().pieces, 1);
    assert_eq!(player.press("R").wait(400).well(0).tally().pieces, 0);
}

#[test]
fn quitting_or_retrying_from_the_pause_asks_once_a_piece_is_placed() {
    let folder = Folder::new();
    assert!(folder.play("marathon").count_down().tap("Esc Q").is_home());
    let mut player = folder.play("marathon");
    assert_eq!(player.count_down().tap("Space Esc Q").question(), Question::Quit);
    assert_eq!(player.tap("Enter").count_down().tap("Esc R").question(), Question::Retry);
    assert_eq!(player.tap("Enter").count_down().well(0).tally().pieces, 1);
}

#[test]
fn a_click_on_the_hint_for_quitting_asks_too() {
    let folder = Folder::new();
    let mut player = folder.play("melody");
    player.wait_until(|play| play.state().totals(0).pieces > 0);
    let quit = player
        .game_view()
        .key_help
        .unwrap()
        .commands
        .into_iter()
        .find(|offer| offer.label == "Quit");
    assert_eq!(player.click(quit.unwrap().command).question(), Question::Quit);
}

#[test]
fn own_handling_outlasts_a_preset_and_a_restart() {
    let folder = Folder::new();
    folder.write("settings.toml", "player1.handling.das_ms = 91");
    let mut player = folder.open();
    player.tap("S").go_to("Preset").tap("Right Esc").app.close().unwrap();
    let mut player = folder.open();
    assert_eq!(player.app.settings().player1.handling.das_ms, 167);
    player.tap("S").go_to("Preset").tap("Left");
    assert_eq!(player.app.settings().player1.handling.das_ms, 91);
}

#[test]
fn restoring_the_usual_keys_asks_first() {
    let folder = Folder::new();
    folder.write("settings.toml", "keys.modern.retry = ['V']");
    let mut player = folder.open();
    player.tap("S PageDown").go_to("Restore the usual keys").tap("Enter");
    assert!(player.asked().is_some());
    assert_eq!(player.tap("Enter").app.settings().keys.len(), 1);
}

#[test]
fn each_card_of_a_game_has_options_of_its_own() {
    let folder = Folder::new();
    let player = &mut folder.open();
    player.tap("2").focus("Sprint").tap("O Up Up Right Esc");
    player.tap("1").focus("Sprint").tap("O Left Esc");
    player.focus_against_computer("Versus").tap("O Down Down Right Esc");
    player.tap("2").focus("Versus").tap("O Right Esc").app.close().unwrap();

    let player = &mut folder.open();
    assert_eq!(options(player.tap("1").focus("Sprint"))[0], "20 lines");
    assert_eq!(options(player.tap("2").focus("Sprint"))[3], "100 lines");
    assert_eq!(
        options(player.focus_against_computer("Versus"))[1..3],
        ["First to 3", "P1 +2 rows"]
    );
    assert_eq!(options(player.tap("2").focus("Versus"))[..2], ["First to 5", "None"]);
}

#[test]
fn options_that_release_one_kept_for_a_game_hold_on_all_its_cards() {
    let folder = Folder::new();
    folder.write(
        "settings.toml",
        "options.versus.rounds = 7\noptions.sprint = { lines = 20, rounds = 1 }",
    );
    let player = &mut folder.open();
    assert_eq!(options(player.focus_against_computer("Versus"))[1], "First to 7");
    assert_eq!(options(player.tap("2").focus("Versus"))[0], "First to 7");
    let for_two = options(player.tap("2").focus("Sprint"));
    assert_eq!([&for_two[0], &for_two[3]], ["First to 1", "20 lines"]);
}

#[test]
fn a_pause_that_stands_still_has_a_way_out() {
    let folder = Folder::new();
    folder.write("rules/still.toml", "extends = 'marathon'\nflow.pause = 'still'");
    assert!(folder.play("still").count_down().tap("Space Esc Q Y").is_home());
}

#[test]
fn the_command_line_takes_the_options_of_the_card_for_as_many_players() {
    let folder = Folder::new();
    folder.write("settings.toml", "options.sprint.lines = 20\noptions.'sprint/two'.lines = 100");
    for (for_two, lines) in [(false, "20 lines"), (true, "100 lines")] {
        let game = catalogue::find_as_chosen(&folder.files(), "sprint", for_two, &[]).unwrap();
        let title = full_title(&game.rule_set, Language::English);
        assert!(title.ends_with(lines), "{title}");
    }
}

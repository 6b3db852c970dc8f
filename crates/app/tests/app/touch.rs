//! A finger presses a game's buttons themselves, and is told of no keys.

use fangkuai_app::Front;
use fangkuai_app::app_command::AppCommand;
use fangkuai_app::screens::home::HomeCommand;
use fangkuai_app::screens::play::Question;
use fangkuai_app::screens::settings::SettingsCommand;
use fangkuai_app::view::View;
use fangkuai_app::view::game::TouchAction;
use fangkuai_engine::Button;

use crate::player::{Folder, Player};
use crate::sight::with_caps;

fn by_touch(mut player: Player) -> Player {
    player.app.set_front(Front::Touch);
    player
}

fn controls(player: &Player) -> Vec<String> {
    player.app.touch_controls().into_iter().map(|control| control.label).collect()
}

fn pause(player: &mut Player) -> &mut Player {
    player.app.touch(TouchAction::Pause, true, player.now);
    player
}

#[test]
fn a_button_with_no_key_still_has_its_control() {
    let folder = Folder::new();
    folder.write("settings.toml", "keys.modern = { pause = [], player1.hard_drop = [] }");
    let mut player = by_touch(folder.play("marathon"));
    assert!(controls(&player).contains(&"Hard drop".into()));
    assert_eq!(player.count_down().finger(Button::HardDrop).well(0).tally().pieces, 1);
    assert_eq!(pause(&mut player).question(), Question::Paused);
}

#[test]
fn a_pause_has_no_controls_and_a_late_touch_of_one_chooses_nothing() {
    let folder = Folder::new();
    let mut player = by_touch(folder.play("versus"));
    assert!(controls(pause(player.count_down())).is_empty());
    assert_eq!(player.finger(Button::Down).question(), Question::Paused);
}

#[test]
fn a_classic_has_only_pause_beside_its_buttons_and_quits_after_a_question() {
    let folder = Folder::new();
    let mut player = by_touch(folder.play("melody"));
    assert_eq!(controls(&player), ["Left", "Right", "Soft drop", "Rotate", "Pause"]);
    let mut tris = by_touch(folder.play("tris"));
    let help = pause(tris.wait(9000)).game_view().key_help.unwrap();
    assert_eq!(
        (help.standstill.as_deref(), with_caps(&help.commands)),
        (Some("Paused"), "- Resume|- Retry|- Settings|- Help|- Quit".into())
    );
    assert_eq!(tris.click(help.commands[4].command.clone()).question(), Question::Quit);
    assert!(pause(&mut player).buttons().ends_with("- Quit"));
}

#[test]
fn a_game_that_waits_for_any_key_starts_at_a_touch() {
    let folder = Folder::new();
    let mut player = by_touch(folder.play("turbo"));
    assert_eq!(player.words(), "Tap to start");
    assert!(player.finger(Button::Left).is_running());
}

#[test]
fn the_test_board_has_controls_while_it_is_tried() {
    let folder = Folder::new();
    let mut player = by_touch(folder.open());
    assert!(controls(player.tap("S")).is_empty());
    assert_eq!(controls(player.click(SettingsCommand::Try)).len(), 8);
    assert_eq!(
        player.finger(Button::HardDrop).form().test_board.unwrap().game.fields[0].stack.len(),
        4
    );
}

#[test]
fn every_card_offers_help_and_every_game_practice_and_the_bot() {
    let folder = Folder::new();
    let mut player = by_touch(folder.open());
    for title in &player.titles() {
        player.focus(title).click(HomeCommand::Options);
        let Some(View::Options(options)) = player.app.frame().overlay else {
            panic!("{title} has no options")
        };
        let is_trainer =
            ["Practice", "Finesse", "Perfect clear", "My mistakes"].contains(&title.as_str());
        let wanted = if is_trainer {
            "- Play|- Help|- Back"
        } else {
            "- Play|- Practise|- Watch the bot|- Help|- Back"
        };
        assert_eq!(with_caps(&options.buttons), wanted);
        player.click(AppCommand::Back);
    }
}

#[test]
fn help_lists_no_keys() {
    let folder = Folder::new();
    let mut player = by_touch(folder.open());
    let Some(View::Help(help)) = player.click(AppCommand::Help).app.frame().overlay else {
        panic!("no help")
    };
    assert!(help.columns.is_empty() && help.about.contains("left thumb"));
}

//! Keys, focus and the clock.

use std::time::Duration;

use fangkuai_app::screens::play::{Question, Stage};
use fangkuai_app::view::View;
use fangkuai_engine::{Key, Ticks};

use crate::player::{Folder, Player};

#[test]
fn losing_focus_pauses_and_leaves_nothing_held() {
    let folder = Folder::new();
    let mut player = folder.play("marathon");
    let x = player.count_down().press("Left").wait(50).x();
    // The release goes to another window.
    player.app.focus_lost(player.now);
    assert_eq!(player.wait(5000).question(), Question::Paused);
    assert_eq!(player.game().state().now(), Ticks(50));
    assert_eq!(player.tap("Esc").count_down().wait(600).x(), x);
    assert_eq!(player.press("Left").x(), x - 1, "the next press is a fresh one");
}

#[test]
fn every_classic_pauses_on_p_and_on_losing_focus() {
    for rules in ["midnight", "turbo", "tris", "duel", "melody"] {
        let folder = Folder::new();
        let mut player = folder.play(rules);
        let paused = player.tap("Enter").wait(200).tap("P").game().state().clone();
        assert_eq!(player.wait(9000).game().state(), &paused, "{rules}");
        assert!(player.tap("P").wait(200).is_running());
        player.app.focus_lost(player.now);
        assert_eq!(player.wait(9000).time(), Duration::from_millis(400), "{rules}");
    }
}

#[test]
fn the_same_timed_keys_give_the_same_game_at_any_frame_rate() {
    let keys = ["Left", "Up", "Space", "Right", "Down", "C", "Z", "Space", "Right", "P", "P"];
    let play = |rules: &str, frames: &[u64]| {
        let folder = Folder::new();
        let mut player = folder.play(rules);
        let mut frames = frames.iter().cycle();
        let mut next_frame = Duration::ZERO;
        for step in 0..120u64 {
            let now = Duration::from_micros(1_900_000 + step * 131_713 + step % 3 * 40_000);
            while next_frame < now {
                player.app.update(next_frame);
                next_frame += Duration::from_micros(*frames.next().unwrap());
            }
            let key: Key = keys[step as usize / 2 % keys.len()].parse().unwrap();
            if step % 2 == 0 { player.app.key_down(key, now) } else { player.app.key_up(key, now) }
        }
        assert!(player.game().state().now() > Ticks(100));
        player.game().state().clone()
    };
    for rules in ["marathon", "midnight", "turbo", "duel", "melody"] {
        let at_60 = play(rules, &[16_667]);
        for frames in [&[33_333][..], &[6_944], &[16_667, 250_000, 16_667, 900_000]] {
            assert_eq!(play(rules, frames), at_60, "{rules} with {frames:?}");
        }
    }
}

#[test]
fn the_systems_key_repeat_is_ignored() {
    let folder = Folder::new();
    let mut player = folder.play("marathon");
    player.count_down();
    for _ in 0..10 {
        player.press("Space").press("Up").wait(30);
    }
    assert_eq!((player.well(0).tally().pieces, player.well(0).piece().unwrap().state()), (1, 1));
}

#[test]
fn two_keys_for_one_button_each_press_it_and_it_lasts_until_both_are_up() {
    let folder = Folder::new();
    let mut player = folder.play("midnight");
    let x = player.x();
    assert_eq!(player.press("Right").press("D").x(), x + 2);
    assert_eq!(player.release("D").wait(170).x(), x + 3);
}

#[test]
fn a_direction_held_through_the_countdown_is_charged_and_a_late_one_is_a_press() {
    let folder = Folder::new();
    folder.write("settings.toml", "[player1.handling]\narr_ms = 0\ndas_cut_ms = 30");
    assert_eq!(folder.play("marathon").press("Left").count_down().wait(1).x(), 0);
    let mut late = folder.play("marathon");
    let x = late.x();
    assert_eq!(late.wait(2050).press("Left").count_down().wait(100).x(), x - 1);
}

#[test]
fn the_results_ignore_play_keys_for_500_ms() {
    let folder = Folder::new();
    folder.write("rules/mine.toml", "extends = 'marathon'\nkeys.player1.hard_drop = ['Enter']");
    let mut player = folder.play("mine");
    player.lose().tap("Enter").wait(1200);
    assert!(player.wait(499).tap("Enter").is_at_results());
    assert!(!player.wait(1).tap("Enter").is_at_results());
}

#[test]
fn an_ending_that_waits_for_any_key_ignores_play_keys_for_500_ms() {
    let folder = Folder::new();
    let mut player = folder.play("melody");
    assert_eq!(player.lose().wait(499).tap("Down").question(), Question::FinalScore);
    assert!(player.wait(1).tap("Down").is_home());
}

#[test]
fn retry_needs_a_300_ms_hold_and_gives_control_back_within_a_second() {
    let folder = Folder::new();
    let mut player = folder.play("marathon");
    player.count_down().tap("Space").press("R").wait(299).release("R").wait(100);
    assert_eq!(player.well(0).tally().pieces, 1);
    assert_eq!(player.press("R").wait(300).well(0).tally().pieces, 0);
    assert!(matches!(player.game().stage(), Stage::Countdown(_)));
    assert!(player.wait(999).is_running());
    assert_eq!(folder.scores("marathon"), [38], "the abandoned game is kept");
}

#[test]
fn help_pauses_the_game_and_takes_the_keys() {
    let folder = Folder::new();
    let mut player = folder.play("midnight");
    let before = player.wait(100).tap("F1").game().state().clone();
    assert!(player.tap("Space").tap("R").wait(2000).has_overlay());
    assert!(!player.tap("Esc").has_overlay());
    assert_eq!((player.question(), player.game().state()), (Question::Paused, &before));
}

#[test]
fn help_is_about_the_screen_in_view() {
    let folder = Folder::new();
    let help = |player: &mut Player| {
        let Some(View::Help(help)) = player.tap("F1").app.frame().overlay else {
            panic!("no help")
        };
        let keys = help.columns.into_iter().flat_map(|column| column.lines);
        let told = (help.title, Vec::from_iter(keys.map(|line| line.label)));
        player.tap("Esc");
        told
    };
    let shows = |player: &mut Player, title: &str, key: &str| {
        let told = help(player);
        assert!(told.0 == title && told.1.iter().any(|label| label == key), "{told:?}");
    };
    let mut player = folder.open();
    shows(player.focus_in_learn("Finesse"), "Learn", "Choose");
    shows(player.tap("Enter"), "Finesse", "Hard drop");
    shows(player.tap("Esc 3"), "Rooms", "Choose");
    shows(player.tap("4"), "Online", "Choose");
    shows(player.tap("Tab Tab"), "Create", "Choose");
    shows(player.tap("Tab"), "Records", "Next view");
    shows(player.tap("Tab"), "Settings", "Back");

    let mut player = folder.play("versus");
    player.count_down().tap("W W Up Up Esc Q Y V").wait(1000);
    shows(&mut player, "Versus", "Hold");
    shows(player.tap("W"), "Replay", "Review");
    shows(player.tap("V").settle(), "Summary", "Other player");
    shows(player.tap("V"), "Review", "Other player");
}

#[test]
fn arrows_tab_and_enter_reach_every_game() {
    let folder = Folder::new();
    let mut player = folder.open();
    let titles = "Marathon Sprint Ultra Dig Zen Midnight Turbo Tris Duel Melody Retro Master Pentomino Daily Sprint Survival Invisible Big Combo Cascade";
    assert_eq!(player.titles().join(" "), titles);
    let focus = ["Up", "Down", "Right", "Down", "End", "Right", "Home"]
        .map(|key| player.tap(key).card_in_focus().title);
    let first = "Learn in three minutes";
    assert_eq!(focus, [first, "Marathon", "Sprint", "Turbo", "Cascade", "Cascade", first]);
    let tabs = ["Tab"; 6].map(|key| player.tap(key).tab());
    assert_eq!(tabs, ["Versus", "Learn", "Create", "Records", "Settings", "Play"]);
    assert_eq!(player.tap("Down Down Enter").game().playable().rule_set.name(), "midnight");
}

#[test]
fn a_held_arrow_repeats_in_menus_until_it_is_let_go() {
    let folder = Folder::new();
    let mut player = folder.open();
    assert_eq!(player.press("Right").wait(349).shelves().focus, 1);
    assert_eq!(player.wait(1).wait(35).release("Right").wait(900).shelves().focus, 3);
}

#[test]
fn a_tap_retries_a_sprint() {
    let folder = Folder::new();
    let mut player = folder.play("sprint");
    assert_eq!(player.count_down().tap("Space R").well(0).tally().pieces, 0);
    assert!(player.wait(999).is_running());
}

#[test]
fn a_still_screen_asks_for_no_frames() {
    let folder = Folder::new();
    let mut player = folder.open();
    assert_eq!(player.app.still_for(), None);
    assert_eq!(player.tap("Down Enter").app.still_for(), Some(Duration::ZERO));
    assert_eq!(player.count_down().tap("Space Esc").wait(2000).app.still_for(), None);
    assert_eq!(player.tap("S").wait(2000).app.still_for(), None, "nor does the test board");
}

//! A browser's Back, and its reload.

use fangkuai_app::app_command::AppCommand;
use fangkuai_app::screens::play::Question;
use fangkuai_app::view::View;
use fangkuai_app::{Front, Place};

use crate::player::{Folder, Player};

fn reload(folder: &Folder, mut player: Player) -> Player {
    player.app.set_front(Front::Browser);
    player.app.put_aside(player.now);
    let place = player.app.place().map(|place| place.to_text());
    drop(player);
    let mut player = folder.open();
    if let Some(place) = place {
        player.app.return_to(&Place::from_text(&place).unwrap(), player.now);
    }
    player.settle();
    player
}

#[test]
fn back_pauses_a_game_and_then_puts_it_aside() {
    let folder = Folder::new();
    let mut player = folder.play("melody");
    player.wait_until(|play| play.state().totals(0).pieces > 0);
    assert_eq!(player.app.depth(), 2);
    assert_eq!(player.click(AppCommand::Back).question(), Question::Paused);
    assert_eq!(player.click(AppCommand::Back).reminders(), ["Melody · unfinished"]);
    assert_eq!((player.app.depth(), folder.list("records").len()), (0, 0));
}

#[test]
fn a_reload_returns_to_the_game_even_from_its_settings() {
    let folder = Folder::new();
    let mut player = folder.play("marathon");
    player.count_down().tap("Space Space Esc S");
    let player = reload(&folder, player);
    assert_eq!((player.question(), player.well(0).tally().pieces), (Question::Paused, 2));
}

#[test]
fn a_reload_returns_to_a_tab_a_practice_a_replay_or_a_review() {
    let folder = Folder::new();
    folder.play("marathon").count_down().tap("Space Space Esc Q Y");
    let after = |keys: &str| {
        let mut player = folder.open();
        player.tap(keys).settle();
        reload(&folder, player)
    };
    assert_eq!(
        [after("2"), after("S"), after("B"), after("1")].map(|player| player.tab()),
        ["Versus", "Settings", "Records", "Play"]
    );
    assert_eq!(after("Right P Space").well(0).board().cells().count(), 4);
    assert!(after("B Enter Enter").is_at_replay());
    assert!(matches!(after("B Enter V").app.frame().page, View::Report(_)));
}

#[test]
fn a_place_that_is_not_understood_leads_nowhere() {
    for words in ["", "2 tab - settings", "1 game - marathon", "1 lesson 3 x"] {
        assert_eq!(Place::from_text(words), None, "{words}");
    }
}

#[test]
fn a_reload_on_results_shows_their_game_and_one_on_records_does_not_turn_the_page() {
    let folder = Folder::new();
    let mut player = folder.play("marathon");
    assert!(player.count_down().tap("Space Space Esc Q Y V").is_at_results());
    let player = reload(&folder, player);
    assert_eq!(player.listed_games()[0].lead, "Marathon · 150 lines");

    let mut player = folder.open();
    player.tap("B").settle();
    let page = player.records().pages.current;
    assert_eq!(reload(&folder, player).records().pages.current, page);
}

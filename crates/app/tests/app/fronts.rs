//! What differs in a terminal and in a browser.

use fangkuai_app::{Front, Request};
use fangkuai_engine::{Key, Record, Source};

use crate::player::Folder;

const TAPS: Front = Front::Terminal { releases: false };

#[test]
fn the_player_is_told_once_that_keys_are_taps() {
    let folder = Folder::new();
    let told = [Front::Terminal { releases: true }, TAPS, TAPS].map(|front| {
        let mut app = folder.open().app;
        app.set_front(front);
        app.notice().is_some()
    });
    assert_eq!(told, [false, true, false]);
}

#[test]
fn with_taps_retry_takes_two_in_quick_succession() {
    let folder = Folder::new();
    let mut player = folder.play("midnight");
    let pieces =
        [(0, Key::Space), (0, Key::Char('R')), (900, Key::Char('R')), (500, Key::Char('R'))].map(
            |(wait, key)| {
                let now = player.wait(wait).now;
                player.app.tap(key, now);
                player.well(0).tally().pieces
            },
        );
    assert_eq!(pieces, [1, 1, 1, 0]);
}

#[test]
fn only_a_terminal_is_left_with_q() {
    let folder = Folder::new();
    let mut player = folder.open();
    assert!(!player.tap("Q").app.wants_to_leave());
    player.app.set_front(TAPS);
    assert!(player.tap("Q").app.wants_to_leave());
}

#[test]
fn a_browser_downloads_a_record_from_the_results_and_from_a_table() {
    let folder = Folder::new();
    let mut player = folder.play("midnight");
    player.app.set_front(Front::Browser);
    player.lose().tap("V").wait(500).tap("D B Enter D");
    let requests = player.app.take_requests();
    let [first @ Request::Download { name, bytes }, second] = &requests[..] else {
        panic!("{requests:?}")
    };
    assert!(first == second && name.ends_with("-midnight.fkr"));
    assert!(Record::read(Source::decode(name, bytes).unwrap()).is_ok());
}

#[test]
fn a_link_starts_its_game_or_says_what_is_wrong_with_it() {
    let folder = Folder::new();
    let mut player = folder.play("tris");
    for (rules, seed, cause) in
        [("midnite", None, "did you mean `midnight`?"), ("tris", Some("-1"), "not `-1`")]
    {
        player.app.follow_link(rules, seed, player.now);
        assert!(player.app.notice().unwrap().detail.ends_with(cause));
    }
    let now = player.tap("P").wait(400).now;
    player.app.follow_link("Midnight", Some("7"), now);
    assert_eq!(player.game().state(), Folder::new().play("midnight").game().state());
    assert_eq!(folder.list("suspended").len(), 1, "the game of Tris is kept");
    assert_eq!(player.app.notice(), None);
    let mut reloaded = folder.open();
    reloaded.app.follow_link("tris", None, reloaded.now);
    assert_eq!(reloaded.time().as_millis(), 400);
}

//! Watching records.

use fangkuai_app::view::game::ReplayView;

use crate::player::{Folder, Player};

/// A piece a second, for 11 seconds, and then the replay.
fn watching(folder: &Folder) -> Player {
    let mut player = folder.play("zen");
    player.count_down();
    for keys in ["Left", "X", "Right", "C", "Z"].into_iter().cycle().take(11) {
        player.wait(500).press(keys).wait(500).release(keys).tap("Space");
    }
    player.tap("Esc Q Y V W");
    player
}

#[test]
fn speeds_run_from_a_quarter_to_eight() {
    let folder = Folder::new();
    let mut player = watching(&folder);
    assert_eq!(player.tap("Down Down Down").wait(1000).time().as_millis(), 250);
    assert_eq!(player.tap("Up Up Up Up Up Up").wait(1000).time().as_millis(), 8250);
    let ReplayView { time, piece, speed, .. } = player.replay();
    assert_eq!([time, piece, speed], ["0:08.2 / 0:11.0", "Piece 8 of 11", "8×"]);
    assert_eq!(player.wait(1000).wait(2000).app.still_for(), None, "it stops at the end");
    assert_eq!(player.tap("Enter").wait(100).time().as_millis(), 800, "and starts again");
}

#[test]
fn steps_go_by_piece_and_the_keys_show_as_they_were_pressed() {
    let folder = Folder::new();
    let mut player = watching(&folder);
    let down = |player: &Player| {
        let lights = player.replay().buttons.swap_remove(0).into_iter();
        Vec::from_iter(lights.filter(|light| light.is_down).map(|light| light.label)).join(" ")
    };
    assert_eq!(
        [400, 300, 320, 200].map(|wait| down(player.wait(wait))),
        ["", "Left", "Hard drop", ""]
    );
    let pieces = ["Right", "Right", "Left", "Left", "Left", "Left"]
        .map(|key| player.tap(key).wait(5000).well(0).tally().pieces);
    assert_eq!(pieces, [2, 3, 2, 1, 0, 0]);
}

#[test]
fn any_order_of_seeks_speeds_and_rewatches_gives_the_same_state() {
    let expected = watching(&Folder::new()).wait(6000).state().clone();
    let folder = Folder::new();
    let mut player = watching(&folder);
    player.wait(3000).tap("End Home Enter Up Up").wait(1500);
    assert_eq!(player.state(), &expected);
    player.tap("PageDown Left Left Right PageUp PageUp Down Enter").wait(1000).wait(2000);
    assert_eq!(player.state(), &expected);
}

#[test]
fn a_record_that_is_dropped_on_the_window_plays() {
    let friend = Folder::new();
    let folder = Folder::new();
    let end = friend.play("melody").lose().game().state().clone();
    let mut player = folder.open();
    player.drop_files(&[&friend.list("records")[0]]);
    assert_eq!(player.tap("End").state(), &end);
    assert!(player.tap("Esc").is_home());
}

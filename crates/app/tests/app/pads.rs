//! Gamepads, from just above the library that reads them.

use fangkuai_app::PadEvent;
use fangkuai_app::screens::play::Question;
use fangkuai_library::settings::PadButton::{self, *};

use crate::player::{Folder, Player};

fn hold(player: &mut Player, button: PadButton, down: bool) -> &mut Player {
    player.pad(0, PadEvent::Button(button, down))
}

#[test]
fn unplugging_pauses_and_lets_go_and_the_pad_comes_back_to_its_player() {
    let folder = Folder::new();
    let mut player = folder.play("versus");
    player
        .plug(0, "Red")
        .plug(1, "Blue")
        .count_down()
        .pad(1, PadEvent::Button(Left, true))
        .wait(50);
    let moved = player.well(1).piece().unwrap();
    assert_eq!(Some(moved.moved(1, 0)), player.well(0).piece());
    assert_eq!(
        player.pad(1, PadEvent::Disconnected).pad(0, PadEvent::Disconnected).question(),
        Question::Paused
    );

    player.plug(7, "Blue").tap("Esc").count_down().wait(500);
    assert_eq!(player.well(1).piece(), Some(moved));
    assert_eq!(player.pad(7, PadEvent::Button(Up, true)).well(1).tally().pieces, 1);
}

#[test]
fn rolling_across_the_d_pad_does_not_hard_drop() {
    let folder = Folder::new();
    let mut player = folder.play("sprint");
    player.plug(0, "Pad").count_down();
    let over_the_top =
        [(Left, true), (Up, true), (Left, false), (Right, true), (Up, false), (Right, false)];
    let with_a_gap =
        [(Left, true), (Left, false), (Up, true), (Up, false), (Right, true), (Right, false)];
    for (button, down) in over_the_top.into_iter().chain(with_a_gap) {
        hold(&mut player, button, down).wait(15);
    }
    assert_eq!(player.well(0).tally().pieces, 0);
    assert_eq!(player.wait(100).thumb(&[Up]).well(0).tally().pieces, 1);
}

#[test]
fn a_stick_inside_its_dead_zone_never_releases_a_held_direction() {
    let folder = Folder::new();
    let mut player = folder.play("sprint");
    let x = hold(player.plug(0, "Pad").count_down(), Left, true).x();
    for wobble in [0.2, -0.3, 0.0, 0.45] {
        player.pad(0, PadEvent::StickX(wobble)).wait(40);
    }
    assert_eq!(player.wait(8).x(), x - 1);
    let x = hold(&mut player, Left, false).pad(0, PadEvent::StickX(0.6)).x();
    assert_eq!(
        player.pad(0, PadEvent::StickX(0.45)).wait(168).x(),
        x + 1,
        "nor does one at its edge"
    );
}

#[test]
fn a_pad_alone_reaches_every_screen() {
    let folder = Folder::new().with_race();
    let mut player = folder.open();
    player.plug(0, "Pad").thumb(&[Down, West, Right, East, Select]);
    assert!(player.has_overlay() && player.app.frame().footer[0].cap.as_deref() == Some("A"));
    player.thumb(&[East, Down, Down, Down, Down, South]).count_down().thumb(&[Up, Start]);
    assert_eq!(player.question(), Question::Paused);

    player.thumb(&[Down, Down, South, Left, Down, Down, South, Right, Right, Up, South, East]);
    assert_eq!(player.app.settings().player1.name, "AB");
    player.thumb(&[Start]).count_down().thumb(&[Up, Up]).wait(1200);
    assert!(player.thumb(&[South]).is_at_results(), "a play button is ignored at first");
    player.wait(500).thumb(&[Right, Right, Right, South]);
    assert!(player.is_at_replay());
    player.thumb(&[East, Right, South, South, South]);
    assert!(player.is_at_replay(), "from the records");
    assert!(player.thumb(&[East, East, East, East]).is_home());
}

#[test]
fn a_pad_button_can_be_rebound() {
    let folder = Folder::new();
    let mut player = folder.open();
    player
        .plug(0, "Pad")
        .tap("S Right Right")
        .go_to("Hard drop")
        .thumb(&[South, RightTrigger])
        .wait(400);
    let mut player = folder.play("sprint");
    assert_eq!(player.plug(0, "Pad").count_down().thumb(&[RightTrigger]).well(0).tally().pieces, 1);
}

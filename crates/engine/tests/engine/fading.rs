//! Locked cells that go out of sight.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Cell, Handling, Input, Match, Ticks};

use crate::rig::Rig;

fn opacity(rig: &Rig, x: i32, y: i32) -> u8 {
    rig.well().opacity(Cell { x, y })
}

#[test]
fn a_cell_stays_then_fades_and_shows_again_at_the_end() {
    let mut rig = Rig::new("invisible", &["G........."], "O");
    rig.at(1000).tap(HardDrop);
    let seen = [5000, 5300, 5600].map(|tick| opacity(rig.at(tick), 4, 0));
    assert_eq!((seen, opacity(&rig, 0, 0)), ([100, 50, 0], 100));
    assert_eq!(opacity(rig.input(Input::Quit), 4, 0), 100);
}

#[test]
fn what_is_in_sight_moves_with_a_clear_and_with_garbage() {
    let mut rig = Rig::new("invisible", &["L.........", "GGGG..GGGG"], "O");
    rig.at(5000).tap(HardDrop);
    assert_eq!(rig.well().board().to_rows(), ["L...OO...."]);
    assert_eq!([opacity(&rig, 0, 0), opacity(&rig, 4, 0)], [0, 100]);
    rig.input(Input::Garbage(2)).tap(HardDrop);
    assert_eq!([opacity(&rig, 0, 2), opacity(&rig, 4, 2), opacity(&rig, 4, 4)], [0, 100, 100]);
}

#[test]
fn a_clear_is_shown_with_each_cell_as_faded_as_it_was() {
    let rules = "invisible\nclear.pause = '1 s'";
    let mut rig = Rig::new(rules, &["L........G", "GGGG..GGGG"], "O");
    rig.at(5000).tap(HardDrop).wait(500);
    let shown = rig.game.shown_well();
    assert_eq!(shown.board().to_rows(), ["L...OO...G", "GGGGOOGGGG"]);
    assert_eq!([0, 4, 9].map(|x| shown.opacity(Cell { x, y: 1 })), [0, 100, 100]);
}

#[test]
fn a_cell_that_falls_in_a_cascade_fades_on_as_before() {
    let rules = "invisible\ncascade.fall = '10 ms'";
    let mut rig = Rig::new(rules, &["J.........", "GGG....GGG", ".LLLLLLL.L", ".SSSSSSS.S"], "I");
    rig.at(4000).tap(HardDrop).wait(15);
    assert_eq!(rig.game.shown_well().opacity(Cell { x: 0, y: 2 }), 97);
    assert_eq!(rig.well().board().letter(Cell { x: 0, y: 0 }), Some('J'));
    assert_eq!([4300, 4600].map(|tick| opacity(rig.at(tick), 0, 0)), [50, 0]);
}

#[test]
fn cells_that_were_placed_in_practice_begin_to_fade_when_gravity_comes_on() {
    let rig = Rig::new("invisible", &[], "O");
    let rules = rig.well().rules();
    let mut still = Match::practice(rules, rig.well().clone(), Handling::default(), false);
    still.input(0, Input::Tap(HardDrop), &mut Vec::new());
    let well = still.games()[0].well().clone();
    let mut moving = Match::practice(rules, well, Handling::default(), true);
    moving.advance(Ticks(4300), &mut Vec::new());
    assert_eq!(moving.games()[0].well().opacity(Cell { x: 4, y: 0 }), 50);
}

//! Locked cells that go out of sight.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Cell, Input};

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

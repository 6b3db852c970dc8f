//! The finesse counter.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Button, Input, Spin};

use crate::rig::Rig;

/// The fewest presses under SRS: pieces, clockwise turns that give the state, and each column.
const TABLE: [(&str, &[usize], &str); 9] = [
    ("JLT", &[0], "12101221"),
    ("JLT", &[1], "223212332"),
    ("JLT", &[2], "34323443"),
    ("JLT", &[3], "232123322"),
    ("SZ", &[0, 2], "12101221"),
    ("SZ", &[1, 3], "222112322"),
    ("I", &[0, 2], "1210121"),
    ("I", &[1, 3], "2222112222"),
    ("O", &[0, 1, 2, 3], "122101221"),
];

fn judged_and_faults(rig: &mut Rig) -> (u32, u32) {
    let technique = rig.tap(HardDrop).game.technique();
    (technique.judged, technique.faults)
}

#[test]
fn the_counter_agrees_with_the_whole_table() {
    for (letters, states, row) in TABLE {
        for (letter, &turns) in letters.chars().flat_map(|l| states.iter().map(move |s| (l, s))) {
            let fresh = Rig::new("sprint", &[], &letter.to_string()).game;
            for (fewest, column) in row.bytes().zip(0..) {
                let mut rig = Rig { game: fresh.clone(), events: Vec::new() };
                rig.taps(Rotate, turns).taps(Left, 9).taps(Right, column as usize);
                assert_eq!(rig.x(), column);
                let cost = turns as u32 + 9 + column as u32;
                let faults = cost - u32::from(fewest - b'0');
                assert_eq!(judged_and_faults(&mut rig), (1, faults), "{letter} {turns} {column}");
            }
        }
    }
}

#[test]
fn a_slide_is_one_press_a_flip_two_and_hold_starts_the_count_again() {
    let play = |buttons: &[Button]| {
        let mut rig = Rig::new("sprint", &[], "T");
        rig.press(Left).at(400).release(Left);
        for &button in buttons {
            rig.tap(button);
        }
        judged_and_faults(&mut rig)
    };
    assert_eq!(
        [play(&[]), play(&[Flip]), play(&[Flip, Flip]), play(&[Hold])],
        [(1, 0), (1, 0), (1, 4), (1, 0)]
    );
}

#[test]
fn a_direction_held_over_costs_one_if_it_moves_the_next_piece() {
    let mut rig = Rig::new("sprint", &[], "O");
    rig.input(Input::Carry(Left)).at(1).release(Left).tap(Right);
    assert_eq!(judged_and_faults(&mut rig), (1, 2));
    assert_eq!(judged_and_faults(rig.input(Input::Carry(Left))), (2, 2));
}

#[test]
fn a_piece_that_is_covered_or_high_is_not_judged() {
    let mut tucked = Rig::new("sprint", &["GGGG......", "..........", ".........."], "O");
    assert_eq!(judged_and_faults(tucked.at(19_100).tap(Left)), (0, 0));
    for (height, judged) in [(16, 1), (17, 0)] {
        assert_eq!(
            judged_and_faults(&mut Rig::new("sprint", &vec!["....G....."; height], "O")).0,
            judged
        );
    }
}

#[test]
fn a_soft_drop_is_no_excuse_where_a_hard_drop_would_do() {
    let mut wasteful = Rig::new("sprint", &[], "O");
    wasteful.tap(Left).tap(Right).tap(Left).tap(Right).input(Input::Tap(Down));
    assert_eq!(judged_and_faults(&mut wasteful), (1, 4));

    let mut direct = Rig::new("sprint", &[], "O");
    assert_eq!(judged_and_faults(direct.tap(Left).press(Down).at(100)), (1, 0));
}

#[test]
fn a_spin_is_not_judged_even_with_nothing_over_it() {
    let mut rig = Rig::new("sprint", &[".GGGGGGGG."], "T");
    rig.taps(Left, 3).press(Down).at(1000).release(Down).tap(Rotate);
    assert_eq!(judged_and_faults(&mut rig), (0, 0));
    assert_eq!(rig.last_placed().spin, Spin::Mini);
}

#[test]
fn an_open_place_that_is_reached_only_from_below_is_not_judged() {
    let mut board = vec!["..G......."; 4];
    board.extend([".........."; 18]);
    let mut rig = Rig::new("sprint", &board, "O");
    rig.press(Down).at(1000).release(Down).taps(Left, 4);
    assert_eq!(rig.x(), 0);
    assert_eq!(judged_and_faults(&mut rig), (0, 0));
}

//! The ways in which a lock can lose, and the garbage that it lets in.

use fangkuai_engine::Button::*;
use fangkuai_engine::Input;

use crate::rig::Rig;

/// Whether an O loses when it is dropped on a tower, with so many rows of garbage waiting.
fn loses(lose: &str, tower: usize, garbage: u8) -> bool {
    let mut rig = Rig::new(&format!("marathon\n{lose}"), &vec!["....GG...."; tower], "O");
    rig.input(Input::Garbage(garbage)).tap(HardDrop).last_placed().lost
}

#[test]
fn a_lock_out_needs_the_whole_piece_above_the_visible_rows() {
    assert!(!loses("lose.when = ['lock-out']", 19, 0));
    assert!(loses("lose.when = ['lock-out']", 20, 0));
}

#[test]
fn a_partial_lock_out_needs_any_cell_above_the_visible_rows() {
    for way in ["partial-lock-out", "partial-lock-out-after-clearing"] {
        let lose = format!("lose.when = ['{way}']");
        assert!(!loses(&lose, 18, 0), "{way}");
        assert!(loses(&lose, 19, 0), "{way}");
    }
}

#[test]
fn a_cell_that_locks_in_a_zone_loses() {
    let zone = "lose.zones = [{ x = [4, 4], y = [10, 10] }]";
    assert!(!loses(zone, 8, 0));
    assert!(loses(zone, 9, 0));
}

#[test]
fn garbage_overflows_only_if_it_would_pass_the_visible_rows() {
    let overflow = "lose.when = ['block-out', 'garbage-overflow']";
    assert!(!loses(overflow, 10, 8));
    assert!(loses(overflow, 10, 9));
}

#[test]
fn a_clear_keeps_garbage_out_and_any_other_lock_lets_in_eight_rows_at_most() {
    let mut rig = Rig::new("marathon", &["GGG....GGG", ".GGGGGGGGG"], "IO");
    rig.input(Input::Garbage(10));
    assert_eq!(rig.tap(HardDrop).last_placed().received, 0);
    assert_eq!(rig.tap(HardDrop).last_placed().received, 8);
    assert_eq!(rig.well().stack().incoming(), 2);
}

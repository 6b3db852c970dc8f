//! Marathon's gravity and lock delay.

use fangkuai_engine::Button::*;
use fangkuai_engine::{SoftDropSpeed, Ticks};

use crate::rig::Rig;

/// A piece that has just reached the floor, in tick 0.
fn grounded(board: &[&str], queue: &str) -> Rig {
    let mut rig = Rig::handled("marathon", board, queue, |h| h.soft_drop = SoftDropSpeed::Instant);
    assert!(rig.tap(Down).well().is_grounded());
    rig
}

#[test]
fn gravity_follows_the_curve_at_every_level() {
    for level in 1..=18 {
        let mut rig = Rig::new(&format!("marathon\nlevels.start = {level}"), &[], "T");
        let steps = f64::from(level - 1);
        let expected = 19_000.0 * (0.8 - 0.007 * steps).powf(steps);
        let landed = rig.changes(1, |rig| rig.well().is_grounded())[0] as f64;
        assert!((landed - expected).abs() <= 1.0 + expected * 0.0005, "{level}: {landed}");
    }
}

#[test]
fn from_level_19_a_piece_appears_on_the_stack_and_drops_into_any_gap() {
    let mut rig = Rig::new("marathon\nlevels.start = 19", &["GG..GGGGG."], "O");
    assert_eq!(rig.y(), 1);
    assert_eq!(rig.taps(Left, 4).x(), 2);
    assert_eq!(rig.y(), 0);
}

#[test]
fn soft_drop_is_twenty_times_gravity_scores_a_point_a_row_and_never_locks() {
    let mut rig = Rig::new("marathon", &[], "T");
    assert_eq!(rig.press(Down).falls(3), [50, 100, 150]);
    assert_eq!(rig.lock_tick(), 19 * 50 + 500);
    assert_eq!(rig.well().tally().score, 19);
}

#[test]
fn turning_in_the_air_never_resets_gravity() {
    let mut rig = Rig::new("marathon", &[], "T");
    rig.tap(Rotate).taps(Left, 4);
    assert_eq!(rig.at(900).tap(RotateBack).x(), 0, "it kicks off the wall");
    assert_eq!(rig.at(950).tap(Flip).falls(1), [1000]);
}

#[test]
fn a_grounded_piece_locks_after_500_ms() {
    assert_eq!(grounded(&[], "T").lock_tick(), 500);
}

#[test]
fn a_move_or_turn_restarts_the_lock_delay_but_a_refused_one_does_not() {
    assert_eq!(grounded(&[], "T").at(400).tap(Left).lock_tick(), 900);
    assert_eq!(grounded(&[], "O").at(300).tap(Rotate).lock_tick(), 800);
    assert_eq!(grounded(&["GGGG..GGG."], "O").at(400).tap(Left).lock_tick(), 500);
}

#[test]
fn the_fifteenth_reset_locks_a_grounded_piece_at_once() {
    let mut rig = grounded(&[], "O");
    for reset in 1..=14 {
        rig.at(reset * 400).tap(if reset % 2 == 0 { Left } else { Right });
    }
    assert_eq!(rig.pieces(), 0);
    assert_eq!(rig.at(6000).tap(Right).pieces(), 1);
}

#[test]
fn moves_before_touching_down_cost_no_resets() {
    let mut rig = Rig::new("marathon", &[], "O");
    assert_eq!(rig.taps(Rotate, 30).game.lock_progress().unwrap().resets_left, 15);
}

#[test]
fn a_new_lowest_row_gives_the_resets_back() {
    let mut rig = grounded(&["GGGGG....."], "O");
    rig.taps(Rotate, 13).tap(Right);
    assert_eq!(rig.game.lock_progress().unwrap().resets_left, 1);
    assert_eq!(rig.falls(1), [1000], "the delay does not run in the air");
    assert_eq!(rig.game.lock_progress().unwrap().resets_left, 15);
    assert_eq!(rig.lock_tick(), 1500);
}

#[test]
fn a_piece_that_runs_out_of_resets_in_the_air_locks_on_landing() {
    let mut rig = grounded(&[], "I");
    // Turning upright kicks the I off the floor, and turning on leaves it lying in the air.
    rig.taps(Rotate, 2);
    assert!(!rig.well().is_grounded());
    for _ in 0..10 {
        rig.tap(Left).tap(Right);
    }
    let height = rig.y() as u64;
    assert_eq!((rig.pieces(), rig.lock_tick()), (0, height * 1000));
}

#[test]
fn hold_gives_the_next_piece_a_fresh_delay() {
    let mut rig = grounded(&[], "TO");
    assert_eq!(rig.at(450).tap(Hold).tap(Down).lock_tick(), 950);
}

#[test]
fn a_host_can_sleep_until_the_next_fall_or_the_lock() {
    assert_eq!(Rig::new("marathon", &[], "T").at(300).game.next_due(), Some(Ticks(1000)));
    assert_eq!(grounded(&[], "T").at(300).game.next_due(), Some(Ticks(500)));
}

#[test]
fn a_clear_does_not_freeze_the_field() {
    let mut rig = Rig::new("marathon", &["GGG....GGG"], "I");
    assert_eq!(rig.tap(HardDrop).last_placed().lines(), 1);
    assert!(rig.game.clearing().is_none());
}

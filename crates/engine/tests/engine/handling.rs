//! Held buttons.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Input, SoftDropSpeed};

use crate::rig::Rig;

#[test]
fn a_direction_pressed_at_time_zero_moves_once_and_then_waits_for_das() {
    for rules in ["marathon", "midnight", "turbo", "tris", "melody"] {
        let mut rig = Rig::new(rules, &[], "O");
        let x = rig.x();
        assert_eq!(rig.press(Right).x(), x + 1);
        assert_eq!(rig.shifts(2), [167, 200], "{rules}");
    }
}

#[test]
fn arr_0_goes_to_the_wall_in_one_tick() {
    let mut rig = Rig::handled("marathon", &[], "O", |handling| handling.arr_ms = 0);
    assert_eq!(rig.press(Left).at(167).x(), 3);
    assert_eq!(rig.at(168).x(), 0);
}

#[test]
fn a_charged_direction_resumes_after_a_tap_the_other_way_unless_das_cancel_is_on() {
    let tap_off_the_wall =
        |mut rig: Rig| rig.press(Right).at(400).press(Left).at(450).release(Left).shifts(1);
    assert_eq!(tap_off_the_wall(Rig::new("marathon", &[], "O")), [450]);
    let cancelling = Rig::handled("marathon", &[], "O", |handling| handling.das_cancel = true);
    assert_eq!(tap_off_the_wall(cancelling), [450 + 167]);
}

#[test]
fn a_direction_carried_into_the_game_needs_no_das_whatever_the_cut() {
    let mut rig = Rig::handled("marathon", &[], "O", |h| (h.arr_ms, h.das_cut_ms) = (0, 50));
    assert_eq!(rig.input(Input::Carry(Left)).at(1).x(), 0);
}

#[test]
fn a_carried_button_is_not_a_press() {
    let mut rig = Rig::new("midnight", &[], "T");
    let before = rig.well().clone();
    for button in [HardDrop, Rotate, Down] {
        rig.input(Input::Carry(button));
    }
    assert_eq!(rig.at(400).well(), &before);
}

#[test]
fn das_cut_holds_back_the_piece_after_a_hard_drop() {
    let mut rig = Rig::handled("marathon", &[], "O", |handling| handling.das_cut_ms = 17);
    assert_eq!(rig.press(Left).at(600).tap(HardDrop).shifts(2), [617, 650]);
}

#[test]
fn hard_drop_then_left_in_one_tick_locks_at_the_ghost_and_moves_the_next_piece() {
    let mut rig = Rig::new("marathon", &[], "TO");
    let ghost = rig.well().ghost();
    rig.at(16).press(HardDrop).press(Left);
    assert_eq!((Some(rig.last_placed().piece), rig.x()), (ghost, 3));
}

#[test]
fn holding_rotate_hold_or_hard_drop_acts_once() {
    let mut rig = Rig::new("marathon", &[], "TJLSZ");
    assert_eq!(rig.press(Rotate).at(900).press(Rotate).well().piece().unwrap().state(), 1);
    rig.press(Hold).press(HardDrop).at(3000).press(Hold).press(HardDrop);
    let piece = rig.well().piece().unwrap();
    assert_eq!((rig.pieces(), piece.letter(), piece.state()), (1, 'L', 0));
}

#[test]
fn tapping_rotate_does_not_interrupt_a_held_direction() {
    let mut rig = Rig::new("marathon", &[], "O");
    assert_eq!(rig.press(Left).at(100).tap(Rotate).shifts(1), [167]);
    assert_eq!(rig.at(180).tap(Rotate).shifts(2), [200, 233]);
}

#[test]
fn a_blocked_direction_goes_as_soon_as_there_is_room() {
    let board = ["GGGG......", "..........", ".........."];
    let mut rig = Rig::handled("marathon", &board, "O", |handling| {
        handling.soft_drop = SoftDropSpeed::Times(100)
    });
    rig.press(Down).at(175).press(Left);
    assert_eq!(rig.x(), 4);
    assert_eq!(rig.shifts(1), [175 + 167]);
}

#[test]
fn hard_drop_is_ignored_for_100_ms_after_a_piece_locks_by_itself() {
    for rules in ["marathon", "midnight"] {
        let mut rig = Rig::new(rules, &[], "O");
        let locked = rig.lock_tick();
        assert_eq!(rig.at(locked + 99).tap(HardDrop).pieces(), 1, "{rules}");
        assert_eq!(rig.at(locked + 100).taps(HardDrop, 2).pieces(), 3, "{rules}");
    }
}

#[test]
fn a_tap_never_repeats_and_down_moves_one_row_under_every_rule_set() {
    for rules in fangkuai_engine::RuleSet::built_in_names() {
        let mut rig = Rig::handled(rules, &[], "T", |handling| handling.das_ms = 1);
        let x = rig.x();
        let y = rig.y();
        rig.input(Input::Tap(Right)).input(Input::Tap(Down)).at(45);
        assert_eq!((rig.x(), rig.y()), (x + 1, y - 1), "{rules}");
    }
}

#[test]
fn an_instant_soft_drop_still_locks_under_rules_with_no_lock_delay() {
    let rules = "tris\nsoft_drop.kind = 'handling'";
    let mut rig =
        Rig::handled(rules, &[], "O", |handling| handling.soft_drop = SoftDropSpeed::Instant);
    assert_eq!(rig.press(Down).lock_tick(), 1);
}

#[test]
fn a_repeating_down_waits_on_the_ground_and_goes_on_when_there_is_room() {
    let rules = "tris\nlock.delay = '3600 s'\ngravity.speeds = [{ level = 1, every = '3600 s' }]";
    let mut rig = Rig::new(rules, &[".......G......."; 3], "O");
    assert_eq!(rig.press(Down).at(3_000_001).y(), 3);
    assert_eq!(rig.tap(Left).falls(2), [3_000_001, 3_000_051]);
}

fn state_and_letter(rig: &Rig) -> (usize, char) {
    rig.well().piece().map(|piece| (piece.state(), piece.letter())).unwrap()
}

#[test]
fn turn_and_hold_at_spawn_act_on_buttons_held_through_a_wait() {
    let rules = "marathon\nentry.delays = [{ row = 0, wait = '100 ms' }]";
    let play = |mut rig: Rig| {
        let first = state_and_letter(rig.input(Input::Carry(RotateBack)).release(RotateBack));
        (first, state_and_letter(rig.tap(HardDrop).at(50).press(Rotate).press(Hold).at(101)))
    };
    assert_eq!(play(Rig::new(rules, &[], "TJL")), ((0, 'T'), (0, 'J')));
    let early = Rig::handled(rules, &[], "TJL", |handling| {
        handling.turn_at_spawn = true;
        handling.hold_at_spawn = true;
    });
    assert_eq!(play(early), ((3, 'T'), (1, 'L')));
}

#[test]
fn a_press_that_has_acted_does_not_act_again_at_spawn_but_a_refused_hold_does() {
    let mut rig = Rig::handled("marathon", &[], "TJLS", |handling| {
        handling.turn_at_spawn = true;
        handling.hold_at_spawn = true;
    });
    assert_eq!(state_and_letter(rig.press(Hold).press(Rotate).tap(HardDrop)), (0, 'L'));
    assert_eq!(state_and_letter(rig.release(Hold).tap(Hold).press(Hold)), (0, 'T'));
    assert_eq!(state_and_letter(rig.tap(HardDrop)), (0, 'L'));
}

#[test]
fn new_handling_takes_over_in_the_middle_of_a_game() {
    let mut quick = fangkuai_engine::Handling::default();
    quick.das_ms = 80;
    quick.arr_ms = 5;
    let mut rig = Rig::new("marathon", &[], "O");
    assert_eq!(rig.at(100).input(Input::Handling(quick)).press(Left).shifts(2), [180, 185]);
}

#[test]
fn a_direction_that_is_held_through_a_change_of_handling_keeps_its_charge() {
    let mut quick = fangkuai_engine::Handling::default();
    quick.arr_ms = 5;
    let mut rig = Rig::new("marathon", &[], "O");
    assert_eq!(rig.press(Right).at(100).input(Input::Handling(quick)).shifts(2), [167, 172]);
    assert_eq!(rig.game.handling(), quick);
}

#[test]
fn das_and_arr_round_to_the_nearest_tick() {
    // The 167 ms of DAS are 16.7 ticks, and the 33 ms of ARR are 3.3.
    let mut rig = Rig::new("marathon\ntick = '10 ms'", &[], "O");
    assert_eq!(rig.press(Left).shifts(2), [17, 20]);
}

#[test]
fn a_slide_that_spends_the_last_reset_does_not_carry_the_next_piece_on_in_that_tick() {
    let mut rig = Rig::handled("marathon", &[], "O", |handling| {
        handling.arr_ms = 0;
        handling.soft_drop = SoftDropSpeed::Instant;
    });
    rig.tap(Down).taps(Rotate, 13).press(Left).at(168);
    assert_eq!((rig.pieces(), rig.x()), (1, 4));
}

#[test]
fn with_a_soft_drop_delay_a_tap_moves_one_row_and_a_hold_reaches_the_floor() {
    let mut rig = Rig::handled("marathon", &[], "O", |handling| {
        handling.soft_drop = SoftDropSpeed::Instant;
        handling.soft_drop_delay_ms = 100;
    });
    let y = rig.y();
    assert_eq!(rig.press(Down).at(99).release(Down).at(300).y(), y - 1);
    assert_eq!(rig.press(Down).at(400).y(), y - 2);
    assert_eq!(rig.at(401).y(), 0);
    assert_eq!(rig.score(), y as u64, "every row was soft-dropped");
}

#[test]
fn a_soft_drop_delay_leaves_alone_rules_that_have_their_own_soft_drop() {
    for rules in ["retro", "master", "turbo"] {
        let mut usual = Rig::new(rules, &[], "O");
        let mut delayed =
            Rig::handled(rules, &[], "O", |handling| handling.soft_drop_delay_ms = 90);
        assert_eq!(delayed.press(Down).falls(4), usual.press(Down).falls(4), "{rules}");
    }
}

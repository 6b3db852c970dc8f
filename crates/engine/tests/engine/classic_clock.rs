//! Each classic's timing and score.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Ending, Event, Input, Match, RuleSet, Ticks};

use crate::rig::Rig;

const GAP: &str = "GGG....GGG";

#[test]
fn midnight_falls_every_500_ms_whatever_down_does() {
    let mut rig = Rig::new("midnight", &[], "O");
    assert_eq!(rig.falls(2), [500, 1000]);
    assert_eq!(rig.at(1200).tap(Down).falls(1), [1500]);
}

#[test]
fn midnight_restarts_the_wait_at_a_spawn() {
    assert_eq!(Rig::new("midnight", &[], "O").at(700).tap(HardDrop).falls(2), [1200, 1700]);
}

#[test]
fn midnight_takes_40_ms_off_a_level_down_to_100() {
    for (level, wait) in [(2, 460), (5, 340), (10, 140), (11, 100), (30, 100)] {
        let mut rig = Rig::new(&format!("midnight\nlevels.start = {level}"), &[], "O");
        assert_eq!(rig.falls(2), [wait, 2 * wait]);
    }
}

#[test]
fn midnight_freezes_for_300_ms_with_the_full_row_showing() {
    let mut rig = Rig::new("midnight", &[GAP], "IO");
    rig.at(100).tap(HardDrop).at(250).tap(Left).tap(HardDrop).at(400);
    let (board, placed) = rig.game.clearing().unwrap();
    assert_eq!(board.to_rows(), ["GGGIIIIGGG"]);
    assert_eq!(placed.rows().collect::<Vec<_>>(), [0]);
    assert!(rig.well().piece().is_none());
    rig.at(401);
    assert_eq!((rig.x(), rig.y(), rig.pieces()), (4, 21, 1));
    assert_eq!(rig.falls(1), [900]);
}

#[test]
fn midnight_scores_by_rows_at_once() {
    for (rows, points) in [(1, 10), (2, 30), (3, 50), (4, 100)] {
        let mut rig = Rig::new("midnight", &vec!["GGGG.GGGGG"; rows], "I");
        assert_eq!(rig.tap(Rotate).tap(HardDrop).well().tally().score, points);
    }
}

#[test]
fn midnight_gains_a_level_every_ten_rows() {
    let mut rig = Rig::new("midnight", &["GGGG.GGGGG"; 12], "I");
    let levels = [0, 400, 800].map(|tick| rig.at(tick).tap(Rotate).tap(HardDrop).well().level());
    assert_eq!(levels, [1, 1, 2]);
    assert!(rig.events.contains(&Event::LevelUp(2)));
}

#[test]
fn a_held_down_repeats_after_170_ms_then_every_50_whatever_the_handling() {
    for rules in ["midnight", "turbo", "tris"] {
        let mut rig = Rig::handled(rules, &[], "O", |handling| handling.das_ms = 20);
        let y = rig.y();
        assert_eq!(rig.press(Down).y(), y - 1);
        assert_eq!(rig.falls(3), [170, 220, 270], "{rules}");
    }
}

#[test]
fn each_new_piece_needs_a_fresh_press_of_down() {
    for (rules, gravity) in [("midnight", 500), ("turbo", 1154), ("tris", 300)] {
        let mut rig = Rig::new(rules, &[], "O");
        rig.press(Down).lock_tick();
        let falls = rig.falls(2);
        assert!((falls[1] - falls[0]).abs_diff(gravity) <= 1, "{rules}: {falls:?}");
    }
}

#[test]
fn a_landed_piece_can_move_until_the_next_down() {
    let mut rig = Rig::new("tris", &[], "O");
    let landed = *rig.falls(27).last().unwrap();
    assert_eq!(rig.y(), 0);
    assert_eq!(rig.at(landed + 299).tap(Left).x(), 5);
    assert_eq!(rig.lock_tick(), landed + 300);
}

#[test]
fn turbo_falls_every_21_ticks_of_an_18_2_hz_clock_without_drift() {
    let falls = Rig::new("turbo", &[], "O").falls(13);
    assert_eq!(falls[..3], [1154, 2308, 3462]);
    assert_eq!(falls[12], 15_000, "273 ticks of that clock are exactly 15 s");
}

#[test]
fn turbo_speeds_up_to_one_clock_tick_a_row() {
    for (level, wait) in [(2, 1044), (10, 165), (11, 55), (40, 55)] {
        let mut rig = Rig::new(&format!("turbo\nlevels.start = {level}"), &[], "O");
        assert_eq!(rig.falls(1), [wait]);
    }
}

#[test]
fn turbo_takes_its_speed_from_the_score_and_keeps_its_count_over_a_spawn() {
    let mut rig = Rig::new("turbo", &["GGGGG.GGGG"; 3], "IO");
    rig.at(600).push_down();
    assert_eq!((rig.well().tally().score, rig.well().level()), (30, 2));
    assert_eq!(rig.falls(2), [1044, 2088]);
}

#[test]
fn tris_keeps_a_300_ms_beat_that_nothing_restarts() {
    let mut rig = Rig::new("tris", &[], "O");
    assert_eq!(rig.at(130).tap(Down).falls(1), [300]);
    assert_eq!(rig.at(470).push_down().falls(2), [600, 900]);
}

#[test]
fn only_midnight_has_a_hard_drop_and_no_classic_has_hold() {
    for rules in ["turbo", "tris", "duel", "melody"] {
        let mut rig = Rig::new(rules, &[], "TO");
        let before = rig.well().clone();
        assert_eq!(rig.tap(HardDrop).tap(Hold).tap(RotateBack).tap(Flip).at(2).well(), &before);
    }
}

#[test]
fn melody_falls_once_more_than_300_ms_have_passed() {
    assert_eq!(Rig::new("melody", &[], "O").falls(2), [301, 602]);
}

#[test]
fn melody_down_only_shortens_the_wait() {
    let mut rig = Rig::new("melody", &[], "O");
    assert_eq!(rig.at(10).press(Down).y(), 17);
    assert_eq!(rig.falls(2), [51, 102]);
    assert_eq!(rig.release(Down).falls(1), [403]);
    assert_eq!(rig.at(650).press(Down).falls(2), [650, 701], "one row for an overdue wait");
}

#[test]
fn melody_down_carries_over_to_the_next_piece() {
    let mut rig = Rig::new("melody", &[], "O");
    let locked = rig.press(Down).lock_tick();
    assert_eq!(rig.falls(1), [locked + 51]);
}

#[test]
fn duel_takes_50_ticks_of_20_ms_a_row_or_5_with_down() {
    let mut rig = Rig::new("duel", &[], "O");
    assert_eq!(rig.well().rules().tick_rate().duration(Ticks(50)).as_millis(), 1000);
    assert_eq!(rig.falls(2), [50, 100]);
    // The counter stands at 3, reaches 53 five ticks later, and keeps the 3.
    assert_eq!(rig.at(103).press(Down).falls(2), [108, 113]);
    assert_eq!(rig.release(Down).falls(1), [151]);
}

#[test]
fn duel_keys_do_not_repeat() {
    assert_eq!(Rig::new("duel", &[], "O").press(Left).at(45).x(), 3);
}

#[test]
fn duel_turns_before_it_shifts_within_a_tick() {
    let mut rig = Rig::new("duel", &[], "I");
    for tick in 0..3 {
        rig.at(tick).tap(Left);
    }
    // Flat against the wall it cannot go left; upright, in column 1, it can.
    assert_eq!(rig.at(3).tap(Left).tap(Rotate).at(4).x(), 0);
}

#[test]
fn duel_garbage_waits_for_the_next_lock_and_is_never_cancelled() {
    let mut rig = Rig::new("duel", &[GAP], "I");
    rig.input(Input::Garbage(3)).at(200);
    assert_eq!((rig.well().board().height(), rig.well().stack().incoming()), (1, 3));
    rig.press(Down).lock_tick();
    assert_eq!((rig.well().board().height(), rig.well().stack().incoming()), (3, 0));
    assert_eq!(rig.last_placed().sent, 1);
}

fn two_players(changes: &str) -> Match {
    let rule_set = crate::rig::load(&format!("extends = 'duel'\n{changes}")).unwrap();
    Match::new(rule_set.rules(), &[], 1)
}

/// Four columns and only the I, so that every piece clears a row.
const ALWAYS_CLEARS: &str = "without = ['pieces']\nfield.width = 4\nspawn.x = 0
pieces.I = { grid = '####', y = 19 }";

#[test]
fn a_clear_sends_garbage_to_the_other_player() {
    let mut duel = two_players(ALWAYS_CLEARS);
    let events = &mut Vec::new();
    duel.input(1, Input::Press(Down), events);
    duel.advance(Ticks(201), events);
    let waiting: Vec<_> = duel.games().iter().map(|game| game.well().stack().incoming()).collect();
    assert_eq!(waiting, [2, 0]);
    assert!(events.contains(&(0, Event::Incoming(1))));
}

#[test]
fn the_first_to_lose_ends_the_match_and_there_are_no_draws() {
    let mut duel = two_players("without = ['pieces']\npieces.O = { grid = \"##\\n##\", y = 20 }");
    duel.advance(Ticks(1_000_000), &mut Vec::new());
    assert_eq!((duel.ending(), duel.winner()), (Some(Ending::Lost), Some(1)));
    assert_eq!(duel.games()[1].well().ending(), None, "though it would lose in the same tick");
}

#[test]
fn leaving_a_match_makes_no_winner() {
    let mut duel = Match::new(RuleSet::built_in("duel").unwrap().rules(), &[], 1);
    duel.input(0, Input::Quit, &mut Vec::new());
    assert_eq!((duel.ending(), duel.winner()), (Some(Ending::Quit), None));
}

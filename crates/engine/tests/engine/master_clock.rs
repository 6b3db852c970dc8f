//! Master, frame by frame.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Ending, Input};

use crate::rig::{ALWAYS_CLEARS, Rig};

fn at_level(level: u32, board: &[&str], queue: &str) -> Rig {
    Rig::new(&format!("master\nlevels.start = {level}"), board, queue)
}

/// Holds Down until the piece locks, and gives that frame.
fn press_home(rig: &mut Rig) -> u64 {
    let locked = rig.press(Down).lock_tick();
    rig.release(Down);
    locked
}

#[test]
fn gravity_follows_the_table_to_the_frame() {
    let levels = [0, 30, 35, 40, 50, 60, 70, 80, 90, 100, 120, 140, 160, 170, 200];
    let later = [220, 230, 233, 236, 239, 243, 247, 251, 300, 330, 360, 400, 420, 450, 500];
    let slow = [4, 6, 8, 10, 12, 16, 32, 48, 64, 80, 96, 112, 128, 144, 4];
    let fast = [32, 64, 96, 128, 160, 192, 224, 256, 512, 768, 1024, 1280, 1024, 768, 5120];
    let starts = [&levels[..], &later, &[999]].concat();
    let speeds = [slow, fast].concat();
    for (span, gravity) in starts.windows(2).zip(speeds) {
        for level in [span[0], span[1] - 1] {
            let mut rig = at_level(level, &[], "O");
            for frames in (1..).take_while(|frames| (frames - 1) * gravity < 18 * 256) {
                let rows = (frames * gravity / 256).min(18);
                assert_eq!(rig.at(frames).y(), 18 - rows as i32, "level {level}, frame {frames}");
            }
        }
    }
}

#[test]
fn das_shifts_on_the_press_15_frames_later_and_then_every_frame() {
    assert_eq!(at_level(0, &[], "O").at(5).press(Left).shifts(4), [5, 20, 21, 22]);
}

#[test]
fn entry_takes_30_frames_and_a_clear_41_more_and_at_20g_the_piece_appears_on_the_stack() {
    for (board, frames) in [("GG.....GGG", 30), ("GGG....GGG", 71)] {
        let mut rig = at_level(500, &[board], "IO");
        let locked = press_home(&mut rig);
        assert_eq!(rig.spawn_tick(), locked + frames);
        assert!(rig.well().is_grounded());
    }
}

#[test]
fn das_charges_during_entry_but_not_during_a_clear() {
    let rules = "master\nentry.delays = [{ row = 0, wait = '10 ticks' }]";
    let mut rig = Rig::new(rules, &["GGG....GGG"], "IO");
    press_home(&mut rig);
    let spawned = rig.press(Left).spawn_tick();
    assert_eq!(rig.shifts(2), [spawned + 5, spawned + 6]);
    let mut rig = at_level(0, &[], "O");
    press_home(&mut rig);
    let spawned = rig.press(Left).spawn_tick();
    assert_eq!((rig.x(), rig.shifts(2)), (4, vec![spawned + 1, spawned + 2]));
}

#[test]
fn a_piece_locks_on_its_30th_grounded_frame_and_only_a_fall_restarts_that() {
    assert_eq!(at_level(500, &[], "T").at(10).tap(Left).at(20).tap(Rotate).lock_tick(), 29);
    assert_eq!(
        at_level(500, &["....GGGGGG"], "O").at(10).tap(Left).at(20).tap(Left).lock_tick(),
        49
    );
}

#[test]
fn down_is_at_least_a_row_a_frame_and_locks_on_the_ground() {
    let mut rig = at_level(0, &[], "O");
    assert_eq!(rig.at(40).press(Down).falls(3), [40, 41, 42]);
    assert_eq!(rig.lock_tick(), 57);
    assert_eq!(at_level(300, &[], "O").press(Down).lock_tick(), 8);
}

#[test]
fn a_frame_turns_before_it_shifts() {
    let mut rig = at_level(0, &["GGG......."; 19], "T");
    assert_eq!(rig.tap(Left).tap(RotateBack).at(1).x(), 3);
}

#[test]
fn a_held_turn_turns_the_piece_at_spawn_without_kicks_and_can_save_it() {
    let state = |rig: &mut Rig| rig.well().piece().map(|piece| piece.state());
    assert_eq!(state(at_level(0, &[], "T").input(Input::Carry(RotateBack)).at(5)), Some(3));
    let second = |board: &[&str], button| {
        let mut rig = at_level(0, board, "OT");
        press_home(rig.press(Right).at(20).release(Right));
        state(rig.press(button).wait(31))
    };
    assert_eq!(second(&[], Rotate), Some(1));
    let mut blocked = vec!["....G....."];
    blocked.extend([".........."; 20]);
    assert_eq!(second(&blocked, Rotate), Some(0));
    let mut rig = at_level(0, &["GGG......."; 1], "T");
    press_home(&mut rig);
    assert_eq!(state(rig.press(Rotate).wait(40)), Some(1), "once only");
    blocked[0] = "..........";
    blocked[1] = "...G......";
    assert_eq!((second(&blocked, Left), second(&blocked, RotateBack)), (None, Some(3)));
}

#[test]
fn pieces_and_lines_raise_the_level_but_only_lines_pass_a_stop() {
    for (start, board, after) in [
        (0, "..........", 1),
        (98, "..........", 99),
        (99, "..........", 99),
        (99, "GGG....GGG", 101),
        (997, "..........", 998),
        (998, "..........", 998),
    ] {
        let mut rig = at_level(start, &[board], "I");
        assert_eq!(rig.well().level(), start);
        press_home(&mut rig);
        rig.spawn_tick();
        assert_eq!(rig.well().level(), after);
    }
    let mut rig = at_level(998, &["GGGG..GGGG"; 2], "O");
    press_home(&mut rig);
    assert_eq!((rig.well().level(), rig.well().ending()), (999, Some(Ending::Won)));
}

#[test]
fn the_ghost_shows_below_level_100() {
    assert_eq!(
        [99, 100].map(|level| at_level(level, &[], "T").well().ghost().is_some()),
        [true, false]
    );
}

#[test]
fn the_score_follows_the_formula_with_soft_frames_combo_and_bravo() {
    let mut rig = at_level(600, &["GGGG..GGGG"; 5], "O");
    rig.lock_tick();
    assert_eq!(rig.score(), 151 * 2 * 3);
    rig.spawn_tick();
    press_home(&mut rig);
    assert_eq!(rig.last_placed().points, (152 + 1) * 2 * 5);
    let mut bravo = at_level(0, &["GGG....GGG"], "I");
    press_home(&mut bravo);
    assert_eq!(bravo.score(), (1 + 19) * 4);
}

#[test]
fn grades_go_by_score() {
    let scores = [
        0, 400, 800, 1400, 2000, 3500, 5500, 8000, 12000, 16000, 22000, 30000, 40000, 52000, 66000,
        82000, 100_000, 120_000,
    ];
    let names: Vec<&str> = "9 8 7 6 5 4 3 2 1 S1 S2 S3 S4 S5 S6 S7 S8 S9".split(' ').collect();
    for (index, least) in scores.into_iter().enumerate().skip(1) {
        for (score, name) in [(least - 1, names[index - 1]), (least, names[index])] {
            let mut rig = Rig::new(
                &format!("master\nscore = {{ arcade = false, clear = [{score}] }}"),
                &[],
                "O",
            );
            press_home(&mut rig);
            assert_eq!(rig.game.grade().unwrap().name, name);
        }
    }
}

#[test]
fn gm_needs_the_score_and_the_time_at_each_of_its_three_levels() {
    // Each piece is two levels and 71 frames, and waits `dawdle` frames more before `until`.
    let grade = |points: u32, dawdle: u64, until: u32| {
        let slow = "gravity.speeds = [{ level = 0, every = '60 s' }]\nsoft_drop.every = '1 tick'";
        let rules = format!(
            "master\n{ALWAYS_CLEARS}\n{slow}\nscore = {{ arcade = false, clear = [{points}] }}"
        );
        let mut rig = Rig::new(&rules, &[], "I");
        while rig.well().ending().is_none() {
            let wait = if rig.well().level() < until { dawdle } else { 0 };
            press_home(rig.wait(wait));
            rig.wait(70);
        }
        rig.game.grade().unwrap().name.to_owned()
    };
    assert_eq!(grade(260, 0, 0), "GM");
    assert_eq!(grade(245, 0, 0), "S9");
    assert_eq!(grade(260, 15, 300), "S9");
}

#[test]
fn a_clear_that_jumps_over_the_level_of_a_trial_still_holds_it() {
    let trial = "grades.trials = [{ level = 300, score = 1, within = '60 s' }]";
    let mut rig =
        Rig::new(&format!("master\nlevels.start = 299\n{trial}"), &["GGGG..GGGG"; 2], "O");
    press_home(&mut rig);
    assert_eq!(rig.well().level(), 301);
    assert_eq!(rig.game.grade().unwrap().name, "GM");
}

#[test]
fn a_push_of_down_keeps_the_part_of_a_row_that_gravity_has_earned() {
    // Gravity takes 64 frames a row, and stands still in the frame of the push.
    assert_eq!(at_level(0, &[], "O").at(40).press(Down).at(41).release(Down).falls(1), [64]);
}

#[test]
fn a_down_that_is_no_faster_than_gravity_leaves_its_beat_alone() {
    let mut rig = Rig::new("master\nsoft_drop.every = '64 ticks'", &[], "O");
    assert_eq!(rig.at(10).press(Down).falls(2), [63, 127]);
}

#[test]
fn rules_that_name_no_first_level_start_at_1() {
    assert_eq!(Rig::new("master\nwithout = ['levels.start']", &[], "O").well().level(), 1);
}

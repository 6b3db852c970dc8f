//! Retro, frame by frame.

use std::time::Duration;

use fangkuai_engine::Button::*;
use fangkuai_engine::{Ending, RuleSet, Ticks};

use crate::rig::{ALWAYS_CLEARS, Rig};

fn at_level(level: u32, board: &[&str], queue: &str) -> Rig {
    Rig::new(&format!("retro\nlevels.start = {level}"), board, queue)
}

#[test]
fn it_runs_at_the_ntsc_rate() {
    let rate = RuleSet::built_in("retro").unwrap().rules().tick_rate();
    assert_eq!(rate.tick_at(Duration::from_secs(10_000)), Ticks(600_988));
}

#[test]
fn the_first_piece_waits_96_frames_and_then_falls_by_the_table() {
    let listed = [48, 43, 38, 33, 28, 23, 18, 13, 8, 6, 5, 5, 5, 4, 4, 4, 3, 3, 3];
    for (frames, level) in listed.into_iter().chain([2; 10]).chain([1; 3]).zip(0..) {
        assert_eq!(at_level(level, &[], "O").falls(2), [95 + frames, 95 + 2 * frames], "{level}");
    }
    assert_eq!(at_level(0, &[], "O").at(10).tap(Down).falls(1), [10 + 47]);
}

#[test]
fn das_is_16_frames_and_then_6_whatever_the_handling() {
    let mut rig = Rig::handled("retro", &[], "O", |h| (h.das_ms, h.arr_ms) = (1, 0));
    assert_eq!(rig.at(5).press(Left).shifts(4), [5, 21, 27, 33]);
}

#[test]
fn right_beats_left_and_down_stops_both() {
    assert_eq!(at_level(0, &[], "O").press(Right).press(Left).at(1).x(), 5);
    assert_eq!(at_level(0, &[], "O").press(Down).press(Left).at(40).x(), 4);
}

#[test]
fn a_refused_shift_charges_das_at_once() {
    let mut rig = at_level(0, &["GGGG......"; 20], "T");
    // Upright, the T no longer reaches the column beside the wall of garbage.
    assert_eq!(rig.press(Left).at(3).x(), 4);
    assert_eq!(rig.tap(RotateBack).at(4).x(), 5);
    assert_eq!(rig.shifts(1), [4]);
}

#[test]
fn the_charge_lasts_through_a_delay_where_a_press_is_not_fresh() {
    let mut rig = at_level(0, &[], "O");
    rig.press(Left).at(13).release(Left).push_down().at(15).press(Right);
    let spawned = rig.spawn_tick();
    assert_eq!(rig.shifts(2), [spawned + 4, spawned + 10]);
}

#[test]
fn a_frame_shifts_before_it_turns_and_clockwise_beats_anticlockwise() {
    let mut rig = at_level(0, &["GGGG......"; 20], "T");
    assert_eq!(rig.tap(RotateBack).tap(Left).at(1).x(), 5);
    assert_eq!(
        at_level(0, &[], "T").tap(RotateBack).tap(Rotate).at(1).well().piece().unwrap().state(),
        1
    );
}

#[test]
fn a_soft_drop_falls_every_second_frame_and_stops_at_a_direction_or_a_spawn() {
    let mut rig = at_level(0, &[], "O");
    assert_eq!(rig.at(3).press(Down).falls(3), [5, 7, 9]);
    assert_eq!(rig.tap(Left).falls(1), [9 + 48]);
    rig.release(Down).press(Down).lock_tick();
    let spawned = rig.spawn_tick();
    assert_eq!(rig.falls(1), [spawned + 48]);
}

#[test]
fn a_soft_drop_scores_its_rows_only_if_it_runs_until_the_lock() {
    let mut whole = at_level(0, &[], "O");
    assert_eq!((whole.press(Down).lock_tick(), whole.score()), (38, 18));
    let mut broken = at_level(0, &[], "O");
    broken.press(Down).at(21).release(Down).at(22).press(Down).lock_tick();
    assert_eq!(broken.score(), 8);
    let mut let_go = at_level(0, &[], "O");
    let_go.press(Down).at(37).release(Down).lock_tick();
    assert_eq!(let_go.score(), 0);
}

#[test]
fn the_entry_delay_goes_by_the_row_of_the_pivot() {
    for (height, frames) in
        [(0, 10), (1, 12), (4, 12), (5, 14), (9, 16), (12, 16), (13, 18), (16, 18)]
    {
        for piece in ["O", "T"] {
            let mut rig = at_level(0, &vec!["GGGGGGGG.."; height], piece);
            assert_eq!(rig.at(7).push_down().spawn_tick(), 7 + frames, "{piece} on {height}");
        }
    }
    assert_eq!(at_level(0, &["GGGGGGGG.."], "I").push_down().spawn_tick(), 10);
}

#[test]
fn a_clear_adds_17_to_20_frames_ending_on_a_multiple_of_four() {
    for (locked, pause) in [(8, 20), (9, 19), (10, 18), (11, 17)] {
        let mut rig = at_level(0, &["GGG....GGG"], "I");
        assert!(rig.at(locked).push_down().game.clearing().is_some());
        assert_eq!(rig.spawn_tick(), locked + pause + 10);
    }
}

#[test]
fn clears_score_by_the_table_times_the_level_plus_one() {
    for (rows, points) in [(1, 40), (2, 100), (3, 300), (4, 1200)] {
        let mut rig = at_level(7, &vec!["GGGGG.GGGG"; rows], "I");
        assert_eq!(rig.tap(Rotate).at(1).push_down().score(), points * 8);
    }
    let mut capped = at_level(900, &["GGGGG.GGGG"; 4], "I");
    assert_eq!(capped.tap(Rotate).at(1).push_down().score(), 999_999);
}

#[test]
fn the_first_step_up_depends_on_the_start_and_its_clear_scores_at_the_new_level() {
    for (start, first) in [(0, 10), (5, 60), (9, 100), (15, 100), (16, 110), (18, 130), (19, 140)] {
        let mut rig =
            Rig::new(&format!("retro\nlevels.start = {start}\n{ALWAYS_CLEARS}"), &[], "I");
        for lines in 1..=first + 10 {
            rig.push_down().spawn_tick();
            let level = start + u32::from(lines >= first) + u32::from(lines >= first + 10);
            assert_eq!(
                (rig.well().level(), rig.last_placed().points),
                (level, 40 * u64::from(level + 1))
            );
        }
    }
}

#[test]
fn a_piece_may_spawn_overlapping_and_the_game_ends_when_it_cannot_fall() {
    let mut rig = at_level(0, &["....G....."; 20], "O");
    assert_eq!(rig.at(143).well().ending(), None);
    assert_eq!(rig.at(144).well().ending(), Some(Ending::Lost));
    assert_eq!(at_level(0, &["....G....."; 20], "O").tap(Right).at(200).y(), 16);
}

//! Marathon's points, levels and goal.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Ending, Input, SoftDropSpeed, Spin};

use crate::rig::Rig;

const WELL: &str = "GGGGG.GGGG";
/// Keeps a clear from being perfect.
const BASE: &str = ".GGGGGGGGG";

fn rig(rules: &str, board: &[&str], queue: &str) -> Rig {
    Rig::handled(rules, board, queue, |handling| handling.soft_drop = SoftDropSpeed::Instant)
}

fn drop_upright(rig: &mut Rig) -> u64 {
    rig.tap(Rotate).tap(HardDrop).last_placed().points
}

#[test]
fn clears_score_by_size_times_the_level() {
    for (rows, points) in [(1, 100), (2, 300), (3, 500), (4, 800)] {
        let board = [vec![WELL; rows], vec![BASE]].concat();
        assert_eq!(drop_upright(&mut rig("marathon", &board, "I")), points);
        assert_eq!(drop_upright(&mut rig("marathon\nlevels.start = 3", &board, "I")), 3 * points);
    }
}

#[test]
fn quads_chain_with_back_to_back_and_combo_at_the_level_before_the_clear() {
    let mut rig = rig("marathon", &[vec![WELL; 16], vec![BASE]].concat(), "I");
    let points = [(); 4].map(|()| drop_upright(&mut rig));
    assert_eq!(points, [800, 1200 + 50, 1200 + 100, 2 * (1200 + 150)]);
}

#[test]
fn a_lock_without_a_clear_ends_the_combo_but_not_back_to_back() {
    let mut rig = rig("marathon", &[vec![WELL; 8], vec![BASE]].concat(), "IOI");
    drop_upright(&mut rig);
    rig.taps(Left, 4).tap(HardDrop);
    assert_eq!(drop_upright(&mut rig), 1200);
}

#[test]
fn a_plain_clear_ends_back_to_back() {
    let mut single = rig("marathon", &[vec![WELL; 5], vec![BASE]].concat(), "I");
    drop_upright(&mut single);
    assert_eq!(drop_upright(&mut single), 100 + 50);
    assert!(!single.well().tally().difficult);
}

#[test]
fn a_perfect_clear_adds_its_bonus_and_more_when_back_to_back() {
    assert_eq!(drop_upright(&mut rig("marathon", &[WELL; 4], "I")), 800 + 2000);
    let mut twice = rig("marathon", &[WELL; 8], "I");
    drop_upright(&mut twice);
    assert_eq!(drop_upright(&mut twice), 1200 + 50 + 3200);
}

#[test]
fn a_t_spin_double_scores_1200() {
    let mut rig = rig("marathon", &["GGGG......", "GGG...GGGG", "GGGG.GGGGG"], "T");
    let placed = rig.tap(Rotate).tap(Down).tap(Rotate).tap(HardDrop).last_placed();
    assert_eq!((placed.spin, placed.lines(), placed.points), (Spin::Full, 2, 1200));
}

#[test]
fn a_spin_that_clears_nothing_still_scores() {
    let mut rig = rig("marathon", &["GGGG......", ".GG...GGGG", ".GGG.GGGGG"], "T");
    assert_eq!(rig.tap(Rotate).tap(Down).tap(Rotate).tap(HardDrop).last_placed().points, 400);
}

#[test]
fn a_mini_single_scores_200() {
    let mut rig = rig("marathon", &[".GGGGGGGGG"], "T");
    let placed = rig.taps(Left, 3).tap(Down).tap(Rotate).tap(HardDrop).last_placed();
    assert_eq!((placed.spin, placed.lines(), placed.points), (Spin::Mini, 1, 200));
}

#[test]
fn drop_points_are_not_multiplied_by_the_level() {
    assert_eq!(rig("marathon\nlevels.start = 5", &[], "T").tap(HardDrop).well().tally().score, 38);
}

#[test]
fn marathon_is_won_at_150_lines_and_modern_goes_on() {
    for (rules, ending) in [("marathon", Some(Ending::Won)), ("modern", None)] {
        let narrow = format!("{rules}\nfield.width = 4\nspawn.x = 0\npieces.O.x = 0");
        let mut rig = rig(&narrow, &[], "I");
        assert_eq!(rig.taps(HardDrop, 149).well().ending(), None);
        assert_eq!(rig.well().level(), 15);
        assert_eq!(rig.tap(HardDrop).well().ending(), ending);
    }
}

#[test]
fn a_row_that_the_player_taps_down_scores_and_one_that_gravity_gives_does_not() {
    let mut rig = rig("marathon", &[], "T");
    assert_eq!(rig.at(3500).score(), 0);
    assert_eq!(rig.input(Input::Tap(Down)).score(), 1);
}

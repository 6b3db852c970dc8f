//! Loose groups that fall after a clear.

use fangkuai_engine::Button::*;
use fangkuai_engine::Event;

use crate::rig::Rig;

const TWO_STEPS: [&str; 4] = [".T.......Z", "GGG....GGG", "G.GGGGGGGG", "GGGGGGGGG."];

#[test]
fn each_further_clear_pays_as_a_clear_and_by_its_place_in_the_chain() {
    let mut rig = Rig::new("cascade", &TWO_STEPS, "I");
    let placed = rig.tap(HardDrop).last_placed();
    assert_eq!((placed.lines(), placed.chain, placed.chain_lines), (1, 2, 2));
    assert_eq!((rig.well().tally().lines, placed.perfect), (3, true));
    // Three singles, two steps of the chain, and a perfect clear.
    assert_eq!(placed.points, 3 * 100 + 400 + 800 + 800);
}

#[test]
fn cells_of_one_colour_hang_on_each_other_and_others_only_if_groups_touch() {
    let after = |rules: &str, top: &str| {
        let mut rig = Rig::new(rules, &[top, "GGG....GGG", "G..GGGGGGG"], "I");
        rig.tap(HardDrop).well().board().to_rows()
    };
    assert_eq!(after("cascade", "SS........"), ["SS........", "G..GGGGGGG"]);
    assert_eq!(after("cascade", "SZ........"), ["S.........", "GZ.GGGGGGG"]);
    assert_eq!(
        after("cascade\ncascade.groups = 'touching'", "SZ........"),
        ["SZ........", "G..GGGGGGG"]
    );
}

#[test]
fn two_groups_that_hook_into_each_other_fall_together() {
    let hooked = ["JJ........", "JLL.......", "JJL.......", ".LL......."];
    let mut rig = Rig::new("cascade", &[&hooked[..], &["GGG....GGG"]].concat(), "I");
    assert_eq!(rig.tap(HardDrop).well().board().to_rows(), hooked);
}

#[test]
fn play_is_frozen_while_each_clear_and_each_row_of_the_fall_is_shown() {
    let mut rig = Rig::new("cascade", &TWO_STEPS, "I");
    rig.tap(HardDrop);
    let shown = |rig: &Rig| rig.game.clearing().map(|(board, _)| board.to_rows());
    // A clear shows for 160 ms, and a row takes 45 ms to fall.
    assert_eq!(rig.changes(7, shown), [160, 205, 250, 410, 455, 500, 660]);
    assert!(rig.well().piece().is_some());
    let steps = rig.events.iter().filter_map(|event| match event {
        Event::Chained(placed) => Some((placed.chain, placed.rows().collect())),
        _ => None,
    });
    assert_eq!(Vec::from_iter(steps), [(1, vec![1]), (2, vec![0])]);
}

#[test]
fn the_lines_and_points_that_are_shown_follow_the_chain() {
    let mut rig = Rig::new("cascade", &TWO_STEPS, "I");
    rig.tap(HardDrop);
    let lines_and_points_to_come = |rig: &Rig| {
        let well = rig.game.shown_well();
        (well.progress().unwrap().done, rig.score() - well.tally().score)
    };
    let third_clear = 100 + 800 + 800;
    let second_clear = 100 + 400;
    assert_eq!(lines_and_points_to_come(&rig), (1, second_clear + third_clear));
    assert_eq!(rig.changes(1, lines_and_points_to_come), [250]);
    assert_eq!(lines_and_points_to_come(&rig), (2, third_clear));
    assert_eq!(rig.changes(1, lines_and_points_to_come), [500]);
    assert_eq!(lines_and_points_to_come(&rig), (3, 0));
}

#[test]
fn when_time_runs_out_in_a_chain_the_end_of_it_is_shown() {
    let mut rig = Rig::new("cascade\ngoal.time = '100 ms'", &TWO_STEPS, "I");
    rig.tap(HardDrop).at(101);
    assert_eq!(rig.game.shown_well().tally().lines, 3);
    assert_eq!(rig.game.statistics().burn, 3);
}

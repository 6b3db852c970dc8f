//! The three-corner rule.

use fangkuai_engine::Button::*;
use fangkuai_engine::Spin;

use crate::rig::Rig;

/// A T that has spawned in the air between four corners. The corners go clockwise from the top
/// left, and each is `G` or `.`. No state of the T touches them, so no turn needs a kick.
fn t_between(corners: &str, changes: &str) -> Rig {
    let corners: Vec<char> = corners.chars().collect();
    let top = format!("...{}.{}....", corners[0], corners[1]);
    let bottom = format!("...{}.{}....", corners[3], corners[2]);
    let rules = format!("marathon\nspawn = {{ y = 3, step_down = false }}\n{changes}");
    Rig::new(&rules, &[&top, "..........", &bottom, ".........."], "T")
}

#[test]
fn a_spin_takes_three_corners_and_is_full_with_both_that_are_beside_the_point() {
    // The spins are for a T that points right, down, left and up.
    for (corners, spins) in [
        ("GGGG", [Spin::Full; 4]),
        (".GGG", [Spin::Full, Spin::Full, Spin::Mini, Spin::Mini]),
        ("G.GG", [Spin::Mini, Spin::Full, Spin::Full, Spin::Mini]),
        ("GG.G", [Spin::Mini, Spin::Mini, Spin::Full, Spin::Full]),
        ("GGG.", [Spin::Full, Spin::Mini, Spin::Mini, Spin::Full]),
        ("GG..", [Spin::None; 4]),
        ("..GG", [Spin::None; 4]),
    ] {
        let mut rig = t_between(corners, "");
        for spin in spins {
            assert_eq!(rig.tap(Rotate).well().spin(), spin, "{corners}");
        }
    }
}

#[test]
fn the_full_kick_makes_a_full_spin_of_a_quarter_turn_but_not_of_a_flip() {
    let first_kick = "spins.full_kick = 1";
    assert_eq!(t_between("GG.G", first_kick).tap(Rotate).well().spin(), Spin::Full);
    assert_eq!(t_between("GG.G", first_kick).tap(Flip).well().spin(), Spin::Mini);
}

#[test]
fn a_spin_with_no_list_of_its_own_scores_as_a_plain_clear() {
    let lists = "score = { clear = [7], mini = [], spin = [] }";
    for (corners, spin) in [("G.GG", Spin::Mini), (".GGG", Spin::Full)] {
        let placed = t_between(corners, lists).tap(Rotate).tap(HardDrop).last_placed();
        assert_eq!((placed.spin, placed.points), (spin, 7));
    }
}

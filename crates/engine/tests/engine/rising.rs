//! Garbage that rises on a timer.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Ending, Event, Measure, RuleSet};

use crate::rig::{Rig, fault_of};

const NO_GRAVITY: &str = "gravity.speeds = [{ level = 1, every = '3600 s' }]";

fn height(rig: &Rig) -> i32 {
    rig.well().board().height()
}

#[test]
fn each_wait_is_shorter_than_the_last_down_to_the_fastest() {
    let rise = "rise = { every = '1 s', quickens_percent = 20, fastest = '600 ms' }";
    let mut rig = Rig::dealt(&format!("{NO_GRAVITY}\n{rise}"));
    assert_eq!(rig.changes(5, height), [1000, 1800, 2440, 3040, 3640]);
    let rows = rig.well().board().to_rows();
    assert!(rows.windows(2).all(|two| two[0] != two[1]), "{rows:?}");
    assert_eq!(RuleSet::built_in("survival").unwrap().rules().measure(), Measure::Survival);
}

#[test]
fn tidy_rows_share_their_hole() {
    let mut rig = Rig::dealt("rise = { every = '1 s', rows = 3, messiness = 0 }");
    let rows = rig.at(2001).well().board().to_rows();
    assert_eq!(rows, vec![rows[0].clone(); 6]);
    assert_eq!(rig.events, [Event::Rose(3); 2]);
}

#[test]
fn the_falling_piece_stays_where_it_is_until_the_stack_lifts_it() {
    let rules = format!("modern\n{NO_GRAVITY}\nrise.every = '100 ms'");
    let mut rig = Rig::new(&rules, &[], "O");
    for _ in 0..18 {
        rig.input(fangkuai_engine::Input::Tap(Down));
    }
    assert_eq!([100, 101, 201, 301].map(|tick| rig.at(tick).y()), [1, 1, 2, 3]);
}

#[test]
fn a_player_who_does_nothing_loses_under_either_clock() {
    for game in ["modern", "retro"] {
        let mut rig = Rig::new(&format!("{game}\nrise.every = '100 ms'"), &[], "O");
        assert_eq!(rig.at(10_000).well().ending(), Some(Ending::Lost), "{game}");
    }
}

#[test]
fn a_timer_that_could_not_quicken_is_refused() {
    assert!(fault_of("rise = { every = '1 s', fastest = '2 s' }").contains("rise.fastest"));
    assert!(fault_of("rise = { every = '1 s', quickens_percent = 5 }").contains("`fastest`"));
}

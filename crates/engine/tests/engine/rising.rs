//! Garbage that rises on a timer.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Ending, Event, Handling, Match, Measure, RuleSet, Ticks};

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

#[test]
fn garbage_waits_while_a_clear_is_shown() {
    for game in ["modern", "modern\ncascade.groups = 'colour'"] {
        let rules = format!("{game}\nrise.every = '1 s'\nclear.pause = '8 s'");
        let mut rig = Rig::new(&rules, &["GGG....GGG"], "I");
        assert_eq!(rig.tap(HardDrop).changes(2, height), [8000, 9000], "{game}");
    }
}

#[test]
fn practice_without_gravity_holds_the_timer_where_it_was() {
    let mut rig = Rig::dealt("rise.every = '1 s'");
    let well = rig.at(400).well();
    let mut still = Match::practice(well.rules(), well.clone(), Handling::default(), false);
    still.advance(Ticks(5000), &mut Vec::new());
    let held = still.games()[0].well();
    assert_eq!((held.board().height(), held.next_rise()), (0, None));
    let moving = Match::practice(well.rules(), held.clone(), Handling::default(), true);
    let next = moving.games()[0].well().next_rise().unwrap();
    assert_eq!((next.left, next.whole_wait), (Ticks(600), Ticks(1000)));
}

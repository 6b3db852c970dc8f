//! The events that sounds and effects follow.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Ending, Event, Input, Side};

use crate::rig::Rig;

/// The events so far that are of one kind.
fn reported(rig: &Rig, is_of_kind: fn(&Event) -> bool) -> Vec<Event> {
    rig.events.iter().copied().filter(is_of_kind).collect()
}

fn bumps(rig: &Rig) -> Vec<Event> {
    reported(rig, |event| matches!(event, Event::Bumped(_)))
}

fn level_ups(rig: &Rig) -> Vec<Event> {
    reported(rig, |event| matches!(event, Event::LevelUp(_)))
}

fn faults(rig: &Rig) -> Vec<Event> {
    reported(rig, |event| matches!(event, Event::FinesseFault(_)))
}

#[test]
fn a_press_bumps_only_when_it_is_refused() {
    let mut rig = Rig::new("marathon", &[], "O");
    assert_eq!(bumps(rig.taps(Left, 4)), []);
    assert_eq!(bumps(rig.tap(Left)), [Event::Bumped(Side::Left)]);
}

#[test]
fn a_held_direction_bumps_once_as_it_reaches_the_wall() {
    let mut rig = Rig::new("marathon", &[], "O");
    assert_eq!(bumps(rig.press(Right).at(233)), []);
    assert_eq!(bumps(rig.at(234)), [Event::Bumped(Side::Right)]);
    assert_eq!(bumps(rig.at(900)).len(), 1);
}

#[test]
fn only_the_lock_that_raises_the_level_reports_it() {
    let mut rig = Rig::new("marathon\nfield.width = 4\nspawn.x = 0\npieces.O.x = 0", &[], "I");
    assert_eq!(level_ups(rig.taps(HardDrop, 9)), []);
    assert_eq!(level_ups(rig.taps(HardDrop, 2)), [Event::LevelUp(2)]);
}

#[test]
fn where_pieces_raise_the_level_only_a_new_section_is_reported() {
    for (start, expected) in [(98, vec![]), (99, vec![Event::LevelUp(100)])] {
        let mut rig = Rig::new(&format!("master\nlevels.start = {start}"), &["GGG....GGG"], "I");
        rig.press(Down).lock_tick();
        assert_eq!(level_ups(&rig), expected);
    }
}

#[test]
fn only_a_piece_that_wasted_presses_reports_a_finesse_fault() {
    let mut rig = Rig::new("sprint", &[], "O");
    assert_eq!(faults(rig.tap(HardDrop)), []);
    assert_eq!(faults(rig.tap(Left).tap(Right).tap(HardDrop)), [Event::FinesseFault(2)]);
}

#[test]
fn the_end_is_reported_once_whether_an_input_or_the_clock_brings_it() {
    let mut quit = Rig::new("marathon", &[], "O");
    quit.input(Input::Quit).tap(Left).at(2000);
    assert_eq!(quit.events, [Event::Ended(Ending::Quit)]);
    let mut timed = Rig::new("marathon\ngoal.time = '1 s'", &[], "O");
    timed.at(2000).tap(Left);
    assert_eq!(timed.events, [Event::Ended(Ending::Won)]);
}

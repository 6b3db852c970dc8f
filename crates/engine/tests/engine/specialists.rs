//! What players of Retro and Master watch, and Retro's race.

use fangkuai_engine::Button::*;
use fangkuai_engine::{
    Ending, Handling, Input, Interval, Label, Match, Ranking, Recording, RuleSet, Source, Ticks,
};

use crate::rig::{Rig, load};

#[test]
fn a_quad_ends_the_burn_and_an_i_the_drought() {
    let board = ["GGGG.GGGGG"; 5];
    let mut rig = Rig::new("marathon", &board, "OOII");
    rig.taps(Left, 4).tap(HardDrop).taps(Right, 4).tap(HardDrop);
    assert_eq!(rig.game.statistics().drought, 2);
    rig.tap(RotateBack).tap(HardDrop);
    let statistics = rig.game.statistics();
    assert_eq!((statistics.quad_lines, statistics.burn), (4, 0));
    assert_eq!((statistics.drought, statistics.longest_drought), (0, 2));
    rig.tap(RotateBack).tap(HardDrop);
    let statistics = rig.game.statistics();
    assert_eq!((statistics.quad_lines, statistics.burn), (4, 1));
    assert_eq!(
        "IOT".chars().map(|letter| statistics.locked(letter)).collect::<Vec<_>>(),
        [2, 2, 0]
    );
}

#[test]
fn the_score_stops_at_its_cap_and_is_still_counted_past_it() {
    let mut rig = Rig::new("marathon\nscore.most = 10", &[], "O");
    let rows = rig.y() as u64;
    rig.tap(HardDrop);
    assert_eq!((rig.score(), rig.well().tally().uncapped_score), (10, 2 * rows));
}

#[test]
fn a_section_is_timed_at_the_clear_that_ends_it() {
    let mut rig = Rig::new("master\nlevels.start = 99", &["GGG....GGG"], "I");
    let locked_at = rig.press(Down).lock_tick();
    let [section] = rig.game.statistics().sections[..] else { panic!("not one section") };
    assert_eq!((section.level, section.length), (100, Ticks(locked_at)));
}

#[test]
fn master_is_the_same_game_until_another_section_is_chosen() {
    let master = RuleSet::built_in("master").unwrap();
    let level = |rule_set: &RuleSet| Match::new(rule_set.rules(), &[], 1).games()[0].well().level();
    assert_eq!(level(&master), 0);
    assert_eq!(level(&master.choose("section", "500").unwrap()), 500);
}

/// A race in which a hard drop earns two points a row, so that a test can set the scores.
fn race(rounds: u8) -> Recording {
    let text = format!(
        "extends = 'versus'\nscore.hard_drop = 2\nmatch.play_out = true\nmatch.rounds = {rounds}"
    );
    Recording::new(load(&text).unwrap(), &[], 7)
}

fn drop_piece(race: &mut Recording, player: usize) {
    race.advance(race.state().now() + Ticks(10), &mut Vec::new());
    race.input(player, Input::Tap(HardDrop), &mut Vec::new());
}

fn top_out(race: &mut Recording, player: usize) {
    while race.state().games()[player].well().ending().is_none() {
        drop_piece(race, player);
    }
}

fn verified(recording: &Recording) -> String {
    let text = recording.record(Label::new("", Ranking::Ranked)).to_text();
    let (_, replayed) = Recording::replay(Source::new("race.fkr", text.clone()), |_| {}).unwrap();
    assert_eq!(replayed.state(), recording.state());
    text
}

#[test]
fn a_leader_who_tops_out_loses_only_when_the_other_has_passed_them() {
    let race = &mut race(1);
    top_out(race, 0);
    let target = race.state().totals(0).score;
    verified(race);
    for step in [Left, Right].into_iter().cycle() {
        assert_eq!(race.state().ending(), None);
        for _ in 0..4 {
            race.input(1, Input::Tap(step), &mut Vec::new());
        }
        drop_piece(race, 1);
        if race.state().totals(1).score > target {
            break;
        }
    }
    assert_eq!(race.state().winner(), Some(1));
    assert!(verified(race).contains("format = 2"));
}

#[test]
fn a_chase_that_falls_short_is_lost_and_one_that_equals_is_drawn() {
    let short = &mut race(1);
    top_out(short, 0);
    short.advance(Ticks(600_000), &mut Vec::new());
    assert_eq!(short.state().winner(), Some(0));
    verified(short);

    let equal = &mut race(2);
    top_out(equal, 1);
    top_out(equal, 0);
    assert!(matches!(equal.state().interval(), Some((Interval::After(None), _))));
    equal.advance(equal.state().now() + Ticks(5000), &mut Vec::new());
    drop_piece(equal, 1);
    assert_eq!(equal.state().games()[1].well().tally().pieces, 1, "both play the next round");
    verified(equal);
}

#[test]
fn a_player_who_is_waiting_can_end_the_race() {
    let race = &mut race(1);
    top_out(race, 0);
    race.input(0, Input::Quit, &mut Vec::new());
    assert_eq!((race.state().ending(), race.state().winner()), (Some(Ending::Quit), None));
    verified(race);
}

#[test]
fn a_record_is_of_format_2_only_if_it_has_a_soft_drop_delay() {
    let mut delayed = Handling::default();
    delayed.soft_drop_delay_ms = 80;
    let sprint = RuleSet::built_in("sprint").unwrap();
    let mut changed = Recording::new(sprint.clone(), &[], 7);
    let usual = verified(&changed);
    assert!(usual.contains("\nformat = 1\nseal") && !usual.contains("soft_drop_delay"));
    changed.input(0, Input::Handling(delayed), &mut Vec::new());
    assert!(verified(&changed).contains("\nformat = 2\nseal"));
    assert!(verified(&Recording::new(sprint, &[delayed], 7)).contains("\nformat = 2\nseal"));
}

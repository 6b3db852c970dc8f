//! Two players, over rounds.

use fangkuai_engine::Button::*;
use fangkuai_engine::{Button, Ending, Event, Input, Interval, Match, RuleSet, Ticks};

use crate::rig::{ALWAYS_CLEARS, load};

fn start(rule_set: &RuleSet) -> Match {
    Match::new(rule_set.rules(), &[], 7)
}

fn tap(state: &mut Match, player: usize, button: Button) {
    state.input(player, Input::Tap(button), &mut Vec::new());
}

fn wait(state: &mut Match, ticks: u64) {
    state.advance(state.now() + Ticks(ticks), &mut Vec::new());
}

fn lose_round(state: &mut Match, player: usize) {
    while state.interval().is_none() && state.ending().is_none() {
        tap(state, player, HardDrop);
    }
}

fn previews(state: &Match, player: usize) -> String {
    state.games()[player].well().previews().map(|piece| piece.letter()).collect()
}

#[test]
fn the_first_to_three_rounds_wins_and_both_get_the_same_new_pieces_each_round() {
    let state = &mut start(&RuleSet::built_in("versus").unwrap());
    let mut seen = Vec::new();
    for (loser, round) in [0, 1, 1, 0, 1].into_iter().zip(1..) {
        assert_eq!(
            (state.round(), state.winner(), previews(state, 0)),
            (round, None, previews(state, 1))
        );
        assert!(!seen.contains(&previews(state, 0)));
        seen.push(previews(state, 0));
        lose_round(state, loser);
        wait(state, 4000);
    }
    assert_eq!((state.winner(), state.totals(0).rounds, state.totals(1).rounds), (Some(0), 3, 2));
    assert!(state.totals(0).pieces > 15 && state.games()[0].well().tally().pieces == 0);
}

#[test]
fn between_rounds_nothing_moves_a_held_direction_charges_and_a_player_can_quit() {
    let state = &mut start(&RuleSet::built_in("versus").unwrap());
    lose_round(state, 0);
    assert_eq!(state.interval(), Some((Interval::After(Some(1)), Ticks(1800))));
    wait(state, 2000);
    let before = state.games().to_vec();
    let mut quitting = state.clone();
    tap(state, 0, HardDrop);
    state.input(1, Input::Press(Left), &mut Vec::new());
    wait(state, 1000);
    assert_eq!((state.interval().unwrap().0, state.games()), (Interval::Before, &before[..]));
    wait(state, 750);
    assert_eq!(state.games()[1].well().piece().unwrap().cells().map(|cell| cell.x).min(), Some(0));
    quitting.input(0, Input::Quit, &mut Vec::new());
    assert_eq!((quitting.ending(), quitting.winner()), (Some(Ending::Quit), None));
}

#[test]
fn an_attack_waits_at_the_opponent_who_can_cancel_it() {
    let rules = format!("extends = 'versus'\n{ALWAYS_CLEARS}\nattack.perfect = 3")
        .replace("'queue'", "'spins'");
    let state = &mut start(&load(&rules).unwrap());
    let waiting =
        |state: &Match| [0, 1].map(|player| state.games()[player].well().stack().incoming());
    for _ in 0..2 {
        tap(state, 0, HardDrop);
    }
    assert_eq!(waiting(state), [0, 6]);
    for _ in 0..3 {
        tap(state, 1, HardDrop);
    }
    assert_eq!((waiting(state), state.totals(1).sent), ([3, 0], 3));
}

#[test]
fn each_player_starts_every_round_on_their_own_handicap() {
    let versus = RuleSet::built_in("versus").unwrap();
    let state =
        &mut start(&versus.choose("handicap2", "6").unwrap().choose("handicap1", "2").unwrap());
    for _ in 0..2 {
        assert_eq!([0, 1].map(|player| state.games()[player].well().board().height()), [2, 6]);
        lose_round(state, 1);
        wait(state, 4000);
    }
}

#[test]
fn any_rule_set_with_an_attack_can_be_played_by_two() {
    let pentomino = RuleSet::built_in("pentomino").unwrap().for_two().unwrap();
    let names: Vec<_> = pentomino.options().iter().map(|option| option.name()).collect();
    assert_eq!(names, ["rounds", "handicap1", "handicap2", "lines", "level"]);
    assert_eq!((start(&pentomino).games().len(), pentomino.rules().width()), (2, 12));
    assert!(load("extends = 'tris'\nattack.per_row = 1").unwrap().for_two().is_ok());
    let refused = RuleSet::built_in("tris").unwrap().for_two().unwrap_err();
    assert_eq!(refused.to_string(), "tris: has no `[attack]`, so two cannot play it");
}

#[test]
fn when_time_runs_out_the_higher_score_takes_the_round_and_a_tie_is_played_again() {
    let state = &mut start(
        &RuleSet::built_in("ultra").unwrap().choose("time", "60 s").unwrap().for_two().unwrap(),
    );
    wait(state, 60_001);
    assert_eq!(state.interval().unwrap().0, Interval::After(None));
    wait(state, 4000);
    tap(state, 1, HardDrop);
    wait(state, 60_000);
    assert_eq!(state.interval().unwrap().0, Interval::After(Some(1)));
}

#[test]
fn a_first_piece_with_no_room_loses_without_waiting_for_a_key() {
    let rules = "extends = 'versus'\nspawn.y = 3\nmatch = { rounds = 1, handicap2 = 8 }";
    let mut state = start(&load(rules).unwrap());
    let mut events = Vec::new();
    state.advance(Ticks(1), &mut events);
    assert_eq!((events, state.winner()), (vec![(1, Event::Ended(Ending::Lost))], Some(0)));
}

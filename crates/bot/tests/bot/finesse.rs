//! The engine's count of finesse, against the ways that the trainer and the coach show.

use fangkuai_bot::review::{Coach, Reason, moments};
use fangkuai_bot::{Move, Route, fewest_presses, paths};
use fangkuai_engine::{Button, Game, Input, Label, Ranking, Recording, Ticks, Well};

use crate::{built_in, given};

const WASTE: [Button; 4] = [Button::Left, Button::Right, Button::Left, Button::Right];

/// Gives the faults of a piece that wastes four presses, makes `moves`, and is then soft-dropped.
/// Absent if it is not judged.
fn faults_after_waste(well: &Well, moves: &[Move]) -> Option<u32> {
    let mut game = Game::from_well(well.clone(), Route::handling());
    let events = &mut Vec::new();
    for button in WASTE {
        game.input(Input::Tap(button), events);
    }
    for &step in moves {
        let held_for = match step {
            Move::Slide(_) => 60,
            Move::Floor => 400,
            _ => {
                game.input(Input::Tap(step.button()), events);
                continue;
            }
        };
        game.input(Input::Press(step.button()), events);
        game.advance(game.now() + Ticks(held_for), events);
        game.input(Input::Release(step.button()), events);
    }
    game.input(Input::Tap(Button::Down), events);
    game.input(Input::Tap(Button::HardDrop), events);
    assert_eq!(game.well().tally().pieces, 1);
    (game.technique().judged == 1).then_some(game.technique().faults)
}

#[test]
fn a_piece_is_excused_just_where_its_shortest_way_needs_a_soft_drop() {
    let board = ["GGG.......", "GG...GGG.G", "GGG.GGGG.G"];
    let mut excused = 0;
    for letter in "IJLOSTZ".chars() {
        let well = given("sprint", &board, &format!("{letter}O"));
        for (placement, _) in paths(&well) {
            let moves = fewest_presses(&well, placement).unwrap();
            let needs_down = moves.iter().any(|step| step.button() == Button::Down);
            let expected = if needs_down { None } else { Some(4) };
            assert_eq!(faults_after_waste(&well, &moves), expected, "{letter} {moves:?}");
            excused += usize::from(needs_down);
        }
    }
    assert!(excused > 0);
}

#[test]
fn the_coach_counts_the_keys_of_a_piece_that_was_soft_dropped_for_nothing() {
    let mut recording = Recording::new(built_in("sprint"), &[], 1);
    for button in WASTE.into_iter().chain([Button::Down, Button::HardDrop]) {
        recording.input(0, Input::Tap(button), &mut Vec::new());
    }
    recording.advance(Ticks(10), &mut Vec::new());
    let moment = &moments(&recording.record(Label::new("", Ranking::Ranked)), 0, 1)[0];
    let judgement = Coach::new(moment.well.rules()).judge(moment);
    assert_eq!(judgement.reason, Some(Reason::ExtraKeys(4)));
}

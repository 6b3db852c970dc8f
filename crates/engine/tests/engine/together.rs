//! Two players on one field.

use fangkuai_engine::Button::{self, *};
use fangkuai_engine::{Ending, Event, Input, Match, Ticks};

use crate::rig::load;

/// Together, with only the O to play, and with these further lines.
fn pair(changes: &str) -> Match {
    let text =
        format!("extends = 'together'\nqueue.fixed = 'O'\nqueue.after_fixed = 'repeat'\n{changes}");
    Match::new(load(&text).unwrap().rules(), &[], 1)
}

fn tap(state: &mut Match, player: usize, button: Button, times: usize) {
    for _ in 0..times {
        state.input(player, Input::Tap(button), &mut Vec::new());
    }
}

fn rows(state: &Match) -> Vec<String> {
    assert_eq!(state.games()[0].well().board(), state.games()[1].well().board());
    state.games()[0].well().board().to_rows()
}

#[test]
fn each_starts_on_their_own_side_and_a_row_that_both_fill_scores_for_both() {
    let mut state = pair("start.field = '###..######..###'");
    tap(&mut state, 0, HardDrop, 1);
    assert_eq!(rows(&state), ["...OO...........", "GGGOOGGGGGG..GGG"]);
    tap(&mut state, 1, HardDrop, 1);
    assert_eq!(rows(&state), ["...OO......OO..."]);
    let totals = [0, 1].map(|player| state.totals(player));
    // Two hard drops of 19 rows, and a single.
    assert_eq!(totals.map(|totals| (totals.score, totals.lines, totals.pieces)), [(276, 1, 1); 2]);
}

#[test]
fn pieces_pass_through_each_other_and_one_that_locks_lifts_the_other_out() {
    let mut state = pair("");
    tap(&mut state, 1, Left, 8);
    tap(&mut state, 1, Down, 19);
    tap(&mut state, 0, HardDrop, 1);
    let lifted = state.games()[1].well().piece().unwrap();
    assert_eq!(lifted.cells().map(|cell| cell.y).min(), Some(2));
    tap(&mut state, 1, HardDrop, 1);
    assert_eq!(rows(&state), ["...OO..........."; 4]);
}

#[test]
fn a_loss_or_a_win_is_for_both_and_names_no_winner() {
    let mut lost = pair("");
    tap(&mut lost, 1, HardDrop, 11);
    let mut won = pair("start.field = '###..###########'\ngoal.lines = 1");
    tap(&mut won, 0, HardDrop, 1);
    for (state, ending) in [(lost, Ending::Lost), (won, Ending::Won)] {
        assert_eq!((state.ending(), state.winner()), (Some(ending), None));
        assert!(state.games().iter().all(|game| game.well().ending() == Some(ending)));
    }
}

#[test]
fn garbage_rises_once_for_the_two_even_after_one_is_out_of_pieces() {
    let mut state = pair("rise.every = '1 s'\nqueue.limit = 1");
    let mut events = Vec::new();
    state.advance(Ticks(2500), &mut events);
    tap(&mut state, 0, HardDrop, 1);
    state.advance(Ticks(4500), &mut events);
    assert_eq!(events.iter().filter(|(_, event)| *event == Event::Rose(1)).count(), 4);
    assert_eq!(state.ending(), None);
    tap(&mut state, 1, HardDrop, 1);
    assert_eq!(state.ending(), Some(Ending::OutOfPieces));
}

#[test]
fn a_piece_that_starts_in_hold_comes_out_on_its_players_side() {
    let mut state = pair("start.hold = 'I'");
    for player in 0..2 {
        tap(&mut state, player, Hold, 1);
        tap(&mut state, player, HardDrop, 1);
    }
    assert_eq!(rows(&state), ["..IIII....IIII.."]);
}

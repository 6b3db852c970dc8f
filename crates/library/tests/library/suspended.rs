//! Games that are put aside, and what a crash leaves of a game that is ending.

use fangkuai_engine::Ranking;
use fangkuai_library::catalogue::Playable;
use fangkuai_library::records::Standing::Ranked;
use fangkuai_library::records::suspended::{self, Suspended};
use fangkuai_library::seat::{Seat, Seats};

use crate::games::{game, listed, rows, rules};
use crate::home::{Home, assert_says, lines};

/// The seed and the score of each game that can be continued.
fn offered(home: &Home) -> Vec<(u64, u64)> {
    let games = suspended::list(&home.files, &mut Vec::new());
    games.iter().map(|game| (game.record.seed(), game.record.outcome().leader().score)).collect()
}

#[test]
fn the_newest_game_is_offered_first_and_each_from_its_furthest_file() {
    let home = Home::new();
    home.save_in("suspended", &game(1).pieces(4).put_aside());
    home.save_in("suspended", &game(1).pieces(2).on_day(9).put_aside());
    home.save_in("suspended", &game(2).put_aside());
    assert_eq!(offered(&home), [(2, 100), (1, 400)]);
    assert_eq!(listed(&home.library()), []);
}

#[test]
fn a_game_in_play_elsewhere_is_not_offered_even_from_an_older_file() {
    let home = Home::new();
    home.save_in("suspended", &game(1).put_aside());
    let in_play = home.save_in("suspended", &game(1).pieces(3).on_day(2).put_aside());
    home.storage().claimed.insert(in_play);
    assert_eq!(offered(&home), []);
}

#[test]
fn a_damaged_file_is_reported_once_and_the_others_are_offered() {
    let home = Home::with(&[("suspended/cut.fkr", "format = 1\nname = ")]);
    home.save_in("suspended", &game(1).put_aside());
    home.library();
    let mut problems = Vec::new();
    assert_eq!(suspended::list(&home.files, &mut problems).len(), 1);
    assert_says(lines(&problems), "cut.fkr");
    assert!(home.has("suspended/cut.fkr"));
}

#[test]
fn a_finished_game_takes_the_place_of_its_unfinished_copy() {
    let home = Home::new();
    let copy = home.save_in("suspended", &game(1).put_aside());
    let record = game(1).pieces(2).on_day(2).finished();
    let path = suspended::finish(&home.files, &record, Some(&copy)).unwrap();
    assert_eq!(home.names_in("records"), ["2026-01-02T12-00-00Z-rows.fkr"]);
    assert_eq!(home.read(path), record.to_text());
    assert!(!home.has(copy));
}

#[test]
fn after_a_crash_at_any_step_a_game_is_open_or_scored_and_never_both() {
    for writes in 0..=3 {
        let home = Home::new();
        let copy = home.save_in("suspended", &game(1).put_aside());
        home.storage().writes_until_crash = Some(writes);
        _ = suspended::finish(&home.files, &game(1).pieces(2).finished(), Some(&copy));
        home.storage().writes_until_crash = None;

        if writes == 0 {
            assert_eq!(offered(&home), [(1, 100)]);
            assert_eq!(listed(&home.library()), []);
        } else {
            assert_eq!(offered(&home), []);
            assert_eq!(listed(&home.library()), [(200, Ranked)]);
            assert_eq!(home.names_in("records").len(), 1);
            assert!(!home.has(copy), "after {writes} writes");
        }
    }
}

#[test]
fn a_finished_game_that_cannot_be_moved_still_counts() {
    let home = Home::new();
    let copy = home.save_in("suspended", &game(1).put_aside());
    home.storage().read_only = Some("records".into());
    assert!(suspended::finish(&home.files, &game(1).pieces(2).finished(), Some(&copy)).is_err());
    let (library, problems) = home.library_and_problems();
    assert_eq!(listed(&library), [(200, Ranked)]);
    assert_says(problems, "cannot be saved");
    assert_eq!(offered(&home), []);
}

#[test]
fn a_game_is_scored_even_if_its_copy_cannot_be_replaced() {
    let home = Home::new();
    let open = game(1).put_aside();
    let copy = home.save_in("suspended", &open);
    home.storage().read_only = Some("suspended".into());
    suspended::finish(&home.files, &game(1).pieces(2).finished(), Some(&copy)).unwrap();
    let library = home.library();
    assert_eq!(listed(&library), [(200, Ranked)]);
    assert!(library.has_ended(&open));
}

#[test]
fn two_games_that_end_in_the_same_second_are_both_kept() {
    let home = Home::new();
    suspended::finish(&home.files, &game(1).finished(), None).unwrap();
    let copy = home.save_in("suspended", &game(2).put_aside());
    suspended::finish(&home.files, &game(2).pieces(2).on_day(1).finished(), Some(&copy)).unwrap();
    assert_eq!(listed(&home.library()), [(200, Ranked), (100, Ranked)]);
}

#[test]
fn starting_a_game_continues_only_one_with_the_same_rules_seats_and_choice_of_seed() {
    let random = Suspended { path: "a".into(), record: game(7).put_aside() };
    let same = Playable::plain(&rows());
    assert!(random.is_game_of(&same, None));
    assert!(!random.is_game_of(&same, Some(7)));
    assert!(!random.is_game_of(&same.with(rules("other", "")), None));
    assert!(!random.is_game_of(&same.with(rules("rows", "field.height = 9")), None));
    assert!(!random.is_game_of(&same.clone().seated(Seats::new([Seat::Computer(1)])), None));

    let record = game(7).ranking(Ranking::ChosenSeed).put_aside();
    let chosen = Suspended { path: "b".into(), record };
    assert!(chosen.is_game_of(&same, Some(7)));
    assert!(!chosen.is_game_of(&same, Some(8)));
    assert!(!chosen.is_game_of(&same, None));
}

#[test]
fn a_game_is_offered_on_a_storage_that_has_no_claims() {
    let home = Home::minimal();
    home.save_in("suspended", &game(1).put_aside());
    assert_eq!(offered(&home), [(1, 100)]);
}

#[test]
fn a_game_that_another_copy_has_just_finished_is_not_reported_as_unreadable() {
    let home = Home::new();
    let path = home.save_in("suspended", &game(1).put_aside());
    home.storage().vanishing = Some(path);
    let mut problems = Vec::new();
    assert!(suspended::list(&home.files, &mut problems).is_empty());
    assert_eq!(lines(&problems), "");
}

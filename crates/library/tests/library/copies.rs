//! Each game counts once, however many files hold it.

use fangkuai_engine::Ranking;
use fangkuai_library::records::Standing::{Bot, Duplicate, Imported, Ranked, Unfinished, Unranked};
use fangkuai_library::records::{Entry, GameId};

use crate::games::{Game, day, game, listed, rules};
use crate::home::Home;

#[test]
fn a_copy_is_not_listed_and_the_original_keeps_its_name() {
    let home = Home::new();
    let record = game(1).finished();
    home.write("records/game - Copy.fkr", record.to_text());
    home.write("records/game.fkr", record.to_text());
    home.write("imported/g.fkr", record.to_text());
    let library = home.library();
    assert_eq!(listed(&library), [(100, Ranked)]);
    assert_eq!(library.entry_of(&record).unwrap().record, Some("records/game.fkr".into()));
}

#[test]
fn of_two_endings_the_first_is_ranked_even_if_the_second_is_better() {
    let home = Home::new();
    home.write("records/a.fkr", game(1).pieces(5).on_day(3).finished().to_text());
    home.write("records/b.fkr", game(1).pieces(2).on_day(2).finished().to_text());
    assert_eq!(listed(&home.library()), [(500, Duplicate), (200, Ranked)]);
}

#[test]
fn a_copy_of_the_second_ending_is_not_listed_either() {
    let home = Home::new();
    home.save(&game(1).finished());
    let second = game(1).pieces(2).on_day(2).finished();
    home.save(&second);
    home.write("records/copy.fkr", second.to_text());
    assert_eq!(listed(&home.library()), [(200, Duplicate), (100, Ranked)]);
}

#[test]
fn an_earlier_file_that_cannot_count_does_not_displace_the_players_ending() {
    let earlier = game(1).pieces(1);
    for (folder, record, standing) in [
        ("imported", earlier.finished(), Imported),
        ("records", earlier.clone().ranking(Ranking::Duplicate).finished(), Duplicate),
        ("records", earlier.put_aside(), Duplicate),
    ] {
        let home = Home::new();
        home.save_in(folder, &record);
        home.save(&game(1).pieces(2).on_day(2).finished());
        assert_eq!(listed(&home.library()), [(200, Ranked), (100, standing)]);
    }
}

#[test]
fn a_game_has_ended_only_by_the_players_own_ending() {
    let home = Home::new();
    home.save(&game(1).finished());
    home.save(&game(2).pieces(2).put_aside());
    home.save_in("imported", &game(3).pieces(3).finished());
    let library = home.library();
    assert_eq!(listed(&library), [(300, Imported), (200, Unfinished), (100, Ranked)]);
    let has_ended = |seed| library.has_ended(&game(seed).put_aside());
    assert_eq!([1, 2, 3].map(has_ended), [true, false, false]);
}

#[test]
fn a_second_ending_is_a_duplicate_as_soon_as_it_is_played() {
    let home = Home::new();
    home.save(&game(1).finished());
    let second = game(1).pieces(2).on_day(2).finished();
    let mut library = home.library();
    assert_eq!(library.entry_of(&second), None);
    assert_eq!(library.add(&home.files, &second, day(2), None).standing, Duplicate);
}

#[test]
fn games_that_share_a_seed_by_design_are_different_games() {
    let daily = rules("daily-rows", "flow.seed = 'daily'");
    for (first, standing) in [
        (game(1).of(&daily), Ranked),
        (game(1).ranking(Ranking::ChosenSeed), Unranked),
        (game(1).seats(&["computer-1"]), Bot),
    ] {
        let second = first.clone().pieces(2);
        assert_ne!(GameId::of(&first.finished()), GameId::of(&second.finished()));
        let home = Home::new();
        home.save(&first.finished());
        home.save(&second.finished());
        assert_eq!(listed(&home.library()), [(200, standing), (100, standing)]);
    }
}

#[test]
fn a_game_is_known_by_its_id_or_else_by_its_name_and_seed() {
    let id = |game: Game| GameId::of(&game.finished());
    assert_eq!(id(game(1)), id(game(1).pieces(3).on_day(5)));
    assert_ne!(id(game(1)), id(game(2).on_day(1)));
    assert_ne!(id(game(1)), id(game(1).of(&rules("other", ""))));
    assert_eq!(id(game(1).id(77)), GameId(77));
}

#[test]
fn records_that_differ_in_game_date_time_or_totals_are_not_copies() {
    let entry = |game: Game, date| Entry::of(&game.finished(), day(date));
    let original = entry(game(1).pieces(2), 1);
    assert!(original.is_copy_of(&entry(game(1).pieces(2), 1)));
    assert!(!original.is_copy_of(&entry(game(2).pieces(2), 1)));
    assert!(!original.is_copy_of(&entry(game(1).pieces(2), 2)));
    assert!(!original.is_copy_of(&entry(game(1).pieces(2).ticks_a_piece(150), 1)));
    assert!(!original.is_copy_of(&entry(game(1).pieces(1).ticks_a_piece(200), 1)));
}

#[test]
fn a_duplicate_that_ended_just_as_the_first_did_does_not_hide_it() {
    let home = Home::new();
    home.write("records/a.fkr", game(1).ranking(Ranking::Duplicate).finished().to_text());
    home.write("records/first.fkr", game(1).finished().to_text());
    assert_eq!(listed(&home.library()), [(100, Ranked)]);
}

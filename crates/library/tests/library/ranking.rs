//! Which table a game enters, whether it counts, and where it is placed.

use std::time::Duration;

use fangkuai_engine::{Measure, Ranking, Record, RuleSet};
use fangkuai_library::records::{Entry, Library, Merit, Standing, Table};
use fangkuai_library::seat::{Seat, Seats};

use crate::games::{day, duel, game, rows, rules, seeds};
use crate::home::{Home, assert_says};

fn table_of(records: &[Record]) -> Table {
    let home = Home::new();
    for record in records {
        home.save(record);
    }
    home.library().table(records[0].rule_set())
}

fn standing(record: &Record) -> Standing {
    Entry::of(record, day(1)).standing
}

fn race() -> RuleSet {
    rules("race", "without = ['score']\ngoal.lines = 3")
}

#[test]
fn the_highest_score_is_first_and_a_tie_goes_to_the_earlier_game() {
    let table = table_of(&[
        game(1).pieces(2).on_day(9).finished(),
        game(2).pieces(3).finished(),
        game(3).pieces(2).finished(),
        game(4).pieces(1).finished(),
    ]);
    assert_eq!(seeds(table.entries()), [2, 3, 1, 4]);
    assert_eq!(table.best_three(), [300, 200, 200]);
    assert_eq!(seeds(table.history()), [2, 3, 4, 1]);
}

#[test]
fn speed_counts_for_nothing_where_the_score_does() {
    let table = table_of(&[game(1).ticks_a_piece(500).finished(), game(2).finished()]);
    assert_eq!(seeds(table.entries()), [1, 2]);
}

#[test]
fn the_quickest_race_is_first_and_one_that_stops_short_has_no_place() {
    let race = race();
    let table = table_of(&[
        game(1).of(&race).pieces(3).ticks_a_piece(200).finished(),
        game(2).of(&race).pieces(2).ticks_a_piece(10).finished(),
        game(3).of(&race).pieces(3).ticks_a_piece(100).finished(),
    ]);
    assert_eq!(seeds(table.entries()), [3, 1]);
    assert_eq!(table.merit(0), Some(Merit::Time(Duration::from_millis(300))));
    assert_eq!(table.best_three(), [300, 600, 0]);
    assert_eq!(table.game(2).standing, Standing::Unfinished);
}

#[test]
fn a_game_with_no_score_and_no_goal_is_ranked_by_rows() {
    let endless = rules("endless", "without = ['score']");
    let table =
        table_of(&[game(1).of(&endless).finished(), game(2).of(&endless).pieces(4).finished()]);
    assert_eq!(table.measure(), Measure::Lines);
    assert_eq!(table.merit(0), Some(Merit::Lines(4)));
    assert_eq!(table.best_three(), [4, 1, 0]);
}

#[test]
fn the_top_grade_beats_any_score() {
    let graded = rules(
        "graded",
        "levels = { by = 'lines', every = 1, start = 1 }
         [grades]
         by_score = [['9', 0]]
         top = 'GM'
         trials = [{ level = 2, score = 0, within = '200 ms' }]",
    );
    let table = table_of(&[
        game(1).of(&graded).pieces(5).ticks_a_piece(500).finished(),
        game(2).of(&graded).pieces(2).finished(),
    ]);
    assert_eq!(seeds(table.entries()), [2, 1]);
    assert_eq!(table.game(0).grade.as_deref(), Some("GM"));
    assert!(!Entry::of(&game(1).finished(), day(1)).has_top_grade);
}

#[test]
fn a_timed_game_counts_only_if_it_is_played_out() {
    let timed = game(1).of(&rules("timed", "goal.time = '1 s'"));
    assert_eq!(standing(&timed.clone().pieces(3).finished()), Standing::Unfinished);
    assert_eq!(standing(&timed.pieces(12).finished()), Standing::Ranked);
}

#[test]
fn only_a_persons_finished_game_with_a_random_seed_is_ranked() {
    for (record, expected) in [
        (game(1).finished(), Standing::Ranked),
        (game(1).put_aside(), Standing::Unfinished),
        (game(1).ranking(Ranking::ChosenSeed).finished(), Standing::Unranked),
        (game(1).ranking(Ranking::Duplicate).finished(), Standing::Duplicate),
        (game(1).seats(&["computer-3"]).finished(), Standing::Bot),
        (game(1).seats(&["person", "computer-3"]).won_by(0), Standing::Unranked),
        (game(1).of(&duel()).finished(), Standing::Unfinished),
    ] {
        assert_eq!(standing(&record), expected, "{:?}", record.label());
    }
}

#[test]
fn games_that_do_not_count_are_listed_after_the_ranked_ones() {
    let home = Home::new();
    home.save(&game(1).pieces(5).ranking(Ranking::ChosenSeed).finished());
    home.save(&game(2).finished());
    home.save(&game(3).finished());
    home.save_in("imported", &game(4).pieces(9).finished());
    let table = home.library().table(&rows());
    assert_eq!(seeds(table.entries()), [2, 3]);
    assert_eq!(table.games().count(), 4);
    for (index, entry) in table.games().enumerate() {
        assert_eq!(table.game(index), entry);
    }
    assert_eq!(seeds(table.own_games()), [2, 3, 1]);
    assert_eq!(table.last_played(), Some(day(3)));
}

#[test]
fn another_name_or_rule_or_a_daily_seed_starts_a_table_and_a_new_look_does_not() {
    let table = Table::empty(&rows());
    assert!(table.is_for(&rules("rows", "theme = 'retro'\nabout.title = 'Other'")));
    assert!(!table.is_for(&rules("other", "")));
    assert!(!table.is_for(&rules("rows", "field.height = 9")));
    assert!(!table.is_for(&rules("rows", "flow.seed = 'daily'")));

    let home = Home::new();
    home.save(&game(1).finished());
    home.save(&game(2).of(&race()).pieces(3).finished());
    home.save(&game(3).finished());
    let library = home.library();
    assert_eq!(library.tables().len(), 2);
    assert_eq!(seeds(library.table(&rows()).entries()), [1, 3]);
    assert_eq!(seeds(library.table(&race()).entries()), [2]);
    assert_eq!(library.table(&duel()).games().count(), 0);
}

#[test]
fn a_daily_game_is_measured_against_its_own_day_alone() {
    let daily = rules("daily-rows", "flow.seed = 'daily'");
    let table = table_of(&[
        game(1).of(&daily).id(10).finished(),
        game(1).of(&daily).id(11).pieces(2).finished(),
        game(2).of(&daily).id(12).pieces(3).finished(),
    ]);
    assert_eq!(table.rivals(1).best_three(), [200, 100, 0]);
    assert_eq!(table_of(&[game(1).finished()]).rivals(2).best_three(), [100, 0, 0]);
}

#[test]
fn a_new_best_must_be_strictly_better() {
    let seconds = |count| Merit::Time(Duration::from_secs(count));
    assert!(Merit::Score(2).beats(Some(Merit::Score(1))));
    assert!(!Merit::Score(2).beats(Some(Merit::Score(2))));
    assert!(Merit::Lines(1).beats(None));
    assert!(!Merit::Score(0).beats(None));
    assert!(seconds(1).beats(Some(seconds(2))));
    assert!(!seconds(2).beats(Some(seconds(2))));
    assert!(!seconds(3).beats(Some(seconds(2))));
    assert!(seconds(9).beats(None));
}

#[test]
fn a_game_that_has_just_ended_takes_its_place_at_once() {
    let home = Home::new();
    home.save(&game(1).pieces(2).finished());
    let mut library = home.library();
    let record = game(2).pieces(3).finished();
    let path = home.save(&record);
    assert!(library.is_stale(&home.files));

    let entry = library.add(&home.files, &record, day(2), Some(path));
    assert!(!library.is_stale(&home.files));
    assert_eq!(library.entry_of(&record), Some(&entry));
    let table = library.table(&rows());
    assert_eq!(table.entries(), home.library().table(&rows()).entries());
    assert_eq!(table.merit(0), Some(Merit::Score(300)));
    assert_eq!(table.merit_without(&entry, 0), Some(Merit::Score(200)));
    assert_eq!(table.merit_without(&entry, 1), None);
}

#[test]
fn a_game_that_could_not_be_saved_is_ranked_and_hides_no_other_copys_game() {
    let home = Home::new();
    let mut library = Library::default();
    home.save(&game(1).finished());
    library.add(&home.files, &game(2).finished(), day(2), None);
    assert_eq!(seeds(library.table(&rows()).entries()), [2]);
    assert!(library.is_stale(&home.files));
}

#[test]
fn wins_are_counted_for_each_opponent_apart() {
    let easy = ["person", "computer-1"];
    let home = Home::new();
    home.save(&game(1).won_by(1));
    home.save(&game(2).seats(&easy).won_by(0));
    home.save(&game(3).seats(&easy).won_by(0));
    home.save(&game(4).seats(&["person", "computer-2"]).won_by(1));
    home.save_in("imported", &game(5).seats(&easy).won_by(1));
    let table = home.library().table(&duel());
    let against = |level| Seats::new([Seat::Person, Seat::Computer(level)]);
    assert_eq!(table.wins(&Seats::default(), &[]), [0, 1]);
    assert_eq!(table.wins(&against(1), &[]), [2, 0]);
    assert_eq!(table.wins(&against(2), &[]), [0, 1]);
}

#[test]
fn a_match_is_listed_with_the_winners_totals_and_keeps_the_players_own() {
    let lost = Entry::of(&game(1).won_by(1), day(1));
    assert_eq!((lost.totals.rounds, lost.rounds_lost, lost.own.rounds), (1, 0, 0));
    let won = Entry::of(&game(1).won_by(0), day(1));
    assert_eq!((won.totals.rounds, won.rounds_lost, won.own.rounds), (1, 0, 1));
}

#[test]
fn a_match_is_listed_with_the_rounds_of_the_loser_whichever_side_that_is() {
    for winners in [[0, 1, 0], [1, 0, 1]] {
        let entry = Entry::of(&game(1).rounds_won_by(&winners), day(1));
        assert_eq!(entry.winner, Some(winners[2]));
        assert_eq!((entry.totals.rounds, entry.rounds_lost), (2, 1), "{winners:?}");
    }
}

#[test]
fn a_record_that_was_edited_or_has_no_date_is_reported_and_left_alone() {
    let home = Home::new();
    home.save(&game(1).finished());
    let edited = game(2).finished().to_text().replace("score = 100", "score = 900");
    home.write("records/edited.fkr", &edited);
    home.write("records/undated.fkr", game(3).dated("yesterday").finished().to_text());
    home.write("records/readme.txt", "not a record");
    home.write("records/.hidden.fkr", "an editor's backup");

    let (library, problems) = home.library_and_problems();
    assert_eq!(seeds(library.games()), [1]);
    assert_eq!(problems.lines().count(), 2);
    assert_says(&problems, "does not match its seal");
    assert_says(&problems, "undated.fkr: has no valid date");
    assert_eq!(home.read("records/edited.fkr"), edited);
}

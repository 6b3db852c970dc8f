//! Each game counts once, whatever is done with its files.

use std::fs;
use std::path::PathBuf;

use fangkuai_engine::{Label, Ranking, Recording, RuleSet, Ticks};

use crate::player::{ALWAYS_CLEARS, Folder};

fn only(folder: &Folder, name: &str) -> PathBuf {
    let [path] = &folder.list(name)[..] else { panic!("{name} has not exactly one file") };
    path.clone()
}

#[test]
fn a_copy_of_a_record_is_not_listed() {
    let folder = Folder::new();
    folder.play("midnight").lose();
    let record = only(&folder, "records");
    fs::copy(&record, folder.path("records/a (1).fkr")).unwrap();
    folder.write("imported/mine.fkr", fs::read(&record).unwrap());
    assert_eq!(folder.scores("midnight").len(), 1);
    assert_eq!(folder.open().focus("Midnight").history(), ["1"]);
}

#[test]
fn a_game_that_has_ended_is_not_offered_again_when_its_file_is_copied_back() {
    let folder = Folder::new();
    folder.play("midnight").tap("Space").app.close().unwrap();
    let aside = only(&folder, "suspended");
    let saved = fs::read(&aside).unwrap();
    folder.open().tap("C Enter").lose();
    fs::write(&aside, saved).unwrap();
    assert_eq!(folder.open().reminders(), [""; 0]);
}

#[test]
fn of_two_files_of_one_game_put_aside_only_the_further_is_offered() {
    let folder = Folder::new();
    folder.play("midnight").tap("Space").app.close().unwrap();
    let early = fs::read(only(&folder, "suspended")).unwrap();
    folder.open().tap("C Enter").wait(100).tap("Space").app.close().unwrap();
    folder.write("suspended/z.fkr", early);
    let mut player = folder.open();
    assert_eq!(player.tap("C").well(0).tally().pieces, 2);
    assert_eq!(player.tap("Enter").lose().tap("Esc").reminders().len(), 1, "only the results");
}

/// Plays one put-aside game to two endings, on two machines, and brings the records together.
fn end_twice(rules: &str) -> Folder {
    let here = Folder::new();
    let there = Folder::new();
    let daily = format!("extends = 'marathon'\nflow.seed = 'daily'\n{ALWAYS_CLEARS}");
    here.write("rules/today.toml", daily.replace("['pieces']", "['pieces', 'spins']"));
    here.play(rules).count_down().tap("Space").app.close().unwrap();
    there.write("suspended/game.fkr", fs::read(only(&here, "suspended")).unwrap());
    here.open().tap("C Enter").count_down().tap("Esc Q Y");
    there.open().tap("C Enter").count_down().tap("Space Space Esc Q Y");
    here.write("records/0.fkr", fs::read(only(&there, "records")).unwrap());
    here
}

#[test]
fn only_the_first_ending_of_a_game_is_ranked_even_where_games_share_their_seed() {
    for (rules, title) in [("marathon", "Marathon"), ("today", "today")] {
        let folder = end_twice(rules);
        assert_eq!(folder.open().focus(title).history(), ["Not ranked", "1"], "{rules}");
    }
}

#[test]
fn games_of_one_day_are_each_ranked_though_they_are_played_alike() {
    let folder = Folder::new();
    folder.write("rules/today.toml", "extends = 'marathon'\nflow.seed = 'daily'");
    for _ in 0..2 {
        folder.play("today").count_down().tap("Space Esc Q Y");
    }
    assert_eq!(folder.scores("today").len(), 2);
}

#[test]
fn daily_games_of_format_1_are_each_ranked_and_their_copies_are_not() {
    let folder = Folder::new();
    for (name, date) in [("a", "01:00"), ("b", "02:00"), ("b (1)", "02:00")] {
        let mut game = Recording::new(RuleSet::built_in("daily").unwrap(), &[], 20270115);
        game.advance(Ticks(3_600_000), &mut Vec::new());
        let label = Label::new(format!("2027-01-15T{date}:00Z"), Ranking::Ranked);
        folder.write(&format!("records/{name}.fkr"), game.record(label).to_text());
    }
    assert_eq!(folder.open().focus("Daily Sprint").history(), ["Unfinished", "Unfinished"]);
}

#[test]
fn an_ordinary_game_is_still_saved_in_format_1() {
    let folder = Folder::new();
    folder.play("midnight").lose();
    assert!(fs::read_to_string(only(&folder, "records")).unwrap().contains("\nformat = 1\n"));
}

#[test]
fn a_game_stays_ranked_when_its_saved_copy_is_removed_during_play() {
    let folder = Folder::new();
    let mut player = folder.play("marathon");
    player.count_down().tap("Space").wait(4000).wait(1);
    fs::remove_dir_all(folder.path("suspended")).unwrap();
    player.wait(4000).wait(1);
    fs::remove_dir_all(folder.path("suspended")).unwrap();
    player.tap("Esc Q Y");
    assert_eq!(folder.scores("marathon").len(), 1);
}

#[test]
fn a_game_that_is_left_before_any_piece_lands_leaves_no_record() {
    let folder = Folder::new();
    folder.play("marathon").count_down().press("Down").wait(300).tap("Left Esc Q Y");
    folder.play("marathon").count_down().wait(500).app.close().unwrap();
    folder.open().tap("C Q");
    assert_eq!((folder.list("records").len(), folder.list("suspended").len()), (0, 0));
}

#[test]
fn a_game_that_is_not_kept_still_shows_its_own_results() {
    let folder = Folder::new();
    let mut player = folder.play("midnight");
    player.lose().tap("R").wait(100).tap("Esc V");
    assert_eq!(player.summary().entry.totals.pieces, 0);
    assert_eq!(folder.list("records").len(), 1);
}

#[test]
fn a_score_that_is_changed_in_the_index_is_not_believed() {
    let folder = Folder::new();
    for _ in 0..2 {
        folder.play("marathon").count_down().tap("Space Esc Q Y");
    }
    let scores = folder.scores("marathon");
    let index = folder.read("index.json");
    let edited = index.replace(&format!("\"score\":{}", scores[0]), "\"score\":999999");
    assert_ne!(edited, index);
    folder.write("index.json", edited);
    assert_eq!(folder.scores("marathon"), scores);
}

#[test]
fn imported_scores_enter_no_table_but_that_of_tris() {
    let folder = Folder::new();
    let score = |rules| {
        format!("[[scores]]\nrules = '{rules}'\nscore = 5\ndate = '2026-01-01T00:00:00Z'\n")
    };
    folder.write("imported-scores.toml", score("tris") + &score("sprint"));
    assert_eq!((folder.scores("tris"), folder.scores("sprint")), (vec![5], vec![]));
    assert!(folder.open().notice().contains("imported-scores.toml:6: scores.1.rules: only `tris`"));
}

#[test]
fn importing_a_record_of_ones_own_changes_nothing_and_plays_it() {
    let folder = Folder::new();
    folder.play("midnight").lose();
    let download = folder.write("downloads/game.fkr", fs::read(only(&folder, "records")).unwrap());
    let mut player = folder.open();
    assert!(player.drop_files(&[&download]).notice().starts_with("Nothing new"));
    assert!(player.is_at_replay() && folder.list("imported").is_empty());
}

#[test]
fn a_finished_game_that_cannot_be_moved_to_the_records_is_still_listed() {
    let folder = Folder::new();
    let mut player = folder.play("marathon");
    folder.write("records", "a file where the folder should be");
    player.count_down().tap("Space").wait(4000).wait(1).tap("Esc Q Y");
    drop(player);
    assert_eq!(folder.scores("marathon").len(), 1);
}

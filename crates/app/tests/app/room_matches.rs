//! A match in a room, from its first key to its record.

use std::fs;

use fangkuai_app::view::View;
use fangkuai_app::view::results::History;
use fangkuai_engine::RuleSet;
use fangkuai_library::archive::Export;
use fangkuai_library::files::Played;
use fangkuai_room::rules::RoomRules;

use crate::player::{Folder, Player};
use crate::room_street::Street;

fn leftmost_column(player: &Player) -> i32 {
    player.field(0).piece.unwrap().cells.iter().map(|cell| cell.x).min().unwrap()
}

/// Each player's name, place and wins in the room, by seat. The player's own has a star.
fn standings(player: &Player) -> Vec<String> {
    let History::Match { standings, .. } = player.results().history else { panic!("no match") };
    let mut lines = Vec::new();
    for standing in standings {
        let star = if standing.is_own { "*" } else { "" };
        lines.push(format!("{}{star} {:?} {}", standing.name, standing.place, standing.wins));
    }
    lines
}

/// A duel that Ann has won, after each has placed two pieces.
fn duel_won_by_ann() -> Street {
    let mut street = Street::playing(&["Ann", "Bo"]);
    for player in [0, 1, 0, 1] {
        street[player].tap("Space");
        street.pass(200);
    }
    street.give_up(1);
    street.wait_for_results(0);
    street
}

#[test]
fn own_keys_act_at_once_though_nothing_gets_through() {
    let mut street = Street::playing(&["Ann", "Bo"]);
    for wire in &mut street.network.party().network.world.borrow_mut().wires {
        wire.delay = std::time::Duration::from_millis(400);
    }
    let before = leftmost_column(&street[1]);
    street[1].tap("Left").wait(1);
    assert_eq!(leftmost_column(&street[1]), before - 1);
    street[1].tap("Space").wait(1);
    assert_eq!(street[1].field(0).stack.len(), 4);

    street.pass(600);
    assert_eq!(street[0].field(1).stack, []);
    street.pass(1000);
    assert_eq!(street[0].field(1).stack, street[1].field(0).stack);
}

#[test]
fn f1_lists_the_keys_of_a_battle_which_has_targets_and_no_pause() {
    let mut street = Street::playing(&["Ann", "Bo", "Cy"]);
    let Some(View::Help(help)) = street[0].tap("F1").app.frame().overlay else { panic!("no help") };
    let labels = Vec::from_iter(help.columns[1].lines.iter().map(|line| line.label.as_str()));
    assert_eq!(labels, ["Menu", "Even", "Random", "Finish off", "Pay back"]);
}

#[test]
fn the_match_goes_on_under_its_menu_and_a_held_key_is_let_go() {
    let mut street = Street::playing(&["Ann", "Bo"]);
    let lowest_row = |player: &Player| player.field(0).piece.unwrap().cells[0].y;
    street[1].press("Left").tap("Esc").wait(1);
    let column = leftmost_column(&street[1]);
    let row = lowest_row(&street[1]);
    street.pass(3000);
    assert_eq!(street[1].words(), "The match goes on");
    assert_eq!(leftmost_column(&street[1]), column);
    assert!(lowest_row(&street[1]) < row);
}

#[test]
fn each_player_keeps_one_record_which_verifies_replays_and_is_reviewed() {
    let mut street = duel_won_by_ann();
    assert_eq!(street[0].results().headline, "You win");
    assert_eq!(street[1].results().headline, "Ann wins");
    assert_eq!(street[1].results().verdict.unwrap().words, "Bo gave up");
    assert_eq!(standings(&street[1]), ["Ann Some(1) 1", "Bo* Some(2) 0"]);
    for (seat, folder) in street.folders.iter().enumerate() {
        let [path] = &folder.list("records")[..] else { panic!("not one record") };
        let Played::Room(room) = folder.files().played(path).unwrap() else { panic!("no room's") };
        assert_eq!(room.replay.record.seat, Some(seat));
        assert_eq!(room.replay.record.winner(), Some(0));
        assert!(folder.scores("league").is_empty());
    }

    street[1].tap("W");
    street.pass(5000);
    let boards = street[1].replay().game.fields;
    assert_eq!(Vec::from_iter(boards.iter().map(|field| field.stack.len())), [8, 8]);

    street.pass_until(|street| street[0].results().coach.status.contains('%'));
}

#[test]
fn one_key_each_is_a_rematch_and_the_score_runs_on() {
    let mut street = duel_won_by_ann();
    street[1].tap("R");
    street.pass(300);
    assert_eq!(street[0].results().heading, "League · Bo is ready for a rematch");
    street[0].tap("R");
    street.pass(5000);
    street[0].tap("Space");
    street.pass(200);
    street.give_up(0);
    street.wait_for_results(1);
    assert_eq!(standings(&street[1]), ["Ann Some(2) 1", "Bo* Some(1) 1"]);
    assert_eq!(street.folders[1].list("records").len(), 2);
}

#[test]
fn records_has_a_history_against_each_opponent_which_an_export_carries() {
    let street = duel_won_by_ann();
    let elsewhere = Folder::new();
    let archive = Export::of(&street.folders[0].files(), &[]).unwrap().bytes;
    elsewhere.open().drop_files(&[&elsewhere.write("all.zip", archive)]);

    for folder in [&street.folders[0], &elsewhere] {
        let mut ann = folder.open();
        ann.settle().tap("B").settle();
        assert_eq!(ann.records().tables, ["All games", "Rooms", "vs Bo"]);
        ann.tap("Down Down");
        assert_eq!(ann.records().note, "1 game · won 1, lost 0");
    }
}

#[test]
fn someone_elses_record_is_imported_and_counts_in_no_history() {
    let street = duel_won_by_ann();
    let record = fs::read(&street.folders[0].list("records")[0]).unwrap();
    let folder = Folder::new();
    let mut player = folder.open();
    player.drop_files(&[&folder.write("downloads/theirs.fkr", record)]);
    let mut player = folder.open();
    player.settle().tap("B").settle();
    assert_eq!(player.records().tables, ["All games", "Rooms"]);
}

#[test]
fn a_restart_takes_the_seat_back_and_leaves_one_whole_record() {
    let mut street = Street::playing(&["Ann", "Bo"]);
    street[1].tap("Space");
    street.pass(300);
    let stack = street[1].field(0).stack;
    street.restart(1);
    street.pass(5000);
    assert_eq!(street[0].game_view().room.unwrap().heading, "Bo has lost the connection");

    street[1].tap("3");
    assert!(street[1].row().label.starts_with("Rejoin room"));
    street[1].tap("Enter");
    street.pass(2000);
    assert_eq!(street[1].field(0).stack, stack);
    street[1].tap("Space");
    street.pass(1000);
    assert_eq!(street[0].field(1).stack.len(), 8);

    street.give_up(0);
    street.wait_for_results(1);
    assert_eq!(street[1].results().headline, "You win");
    assert_eq!(street.folders[1].list("records").len(), 1);
}

#[test]
fn a_player_who_is_out_watches_one_who_is_not() {
    let mut street = Street::gathered(&["Ann", "Bo", "Cy"]);
    street.start();
    let bar = street[0].game_view().room.unwrap();
    assert_eq!(bar.targeting.unwrap().names, ["1 Even", "2 Random", "3 Finish off", "4 Pay back"]);

    street.top_out(0);
    street.pass(2000);
    let crowd = street[0].game_view().room.unwrap().crowd.unwrap();
    assert_eq!(crowd.counts, "Left 2 / 3 · KOs 0");
    assert_eq!(crowd.watched.unwrap(), "Watching Bo");
    assert_eq!(street[0].tap("Right").field(0).name, "Cy");
}

#[test]
fn a_match_that_the_owner_stops_has_no_places_and_says_why() {
    let mut street = Street::playing(&["Ann", "Bo", "Cy"]);
    street[2].tap("Space");
    street[0].tap("Esc Down Down Enter Y");
    street.wait_for_results(2);
    let results = street[2].results();
    assert_eq!(results.verdict.unwrap().words, "The match was stopped");
    assert!(matches!(results.history, History::Match { row_in_view: 2, .. }));
    assert_eq!(standings(&street[2]), ["Ann None 0", "Bo None 0", "Cy* None 0"]);
}

#[test]
fn the_next_round_closes_whatever_a_player_who_was_out_has_opened() {
    let mut street = Street::playing(&["Ann", "Bo", "Cy"]);
    street.top_out(0);
    assert!(street[0].tap("T").has_overlay());
    street.top_out(1);
    street.pass(3000);
    assert!(!street[0].has_overlay());
}

#[test]
fn someone_who_gives_up_looks_away_and_watches_on_keeps_the_whole_match() {
    let mut street = Street::playing(&["Ann", "Bo", "Cy"]);
    street[2].tap("Space");
    street.pass(200);
    street.give_up(2);
    let now = street[2].now;
    street[2].app.put_aside(now);
    street[2].settle().app.focus_gained();
    street.give_up(1);
    street.wait_for_results(2);
    let folder = &street.folders[2];
    let [path] = &folder.list("records")[..] else { panic!("not one record") };
    let Played::Room(room) = folder.files().played(path).unwrap() else { panic!("no room's") };
    assert!(room.replay.record.is_over);
}

#[test]
fn a_match_that_could_not_be_saved_is_saved_on_closing() {
    let mut street = Street::playing(&["Ann", "Bo"]);
    let in_the_way = street.folders[0].write("records", "");
    street[0].tap("Space");
    street.pass(200);
    street.give_up(1);
    street.wait_for_results(0);
    assert!(street[0].app.notice().is_some());

    fs::remove_file(in_the_way).unwrap();
    street[0].app.close().unwrap();
    assert_eq!(street.folders[0].list("records").len(), 1);
}

#[test]
fn a_race_shows_how_far_each_rival_is_and_no_place_that_may_yet_change() {
    let mut street = Street::default();
    street.network.open_room(RoomRules::of(&RuleSet::built_in("sprint").unwrap()).unwrap());
    for name in ["Ann", "Bo", "Cy"] {
        let player = street.arrive(name);
        street.join(player);
    }
    street.start();
    street.top_out(1);
    street.pass(500);
    assert_eq!(street[0].field(1).out.unwrap(), "");
    assert_eq!(street[0].field(2).badge.unwrap().words, "0 / 40");
}

//! The commands, given a TETR.IO match.

use serde_json::{Value, json};

use crate::shell::Shell;

const MATCH: &str = include_str!("../matches/two-rounds.ttrm");

fn with_match(text: &str) -> Shell {
    let shell = Shell::new();
    shell.write("match.ttrm", text);
    shell
}

#[test]
fn verify_checks_every_board_and_names_one_that_differs() {
    let printed = with_match(MATCH).run("verify match.ttrm").succeeded();
    assert_eq!(
        printed,
        "match.ttrm: ok, TETR.IO, north 1-1 south, all 4 boards agree with their totals\n"
    );
    let shell = with_match(&MATCH.replace("\"attack\":8", "\"attack\":9"));
    let message = shell.run("verify match.ttrm").refused();
    assert!(
        message.contains("round 2, south: `garbage.attack` is 9 in the file, and its keys give 8")
    );
    let review = shell.run("review match.ttrm --player 2 --json").json();
    assert_eq!(
        [&review["moves"][8]["doubtful"], &review["moves"][9]["doubtful"]],
        [&Value::Null, &json!(true)]
    );
}

#[test]
fn review_follows_one_person_over_all_rounds() {
    let review = with_match(MATCH).run("review match.ttrm --player 1 --json").json();
    let moves = review["moves"].as_array().unwrap();
    let rounds = Vec::from_iter(moves.iter().map(|one| one["round"].as_u64().unwrap()));
    assert_eq!(rounds, [vec![1; 20], vec![2; 11]].concat());
    assert_eq!([&moves[5]["lines"], &moves[5]["attack"]], [2, 4]);
    assert!(moves[5]["plan"].is_string());
    assert_eq!([0, 1].map(|round| review["rounds"][round]["players"][0]["side"].clone()), [1, 2]);
    assert!(review["rounds"][0]["lost_at"].is_null() && review["rounds"][1]["lost_at"].is_object());
}

#[test]
fn a_match_is_imported_once_however_it_was_saved_and_goes_into_an_export() {
    let shell = with_match(MATCH);
    shell.write("again.TTRM", format!("\u{feff}{}", MATCH.replace('\n', "\r\n")));
    shell.run("import match.ttrm").succeeded();
    shell.run("import again.TTRM").succeeded();
    shell.run("export all.zip").succeeded();
    let other = Shell::new();
    other.write("all.zip", std::fs::read(shell.path().join("all.zip")).unwrap());
    other.run("import all.zip").succeeded();
    let kept = Vec::from_iter(std::fs::read_dir(other.path().join("home/imported")).unwrap());
    assert_eq!(kept.len(), 1);
    let verified = other.command("verify").arg(kept[0].as_ref().unwrap().path()).output().unwrap();
    assert!(verified.status.success());
}

#[test]
fn fumen_encode_has_a_page_for_each_of_a_players_pieces() {
    let shell = with_match(MATCH);
    let fumen = shell.run("fumen encode match.ttrm --player 2").succeeded();
    let pages = shell.run(&format!("fumen decode {}", fumen.trim())).json();
    assert_eq!(pages["pages"].as_array().unwrap().len(), 9 + 14 + 1);
}

#[test]
fn a_whole_match_takes_the_place_of_a_part_of_it_and_never_the_other_way() {
    let shell = with_match(MATCH);
    let mut part: Value = serde_json::from_str(MATCH).unwrap();
    part["replay"]["rounds"].as_array_mut().unwrap().pop();
    shell.write("part.ttrm", part.to_string());
    let is_new = |file| !shell.run(&format!("import {file}")).succeeded().contains("already here");
    assert_eq!(["part.ttrm", "match.ttrm", "part.ttrm"].map(is_new), [true, true, false]);
}

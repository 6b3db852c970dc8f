//! `review` and `fumen`.

use std::fs;

use serde_json::Value;

use crate::shell::{Shell, in_repository};

fn with_game(rules: &str) -> Shell {
    let shell = Shell::new();
    shell
        .run(&format!("autoplay {rules} --seed 1 --pieces 70 --nodes 1 --record game.fkr"))
        .succeeded();
    shell
}

#[test]
fn every_fumen_case_passes() {
    let cases = fs::read_to_string(in_repository("tests/cases/fumen.jsonl")).unwrap();
    for case in cases.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let mut decoded = Shell::new()
            .pipe(format!("\u{feff}{}\r\n", case["fumen"].as_str().unwrap()), "fumen decode -")
            .json();
        for page in decoded["pages"].as_array_mut().unwrap() {
            page.as_object_mut().unwrap().remove("piece");
        }
        assert_eq!(decoded, case["expect"], "{}", case["id"]);
    }
    assert!(cases.lines().count() > 20);
}

#[test]
fn a_broken_fumen_gets_its_cause() {
    for (text, cause) in [
        ("hello", "not a fumen"),
        ("v115@", "page 1: it is cut short"),
        ("v115@vhAAgHA", "page 2: it is cut short"),
        ("v115@vh\x1bAgH", "it has `\\u{1b}`"),
        ("v115@//AgH", "its field cannot be read"),
        ("v115@AevhAgH", "its field cannot be read"),
        ("v115@vhABAA", "its piece lies outside the field"),
        (
            &format!("v115@{}", format!("vh/{}", "AAA".repeat(64)).repeat(400)),
            "20,000 pages at most",
        ),
        (&"A".repeat(2 << 20), "1 MiB"),
    ] {
        assert!(Shell::new().pipe(text, "fumen decode -").refused().contains(cause), "{cause}");
    }
}

#[test]
fn a_game_is_encoded_with_each_piece_as_it_was_played() {
    let shell = with_game("modern");
    let pages = shell.pipe(shell.run("fumen encode game.fkr").succeeded(), "fumen decode -").json();
    let review = shell.run("review game.fkr --json").json();
    let pages = pages["pages"].as_array().unwrap();
    let moves = review["moves"].as_array().unwrap();
    assert_eq!((pages.len(), moves.len()), (71, 70));
    for (page, reviewed) in pages.iter().zip(moves) {
        let cells = page["piece"]["cells"].as_array().unwrap();
        assert!(
            reviewed["played"]["cells"].as_array().unwrap().iter().all(|cell| cells.contains(cell))
        );
    }
    assert!(
        with_game("tris")
            .run("fumen encode game.fkr")
            .refused()
            .contains("10 columns wide, and this game's is 15")
    );
}

#[test]
fn a_review_prints_the_same_as_words_and_as_json() {
    let shell = with_game("retro");
    let words = shell.run("review game.fkr").succeeded();
    let json = shell.run("review game.fkr --json").json();
    for (line, reviewed) in words.lines().zip(json["moves"].as_array().unwrap()) {
        assert!(
            line.contains(reviewed["verdict"].as_str().unwrap())
                && line.contains(reviewed["reason"].as_str().unwrap_or(""))
        );
    }
    assert!(words.lines().nth(70).unwrap().starts_with(&format!("Accuracy {}%", json["accuracy"])));
    assert!(shell.run("review game.fkr --player 2").refused().contains("only one player"));
}

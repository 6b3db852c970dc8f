//! `sim`, and the conformance cases.

use std::fs;

use serde_json::{Value, json};

use crate::shell::{Shell, in_repository};

fn lines(text: &str) -> Vec<Value> {
    text.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn every_conformance_case_passes() {
    for rules in
        ["midnight", "turbo", "tris", "duel", "melody", "modern", "retro", "master", "perft"]
    {
        let file =
            fs::read_to_string(in_repository(&format!("tests/cases/{rules}.jsonl"))).unwrap();
        let cases = lines(&file);
        let answers = lines(&Shell::new().pipe(&file[..], "sim").succeeded());
        assert!(cases.len() >= 43 && cases.len() == answers.len());
        for (case, answer) in cases.iter().zip(&answers) {
            assert_eq!(answer["id"], case["id"]);
            for (key, expected) in case["expect"].as_object().unwrap() {
                assert_eq!(&answer[key], expected, "{key} of {}", case["id"]);
            }
        }
    }
}

const GOOD: &str =
    r#"{"id":1,"rules":"modern","board":["GGG....GGG"],"queue":["I","T"],"moves":"drop"}"#;

#[test]
fn a_bad_line_gets_its_cause_and_the_rest_still_run() {
    let bad = [
        ("{".to_owned(), "not JSON"),
        ("[]".to_owned(), "a JSON object"),
        (GOOD.replace("modern", "modren"), "did you mean `modern`?"),
        (GOOD.replace("moves", "move"), "did you mean `moves`?"),
        (GOOD.replace("drop", "dorp"), "did you mean `drop`?"),
        (GOOD.replace("drop", "drop drop"), "the queue ran out"),
        (GOOD.replace("drop", "garbage:3,10"), "not a column from 0 to 9"),
        (GOOD.replace("\"T\"", "\"D\""), "not one of the pieces"),
        (GOOD.replace("\"T\"", "\"T:x\""), "no state number"),
        (GOOD.replace("....", "..."), "row 1 has 9 cells"),
        (GOOD.replace("....", "..?."), "`?`, which is no piece"),
        (GOOD.replace("drop", &"left ".repeat(300_000)), "1 MiB"),
    ];
    let input: String = bad.iter().map(|(line, _)| format!("{line}\n\n{GOOD}\n")).collect();
    let ran = Shell::new().pipe(input, "sim");
    assert_eq!(ran.status, 1);
    assert!(ran.messages.contains("standard input:4: a case is a JSON object"));
    let answers = lines(&ran.out);
    assert_eq!(answers.len(), 2 * bad.len());
    for ((_, cause), pair) in bad.iter().zip(answers.chunks(2)) {
        assert!(pair[0]["error"].as_str().unwrap().contains(cause), "{}", pair[0]);
        assert_eq!(pair[1]["score"], 938);
    }
    assert_eq!(answers[4]["id"], 1);
}

#[test]
fn once_the_game_is_over_the_other_moves_are_ignored() {
    let case = json!({"rules": "melody", "queue": ["O"], "board": vec!["GG........"; 17], "moves": "down left drop"});
    let answer = Shell::new().pipe(case.to_string(), "sim").json();
    assert_eq!((&answer["over"], &answer["piece"]), (&json!(true), &Value::Null));
}

#[test]
fn a_file_as_notepad_saves_it_reads_like_a_clean_one() {
    let shell = Shell::new();
    let marked = format!("\u{feff}{GOOD}\r\n\r\n");
    shell.write("utf8.jsonl", &marked);
    shell
        .write("utf16.jsonl", marked.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>());
    let clean = shell.pipe(GOOD, "sim -").succeeded();
    assert_eq!(
        [shell.run("sim utf8.jsonl").succeeded(), shell.run("sim utf16.jsonl").succeeded()],
        [clean.clone(), clean]
    );
}

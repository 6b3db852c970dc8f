//! The protocol, both ways. `tests/cli/bots.rs` has whole games over it.

use std::io::Cursor;

use serde_json::{Value, json};

/// The replies after `info`, and the complaints.
fn converse(lines: &[String]) -> (Vec<Value>, Vec<String>) {
    let mut output = Vec::new();
    let mut complaints = Vec::new();
    let complain = |line, fault: &str| complaints.push(format!("{line}: {fault}"));
    fangkuai_bot::tbp::serve(Cursor::new(lines.join("\r\n")), &mut output, complain).unwrap();
    let mut replies = output.split(|&byte| byte == b'\n').flat_map(serde_json::from_slice::<Value>);
    assert_eq!(replies.next().unwrap()["type"], "info");
    (replies.collect(), complaints)
}

/// Four rows that lack only the right-hand column.
fn start(queue: &[&str]) -> String {
    let row = |y| Vec::from_iter((0..10).map(|x| (y < 4 && x < 9).then_some("G")));
    let board = Vec::from_iter((0..40).map(row));
    json!({ "type": "start", "hold": null, "queue": queue, "combo": 0, "back_to_back": false, "board": board }).to_string()
}

fn bare(kind: &str) -> String {
    json!({ "type": kind, "unknown": 1 }).to_string()
}

fn play(letter: &str, orientation: &str, x: i32, y: i32) -> String {
    let location = json!({ "type": letter, "orientation": orientation, "x": x, "y": y });
    json!({ "type": "play", "move": { "location": location, "spin": "none" } }).to_string()
}

#[test]
fn it_answers_at_once_with_several_moves_in_the_protocols_terms() {
    let (replies, complaints) = converse(&[
        bare("rules"),
        bare("news"),
        String::new(),
        start(&["S", "I", "O"]),
        bare("suggest"),
    ]);
    assert_eq!((replies.len(), &replies[0]["type"], complaints.len()), (2, &json!("ready"), 0));
    assert_eq!(
        replies[1]["moves"][0]["location"],
        json!({ "type": "I", "orientation": "east", "x": 9, "y": 2 })
    );
    assert_eq!(replies[1]["moves"].as_array().unwrap().len(), 8);
}

#[test]
fn it_follows_any_spelling_and_an_implied_hold() {
    let new = json!({ "type": "new_piece", "piece": "S" }).to_string();
    let lines = [
        start(&["S", "I"]),
        play("I", "west", 9, 1),
        new,
        bare("suggest"),
        bare("stop"),
        bare("suggest"),
        bare("quit"),
        bare("rules"),
    ];
    let (replies, complaints) = converse(&lines);
    let location = &replies[0]["moves"][0]["location"];
    assert!(
        location["type"] == "S" && location["y"].as_i64() < Some(2),
        "the four rows have gone: {location}"
    );
    assert_eq!((replies.len(), &replies[1]["moves"], complaints.len()), (2, &json!([]), 0));
}

#[test]
fn a_faulty_line_is_named_and_changes_nothing() {
    let good = [start(&["I"]), bare("suggest")];
    let faults = [
        "{".into(),
        play("T", "north", 4, 5),
        play("I", "north", 4, 0),
        start(&["?"]),
        bare("start"),
    ];
    let (replies, complaints) = converse(&[&good[..1], &faults, &good[1..]].concat());
    assert_eq!(replies[0]["moves"][0], converse(&good).0[0]["moves"][0]);
    for (complaint, cause) in complaints.iter().zip([
        "2: EOF",
        "3: the T is neither",
        "4: the I does not fit",
        "5: '?' is not",
        "6: missing field",
    ]) {
        assert!(complaint.starts_with(cause), "{complaint}");
    }
    assert_eq!(complaints.len(), faults.len());
}

#[cfg(unix)]
#[test]
fn an_outside_bot_is_told_of_a_bag_only_where_there_is_one() {
    use fangkuai_bot::arena::Adviser;

    // It gives back what it was told, as its reason to refuse.
    let script = r#"echo '{"type":"info","name":"Echo"}'; read rules; echo '{"type":"ready"}'; read start
        echo "{\"type\":\"error\",\"reason\":\"$(echo "$rules$start" | grep -o seven_bag | xargs)\"}"; sleep 9"#;
    let told = |lines: &str| {
        let rules = crate::load(&format!("extends = 'modern'\n{lines}")).unwrap().rules().clone();
        let position = fangkuai_bot::Position::of(&fangkuai_engine::Well::new(rules.clone(), 1));
        let bot =
            fangkuai_bot::tbp::Outsider::start(&["sh", "-c", script], &rules, Default::default());
        bot.unwrap().advise(&position.unwrap()).unwrap_err().to_string()
    };
    assert_eq!(told(""), "it refused: seven_bag seven_bag");
    assert_eq!(told("queue.randomiser = 'independent'"), "it refused: ");
    assert_eq!(told("without = ['pieces.S']"), "it refused: ");
}

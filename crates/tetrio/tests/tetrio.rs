//! Reading, checking and watching a match. `tests/README.md` says how its file was made.

use std::sync::Arc;

use fangkuai_engine::{FileError, GARBAGE, Source, Spin, Ticks};
use fangkuai_tetrio::{Playback, Replay};
use serde_json::{Value, json};

const MATCH: &str = include_str!("../../../tests/matches/two-rounds.ttrm");

fn read(text: &str) -> Result<Replay, FileError> {
    Replay::read(&Source::new("match.ttrm", text))
}

/// The match, with the value at a JSON pointer replaced or added.
fn changed(pointer: &str, value: Value) -> Result<Replay, FileError> {
    let mut json: Value = serde_json::from_str(MATCH).unwrap();
    let (parent, key) = pointer.rsplit_once('/').unwrap();
    json.pointer_mut(parent).unwrap()[key] = value;
    read(&json.to_string())
}

/// A match of one round, in which both boards have these options and keys. A key is its frame, its
/// name, and the frame at which it is let go.
fn played(options: &Value, keys: &[(u32, &str, u32)]) -> Replay {
    let mut events = Vec::new();
    for &(down, key, up) in keys {
        for (frame, kind) in [(down, "keydown"), (up, "keyup")] {
            events.push(
                json!({ "frame": frame, "type": kind, "data": { "key": key, "subframe": 0 } }),
            );
        }
    }
    events.sort_by_key(|event| event["frame"].as_u64());
    let mut options = options.clone();
    options["version"] = 19.into();
    // The first piece is the O.
    options["seed"] = 1.into();
    let stats = json!({ "piecesplaced": 0, "lines": 0, "garbage": { "attack": 0, "sent": 0, "cleared": 0 } });
    let game = json!({ "frames": 200, "options": options, "events": events, "results": { "stats": stats } });
    let boards =
        ["a", "b"].map(|name| json!({ "username": name, "alive": name == "a", "replay": game }));
    read(
        &json!({ "version": 1, "ts": "2026-06-01T00:00Z", "replay": { "rounds": [boards] } })
            .to_string(),
    )
    .unwrap()
}

fn first_column(replay: &Replay) -> i32 {
    replay.placements(0, 0)[0].placed.piece.cells().map(|cell| cell.x).min().unwrap()
}

#[test]
fn every_board_comes_out_as_its_totals_say() {
    let replay = read(MATCH).unwrap();
    assert_eq!(replay.doubts(), [""; 0]);
    assert_eq!(replay.names, ["north", "south"]);
    assert_eq!(Vec::from_iter(replay.rounds.iter().map(|round| round.winner)), [Some(0), Some(1)]);
    assert_eq!([0, 1].map(|player| replay.totals(player).pieces), [20 + 11, 9 + 14]);
}

#[test]
fn placements_have_their_spins_and_attacks() {
    let placements = read(MATCH).unwrap().placements(0, 0);
    let clears =
        placements.iter().map(|placement| placement.placed).filter(|placed| placed.lines() > 0);
    let found = Vec::from_iter(clears.map(|placed| (placed.spin, placed.lines(), placed.attack)));
    assert_eq!(
        found,
        [(Spin::Full, 2, 4), (Spin::Mini, 1, 1), (Spin::None, 1, 0), (Spin::None, 2, 6)]
    );
}

#[test]
fn an_attack_enters_the_other_board_with_one_hole() {
    let placements = read(MATCH).unwrap().placements(0, 1);
    let first = placements.iter().position(|placement| placement.placed.received > 0).unwrap();
    assert_eq!(placements[first].well.stack().incoming(), 4);
    let rows = placements[first + 1].well.board().to_rows();
    let garbage = &rows[rows.len() - 4..];
    assert!(garbage.iter().all(|row| *row == garbage[0] && row.matches(GARBAGE).count() == 9));
}

#[test]
fn a_board_that_differs_from_any_total_is_flagged_alone() {
    for total in [
        "piecesplaced",
        "lines",
        "garbage/attack",
        "garbage/sent",
        "garbage/cleared",
        "clears/quads",
    ] {
        let pointer = format!("/replay/rounds/1/0/replay/results/stats/{total}");
        let doubts = changed(&pointer, 77.into()).unwrap().doubts();
        let name = total.trim_start_matches("clears/").replace('/', ".");
        assert_eq!(doubts.len(), 1);
        assert!(
            doubts[0].starts_with(&format!("round 2, south: `{name}` is 77 in the file")),
            "{doubts:?}"
        );
    }
}

#[test]
fn what_cannot_be_followed_is_refused_by_name() {
    let board = "/replay/rounds/1/1/replay";
    for (pointer, value, words) in [
        ("/version".into(), json!(2), "of version 2"),
        ("/ts".into(), json!("soon"), "`ts` is not a date"),
        ("/endcontext".into(), json!([]), "the old layout"),
        ("/replay".into(), json!({ "events": [] }), "solo TETR.IO replay"),
        ("/replay/rounds".into(), json!([]), "no rounds"),
        ("/replay/rounds/1/0/username".into(), json!("west"), "round 2: it has other players"),
        (format!("{board}/options/version"), json!(15), "rules of version 15"),
        (format!("{board}/options/kickset"), json!("ARS"), "`kickset` = \"ARS\""),
        (format!("{board}/options/boardwidth"), json!(4), "`boardwidth` = 4"),
        (format!("{board}/options/brand_new"), json!(true), "`brand_new` = true"),
        (format!("{board}/options/g"), json!(-1), "`g` = -1"),
        (format!("{board}/frames"), json!(4_000_000_000u32), "more than an hour"),
        (format!("{board}/events/3/frame"), json!(0), "go back in time"),
        (format!("{board}/events/3/type"), json!("undo"), "the type `undo`"),
        (format!("{board}/events/3/data/subframe"), json!(7), "`subframe` 7"),
    ] {
        let error = changed(&pointer, value).unwrap_err().to_string();
        assert!(error.starts_with("match.ttrm") && error.contains(words), "{pointer}: {error}");
    }
    assert!(read("\n").unwrap_err().to_string().contains("is empty"));
    assert!(read(&MATCH[..5000]).unwrap_err().to_string().contains("cut short"));
}

#[test]
fn a_held_direction_repeats_by_the_players_own_handling() {
    for (arr, held, column) in [(2, 9, 3), (2, 11, 2), (2, 13, 1), (0, 11, 0)] {
        let options = json!({ "handling": { "das": 10, "arr": arr } });
        let replay = played(&options, &[(10, "moveLeft", 10 + held), (40, "hardDrop", 41)]);
        assert_eq!(first_column(&replay), column, "ARR {arr}, held for {held} frames");
    }
}

#[test]
fn a_piece_that_is_left_alone_falls_and_locks_after_its_delay() {
    let replay = played(&json!({ "g": 1, "locktime": 30 }), &[]);
    let frame = replay.placements(0, 0)[0].locked.0 * 60 / 1000;
    assert!((50..=53).contains(&frame), "21 rows and 30 frames took {frame}");
}

#[test]
fn any_order_of_seeks_gives_the_state_that_watching_does() {
    // The first round is made long enough to have snapshots.
    let replay = Arc::new(changed("/replay/rounds/0/0/replay/frames", 5000.into()).unwrap());
    let mut watching = Playback::new(replay.clone());
    let mut seeking = watching.clone();
    for step in 0..=50 {
        let position = Ticks(replay.end().0 * step / 50);
        watching.advance(position, &mut Vec::new());
        seeking.seek(Ticks(replay.end().0 * (step * 37 % 50) / 50));
        seeking.seek(position);
        assert_eq!(seeking.state(), watching.state());
    }
    assert_eq!([0, 1].map(|player| watching.state().totals(player).rounds), [1, 1]);
}

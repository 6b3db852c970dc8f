//! What scripts and players' files count on, from one release to the next.

use std::fs;
use std::path::PathBuf;

use fangkuai_engine::{Record, RuleSet, Source};
use fangkuai_library::theme::Theme;
use serde_json::Value;

use crate::shell::{Shell, in_repository};

#[test]
fn every_released_flag_is_still_offered() {
    for (command, flags) in [
        ("", "--terminal --lang --mute --version"),
        ("play", "--seed --option --two-players --terminal --lang --mute"),
        ("replay", "--terminal --lang --mute"),
        ("rules", "show check --json"),
        ("themes", "show"),
        ("sim", "[FILE]"),
        ("scores", "[RULES] --json"),
        ("verify", "<FILE>... --json"),
        ("import", "<FILE>"),
        ("autoplay", "--seed --pieces --nodes --think-ms --record --json"),
        ("perft", "<QUEUE> --json"),
        ("bot", "--help"),
        ("arena", "--games --think-ms --seed --pieces --records --json"),
        ("review", "--player --json"),
        ("fumen decode", "<TEXT>"),
        ("fumen encode", "--player"),
        ("completions", "<SHELL>"),
    ] {
        let help = Shell::new().run(&format!("{command} --help")).succeeded();
        for flag in flags.split(' ') {
            assert!(help.split_whitespace().any(|word| word == flag), "{command} {flag}");
        }
    }
}

#[test]
fn every_released_key_is_still_printed() {
    let shell = Shell::new();
    let marathon = in_repository("tests/stored/1/records/marathon.fkr");
    shell.write("home/records/game.fkr", fs::read(marathon).unwrap());
    shell.write("case.jsonl", r#"{"id":1,"rules":"tris","queue":["I"]}"#);
    for (line, within, keys) in [
        ("rules --json", "/0", "name title summary players width height path"),
        ("scores --json", "/0", "rules score lines time_ms date record options"),
        (
            "verify home/records/game.fkr --json",
            "/0",
            "file ok rules score lines pieces time_ms taps ending",
        ),
        ("verify gone.fkr --json", "/0", "file ok error"),
        ("sim case.jsonl", "", "id board piece lines score sent spin over"),
        ("autoplay tris --seed 1 --pieces 1 --json", "", "pieces lines score sent over ending"),
        ("perft T --json", "", "nodes"),
        (
            "arena builtin builtin --games 1 --think-ms 1 --pieces 1 --json",
            "",
            "wins draws win_rate interval forfeits think_ms records",
        ),
        ("review home/records/game.fkr --json", "", "accuracy moves"),
        (
            "review home/records/game.fkr --json",
            "/moves/0",
            "piece verdict reason kind cost played better",
        ),
        ("review home/records/game.fkr --json", "/moves/0/played", "letter cells spin"),
        ("fumen decode v115@vhAAgH", "/pages/0", "board comment piece"),
    ] {
        let printed: Value = serde_json::from_str(&shell.run(line).out).unwrap();
        for key in keys.split(' ') {
            assert!(printed.pointer(&format!("{within}/{key}")).is_some(), "{line}: {key}");
        }
    }
}

/// A player's file may have any other name, and a later built-in must yield to it.
#[test]
fn the_names_that_no_file_can_have_are_those_of_the_first_release() {
    assert_eq!(
        Vec::from_iter(RuleSet::built_in_names().filter(|name| RuleSet::is_reserved(name)))
            .join(" "),
        "versus marathon sprint ultra dig zen midnight turbo tris duel melody retro master pentomino daily modern"
    );
    assert_eq!(
        Vec::from_iter(Theme::built_in_names()).join(" "),
        "modern rush race retro master midnight turbo tris duel melody"
    );
}

/// A change to one would empty every player's table for it, and change the files that extend it.
#[test]
fn each_built_in_game_still_has_the_rules_of_a_record_in_the_corpus() {
    let read = |path: PathBuf| {
        Record::read(Source::decode("", &fs::read(path).unwrap()).unwrap()).unwrap()
    };
    let files = fs::read_dir(in_repository("tests/corpus")).unwrap();
    let records = Vec::from_iter(files.map(|file| read(file.unwrap().path())));
    let has_changed = |name: &&str| {
        let now = RuleSet::built_in(name).unwrap();
        !records
            .iter()
            .map(Record::rule_set)
            .any(|old| (old.name(), old.rules()) == (name, now.rules()))
    };
    assert_eq!(Vec::from_iter(RuleSet::built_in_names().filter(has_changed)), [""; 0]);
}

//! The other commands, and the corpus of records.

use std::fs;

use fangkuai_engine::{Button, Input, Label, Ranking, Recording, RuleSet};
use serde_json::{Value, json};

use crate::shell::{Shell, in_repository};

fn corpus(name: &str) -> String {
    fs::read_to_string(in_repository(&format!("tests/corpus/{name}.fkr"))).unwrap()
}

fn column(rows: &Value, key: &str) -> Value {
    rows.as_array().unwrap().iter().map(|row| row[key].clone()).collect()
}

#[test]
fn every_record_of_the_corpus_verifies_and_every_rule_set_has_one() {
    let paths =
        fs::read_dir(in_repository("tests/corpus")).unwrap().map(|entry| entry.unwrap().path());
    let output = Shell::new().command("verify --json").args(paths).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    let covered = column(&serde_json::from_slice(&output.stdout).unwrap(), "rules");
    assert!(covered.as_array().unwrap().len() >= 200);
    for name in RuleSet::built_in_names() {
        assert!(covered.as_array().unwrap().contains(&json!(name)), "{name}");
    }
}

#[test]
fn verify_goes_through_every_file_and_fails_if_any_does() {
    let shell = Shell::new();
    let record = corpus("turbo");
    shell.write("good.fkr", &record);
    shell.write("cut.fkr", &record[..300]);
    let ran = shell.run("verify cut.fkr good.fkr gone.fkr --json");
    assert_eq!(ran.status, 1);
    assert_eq!(column(&serde_json::from_str(&ran.out).unwrap(), "ok"), json!([false, true, false]));
    assert!(
        ran.messages.contains("fangkuai: cut.fkr:")
            && ran.messages.contains("gone.fkr: cannot be read")
    );
}

#[test]
fn a_record_over_64_mib_is_refused() {
    let shell = Shell::new();
    fs::File::create(shell.path().join("huge.fkr")).unwrap().set_len((64 << 20) + 1).unwrap();
    assert!(shell.run("verify huge.fkr").refused().contains("larger than the limit of 64 MiB"));
}

#[test]
fn rules_lists_the_built_in_and_the_players_own_and_warns_of_a_broken_one() {
    let shell = Shell::new();
    shell.write("home/rules/mine.toml", "extends = 'tris'");
    shell.write("home/rules/bad.toml", "extends = 'bad'");
    let ran = shell.run("rules --json");
    assert!(ran.messages.contains("bad.toml:1: extends: a cycle"));
    let names = Value::from_iter(RuleSet::built_in_names().chain(["mine"]));
    assert_eq!(column(&ran.json(), "name"), names);
}

#[test]
fn what_rules_show_prints_passes_rules_check() {
    let shell = Shell::new();
    for name in RuleSet::built_in_names() {
        shell.write(
            "copy.toml",
            shell.run(&format!("rules show {}", name.to_uppercase())).succeeded(),
        );
        assert!(shell.run("rules check copy.toml").succeeded().starts_with("copy.toml: ok"));
    }
}

#[test]
fn rules_check_decodes_the_music() {
    let shell = Shell::new();
    shell.write("mine.toml", "extends = 'melody'\ntheme = 'look'");
    shell.write("look.toml", "extends = 'melody'\nsound.music = 'song.mp3'");
    shell.write("song.mp3", "words, not music");
    assert!(
        shell
            .run("rules check mine.toml")
            .refused()
            .starts_with("fangkuai: song.mp3: cannot be played")
    );
}

#[test]
fn a_misspelt_rule_set_gets_the_nearest_name() {
    for command in ["play", "rules show", "rules check", "scores"] {
        let messages = Shell::new().run(&format!("{command} midnigt")).refused();
        assert_eq!(messages, "fangkuai: unknown rule set `midnigt`; did you mean `midnight`?\n");
    }
}

#[test]
fn scores_lists_ranked_games_best_first() {
    let shell = Shell::new();
    assert_eq!(shell.run("scores --json").json(), json!([]));
    let mut game = Recording::new(RuleSet::built_in("marathon").unwrap(), &[], 1);
    game.advance(fangkuai_engine::Ticks(250), &mut Vec::new());
    for input in [Input::Press(Button::HardDrop), Input::Quit] {
        game.input(0, input, &mut Vec::new());
    }
    shell.write(
        "home/records/a.fkr",
        game.record(Label::new("2026-01-02T03:04:05Z", Ranking::Ranked)).to_text(),
    );
    shell.write("home/records/chosen-seed.fkr", corpus("marathon"));
    shell.write("scores.txt", "500 20 0");
    shell.run("import scores.txt").succeeded();

    let all = shell.run("scores --json").json();
    assert_eq!((column(&all, "score"), &all[1]["record"]), (json!([38, 500, 20]), &Value::Null));
    let record = shell.path().join("home").join("records").join("a.fkr");
    assert_eq!(
        shell.run("scores marathon --json").json(),
        json!([{"rules": "marathon", "score": 38, "lines": 0, "time_ms": 250, "date": "2026-01-02T03:04:05Z", "record": record, "options": {"lines": "150", "level": "1", "kicks": "SRS"}}])
    );
}

#[test]
fn a_bad_option_or_record_is_refused_before_any_window_opens() {
    let shell = Shell::new();
    shell.write("cut.fkr", &corpus("sprint")[..300]);
    shell.write(
        "mine.toml",
        "extends = 'sprint'\n[[options]]\nname = 'wide'\nkey = 'field.width'\nchoices = [10, 99]",
    );
    for (line, cause) in [
        ("play sprint --option lines=41", "`lines` is one of 20, 40, 100, not `41`"),
        ("play sprint --option line=20", "did you mean `lines`?"),
        ("play retro --two-players", "two cannot play it"),
        ("replay cut.fkr", "cut.fkr:"),
        ("rules check mine.toml", "with the choice 99"),
    ] {
        let messages = shell.run(line).refused();
        assert!(messages.contains(cause), "{messages}");
    }
}

#[test]
fn bad_usage_exits_with_2() {
    for line in [
        "frobnicate",
        "play",
        "play tris --seed x",
        "--lang fr",
        "verify",
        "replay",
        "play sprint --option lines",
    ] {
        assert_eq!(Shell::new().run(line).status, 2, "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let output = unread(&Shell::new(), "rules show modern");
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn a_closed_pipe_hides_no_failure_and_loses_no_record() {
    let shell = Shell::new();
    shell.write("bad", "{");
    for (line, status) in [
        ("autoplay tris --seed 1 --pieces 2 --record game.fkr", 0),
        ("autoplay tris --seed 1 --pieces 2 --record bad", 1),
        ("verify game.fkr", 0),
        ("verify game.fkr bad", 1),
        ("verify bad --json", 1),
        ("sim bad", 1),
    ] {
        assert_eq!(unread(&shell, line).status.code(), Some(status), "{line}");
    }
}

fn unread(shell: &Shell, line: &str) -> std::process::Output {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    shell.command(line).stdout(writer).output().unwrap()
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_or_terminal_it_says_so_in_one_line() {
    let messages = Shell::new().run("play tris").refused();
    assert!(
        messages.starts_with("fangkuai: cannot open a window") && messages.lines().count() == 1
    );
    assert!(messages.contains("no terminal") && messages.contains("verify"), "{messages}");
}

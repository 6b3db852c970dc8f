//! Files that were made to do harm.

use std::fs;

use fangkuai_engine::{Button, Input, Label, Ranking, Recording, RuleSet, Source, Ticks};

use crate::shell::Shell;

/// Clears the screen, in seven bits and in eight, sets the title, and turns the line round.
const NASTY: &str = "\x1b[2J\u{9b}2J\x1b]0;title\x07\u{202e}";
const ESCAPED: &str = r"\u001b[2J\u009b2J\u001b]0;title\u0007\u202e";

fn recording(name: &str, lines: &str) -> Recording {
    let source = Source::new("", format!("extends = 'marathon'\n{lines}"));
    Recording::new(RuleSet::load(name, source, |name| Err(name.into())).unwrap(), &[], 1)
}

fn nasty_rules() -> String {
    let raw = NASTY.replace(['\x1b', '\x07'], "");
    format!(
        "about = {{ title = \"{ESCAPED}\", summary = \"{ESCAPED}\" }} # {raw}
        grades.by_score = [[\"{ESCAPED}\", 0]]
        options = [{{ name = 'a', key = 'about.title', choices = [\"{ESCAPED}\"], label = \"{{}}{ESCAPED}\" }}]"
    )
}

#[test]
fn no_command_passes_a_strangers_control_characters_to_the_terminal() {
    let shell = Shell::new();
    let mut game = recording(NASTY, &nasty_rules());
    game.advance(Ticks(10), &mut Vec::new());
    for input in [Input::Tap(Button::HardDrop), Input::Quit] {
        game.input(0, input, &mut Vec::new());
    }
    let mut label = Label::new("2026-01-01T00:00:00Z", Ranking::Ranked);
    label.names = vec![NASTY.into()];
    let record = game.record(label).to_text();
    shell.write("home/records/game.fkr", &record);
    shell.write("edited.fkr", record.replace("ranked", ESCAPED));
    shell.write("home/rules/mine.toml", format!("extends = 'marathon'\n{}", nasty_rules()));
    shell.write("bad.toml", format!("extends = \"{ESCAPED}\""));
    shell.write("scores.txt", NASTY);
    shell.write(
        "cases.jsonl",
        format!("{{\"id\":\"{ESCAPED}\",\"rules\":\"{ESCAPED}\",\"queue\":[]}}"),
    );
    for line in [
        "verify home/records/game.fkr",
        "verify home/records/game.fkr --json",
        "verify edited.fkr --json",
        "scores",
        "scores --json",
        "rules --json",
        "rules show mine",
        "rules check bad.toml",
        "import scores.txt",
        "sim cases.jsonl",
    ] {
        let ran = shell.run(line);
        let said = ran.out + &ran.messages;
        assert!(
            said.contains("2J") && !said.contains(['\x1b', '\u{9b}', '\x07', '\u{202e}']),
            "{line}: {said:?}"
        );
    }
    assert_eq!(shell.run("verify home/records/game.fkr --json").json()[0]["rules"], NASTY);
}

#[test]
fn an_imported_record_stays_in_its_folder_whatever_it_calls_itself() {
    let shell = Shell::new();
    let game = recording(&"../名".repeat(99), "theme = '../../look'");
    shell.write(
        "game.fkr",
        game.record(Label::new("2026-01-01T00:00:00Z", Ranking::Ranked)).to_text(),
    );
    shell.run("import game.fkr").succeeded();
    shell.write("game.fkr", game.record(Label::new("../../then", Ranking::Ranked)).to_text());
    assert!(shell.run("import game.fkr").refused().contains("has no valid date"));
    let counts = ["", "home", "home/imported"]
        .map(|folder| fs::read_dir(shell.path().join(folder)).unwrap().count());
    assert_eq!(counts, [2, 1, 1]);
}

#[cfg(unix)]
#[test]
fn a_themes_music_cannot_be_a_pipe_that_never_ends() {
    let shell = Shell::new();
    shell.write("mine.toml", "extends = 'melody'\ntheme = 'look'");
    shell.write("look.toml", "extends = 'melody'\nsound.music = 'song.ogg'");
    assert!(
        std::process::Command::new("mkfifo")
            .arg(shell.path().join("song.ogg"))
            .status()
            .unwrap()
            .success()
    );
    assert!(shell.run("rules check mine.toml").refused().contains("there is no file `song.ogg`"));
}

#[test]
fn garbage_and_kicks_cannot_grow_without_bound() {
    let mut game = recording("flood", "");
    for _ in 0..1000 {
        game.input(0, Input::Garbage(255), &mut Vec::new());
    }
    assert_eq!(game.state().games()[0].well().stack().incoming(), 1000);

    let shell = Shell::new();
    shell.write("mine.toml", "extends = 'modern'\nkicks.up.any = [[0, 17]]");
    assert!(shell.run("rules check mine.toml").refused().contains("16 cells at most"));
}

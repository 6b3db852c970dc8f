//! The manual's examples do what it says, and it leaves out no key.

use std::fs;

use crate::shell::{Shell, in_repository};

/// Follows a page's code blocks. A `toml` block that begins `# NAME` is written to that file, or
/// added to it if it exists. A `console` block's commands must print the lines that follow them.
fn follow(page: &str) -> usize {
    let shell = Shell::new();
    let text = fs::read_to_string(in_repository(page)).unwrap();
    let mut commands = 0;
    for block in text.replace("\r\n", "\n").split("```").skip(1).step_by(2) {
        if let Some((name, _)) =
            block.strip_prefix("toml\n# ").and_then(|rest| rest.split_once(".toml"))
        {
            let name = format!("{name}.toml");
            let before = fs::read_to_string(shell.path().join(&name)).unwrap_or_default();
            shell.write(&name, before + &block["toml\n".len()..]);
        }
        for step in block.strip_prefix("console\n").unwrap_or_default().split("$ ").skip(1) {
            let (line, expected) = step.split_once('\n').unwrap();
            let (input, line) = line
                .strip_prefix("echo '")
                .and_then(|l| l.split_once("' | "))
                .unwrap_or(("", line));
            let (line, file) =
                line.split_once(" > ").map_or((line, None), |(line, file)| (line, Some(file)));
            let ran = shell.pipe(input, line.strip_prefix("fangkuai ").unwrap());
            match file {
                Some(file) => shell.write(file, ran.succeeded()),
                None => assert_eq!(ran.out + &ran.messages, expected, "{page}: {line}"),
            }
            commands += 1;
        }
    }
    commands
}

#[test]
fn the_worked_examples_run() {
    for page in ["rules.md", "zh-CN/rules.md", "themes.md", "packs.md", "commands.md"] {
        assert!(follow(&format!("docs/{page}")) > 0, "{page}");
    }
}

/// The choices that the program lists for a key or value that is nothing like any of them.
fn choices(messages: &str) -> Vec<&str> {
    messages
        .trim_end()
        .split_once("the choices are ")
        .unwrap_or_else(|| panic!("{messages}"))
        .1
        .split(", ")
        .collect()
}

/// `check` is the command that reads `mine.toml`, which `wrap` makes from each of the tables.
fn assert_documents(page: &str, check: &str, wrap: fn(&Shell, String), tables: &[&str]) {
    let shell = Shell::new();
    let text = fs::read_to_string(in_repository(page)).unwrap();
    for table in tables {
        wrap(&shell, table.replace('?', "zzzzzzzzzzzz"));
        for choice in choices(&shell.run(&format!("{check} mine.toml")).refused()) {
            let forms = [
                format!("`{choice}`"),
                format!("`[{choice}"),
                format!("`[[{choice}"),
                format!("`\"{choice}\"`"),
                format!(".{choice}]`"),
                format!(".{choice}]]`"),
            ];
            assert!(
                forms.iter().any(|form| text.contains(form)),
                "{page} leaves out {choice} of {table}"
            );
        }
    }
}

#[test]
fn the_rules_page_gives_every_key() {
    let tables = "about flow keys field pieces.I spawn queue controls gravity soft_drop lock clear lose goal \
        frames entry rubble grades match levels spins back_to_back score attack garbage \
        margin margin.attack";
    let keys: Vec<String> =
        tables.split_whitespace().map(|table| format!("{table}.? = 1")).collect();
    let mut lines: Vec<&str> = keys.iter().map(String::as_str).collect();
    lines.extend([
        "? = 1",
        "lose.when = ['?']",
        "controls.buttons = ['?']",
        "soft_drop.kind = '?'",
        "flow.end = '?'",
        "queue.randomiser = '?'",
        "frames.habits = ['?']",
        "levels.by = '?'",
        "options = [{ ? = 1 }]",
    ]);
    assert_documents(
        "docs/rules.md",
        "rules check",
        |shell, line| shell.write("mine.toml", format!("extends = 'marathon'\n{line}")),
        &lines,
    );
}

#[test]
fn the_themes_page_gives_every_key() {
    let wrap = |shell: &Shell, line| {
        shell.write("mine.toml", "extends = 'tris'\ntheme = 'look'");
        shell.write("look.toml", format!("extends = 'tris'\n{line}"));
    };
    let keys = ["canvas", "palette", "well", "cells", "panels", "panels.score", "dialog", "sound"]
        .map(|table| format!("{table}.? = 1"));
    let mut lines: Vec<&str> = keys.iter().map(String::as_str).collect();
    lines.extend([
        "? = 1",
        "cells.falling = [{ ? = 1 }]",
        "scenery.? = 1",
        "scenery.skies.a.? = 1",
    ]);
    assert_documents("docs/themes.md", "rules check", wrap, &lines);
}

#[test]
fn the_packs_page_gives_every_key() {
    let lines = [
        "? = 1",
        "lessons = [{ ? = 1 }]",
        "lessons = [{ boards = [{ ? = 1 }] }]",
        "lessons = [{ boards = [{ goal.? = 1 }] }]",
        "lessons = [{ boards = [{ guide = '?' }] }]",
        "puzzles = [{ ? = 1 }]",
        "puzzles = [{ kind = '?' }]",
        "openers = [{ ? = 1 }]",
        "terms = [{ ? = 1 }]",
    ];
    let wrap = |shell: &Shell, line| shell.write("mine.toml", line);
    assert_documents("docs/packs.md", "lessons check", wrap, &lines);
}
